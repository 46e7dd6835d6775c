import type { JSX } from "preact";
import { CloseUp } from "./CloseUp";
import { type Glance, useTable } from "./table";

const PLAYS = ["marshal", "ability", "ambush", "out-of-shadows", "put-into-play"];

/** One card, large: the one under the mouse, or picked up, or that a rival has just played. */
export function Preview({ glance }: { glance?: Glance }): JSX.Element | null {
  const { view, session, choosing } = useTable();
  const { held } = choosing;
  const { step } = session;
  const played = step && PLAYS.includes(step.kind) && step.seat !== session.seat && step.data.card;
  const card = glance?.card ?? held?.card ?? played;
  if (typeof card !== "string") return null;
  const piece = glance ? glance.piece : view.pieces.find(({ ref }) => ref === held?.spot);
  const why = glance ? "glanced" : held ? "held" : "played";
  return (
    <div
      key={why === "played" ? session.told : why}
      class={`th-preview th-${why} ${glance && !glance.onLeft ? "th-left" : ""}`}
      aria-hidden="true"
    >
      <CloseUp card={card} piece={piece} />
    </div>
  );
}
