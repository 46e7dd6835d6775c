import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../api/http";
import type { GameInfo, Schemas } from "../api/types";
import type { GameModule } from "../games/modules";
import { Icon } from "../pieces/Icon";
import { useTitle } from "../shell/Page";
import { Banners } from "./Banners";
import { Chat } from "./Chat";
import { Countdown, MoreTime } from "./Countdown";
import { EndScreen } from "./EndScreen";
import { Frame, type Panel } from "./Frame";
import { Menu } from "./Menu";
import type { Session } from "./session";
import { Terms } from "./Terms";
import { useMoves } from "./useMoves";
import { useSteps } from "./useSteps";
import { nameOf, type Viewer, type Viewers } from "./useViewers";

interface Props {
  viewer: Viewer;
  viewers: Viewers;
  game: GameInfo;
  module: GameModule;
  catalogue: unknown;
  /** Log entries that this viewer has already seen, which are not acted out. */
  oldNews: number;
  pass?: Session["pass"];
}

/** A game in progress, from one viewer's side. */
export function LiveFrame({
  viewer,
  viewers,
  game,
  module,
  catalogue,
  ...props
}: Props): JSX.Element {
  const { snapshot } = viewer;
  const { log, outcome, view, decision, chat } = snapshot;
  const [oldNews] = useState(props.oldNews);
  const [panel, setPanel] = useState<string>();
  const [result, setResult] = useState<"asked" | "closed">();
  const [reason, setReason] = useState<{ text: string }>();
  const [hint, setHint] = useState<Schemas["Play"] & { seat: number | null }>();
  const [seenUpTo, setSeenUpTo] = useState(oldNews);
  const [chatRead, setChatRead] = useState(chat.length);
  const whyNot = (text: string): void => setReason({ text });
  const refused = (error: unknown): void => whyNot(messageOf(error));
  const { moves, play } = useMoves(snapshot, viewer.token, whyNot);
  const { step, told } = useSteps(log, result ? log.length : seenUpTo);
  useTitle(decision ? `Your turn · ${game.title}` : game.title);
  useEffect(() => {
    const timer = setTimeout(() => setReason(undefined), 3500);
    return () => clearTimeout(timer);
  }, [reason]);
  useEffect(() => {
    if (panel === "Chat") setChatRead(chat.length);
  }, [panel, chat.length]);

  const askForHint = (): void => {
    whyNot("Thinking…");
    viewer.send("hint").then((answer) => {
      setReason(undefined);
      setHint({ ...(answer as Schemas["Play"]), seat: snapshot.seat });
    }, refused);
  };
  const skip = (): void => setSeenUpTo(log.length);
  const undo = (): void => void viewer.send("undo", { decision: snapshot.undo }).catch(refused);
  const session: Session = {
    seat: snapshot.seat,
    seats: snapshot.seats,
    options: snapshot.options,
    name: (seat) =>
      seat === snapshot.seat && viewers.places.length === 1
        ? "You"
        : (snapshot.seats[seat]?.name ?? ""),
    deciding: decision !== null,
    moves,
    can: (move) => moves.includes(move),
    play: (...chosen) => {
      setReason(undefined);
      skip(); // a player who has moved has seen enough
      play(...chosen);
    },
    playUnasked: play,
    skip,
    undo: snapshot.undo === null ? undefined : undo,
    hint: snapshot.hints && decision ? askForHint : undefined,
    holder: viewers.places.length > 1 ? nameOf(viewer) : undefined,
    pass: props.pass,
    whyNot,
    waitingFor: snapshot.waiting_for,
    outcome,
    log,
    step,
    told,
    showResult: () => setResult("asked"),
  };
  if (hint && hint.seat === snapshot.seat && hint.decision === decision?.id) {
    const words = module.sayMove?.(hint.move, { view, catalogue, session });
    session.advice = { move: hint.move, words: words ?? hint.move.replaceAll("-", " ") };
  }
  const panels: Record<string, Panel> = {};
  if (chat.length || snapshot.seats.filter((seat) => seat.person).length > viewers.places.length) {
    panels.Chat = {
      icon: "chat-bubble",
      news: chat.length > chatRead,
      content: <Chat viewer={viewer} />,
    };
  }
  panels.Table = {
    icon: "hamburger-menu",
    content: <Menu viewer={viewer} viewers={viewers} game={game} />,
  };
  const logStart = outcome || !module.logStart ? 0 : module.logStart(log.slice(0, told));
  return (
    <Frame
      {...{ game, module, view, catalogue, session, logStart, panels, panel }}
      onPanel={setPanel}
      terms={<Terms snapshot={snapshot} game={game} />}
      bar={
        <>
          <button type="button" class="seal" onClick={() => setPanel("Table")}>
            <Icon name="wax-seal" />
            <span class="unseen">Fingerprint</span> {snapshot.fingerprint.slice(0, 8)}
          </button>
          <Countdown viewer={viewer} viewers={viewers} onRefused={refused} />
        </>
      }
    >
      <section class="toasts" aria-label="Notices">
        <Banners viewer={viewer} viewers={viewers} />
        <MoreTime
          viewer={viewer}
          viewers={viewers}
          onRefused={refused}
          reading={panel === "Rules"}
        />
        <p class="why-not" role="alert">
          {reason?.text}
        </p>
        {step && !reason && (
          <p key={told} class="ticker" aria-hidden="true">
            {step.text}
          </p>
        )}
        <div class="unseen" role="log" aria-label="Latest moves">
          {log.slice(Math.max(oldNews, logStart, told - 20), told).map((entry, index, news) => (
            <p key={told - news.length + index}>{entry.text}</p>
          ))}
        </div>
      </section>
      {outcome && !step && result !== "closed" && (
        <EndScreen
          viewer={viewer}
          places={viewers.places}
          game={game}
          onClose={() => setResult("closed")}
        >
          <module.Result view={view} catalogue={catalogue} session={session} />
        </EndScreen>
      )}
    </Frame>
  );
}
