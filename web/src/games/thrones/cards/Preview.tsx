import type { JSX } from "preact";
import { fitThePrompt } from "../choosing";
import { type HoveredCard, useBoard } from "../context";
import { CloseUp } from "./CloseUp";

const PLAYS = ["marshal", "ability", "ambush", "out-of-shadows", "put-into-play"];

/** Where there is one, the preview lies over it and hides nothing on the table. */
export const hasSidePanel = (): boolean => matchMedia("(width >= 1000px)").matches;

/** A popover is not clipped by the board. */
function raise(element: HTMLElement | null): void {
  if (element) queueMicrotask(() => element.isConnected && element.showPopover());
}

/** One card, large: the one under the mouse, or picked up, or that a rival has just played. */
export function Preview({ hovered }: { hovered?: HoveredCard }): JSX.Element | null {
  const { view, session, choosing } = useBoard();
  // A card with too many uses for the prompt is shown beside them instead.
  const fits = choosing.held && fitThePrompt(choosing.optionsAt(choosing.held.spot));
  const held = fits ? choosing.held : undefined;
  const { step } = session;
  const played = step && PLAYS.includes(step.kind) && step.seat !== session.seat && step.data.card;
  const inTheWay = choosing.question && !hasSidePanel();
  const card = hovered?.card ?? held?.card ?? (inTheWay ? undefined : played);
  if (typeof card !== "string") return null;
  const piece = hovered ? hovered.piece : view.pieces.find(({ ref }) => ref === held?.spot);
  return (
    <div
      ref={raise}
      popover="manual"
      class={`th-preview ${held ? "th-held" : ""}`}
      aria-hidden="true"
      onClick={choosing.putDown}
    >
      <CloseUp card={card} piece={piece} />
    </div>
  );
}
