import type { JSX } from "preact";
import { capitalised } from "../../../api/words";
import { CardBack } from "../../../pieces/Card";
import { Icon } from "../../../pieces/Icon";
import { InPlay, TableCard } from "../cards/TableCard";
import { pileSpot } from "../choosing";
import { useBoard } from "../context";
import { cardOf, copiesOf, type PieceView, playerAt, type View } from "../types";
import { SeatSummary } from "./SeatSummary";
import "./seat.css";

/** With more cards than this, a seat draws them smaller and in one run. */
const CROWD = 10;

const hostOf = (view: View, piece: PieceView): PieceView | undefined =>
  view.pieces.find(({ ref }) => ref === piece.host);

function sideOf(view: View, piece: PieceView): number {
  const host = hostOf(view, piece);
  return host ? sideOf(view, host) : piece.controller;
}

/** The cards on a seat's side of the table. An attachment lies with its host, whoever played it. */
export const holdings = (view: View, seat: number): PieceView[] =>
  view.pieces.filter((piece) => sideOf(view, piece) === seat);

interface SeatProps {
  seat: number;
  near?: boolean;
  /** Behind another seat's tab, on a narrow board. */
  tucked?: boolean;
}

export function Seat({ seat, near, tucked }: SeatProps): JSX.Element {
  const { view, catalogue, session } = useBoard();
  const player = playerAt(view, seat);
  const mine = seat === session.seat;
  const held = holdings(view, seat);
  const loose = held.filter((piece) => !hostOf(view, piece));
  const planned = mine ? view.planned : [];
  const row = (...types: PieceView["type"][]): JSX.Element[] =>
    types.flatMap((type) => [
      ...loose.filter((p) => p.type === type).map((p) => <InPlay key={p.ref} piece={p} />),
      ...planned
        .filter((id) => cardOf(catalogue, id).type === type)
        .map((id, n) => <TableCard key={`${id} ${n}`} card={id} tile note="Hidden" />),
    ]);
  const abreast = held.filter((p) => p.type === "character" || hostOf(view, p)).length;
  const classes = [
    `th-seat th-${player.house} ${near ? "th-near" : "th-far"}`,
    held.length > CROWD && "th-crowded",
    tucked && "th-tucked",
    seat === view.active && "th-active",
  ];
  return (
    <section
      class={classes.filter(Boolean).join(" ")}
      aria-label={`${session.name(seat)}, House ${capitalised(player.house)}`}
    >
      <SeatSummary seat={seat} plot={row("plot").at(-1)} />
      <div class="th-field">
        <Icon name={catalogue.houses[player.house]?.icon ?? "crown"} class="th-watermark" />
        <div class="th-row th-characters" style={{ "--th-abreast": abreast }}>
          {row("character")}
        </div>
        <div class="th-row th-lands">
          {row("house", "agenda", "location", "attachment", "event")}
          <Shadows seat={seat} />
        </div>
      </div>
    </section>
  );
}

function Shadows({ seat }: { seat: number }): JSX.Element {
  const { view, session } = useBoard();
  const player = playerAt(view, seat);
  const mine = seat === session.seat;
  const known = (mine && view.shadows) || player.known_shadows;
  const unknown = player.shadows_size - known.length;
  return (
    <>
      {copiesOf(known).map(([id, copies]) => (
        <span key={id} class="th-shadowed">
          <TableCard
            card={id}
            spot={mine ? pileSpot("shadows", id) : undefined}
            count={copies}
            note="Shadows"
            tile
          />
        </span>
      ))}
      {unknown > 0 && (
        <span class="piece th-unknown" role="img" aria-label={`${unknown} in Shadows`}>
          <CardBack icon="hood" />
          <span class="piece-count">{unknown}</span>
        </span>
      )}
    </>
  );
}
