import type { JSX } from "preact";
import { Icon } from "../../../pieces/Icon";
import { Piece } from "../../../pieces/Piece";
import { Stat } from "../../../pieces/Stat";
import { Nameplate } from "../../../table/Nameplate";
import { Crest } from "../cards/icons";
import { ThronesCard } from "../cards/ThronesCard";
import { TitleCard } from "../cards/TitleCard";
import { useBoard } from "../context";
import { cardOf, playerAt, titleOf } from "../types";
import { Pile, SeatDetails } from "./SeatDetails";
import "./seat-summary.css";

/** A seat's name and totals, its plot, its title and its piles. */
export function SeatSummary({ seat, plot }: { seat: number; plot?: JSX.Element }): JSX.Element {
  const player = playerAt(useBoard().view, seat);
  return (
    <div class="th-seat-summary">
      <Plate seat={seat} />
      {plot ?? <span class="th-no-plot">No plot yet</span>}
      {player.title && <Title id={player.title} used={player.title_used} />}
      <Heap name="Discard" cards={player.discard} />
      <Heap name="Dead" cards={player.dead} />
    </div>
  );
}

function Plate({ seat }: { seat: number }): JSX.Element {
  const { view, session } = useBoard();
  const player = playerAt(view, seat);
  const counts: [icon: string, count: number, label: string][] = [
    ["two-coins", player.gold, "gold"],
    ["poker-hand", player.hand_size, "in hand"],
    ["card-draw", player.deck_size, "in deck"],
  ];
  const lasting = view.lasting.some((each) => each.seat === seat);
  const facts = [
    `${session.name(seat)}: ${player.power} of ${player.power_to_win} power`,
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
      closeUp={<SeatDetails seat={seat} />}
    >
      <span class="th-plate-face" aria-hidden="true">
        <Crest house={player.house} />
        <span class="th-who">
          <Nameplate seat={seat} />
          {view.first === seat && (
            <span class="th-first" title="First player">
              1st
            </span>
          )}
          {lasting && <Icon name="hourglass" />}
        </span>
        <span key={player.power} class="th-score" title="Power">
          <Icon name="crown" />
          <b>{player.power}</b>
          <small>/{player.power_to_win}</small>
        </span>
        <span class="th-counts">
          {counts.map(([icon, count, label]) => (
            <Stat key={label} icon={icon} label={label}>
              {count}
            </Stat>
          ))}
        </span>
        <span class="th-track">
          {Array.from({ length: player.power_to_win }, (_, n) => (
            <i key={n} class={n < player.power ? "th-won" : ""} />
          ))}
        </span>
      </span>
    </Piece>
  );
}

/** A pile with its top card showing, where there is room. The plate opens every pile. */
function Heap({ name, cards }: { name: string; cards: string[] }): JSX.Element {
  const { catalogue } = useBoard();
  const top = cards.at(-1);
  return (
    <Piece
      class="th-heap"
      label={`${name} pile, ${cards.length}`}
      closeUp={
        <div class="th-seat-details">
          <Pile name={`${name} pile`} cards={[...cards].reverse()} />
        </div>
      }
    >
      {top && <ThronesCard face={cardOf(catalogue, top)} tile />}
      <span class="th-heap-name" aria-hidden="true">
        <b>{cards.length}</b> {name}
      </span>
    </Piece>
  );
}

function Title({ id, used }: { id: string; used: boolean }): JSX.Element {
  const title = titleOf(useBoard().catalogue, id);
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
