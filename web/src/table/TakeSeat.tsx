import type { JSX } from "preact";
import { remember } from "../api/memory";
import { joinTable, savedName } from "../api/seating";
import type { Snapshot } from "../api/types";
import { OneLineForm } from "./OneLineForm";
import { inCharge, type Viewers } from "./useViewers";

interface Props {
  snapshot: Snapshot;
  viewers: Viewers;
}

/** A free seat for a newcomer, or for one more person on this device. */
export function TakeSeat({ snapshot, viewers }: Props): JSX.Element | null {
  if (!snapshot.seats.some((seat) => seat.free)) return null;
  const join = (name: string): Promise<void> => joinTable(snapshot, name).then(viewers.seated);
  if (viewers.places.length) {
    if (snapshot.status !== "lobby") return null; // it would show a rival's secrets
    // One player's time would run while another holds the device.
    const host = viewers.places.length === 1 && inCharge(viewers.all);
    const share = async (name: string): Promise<void> => {
      await join(name);
      if (host) await host.send("timer", { seconds: null });
    };
    return (
      <OneLineForm label="Another player on this device" deed="Add" required onSubmit={share} />
    );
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
