import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { remember } from "../api/memory";
import { claimSeat, joinTable, savedName } from "../api/seating";
import type { Schemas, Snapshot } from "../api/types";
import { Refused } from "../shell/fields";
import { useAction } from "../shell/useAction";
import { OnlyHere, QrCode, useLink } from "./Invite";
import { inCharge, type Viewer, type Viewers } from "./useViewers";

interface Props {
  snapshot: Snapshot;
  viewers: Viewers;
}

interface LineProps {
  label: string;
  deed: string;
  start?: string;
  primary?: boolean;
  onSubmit: (text: string) => Promise<unknown>;
}

function OneLineForm({ label, deed, start = "", primary, onSubmit }: LineProps): JSX.Element {
  const action = useAction();
  const [text, setText] = useState(start);
  return (
    <>
      <form
        class="invite"
        onSubmit={(event) => {
          event.preventDefault();
          action.run(() => onSubmit(text.trim()).then(() => setText("")));
        }}
      >
        <label class="field">
          {label}
          <input
            type="text"
            maxLength={40}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class={`button ${primary ? "primary" : ""}`}>
          {deed}
        </button>
      </form>
      <Refused error={action.error} />
    </>
  );
}

/** A free seat for a newcomer, or for one more person on this device. */
export function TakeSeat({ snapshot, viewers }: Props): JSX.Element | null {
  if (!snapshot.seats.some((seat) => seat.free)) return null;
  const join = (name: string): Promise<void> => joinTable(snapshot, name).then(viewers.refresh);
  if (viewers.places.length) {
    if (snapshot.status !== "lobby") return null; // it would show a rival's secrets
    // One player's time would run while another holds the device.
    const host = viewers.places.length === 1 && inCharge(viewers.all);
    const share = async (name: string): Promise<void> => {
      await join(name);
      if (host) await host.send("timer", { seconds: null });
    };
    return <OneLineForm label="Another player on this device" deed="Add" onSubmit={share} />;
  }
  const joinAs = (name: string): Promise<void> => {
    remember("name", name);
    return join(name);
  };
  return (
    <OneLineForm
      label="Your name"
      deed="Take a seat"
      start={savedName()}
      primary
      onSubmit={joinAs}
    />
  );
}

export function MoveSeat({ viewer, viewers }: { viewer: Viewer; viewers: Viewers }): JSX.Element {
  const { snapshot } = viewer;
  const action = useAction();
  const { link, onlyHere } = useLink(snapshot.table);
  const [code, setCode] = useState<string>();
  const ask = (): Promise<void> =>
    viewer.send("code").then((answer) => setCode((answer as Schemas["Code"]).code));
  if (snapshot.seat === null) {
    const claim = (typed: string): Promise<void> =>
      claimSeat(snapshot, typed).then(viewers.refresh);
    return (
      <details class="panel">
        <summary>I have a seat on another device</summary>
        <OneLineForm label="The code that it shows" deed="Move here" onSubmit={claim} />
      </details>
    );
  }
  return (
    <details class="panel" onToggle={(event) => event.currentTarget.open && action.run(ask)}>
      <summary>Move my seat to another device</summary>
      {code && (
        <div class="invitation">
          <p>
            {onlyHere ? "Open" : "Scan this, or open"} the table there and enter{" "}
            <b class="code">{code}</b>. It works once, for five minutes.
          </p>
          {onlyHere ? (
            <OnlyHere />
          ) : (
            <QrCode text={`${link}#code=${code}`} label="A QR code that moves your seat" />
          )}
        </div>
      )}
      <Refused error={action.error} />
    </details>
  );
}

/** Claims the seat whose code is in the address, once the table has been seen. Gives any refusal. */
export function useCodeInAddress(
  snapshot: Snapshot | undefined,
  claimed: () => void,
): string | undefined {
  const action = useAction();
  useEffect(() => {
    const code = location.hash.match(/^#code=(.+)/)?.[1];
    if (!snapshot || !code) return;
    history.replaceState(null, "", location.pathname);
    action.run(() => claimSeat(snapshot, code).then(claimed));
  }, [Boolean(snapshot)]);
  return action.error;
}
