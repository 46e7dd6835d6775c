import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Ask } from "./Ask";
import { TableCard } from "./cards";
import { handOf, pileSpot, useChoosing } from "./choosing";
import { Phases } from "./Phases";
import { Preview } from "./Preview";
import { Rivals } from "./Rivals";
import { Seat } from "./Seat";
import { Stage } from "./Stage";
import { type Glance, TableContext, useTable } from "./table";
import type { Props } from "./types";
import "./board.css";

export function Board(props: Props): JSX.Element {
  const { view, session } = props;
  const near = session.seat ?? 0;
  const seats = view.players.length;
  const choosing = useChoosing(view, session);
  const [glance, glanceAt] = useState<Glance>();
  const table = useRef<HTMLDivElement>(null);
  useEffect(() => glanceAt(undefined), [view]);
  useEffect(() => {
    // A crowded table scrolls, and what can be chosen may be out of sight.
    const lit = table.current?.querySelector(".th-tray, .th-row:has(.lit)");
    lit?.scrollIntoView({ block: "nearest" });
  }, [choosing.question?.text]);
  return (
    <TableContext.Provider value={{ ...props, choosing, glanceAt }}>
      <div
        class={`th-board ${seats > 2 ? "th-melee" : "th-joust"}`}
        data-question={choosing.question?.kind}
      >
        <Phases />
        <div ref={table} class="th-table">
          <Rivals seats={Array.from({ length: seats - 1 }, (_, n) => (near + n + 1) % seats)} />
          <Stage />
          <Seat seat={near} near />
        </div>
        <Hand />
        <Preview glance={glance} />
      </div>
      <Ask />
    </TableContext.Provider>
  );
}

function Hand(): JSX.Element | null {
  const { view } = useTable();
  if (!view.hand) return null;
  const hand = handOf(view);
  const resting = !["setup", "draw", "marshalling"].includes(view.phase);
  return (
    <section class={`th-hand ${resting ? "th-resting" : ""}`} aria-label="Your hand">
      {hand.map(([id, copies]) => (
        <TableCard key={id} card={id} spot={pileSpot("hand", id)} count={copies} glide />
      ))}
      {!hand.length && <p class="th-empty">Your hand is empty</p>}
    </section>
  );
}
