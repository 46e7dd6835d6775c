import type { JSX } from "preact";
import { capitalised } from "../../../api/words";
import { Stat } from "../../../pieces/Stat";
import { ChallengeIcon, Crest } from "../cards/icons";
import { TableCard } from "../cards/TableCard";
import { useBoard } from "../context";
import { cardOf, copiesOf, playerAt } from "../types";
import "./seat-details.css";

/** Everything that is known of a seat and is not on the table: totals, piles and its deck list. */
export function SeatDetails({ seat }: { seat: number }): JSX.Element {
  const { view, catalogue, session } = useBoard();
  const player = playerAt(view, seat);
  const deck = catalogue.seats[seat];
  const totals: [icon: string, value: number, label: string][] = [
    ["crown", player.power, `power, ${player.house_power} on the House`],
    ["two-coins", player.gold, "gold"],
    ["coins-pile", player.income, "income"],
    ["sprint", player.initiative, "initiative"],
    ["shield", player.claim, "claim"],
    ["wax-seal", player.influence, "influence"],
    ["stone-throne", player.dominance, "for dominance"],
    ["poker-hand", player.hand_size, "in hand"],
    ["card-draw", player.deck_size, "in deck"],
  ];
  const list = Object.entries(deck?.cards ?? {}).flatMap(([id, n]) => Array<string>(n).fill(id));
  return (
    <div class="th-seat-details">
      <h2>
        <Crest house={player.house} /> {session.name(seat)}
      </h2>
      <p class="muted">
        {capitalised(player.house)}: {deck?.name}
      </p>
      <p class="th-totals">
        {totals.map(([icon, value, label]) => (
          <Stat key={label} icon={icon} label={label}>
            {value}
          </Stat>
        ))}
      </p>
      {(view.phase === "challenges" || view.phase === "epic") && (
        <p class="th-totals">
          Challenges left:{" "}
          {player.challenges_left.map((type, n) => (
            <span key={n}>
              <ChallengeIcon type={type} /> {type}
            </span>
          ))}
          {!player.challenges_left.length && "none"}
        </p>
      )}
      {view.lasting
        .filter((lasting) => lasting.seat === seat)
        .map(({ card, text }, n) => (
          <p key={n}>
            <b>{cardOf(catalogue, card).name}:</b> {text}
          </p>
        ))}
      {player.known_hand.length > 0 && <Pile name="Seen in hand" cards={player.known_hand} />}
      {player.known_top.length > 0 && <Pile name="Top of the deck" cards={player.known_top} />}
      {player.lifted.length > 0 && <Pile name="Being looked at" cards={player.lifted} />}
      {player.held.length > 0 && <Pile name="Held on cards" cards={player.held} />}
      {player.stowed.length > 0 && <Pile name="The Hold" cards={player.stowed} folded />}
      {player.stowed_size > player.stowed.length && (
        <p class="muted">The Hold: {player.stowed_size}, face down</p>
      )}
      {player.removed.length > 0 && <Pile name="Out of the game" cards={player.removed} />}
      <Pile name="Discard pile" cards={[...player.discard].reverse()} />
      <Pile name="Dead pile" cards={[...player.dead].reverse()} />
      <Pile name="Plot deck" cards={player.plots} />
      <Pile name="Used plots" cards={player.used_plots} />
      <Pile name="Deck list" cards={list} folded />
    </div>
  );
}

export function Pile(props: { name: string; cards: string[]; folded?: boolean }): JSX.Element {
  const { name, cards, folded } = props;
  if (!cards.length) return <p class="muted">{name}: empty</p>;
  return (
    <details open={!folded}>
      <summary>
        {name} ({cards.length})
      </summary>
      <div class="spread">
        {copiesOf(cards).map(([id, copies]) => (
          <TableCard key={id} card={id} count={copies} />
        ))}
      </div>
    </details>
  );
}
