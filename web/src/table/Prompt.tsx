import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { recall, remember } from "../api/memory";
import { Icon } from "../pieces/Icon";
import { type Session, useSession } from "./session";
import "./prompt.css";

interface Props {
  /** What this player should do. Leave it out when they owe no decision. */
  ask?: ComponentChildren;
  /** A line that explains this kind of decision, shown only the first time. */
  tip?: string;
  /** Buttons: at most three, which leaves room for Undo. */
  children?: ComponentChildren;
}

/** The line that says whose turn it is and what to do, with the buttons beside it. */
export function Prompt({ ask, tip, children }: Props): JSX.Element {
  const session = useSession();
  const asking = Boolean(ask) && !session.outcome;
  const firstTime = useFirstTime(asking ? tip : undefined);
  return (
    <section class={`prompt ${asking ? "asking" : ""}`} aria-label="Your move">
      <div class="prompt-words" role="status">
        <p>
          {asking && session.holder && <b>{session.holder}. </b>}
          {session.caption ?? (asking ? ask : waitingLine(session))}
        </p>
        {firstTime && <p class="prompt-tip">{tip}</p>}
      </div>
      <div class="buttons">
        {asking && session.hint && (
          <button type="button" class="button quiet" onClick={session.hint}>
            <Icon name="light-bulb" /> <span class="hint-word">Hint</span>
          </button>
        )}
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
      class={`button ${primary ? "primary" : ""}`}
      onClick={() => session.play(move)}
    >
      {children}
    </button>
  );
}

function waitingLine(session: Session): string {
  if (session.outcome) return session.step ? "…" : "The game is over.";
  if (session.deciding) return "Your move is next…";
  const others = session.waitingFor.filter((seat) => seat !== session.seat).map(session.name);
  return others.length ? `Waiting for ${new Intl.ListFormat("en-GB").format(others)}…` : "Waiting…";
}

function useFirstTime(tip: string | undefined): boolean {
  const fresh = useMemo(
    () => Boolean(tip) && !recall<string[]>("tips")?.includes(tip ?? ""),
    [tip],
  );
  useEffect(() => {
    if (!fresh) return;
    // A tip that only flashed by has not been read.
    const read = (): void => remember("tips", [...(recall<string[]>("tips") ?? []), tip]);
    const timer = setTimeout(read, 2500);
    return () => clearTimeout(timer);
  }, [tip]);
  return fresh;
}
