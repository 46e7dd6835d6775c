import type { JSX } from "preact";
import { TableCard } from "../cards/TableCard";
import { handOf, pileSpot } from "../choosing";
import { useBoard } from "../context";
import "./hand.css";

export function Hand(): JSX.Element | null {
  const { view } = useBoard();
  if (!view.hand) return null;
  const hand = handOf(view);
  const resting = !["setup", "draw", "marshalling"].includes(view.phase);
  return (
    <section
      class={`th-hand ${resting ? "th-resting" : ""}`}
      style={{ "--th-cards": Math.max(hand.length, 1) }}
      aria-label="Your hand"
    >
      {hand.map(([id, copies]) => (
        <TableCard key={id} card={id} spot={pileSpot("hand", id)} count={copies} glide />
      ))}
      {!hand.length && <p class="th-empty">Your hand is empty</p>}
    </section>
  );
}
