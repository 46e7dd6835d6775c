import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../pieces/Icon";
import type { Viewer } from "./useViewers";

const HURRY_SECONDS = 10;

interface Props {
  viewer: Viewer;
  viewers: Viewer[];
  onRefused: (error: unknown) => void;
}

/** One's own time left, or else that of whoever the table waits for. The host's click pauses it. */
export function Countdown({ viewer, viewers, onRefused }: Props): JSX.Element | null {
  const { seconds_left: times, timer_seconds: length, paused, seat, outcome } = viewer.snapshot;
  const [, tick] = useState(0);
  const mine = times[seat ?? -1] ?? undefined;
  const sent = mine ?? times.find((left) => left !== null) ?? undefined;
  useEffect(() => {
    if (sent === undefined || paused) return;
    const timer = setInterval(() => tick((count) => count + 1), 500);
    return () => clearInterval(timer);
  }, [sent === undefined, paused]);
  if (!length || outcome) return null;

  const gone = paused ? 0 : (performance.now() - viewer.heardAt) / 1000;
  const left = Math.ceil(sent === undefined ? length : Math.max(0, sent - gone));
  const hurry = mine !== undefined && !paused && left <= HURRY_SECONDS;
  const host =
    viewers.find(({ snapshot }) => snapshot.in_charge) ??
    (paused && seat !== null ? viewer : undefined);
  return (
    <button
      type="button"
      class={`button quiet countdown ${hurry ? "hurry" : ""} ${mine === undefined ? "" : "mine"}`}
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
