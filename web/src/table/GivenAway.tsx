import type { JSX } from "preact";
import type { Snapshot } from "../api/types";
import type { GameModule } from "./gameModule";

/** Tells people who play each other what the table cannot hide. */
export function GivenAway({
  module,
  snapshot,
}: {
  module: GameModule;
  snapshot: Snapshot;
}): JSX.Element | null {
  const people = snapshot.seats.filter((seat) => seat.person).length;
  if (!module.givesAway || people < 2) return null;
  return (
    <p class="panel given-away">
      <b>What the table gives away</b>
      {module.givesAway}
    </p>
  );
}
