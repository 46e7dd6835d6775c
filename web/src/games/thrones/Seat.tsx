import type { JSX } from "preact";
import { CardBack } from "../../pieces/Card";
import { Icon } from "../../pieces/Icon";
import { Piece } from "../../pieces/Piece";
import { Nameplate } from "../../table/Nameplate";
import { InPlay, TableCard } from "./cards";
import { pileSpot } from "./choosing";
import { Dossier, Pile } from "./Dossier";
import { Crest, ThronesCard } from "./faces";
import { TitleCard } from "./Titles";
import { useTable } from "./table";
import { capital, cardOf, copiesOf, type PieceView, playerAt, titleOf, type View } from "./types";
import "./seat.css";

/** With more cards than this, a seat draws them smaller. */
const CROWD = 15;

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
  const { view, catalogue, session } = useTable();
  const player = playerAt(view, seat);
  const mine = seat === session.seat;
  const loose = holdings(view, seat).filter((piece) => !hostOf(view, piece));
  const planned = mine ? view.planned : [];
  const row = (...types: PieceView["type"][]): JSX.Element[] =>
    types.flatMap((type) => [
      ...loose.filter((p) => p.type === type).map((p) => <InPlay key={p.ref} piece={p} />),
      ...planned
        .filter((id) => cardOf(catalogue, id).type === type)
        .map((id, n) => <TableCard key={`${id} ${n}`} card={id} tile note="Hidden" />),
    ]);
  const plots = row("plot");
  const classes = [
    `th-seat th-${player.house} ${near ? "th-near" : "th-far"}`,
    holdings(view, seat).length > CROWD && "th-crowded",
    tucked && "th-tucked",
    seat === view.active && "th-active",
  ];
  return (
    <section
      class={classes.filter(Boolean).join(" ")}
      aria-label={`${session.name(seat)}, House ${capital(player.house)}`}
    >
      <div class="th-court">
        <Plate seat={seat} />
        <div class="th-plots">
          {planned.length && view.round ? plots.at(-1) : plots}
          {!plots.length && <span class="th-no-plot">No plot</span>}
        </div>
        {player.title && <Title id={player.title} used={player.title_used} />}
        <Heap name="Discard pile" icon="card-discard" cards={player.discard} />
        <Heap name="Dead pile" icon="tombstone" cards={player.dead} />
      </div>
      <div class="th-field">
        <Icon name={catalogue.houses[player.house]?.icon ?? "crown"} class="th-watermark" />
        <div class="th-row th-characters">{row("character")}</div>
        <div class="th-row th-lands">
          {row("agenda", "location", "attachment", "event")}
          <Shadows seat={seat} />
        </div>
      </div>
    </section>
  );
}

function Plate({ seat }: { seat: number }): JSX.Element {
  const { view, catalogue, session } = useTable();
  const player = playerAt(view, seat);
  const counts: [icon: string, count: number, label: string][] = [
    ["two-coins", player.gold, "gold"],
    ["poker-hand", player.hand_size, "in hand"],
    ["card-draw", player.deck_size, "in deck"],
    ["card-discard", player.discard.length, "discarded"],
    ["tombstone", player.dead.length, "dead"],
  ];
  const lasting = view.lasting.some((each) => each.seat === seat);
  const facts = [
    `${session.name(seat)}: ${player.power} of ${catalogue.victory_power} power`,
    ...counts.map(([, count, label]) => `${count} ${label}`),
    view.first === seat && "first player",
    session.seats[seat]?.bot && "a bot",
    session.seats[seat]?.conceded && "conceded",
    lasting && "under a lasting effect",
  ];
  return (
    <Piece
      class="th-plate"
      label={`${facts.filter(Boolean).join(", ")}. Piles and totals`}
      closeUp={<Dossier seat={seat} />}
    >
      <span class="th-plate-face" aria-hidden="true">
        <Crest house={player.house} />
        <span class="th-who">
          <Nameplate seat={seat} />
          {view.first === seat && <span class="th-first">1st</span>}
          {lasting && <span class="th-first">!</span>}
        </span>
        <span key={player.power} class="th-score" title="Power">
          <Icon name="crown" />
          <b>{player.power}</b>
        </span>
        <span class="th-counts">
          {counts.map(([icon, count, label]) => (
            <span key={label} title={capital(label)}>
              <Icon name={icon} />
              {count}
            </span>
          ))}
        </span>
        <span class="th-track">
          {Array.from({ length: catalogue.victory_power }, (_, n) => (
            <i key={n} class={n < player.power ? "th-won" : ""} />
          ))}
        </span>
      </span>
    </Piece>
  );
}

/** A pile with its top card showing, where there is room. The plate opens every pile. */
function Heap({ name, icon, cards }: { name: string; icon: string; cards: string[] }): JSX.Element {
  const { catalogue } = useTable();
  const top = cards.at(-1);
  return (
    <Piece
      class="th-heap"
      label={`${name}, ${cards.length}`}
      closeUp={
        <div class="th-dossier">
          <Pile name={name} cards={[...cards].reverse()} />
        </div>
      }
    >
      {top && <ThronesCard face={cardOf(catalogue, top)} tile />}
      <Icon name={icon} class="th-state" />
    </Piece>
  );
}

function Title({ id, used }: { id: string; used: boolean }): JSX.Element {
  const title = titleOf(useTable().catalogue, id);
  return (
    <Piece
      class={`th-seal ${used ? "th-used" : ""}`}
      label={`${title.name}${used ? ", used this round" : ""}. ${title.text}`}
      closeUp={<TitleCard id={id} />}
    >
      <Icon name={title.icon} />
      <span class="th-seal-name" aria-hidden="true">
        {title.name}
      </span>
    </Piece>
  );
}

function Shadows({ seat }: { seat: number }): JSX.Element {
  const { view, session } = useTable();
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
