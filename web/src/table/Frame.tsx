import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { GameInfo } from "../api/types";
import { useGlide } from "../pieces/glide";
import { Icon } from "../pieces/Icon";
import { OnlyLit } from "../pieces/Piece";
import type { GameModule } from "./gameModule";
import { Log, LogLines } from "./Log";
import { type Session, SessionContext } from "./session";
import { reminder } from "./task";
import "./frame.css";

export interface Panel {
  icon: string;
  /** Something in it has not been read. */
  news?: boolean;
  content: ComponentChildren;
}

interface Props {
  game: GameInfo;
  module: GameModule;
  view: unknown;
  catalogue: unknown;
  session: Session;
  /** The first log entry that may be read. */
  logStart: number;
  /** Besides the log and the rules. */
  panels?: Record<string, Panel>;
  panel?: string;
  onPanel: (panel: string | undefined) => void;
  /** Goes above the rules. */
  settings?: ComponentChildren;
  /** For the middle of the bar. */
  bar?: ComponentChildren;
  children?: ComponentChildren;
}

/** What a live table and a replay share: the bar, the board's place and the side panel. */
export function Frame(props: Props): JSX.Element {
  const { game, module, view, catalogue, session, panel } = props;
  const board = useRef<HTMLElement>(null);
  useGlide(board, view);
  useEffect(() => {
    // The piece or button that had the focus may have left with the move.
    if (document.activeElement === document.body) board.current?.focus({ preventScroll: true });
  });
  useEffect(() => {
    const close = ({ key }: KeyboardEvent): void => {
      const busy = document.querySelector("dialog[open], [type=text]:focus");
      if (key === "Escape" && !busy) props.onPanel(undefined);
    };
    addEventListener("keydown", close);
    return () => removeEventListener("keydown", close);
  }, []);
  const Lines = module.LogLines ?? LogLines;
  const panels: Record<string, Panel> = {
    Log: {
      icon: "scroll-quill",
      content: (
        <Log>
          <Lines
            {...{ view, catalogue, session }}
            entries={session.log.slice(props.logStart, session.told)}
          />
        </Log>
      ),
    },
    Rules: {
      icon: "open-book",
      content: (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <article class="prose" tabIndex={0}>
          {props.settings}
          <module.Rules catalogue={catalogue} />
        </article>
      ),
    },
    ...props.panels,
  };
  const shown = panel ?? "Log";
  const state = session.outcome ? "over" : session.moves.length ? "deciding" : "waiting";
  const awaited = session.deciding && !session.caption; // a replay awaits nobody
  const { lesson } = session;
  const remind = lesson && (() => session.whyNot(reminder(lesson)));
  return (
    <SessionContext.Provider value={session}>
      <div class={`frame ${panel ? "panel-open" : ""}`} data-game={game.name} data-state={state}>
        <header class="bar">
          <a class="brand" href="/" aria-label="Four Crowns: all games">
            <Icon name="crown" />
          </a>
          <h1>{game.title}</h1>
          {props.bar}
          <nav aria-label="Side panel">
            {Object.entries(panels).map(([name, { icon, news }]) => (
              <button
                key={name}
                type="button"
                class={`button quiet ${name === shown ? "shown" : ""} ${news ? "news" : ""}`}
                aria-pressed={name === panel}
                onClick={() => props.onPanel(name === panel ? undefined : name)}
              >
                <Icon name={icon} /> <span class="stat-label">{name}</span>
                {news && <span class="unseen">, new</span>}
              </button>
            ))}
          </nav>
        </header>
        <main ref={board} class="board" tabIndex={-1}>
          <OnlyLit.Provider value={remind}>
            <module.Board view={view} catalogue={catalogue} session={session} />
          </OnlyLit.Provider>
        </main>
        <aside class="side" aria-label={`${shown} panel`}>
          {panels[shown]?.content}
          <footer>
            <button
              type="button"
              class={`button ${awaited ? "primary" : ""}`}
              onClick={() => props.onPanel(undefined)}
            >
              {awaited ? "Your turn: back to the game" : "Back to the game"}
            </button>
          </footer>
        </aside>
        {props.children}
      </div>
    </SessionContext.Provider>
  );
}
