import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Ask } from "./Ask";
import { useChoosing } from "./choosing";
import { Hand } from "./Hand";
import { Phases } from "./Phases";
import { Preview } from "./Preview";
import { usePassing } from "./passing";
import { Rivals } from "./Rivals";
import { Seat } from "./Seat";
import { Stage } from "./Stage";
import { type Glance, TableContext } from "./table";
import type { Props } from "./types";
import "./board.css";

export function Board(props: Props): JSX.Element {
  const { view, session } = props;
  const near = session.seat ?? 0;
  const seats = view.players.length;
  const passing = usePassing(view, session);
  const choosing = useChoosing(
    view,
    session,
    session.deciding && !passing.now ? view.prompt : null,
  );
  const [glance, glanceAt] = useState<Glance>();
  const table = useRef<HTMLDivElement>(null);
  useEffect(() => glanceAt(undefined), [view]);
  useEffect(() => {
    // A crowded table scrolls, and what can be chosen may be out of sight.
    const lit = table.current?.querySelector(".th-tray, .th-row:has(.lit)");
    lit?.scrollIntoView({ block: "nearest" });
  }, [choosing.question?.text]);
  return (
    <TableContext.Provider value={{ ...props, choosing, passing, glanceAt }}>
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
