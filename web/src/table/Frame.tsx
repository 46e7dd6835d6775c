import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf, post } from "../api/http";
import type { GameInfo, Snapshot } from "../api/types";
import type { GameModule } from "../games/modules";
import { useGlide } from "../pieces/glide";
import { Icon } from "../pieces/Icon";
import { useTitle } from "../shell/Page";
import { EndScreen } from "./EndScreen";
import { Log } from "./Log";
import { Menu } from "./Menu";
import { type Session, SessionContext } from "./session";
import { useMoves } from "./useMoves";
import { useSteps } from "./useSteps";
import "./frame.css";

interface Props {
  snapshot: Snapshot;
  game: GameInfo;
  module: GameModule;
  catalogue: unknown;
  token?: string;
  connected: boolean;
  /** Log entries from before this page was opened, which are not acted out. */
  oldNews: number;
}

const TABS = { Log: "scroll-quill", Rules: "open-book", Table: "hamburger-menu" };
type Tab = keyof typeof TABS;

/** What every game's table has: the bar, the board's place, the side panel and the end screen. */
export function Frame(props: Props): JSX.Element {
  const { snapshot, game, module, catalogue, token, oldNews } = props;
  const { log, outcome, view } = snapshot;
  const [tab, setTab] = useState<Tab>();
  const [result, setResult] = useState<"asked" | "closed">();
  const [reason, setReason] = useState<{ text: string }>();
  const whyNot = (text: string): void => setReason({ text });
  const { moves, play } = useMoves(snapshot, token, whyNot);
  const [seenUpTo, setSeenUpTo] = useState(oldNews);
  const { step, told } = useSteps(log, result ? log.length : seenUpTo);
  const board = useRef<HTMLElement>(null);
  useGlide(board, view);
  useTitle(snapshot.decision ? `Your turn · ${game.title}` : game.title);
  useEffect(() => {
    const timer = setTimeout(() => setReason(undefined), 3500);
    return () => clearTimeout(timer);
  }, [reason]);
  useEffect(() => {
    // The piece or button that had the focus may have left with the move.
    if (document.activeElement === document.body) board.current?.focus({ preventScroll: true });
  });

  const send = (route: string, body: object = {}): void => {
    post(`tables/${snapshot.table}/${route}`, body, token).catch((e) => whyNot(messageOf(e)));
  };
  const session: Session = {
    seat: snapshot.seat,
    seats: snapshot.seats,
    options: snapshot.options,
    name: (seat) => (seat === snapshot.seat ? "You" : (snapshot.seats[seat]?.name ?? "")),
    deciding: snapshot.decision !== null,
    moves,
    can: (move) => moves.includes(move),
    play: (...chosen) => {
      setReason(undefined);
      setSeenUpTo(log.length); // a player who has moved has seen enough
      play(...chosen);
    },
    undo: snapshot.undo === null ? undefined : () => send("undo", { decision: snapshot.undo }),
    whyNot,
    waitingFor: snapshot.waiting_for,
    outcome,
    log,
    step,
    told,
    showResult: () => setResult("asked"),
  };
  const pieces = { view, catalogue, session };
  const shown = tab ?? "Log";
  const readable = outcome || !module.logStart ? 0 : module.logStart(log.slice(0, told));
  return (
    <SessionContext.Provider value={session}>
      <div
        class={`frame ${tab ? "panel-open" : ""}`}
        data-game={game.name}
        data-state={outcome ? "over" : moves.length ? "deciding" : "waiting"}
      >
        <header class="bar">
          <a class="brand" href="/" aria-label="Four Crowns: all games">
            <Icon name="crown" />
          </a>
          <h1>{game.title}</h1>
          <button type="button" class="seal" onClick={() => setTab("Table")}>
            <Icon name="wax-seal" />
            <span class="unseen">Fingerprint</span> {snapshot.fingerprint.slice(0, 8)}
          </button>
          <nav aria-label="Side panel">
            {(Object.keys(TABS) as Tab[]).map((name) => (
              <button
                key={name}
                type="button"
                class={`button quiet ${name === shown ? "shown" : ""}`}
                aria-pressed={name === tab}
                onClick={() => setTab(name === tab ? undefined : name)}
              >
                <Icon name={TABS[name]} /> <span class="stat-label">{name}</span>
              </button>
            ))}
          </nav>
        </header>
        <main ref={board} class="board" tabIndex={-1}>
          <module.Board {...pieces} />
        </main>
        <div class="toasts">
          {!props.connected && (
            <p class="notice" role="alert">
              The connection dropped. Reconnecting…
            </p>
          )}
          <p class="why-not" role="alert">
            {reason?.text}
          </p>
          {step && !reason && (
            <p key={told} class="ticker" aria-hidden="true">
              {step.text}
            </p>
          )}
        </div>
        <aside class="side" aria-label={shown}>
          {shown === "Log" && <Log entries={log.slice(readable, told)} />}
          {shown === "Rules" && (
            // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
            <article class="prose" tabIndex={0}>
              <module.Rules catalogue={catalogue} />
            </article>
          )}
          {shown === "Table" && (
            <Menu snapshot={snapshot} game={game} onConcede={() => send("concede")} />
          )}
        </aside>
        <div class="unseen" role="log" aria-label="Latest moves">
          {log.slice(Math.max(oldNews, readable, told - 20), told).map((entry, index, news) => (
            <p key={told - news.length + index}>{entry.text}</p>
          ))}
        </div>
        {outcome && !step && result !== "closed" && (
          <EndScreen snapshot={snapshot} game={game} onClose={() => setResult("closed")}>
            <module.Result {...pieces} />
          </EndScreen>
        )}
      </div>
    </SessionContext.Provider>
  );
}
