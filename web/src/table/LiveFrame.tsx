import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../api/http";
import type { GameInfo, Schemas } from "../api/types";
import { Icon } from "../pieces/Icon";
import { useTitle } from "../shell/Page";
import { StorageWarning } from "../shell/StorageWarning";
import { Banners } from "./Banners";
import { Chat } from "./Chat";
import { Pointer } from "./Coach";
import { Countdown, MoreTime } from "./Countdown";
import { EndScreen } from "./EndScreen";
import { Frame, type Panel } from "./Frame";
import { GameNotices } from "./GameNotices";
import type { GameModule } from "./gameModule";
import { LessonEnd } from "./LessonEnd";
import { LessonPanel, LessonProgress } from "./LessonPanel";
import { Menu } from "./Menu";
import type { Session } from "./session";
import { TableSettings } from "./TableSettings";
import { useDraft } from "./useDraft";
import { useLesson } from "./useLesson";
import { useMoves } from "./useMoves";
import { useSafeMove } from "./useSafeMove";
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

/** Long enough for a slow reader, who first has to notice it. */
const readingMs = (text: string): number => 3000 + 80 * text.length;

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
  const [hint, setHint] = useState<Schemas["Advice"] & { seat: number | null }>();
  const [seenUpTo, setSeenUpTo] = useState(oldNews);
  const [chatRead, setChatRead] = useState(chat.length);
  const [read, setRead] = useDraft(snapshot.table, `read.${snapshot.seat}`, oldNews);
  const side = game.cooperative ? "team" : snapshot.seat; // a team on one device reads together
  const [movedAt, setMovedAt] = useDraft(snapshot.table, `moved.${side}`, oldNews);
  const whyNot = (text: string): void => setReason({ text });
  const refused = (error: unknown): void => whyNot(messageOf(error));
  const { moves: offered, play } = useMoves(snapshot, viewer.token, whyNot);
  const { step, told } = useSteps(log, result ? log.length : seenUpTo);
  const lesson = useLesson(viewer, {
    telling: step !== undefined,
    onNext: () => {
      setReason(undefined);
      setMovedAt(log.length);
    },
    onRefused: refused,
  });
  const deciding = decision !== null && lesson?.stage !== "watching";
  const moves = deciding ? offered : [];
  useTitle(decision ? `Your turn · ${game.title}` : game.title);
  useEffect(() => {
    if (!reason) return;
    const timer = setTimeout(() => setReason(undefined), readingMs(reason.text));
    return () => clearTimeout(timer);
  }, [reason]);
  useEffect(() => {
    if (panel === "Chat") setChatRead(chat.length);
  }, [panel, chat.length]);
  useEffect(() => {
    // Stored at once, so that a reload keeps what is unread.
    setRead(read);
    setMovedAt(movedAt);
  }, [snapshot.seat]);
  useEffect(() => {
    if (outcome && panel === "Table") setPanel(undefined); // on a phone it covers the final board
  }, [Boolean(outcome)]);

  const askForHint = (): void => {
    whyNot("Thinking…");
    viewer.send("hint").then((answer) => {
      setReason(undefined);
      setHint({ ...(answer as Schemas["Advice"]), seat: snapshot.seat });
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
    deciding,
    moves,
    can: (move) => moves.includes(move),
    play: (...chosen) => {
      setReason(undefined);
      skip(); // a player who has moved has seen enough
      setMovedAt(log.length);
      setRead(log.length);
      play(...chosen);
    },
    playUnasked: play,
    preview: decision
      ? (picks) => viewer.send("preview", { decision: decision.id, moves: picks })
      : undefined,
    skip,
    undo: snapshot.undo === null ? undefined : undo,
    hint: snapshot.hints && decision ? askForHint : undefined,
    holder: viewers.places.length > 1 ? nameOf(viewer) : undefined,
    pass: props.pass,
    lesson,
    whyNot,
    waitingFor: snapshot.waiting_for,
    outcome,
    log,
    step,
    told,
    movedAt,
    catchUp: () => setMovedAt(log.length),
    showResult: () => setResult("asked"),
  };
  if (hint && hint.seat === snapshot.seat && hint.decision === decision?.id) {
    session.advice = hint;
  }
  session.recap = module.recap?.(log.slice(movedAt, told), { view, catalogue, session }).join(" ");
  const safeMove = useSafeMove(snapshot, (move, then) =>
    module.sayMove?.(move, { view: then, catalogue, session }),
  );
  const panels: Record<string, Panel> = {};
  if (chat.length || snapshot.seats.filter((seat) => seat.person).length > viewers.places.length) {
    panels.Chat = {
      icon: "chat-bubble",
      news: chat.length > chatRead,
      content: <Chat viewer={viewer} />,
    };
  }
  const taught = snapshot.seat === null ? null : snapshot.lesson;
  if (taught) {
    panels.Lesson = { icon: "graduate-cap", content: <LessonPanel game={game} lesson={taught} /> };
  } else {
    panels.Table = {
      icon: "hamburger-menu",
      content: <Menu viewer={viewer} viewers={viewers} game={game} module={module} />,
    };
  }
  const close = (): void => setResult("closed");
  const account = <module.Result view={view} catalogue={catalogue} session={session} />;
  const endScreen = snapshot.lesson ? (
    <LessonEnd viewer={viewer} lesson={snapshot.lesson} game={game} onClose={close}>
      {account}
    </LessonEnd>
  ) : (
    <EndScreen viewer={viewer} viewers={viewers} game={game} onClose={close}>
      {account}
    </EndScreen>
  );
  const logStart =
    outcome || !module.logStart ? 0 : module.logStart(log.slice(0, told), snapshot.seat);
  return (
    <Frame
      {...{ game, module, view, catalogue, session, logStart, panels, panel }}
      onPanel={setPanel}
      settings={<TableSettings snapshot={snapshot} game={game} />}
      bar={
        taught ? (
          <LessonProgress lesson={lesson} />
        ) : (
          <>
            <button type="button" class="seal" onClick={() => setPanel("Table")}>
              <Icon name="wax-seal" />
              <span class="unseen">Fingerprint</span> {snapshot.fingerprint.slice(0, 8)}
            </button>
            <Countdown viewer={viewer} viewers={viewers} onRefused={refused} />
          </>
        )
      }
    >
      <section class="toasts" aria-label="Notices">
        <StorageWarning />
        <Banners viewer={viewer} viewers={viewers} />
        <GameNotices
          snapshot={snapshot}
          game={game}
          unread={log.slice(read, told)}
          safeMove={safeMove}
          onRead={() => setRead(told)}
          onJoin={() => setPanel("Table")}
          onGiveUp={() =>
            Promise.all(viewers.all.map((each) => each.send("concede"))).catch(refused)
          }
        />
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
        {taught && <Pointer lesson={lesson} />}
      </section>
      {outcome && !step && result !== "closed" && endScreen}
    </Frame>
  );
}
