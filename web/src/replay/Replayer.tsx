import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf, post } from "../api/http";
import { placesAt } from "../api/memory";
import type { GameRecord, Schemas } from "../api/types";
import { moduleOf } from "../games/modules";
import { Dialog } from "../pieces/Dialog";
import { Icon } from "../pieces/Icon";
import { Page, useTitle } from "../shell/Page";
import { useGame } from "../shell/useGame";
import { Frame } from "../table/Frame";
import type { Session } from "../table/session";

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

/** The server deals out views a page at a time. The last position stays up until the next is here. */
function useShot(
  { record, onRefused }: Props,
  seat: number | null,
  index: number,
): Shot | undefined {
  const pages = useRef(new Map<string, Promise<Replay>>());
  const [shot, setShot] = useState<Shot>();
  useEffect(() => {
    let wanted = true;
    const page = shot ? Math.floor(index / shot.replay.page_size) : 0;
    const key = `${seat} ${page}`;
    const coming = pages.current.get(key) ?? post<Replay>("replays", { record, seat, page });
    pages.current.set(key, coming);
    coming.then(
      (replay) => wanted && setShot({ replay, seat, index }),
      (error) => onRefused(messageOf(error)),
    );
    return () => {
      wanted = false;
    };
  }, [seat, index]);
  return shot;
}

export function Replayer(props: Props): JSX.Element {
  const [seat, setSeat] = useState<number | null>(placesAt(props.table ?? "")[0]?.seat ?? 0);
  const [index, setIndex] = useState(0);
  const [playing, setPlaying] = useState(false);
  const [panel, setPanel] = useState<string>();
  const [result, setResult] = useState(false);
  const shot = useShot(props, seat, index);
  const { game } = useGame(shot?.replay.game);
  const last = (shot?.replay.steps.length ?? 1) - 1;
  const go = (to: number): void => setIndex(Math.max(0, Math.min(last, to)));
  useTitle(game && `Replay · ${game.title}`);
  useEffect(() => {
    if (!playing || index === last) return setPlaying(false);
    const timer = setTimeout(() => go(index + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, index]);

  const module = game && moduleOf(game.name);
  if (!shot || !game || !module) return <Page />;
  const { players, log, steps, catalogue, views, page_size } = shot.replay;
  const { told, waiting_for } = steps[shot.index] as Schemas["Step"];
  const news = log.slice(steps[shot.index - 1]?.told ?? told, told);
  const view = views[shot.index % page_size];
  const setups = (props.record as GameRecord).setup;
  const session: Session = {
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
    whyNot: () => undefined,
    caption: (news.find((entry) => entry.beats) ?? news[0])?.text ?? "The deal.",
    waitingFor: waiting_for,
    outcome: shot.index === last ? shot.replay.outcome : null,
    log: log.slice(0, told),
    told,
    showResult: () => setResult(true),
  };
  const control = (label: string, icon: string, onClick: () => void): JSX.Element => (
    <button type="button" class="button" aria-label={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
  return (
    <Frame
      {...{ game, module, view, catalogue, session, panel }}
      logStart={0}
      onPanel={setPanel}
      bar={
        <select
          class="replay-side"
          aria-label="Whose side"
          value={seat ?? ""}
          onChange={({ currentTarget: { value } }) => setSeat(value ? Number(value) : null)}
        >
          {players.map(({ name }, number) => (
            <option key={number} value={number}>
              As {name}
            </option>
          ))}
          <option value="">As a spectator</option>
        </select>
      }
    >
      <section class="replay-controls" aria-label="Replay">
        {control("Back a move", "previous-button", () => go(index - 1))}
        {control(playing ? "Pause" : "Play", playing ? "pause-button" : "play-button", () =>
          setPlaying(!playing),
        )}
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
