import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { ApiError, messageOf, post } from "../api/http";
import { placesAt } from "../api/places";
import type { GameRecord, Schemas } from "../api/types";
import { useGameModule } from "../games/registry";
import { Dialog } from "../pieces/Dialog";
import { Icon } from "../pieces/Icon";
import { LoadFailed, Page, PleaseWait, useTitle } from "../shell/Page";
import { useGame } from "../shell/useGame";
import { Frame } from "../table/Frame";
import { ReviewPanel } from "../table/ReviewPanel";
import type { Session } from "../table/session";
import { unmarked } from "../table/useLesson";
import { type Mistake, reviewAsked, useReview } from "../table/useReview";
import { studying } from "./studying";

type Replay = Schemas["Replay"];

/** A position that has arrived, with the side that it is seen from. */
interface Shot {
  replay: Replay;
  seat: number | null;
  index: number;
}

interface Props {
  record: unknown;
  table?: string;
  onRefused: (why: string) => void;
}

const STEP_MS = 1100;
const PANEL_HIDES_BOARD = "(width < 1000px)";

/** The server deals out views a page at a time. The last position stays up until the next is here. */
function useShot(
  { record, onRefused }: Props,
  seat: number | null,
  index: number,
): { shot?: Shot; error?: string; retry: () => void } {
  const pages = useRef(new Map<string, Promise<Replay>>());
  const [shot, setShot] = useState<Shot>();
  const [error, setError] = useState<string>();
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let wanted = true;
    const page = shot ? Math.floor(index / shot.replay.page_size) : 0;
    const key = `${seat} ${page}`;
    const coming = pages.current.get(key) ?? post<Replay>("replays", { record, seat, page });
    pages.current.set(key, coming);
    setError(undefined);
    coming.then(
      (replay) => wanted && setShot({ replay, seat, index }),
      (failure) => {
        pages.current.delete(key);
        const badRecord = failure instanceof ApiError && [413, 422].includes(failure.status);
        if (wanted) (badRecord ? onRefused : setError)(messageOf(failure));
      },
    );
    return () => {
      wanted = false;
    };
  }, [seat, index, tries]);
  return { shot, error, retry: () => setTries(tries + 1) };
}

export function Loading({ trouble }: { trouble?: ComponentChildren }): JSX.Element {
  return (
    <Page title="Replay" narrow>
      {trouble || <PleaseWait icon="scroll-quill">Loading the game…</PleaseWait>}
    </Page>
  );
}

export function Replayer(props: Props): JSX.Element {
  const places = placesAt(props.table ?? "");
  const own = places.length === 1 ? places[0]?.seat : undefined;
  const [asked] = useState(() => reviewAsked(location.hash));
  const [seat, setSeat] = useState<number | null>(asked?.seat ?? places[0]?.seat ?? 0);
  const [index, setIndex] = useState(0);
  const [playing, setPlaying] = useState(false);
  const [panel, setPanel] = useState(asked && "Review");
  const [reviewed, setReviewed] = useState(panel === "Review");
  const [mistake, setMistake] = useState<Mistake>();
  const [note, setNote] = useState<string>();
  const reviewing = useReview(props.record, reviewed ? seat : null, props.table);
  const [result, setResult] = useState(false);
  const { shot, error, retry } = useShot(props, seat, index);
  const { game } = useGame(shot?.replay.game);
  const { loaded: module, failed } = useGameModule(shot?.replay.game);
  const last = (shot?.replay.steps.length ?? 1) - 1;
  const go = (to: number, studied?: Mistake): void => {
    setIndex(Math.max(0, Math.min(last, to)));
    setMistake(studied);
    setNote(undefined);
  };
  const open = (moment: number): void => {
    const chosen = reviewing.review?.mistakes.find((each) => each.moment === moment);
    setPlaying(false);
    go(reviewing.review?.moments[moment]?.step ?? 0, chosen);
    if (chosen && matchMedia(PANEL_HIDES_BOARD).matches) setPanel(undefined);
  };
  const awaited = useRef(asked?.moment);
  useEffect(() => {
    if (!shot || awaited.current === undefined) return;
    if (!reviewing.review?.moments[awaited.current]) return;
    open(awaited.current);
    awaited.current = undefined;
  }, [shot, reviewing.review]);
  useTitle(game && `Replay · ${game.title}`);
  useEffect(() => {
    if (!playing || index === last) return setPlaying(false);
    if (shot?.index !== index) return; // it waits for a page that is slow, or has failed
    const timer = setTimeout(() => go(index + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, index, shot]);
  const playOrPause = (): void => {
    if (!playing && index === last) go(0);
    setPlaying(!playing);
  };
  const trouble = error && (
    <p class="banner" role="alert">
      {error}
      <button type="button" class="button primary" onClick={retry}>
        Try again
      </button>
    </p>
  );

  if (failed) return <LoadFailed what="The board" />;
  if (!shot || !game || !module) return <Loading trouble={trouble} />;
  const { players, log, steps, catalogue, views, page_size } = shot.replay;
  // A decision may lie between two steps, so a mistake brings its own view.
  const studied = shot.seat === seat ? mistake : undefined;
  const step = steps[shot.index] as Schemas["Step"];
  const { told } = studied ?? step;
  const news = log.slice(steps[shot.index - 1]?.told ?? told, told);
  const view = studied?.view ?? views[shot.index % page_size];
  const setups = (props.record as GameRecord).setup;
  const watching: Session = {
    seat: shot.seat,
    seats: players.map(({ name, bot }, n) => ({
      name,
      bot: bot ?? null,
      conceded: false,
      choice: setups[n],
    })),
    options: shot.replay.options,
    name: (each) => (each === shot.seat ? "You" : (players[each]?.name ?? "")),
    deciding: false,
    moves: [],
    can: () => false,
    play: () => undefined,
    playUnasked: () => undefined,
    skip: () => undefined,
    whyNot: setNote,
    caption: (news.find((entry) => entry.beats) ?? news[0])?.text ?? "The deal.",
    waitingFor: step.waiting_for,
    outcome: shot.index === last ? shot.replay.outcome : null,
    log: log.slice(0, told),
    told,
    showResult: () => setResult(true),
  };
  const session = studied ? studying(watching, studied) : watching;
  const review = (
    <ReviewPanel
      {...reviewing}
      whose={seat === null ? undefined : seat === own ? "Your" : `${players[seat]?.name}'s`}
      step={index}
      studied={studied}
      onMoment={open}
    />
  );
  const control = (label: string, icon: string, onClick: () => void): JSX.Element => (
    <button type="button" class="button" aria-label={label} data-repeats onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
  return (
    <Frame
      {...{ game, module, view, catalogue, session, panel }}
      logStart={0}
      panels={shot.replay.outcome ? { Review: { icon: "chart", content: review } } : {}}
      onPanel={(name) => {
        setPanel(name);
        if (name === "Review") setReviewed(true);
      }}
      bar={
        <select
          class="replay-side"
          aria-label="Whose side"
          value={seat ?? ""}
          onChange={({ currentTarget: { value } }) => {
            setSeat(value ? Number(value) : null);
            go(index);
          }}
        >
          {players.map(({ name }, number) => (
            <option key={number} value={number}>
              As {number === own ? "yourself" : name}
            </option>
          ))}
          <option value="">As a spectator</option>
        </select>
      }
    >
      <section class="toasts" aria-label="Notices">
        {trouble}
        <p class="why-not" role="alert">
          {studied && note}
        </p>
        <p class="unseen" role="status">
          {session.lesson && unmarked(`${session.lesson.say} ${session.lesson.do}`)}
        </p>
      </section>
      <section class="replay-controls" aria-label="Replay">
        {props.table && (
          <a class="button quiet" href={`/table/${props.table}`} aria-label="Back to the table">
            Table
          </a>
        )}
        {control("Back a move", "previous-button", () => go(index - 1))}
        {control(playing ? "Pause" : "Play", playing ? "pause-button" : "play-button", playOrPause)}
        {control("On a move", "next-button", () => go(index + 1))}
        <input
          type="range"
          aria-label="Move"
          max={last}
          value={index}
          onInput={(event) => go(event.currentTarget.valueAsNumber)}
        />
        <output>
          {index}/{last}
        </output>
      </section>
      {result && (
        <Dialog label="The result" class="end-screen" onClose={() => setResult(false)}>
          <p class="lede">{log.at(-1)?.text}</p>
          <module.Result view={view} catalogue={catalogue} session={session} />
        </Dialog>
      )}
    </Frame>
  );
}
