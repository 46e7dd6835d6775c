import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { recall, remember } from "../api/memory";
import { listed, percent } from "../api/words";
import { Icon } from "../pieces/Icon";
import { Coach } from "./Coach";
import { type Session, useSession } from "./session";
import "./prompt.css";

interface Props {
  /** What this player should do. Leave it out when they owe no decision. */
  ask?: ComponentChildren;
  /** A line that explains this kind of decision, shown only the first time. Of several, one. */
  tip?: string | string[];
  /** Buttons: at most three, which leaves room for Undo. */
  children?: ComponentChildren;
}

/** The line that says whose turn it is and what to do, with the buttons beside it. */
export function Prompt(props: Props): JSX.Element {
  const { lesson } = useSession();
  return lesson ? <Coach lesson={lesson}>{props.children}</Coach> : <Question {...props} />;
}

function Question({ ask, tip, children }: Props): JSX.Element {
  const session = useSession();
  const asking = Boolean(ask) && !session.outcome;
  const advice = asking && session.advice;
  const unread = useUnread(asking && !advice && tip ? [tip].flat() : []);
  return (
    <section class={`prompt ${asking ? "asking" : ""}`} aria-label="Your move">
      <div class="prompt-words" role="status">
        {asking && session.recap && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
          <p class="prompt-recap" tabIndex={0}>
            {session.recap}
          </p>
        )}
        <p>
          {asking && session.holder && <b>{session.holder}. </b>}
          {session.caption ?? (asking ? ask : waitingLine(session))}
        </p>
        {advice && <Advice {...advice} />}
        {unread && <p class="prompt-tip">{unread}</p>}
      </div>
      <div class="buttons">
        {asking && session.hint && <HintButton />}
        {session.undo && (
          <button type="button" class="button quiet" onClick={session.undo}>
            Undo
          </button>
        )}
        {session.pass && (
          <button type="button" class="button primary" onClick={session.pass.go}>
            Pass to {session.pass.to}
          </button>
        )}
        {session.outcome ? (
          <button type="button" class="button primary" onClick={session.showResult}>
            See the result
          </button>
        ) : (
          children
        )}
      </div>
    </section>
  );
}

/** The reason opens with the move, in as many words: "End your turn", "Ending your turn". */
function Advice({ words, reason, chance }: NonNullable<Session["advice"]>): JSX.Element {
  const move = reason.split(" ", words.split(" ").length).join(" ").replace(/,$/, "");
  return (
    <p class="prompt-tip advice">
      Hint: <b>{move}</b>
      {reason.slice(move.length)}
      {chance < 1 && ` Chance of winning: ${percent(chance)}.`}
    </p>
  );
}

function HintButton(): JSX.Element {
  const { advice, hint, play } = useSession();
  const press = (): void => (advice ? play(advice.move) : hint?.());
  return (
    <button type="button" class={`button hint ${advice ? "" : "quiet"}`} onClick={press}>
      <Icon name={advice ? "play-button" : "light-bulb"} />
      {advice ? (
        <span class="hint-move">
          <b>Play it:</b> {advice.words}
        </span>
      ) : (
        "Hint"
      )}
    </button>
  );
}

interface MoveProps {
  move: string;
  primary?: boolean;
  children: ComponentChildren;
}

/** A button for a move, there only while the move is legal. */
export function MoveButton({ move, primary, children }: MoveProps): JSX.Element | null {
  const session = useSession();
  if (!session.can(move)) return null;
  return (
    <button
      type="button"
      class={`button ${primary || session.lesson ? "primary" : ""}`}
      onClick={() => session.play(move)}
    >
      {children}
    </button>
  );
}

function waitingLine(session: Session): string {
  if (session.outcome) return session.step ? "The last moves…" : "The game is over.";
  if (session.deciding) return "Your move is next…";
  const others = session.waitingFor.filter((seat) => seat !== session.seat).map(session.name);
  return others.length ? `Waiting for ${listed(others)}…` : "Waiting…";
}

function useUnread(tips: string[]): string | undefined {
  const read = (): string[] => recall<string[]>("tips") ?? [];
  const tip = useMemo(() => tips.find((each) => !read().includes(each)), [tips.join()]);
  useEffect(() => {
    if (!tip) return;
    // A tip that only flashed by has not been read.
    const timer = setTimeout(() => remember("tips", [...read(), tip]), 2500);
    return () => clearTimeout(timer);
  }, [tip]);
  return tip;
}
