import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../api/http";
import { claimSeat } from "../api/seating";
import type { Schemas } from "../api/types";
import { Refused } from "../shell/fields";
import { useAction } from "../shell/useAction";
import { OnlyHere, QrCode, useLink } from "./Invite";
import { OneLineForm } from "./OneLineForm";
import { nameOf, type Viewer, type Viewers } from "./useViewers";

/** Gives a player the code for their seat, and takes one from a device that has no seat. */
export function MoveSeat({ viewer, viewers }: { viewer: Viewer; viewers: Viewers }): JSX.Element {
  const { snapshot } = viewer;
  const action = useAction();
  const { link, onlyHere } = useLink(snapshot.table);
  const [code, setCode] = useState<string>();
  const ask = (): Promise<void> =>
    viewer.send("code").then((answer) => setCode((answer as Schemas["Code"]).code));
  if (snapshot.seat === null) {
    const claim = (typed: string): Promise<void> => claimSeat(snapshot, typed).then(viewers.seated);
    return (
      <details class="panel">
        <summary>I have a seat on another device</summary>
        <OneLineForm label="The code that it shows" deed="Move here" required onSubmit={claim} />
      </details>
    );
  }
  const whose = viewers.places.length > 1 ? `${nameOf(viewer)}'s` : "my";
  return (
    <details class="panel" onToggle={(event) => event.currentTarget.open && action.run(ask)}>
      <summary>Move {whose} seat to another device</summary>
      {code && (
        <div class="invitation">
          <p>
            {onlyHere ? "Open" : "Scan this, or open"} the table there and enter{" "}
            <b class="code">{code}</b>. It works once, for five minutes.
          </p>
          {onlyHere ? (
            <OnlyHere />
          ) : (
            <QrCode text={`${link}#code=${code}`} label="A QR code that moves the seat" />
          )}
        </div>
      )}
      <Refused error={action.error} />
    </details>
  );
}

/** Claims the seat whose code is in the address, once the table has been seen. */
export function useCodeInAddress(viewers: Viewers): void {
  const snapshot = viewers.all[0]?.snapshot;
  useEffect(() => {
    const claim = (): void => {
      const code = location.hash.match(/^#code=(.+)/)?.[1];
      if (!snapshot || !code) return;
      history.replaceState(history.state, "", location.pathname);
      claimSeat(snapshot, code).then(viewers.seated, (error) => viewers.tell(messageOf(error)));
    };
    claim();
    addEventListener("hashchange", claim);
    return () => removeEventListener("hashchange", claim);
  }, [snapshot?.status]);
}
