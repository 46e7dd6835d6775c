import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Refused } from "../shell/fields";
import { useAction } from "../shell/useAction";
import { inCharge, type Viewer, type Viewers } from "./useViewers";

interface Props {
  viewer: Viewer;
  viewers: Viewers;
}

/** With no timer, only this gets a game going again whose host has gone. */
export function AskForHost({ viewer, viewers }: Props): JSX.Element | null {
  const action = useAction();
  const { seat, seats, host, would_host, timer_seconds, outcome } = viewer.snapshot;
  const mine = seats[seat ?? -1];
  useEffect(action.forget, [would_host]);
  if (!mine || mine.bot || outcome || timer_seconds || inCharge(viewers.all)) return null;
  const name = seats[host]?.name;
  const asked = would_host !== null;
  return (
    <>
      {asked && (
        <p role="status">
          {name} has been asked. With no answer, a bot can sit in, and you can set a timer.
        </p>
      )}
      <button
        type="button"
        class="button"
        onClick={() => action.run(() => viewer.send("take-over"))}
      >
        {asked ? `Let a bot sit in for ${name}` : `Ask if ${name} is still there`}
      </button>
      <Refused error={action.error} />
    </>
  );
}

/** The question, on the host's device. */
export function AskedForHost({ viewers }: Pick<Props, "viewers">): JSX.Element | null {
  const action = useAction();
  const host = viewers.all.find(({ snapshot }) => snapshot.seat === snapshot.host);
  if (host?.snapshot.status !== "playing" || host.snapshot.would_host === null) return null;
  return (
    <p class="banner" role="alert">
      {action.error ?? "Are you there? If not, a bot may sit in for you."}
      <button type="button" class="button" onClick={() => action.run(() => host.send("back"))}>
        I am here
      </button>
    </p>
  );
}
