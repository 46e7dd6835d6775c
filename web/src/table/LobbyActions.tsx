import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { leaveFor } from "../api/memory";
import { forgetPlace } from "../api/places";
import type { Snapshot } from "../api/types";
import { listed } from "../api/words";
import { AskFirst } from "../pieces/AskFirst";
import { Notice } from "../pieces/Notice";
import { Refused } from "../shell/fields";
import { useAction } from "../shell/useAction";
import { nameOf, type Viewer } from "./useViewers";

/** Start and Cancel, which stay in sight while the lobby scrolls. */
export function HostActions({ host, onStart }: { host: Viewer; onStart: () => void }): JSX.Element {
  const action = useAction();
  const { seats, would_host } = host.snapshot;
  const empty = seats.filter((seat) => !seat.name).length;
  const asker = seats[would_host ?? -1];
  return (
    <div class="buttons lobby-start">
      {asker && (
        <p class="banner" role="alert">
          Are you there? If not, {asker.name} can take over as host in a minute.
          <button type="button" class="button" onClick={() => action.run(() => host.send("back"))}>
            I am here
          </button>
        </p>
      )}
      <button type="button" class="button primary" onClick={onStart}>
        {empty ? `Start with ${empty > 1 ? `${empty} bots` : "a bot"}` : "Start the game"}
      </button>
      <AskFirst
        deed="Close the table"
        warning="It closes for good, for you and for everyone who has joined."
        class="quiet"
        onSure={() => action.run(() => host.send("close").then(() => leaveFor("/")))}
      >
        Cancel
      </AskFirst>
      <Refused error={action.error} />
    </div>
  );
}

/** For a device that has no say in the start. */
export function GuestActions({ viewers }: { viewers: Viewer[] }): JSX.Element {
  const action = useAction();
  const first = viewers[0] as Viewer;
  const { table, seat, seats, host, would_host } = first.snapshot;
  const hostName = seats[host]?.name;
  const asked = would_host !== null;
  const leave = async (): Promise<void> => {
    for (const { send, token = "" } of viewers) {
      await send("leave");
      forgetPlace(table, token);
    }
    await leaveFor("/");
  };
  useEffect(action.forget, [asked]);
  return (
    <>
      <p role="status">
        {seat === null && "You are watching. "}
        {asked
          ? `${hostName} has been asked, and has a minute to answer. After that, a player can take over as host.`
          : `Waiting for ${hostName} to start.`}
      </p>
      {seat !== null && (
        <div class="buttons">
          <button
            type="button"
            class="button"
            onClick={() => action.run(() => first.send("take-over"))}
          >
            {asked ? "Take over as host" : `Ask if ${hostName} is still there`}
          </button>
          <button type="button" class="button quiet" onClick={() => action.run(leave)}>
            {viewers.length > 1 ? `${listed(viewers.map(nameOf))} leave` : "Leave"}
          </button>
        </div>
      )}
      <Refused error={action.error} />
    </>
  );
}

/** Says who has gone from other devices. A lobby has no log to do that. */
export function Departures({
  snapshot,
  viewers,
}: {
  snapshot: Snapshot;
  viewers: Viewer[];
}): JSX.Element | null {
  const present = snapshot.seats.flatMap((seat) => seat.name ?? []);
  const met = useRef(new Set<string>());
  const own = useRef(new Set<string>());
  const [, redraw] = useState({});
  for (const name of present) met.current.add(name);
  for (const viewer of viewers) own.current.add(nameOf(viewer));
  const gone = [...met.current].filter((name) => !present.includes(name) && !own.current.has(name));
  const dismiss = (): void => {
    met.current.clear();
    redraw({});
  };
  if (!gone.length) return null;
  return (
    <Notice onDismiss={dismiss}>
      {listed(gone)} {gone.length > 1 ? "have" : "has"} left the table.
    </Notice>
  );
}
