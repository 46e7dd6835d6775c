import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../pieces/Icon";
import { inCharge, type Viewer, type Viewers } from "./useViewers";

const HURRY_SECONDS = 10;
const OFFER_SECONDS = 30;

interface Props {
  viewer: Viewer;
  viewers: Viewers;
  onRefused: (error: unknown) => void;
}

/** One's own time left, or else that of whoever the table waits for. Undefined with no timer. */
function useTimeLeft({ snapshot, heardAt }: Viewer): { left: number; mine: boolean } | undefined {
  const { seconds_left: times, timer_seconds: length, paused, seat, outcome } = snapshot;
  const [, tick] = useState(0);
  const own = times[seat ?? -1] ?? undefined;
  const sent = own ?? times.find((left) => left !== null) ?? undefined;
  useEffect(() => {
    if (sent === undefined || paused) return;
    const timer = setInterval(() => tick((count) => count + 1), 500);
    return () => clearInterval(timer);
  }, [sent === undefined, paused]);
  if (!length || outcome) return undefined;
  const gone = paused ? 0 : (performance.now() - heardAt) / 1000;
  // It stands at its full length while the latest moves are acted out.
  const left = Math.ceil(Math.min(length, Math.max(0, (sent ?? Number.POSITIVE_INFINITY) - gone)));
  return { left, mine: own !== undefined };
}

/** Someone who is learning a game, with nobody kept waiting, need not be hurried. */
export function MoreTime({
  viewer,
  viewers,
  onRefused,
  reading,
}: Props & { reading: boolean }): JSX.Element | null {
  const time = useTimeLeft(viewer);
  const { paused, seats } = viewer.snapshot;
  const host = inCharge(viewers.all);
  const allHere = seats.filter((seat) => seat.person).length === viewers.places.length;
  if (!host || !allHere || paused || !time?.mine) return null;
  if (!reading && time.left > OFFER_SECONDS) return null;
  const turnOff = (): void => void host.send("timer", { seconds: null }).catch(onRefused);
  return (
    <p class="banner" role="status">
      Need longer?
      <button type="button" class="button" onClick={turnOff}>
        Turn the timer off
      </button>
    </p>
  );
}

/** The host's click pauses it. */
export function Countdown({ viewer, viewers, onRefused }: Props): JSX.Element | null {
  const time = useTimeLeft(viewer);
  if (!time) return null;
  const { left, mine } = time;
  const { paused, seat } = viewer.snapshot;
  const hurry = mine && !paused && left <= HURRY_SECONDS;
  const host = inCharge(viewers.all) ?? (paused && seat !== null ? viewer : undefined);
  return (
    <button
      type="button"
      class={`button quiet countdown ${hurry ? "hurry" : ""} ${mine ? "mine" : ""}`}
      title={host && (paused ? "Start the timer again" : "Pause the timer")}
      disabled={!host}
      onClick={() => host?.send("pause", { paused: !paused }).catch(onRefused)}
    >
      <Icon name={paused ? "pause-button" : "sands-of-time"} />
      <span class="unseen">{paused ? "Timer paused at" : "Time left"}</span>
      {Math.floor(left / 60)}:{String(left % 60).padStart(2, "0")}
      <span class="unseen" role="alert">
        {hurry && "Your time is nearly up."}
      </span>
    </button>
  );
}
