import type { JSX } from "preact";
import { counted } from "../../api/words";
import { HOW_TO_READ } from "../../pieces/Piece";
import { DeckCard, QuestCard } from "./faces";
import type { Catalogue } from "./types";

export function Rules({ catalogue }: { catalogue: Catalogue }): JSX.Element {
  return (
    <>
      <p>
        Two rivals each hire a party and race for the same quests. Whoever first has{" "}
        <b>{catalogue.target_vp} victory points</b> (VP) wins on the spot.
      </p>
      <h2>The start</h2>
      <p>
        You each have the same deck of {catalogue.deck_size} cards, and begin with{" "}
        {catalogue.starting_hand} of them in hand
        {catalogue.second_starting_hand !== catalogue.starting_hand &&
          `, or ${catalogue.second_starting_hand} if you go second`}
        . You race for {counted(catalogue.quests_in_centre, "face-up quest")} at a time. The seed
        picks who starts, unless the host does.
      </p>
      <h2>Your turn</h2>
      <p>
        Draw a card. If you trail by {catalogue.underdog_gap} VP or more, <b>Underdog's Resolve</b>{" "}
        draws you another. Then do any of these, in any order, and end your turn.
      </p>
      <ul>
        <li>
          <b>Recruit one companion.</b> Discard as many Gold cards as it costs. It joins your party
          for good.
        </li>
        <li>
          <b>Acquire one artifact,</b> paid for in the same way. A second copy adds nothing.
        </li>
        <li>
          <b>Complete quests.</b> If your party's Power reaches a quest's number, take its VP. No
          Power is spent, and you may go straight on to the quest that replaces it.
        </li>
        <li>
          <b>Discard one card</b> and draw another.
        </li>
      </ul>
      <h2>Fine points</h2>
      <ul>
        {catalogue.cards.healer && <li>A Healer's bonus counts for the Healer too.</li>}
        {catalogue.cards.boots && <li>Boots start to work on the turn after you acquire them.</li>}
        <li>A random discard can hit Gold. Anyone may look through either discard pile.</li>
        <li>There is no limit to your hand.</li>
        <li>
          After turn {catalogue.turn_limit} the higher VP wins; if level, whoever completed the last
          quest; with no quest completed, it is a draw.
        </li>
      </ul>
      {catalogue.abilities.length > 0 && (
        <>
          <h2>Abilities</h2>
          <ul>
            <li>To cycle a card is to discard it as your action. No ability sets off another.</li>
            <li>Stolen Gold goes from hand to hand, and stays with the thief.</li>
            <li>An ability's owner picks the companion to remove, which goes to the discards.</li>
            <li>Power, costs and VP never fall below 0.</li>
          </ul>
        </>
      )}
      <h2>Our reading</h2>
      <p>
        The rulebook leaves two things open. We take "cycling" to mean that a discard draws a
        replacement, and we shuffle your discards into a new deck when it runs out, so Gold comes
        back.
      </p>
      <h2>Other ways to play</h2>
      <ul>
        <li>
          <b>Steady:</b> one quest a turn. Try it: otherwise a party that gets strong enough often
          wins from nothing in a single turn.
        </li>
        <li>
          <b>Tournament:</b> before the first turn, the second player may shuffle back up to 2 cards
          and draw as many.
        </li>
        <li>
          <b>Designer's:</b> as the designer's own program plays. Artifacts and discards have no
          limit, a discard draws nothing, and an empty deck stays empty.
        </li>
      </ul>
      <h2>The cards</h2>
      <p>{HOW_TO_READ}</p>
      <p>A coin shows the cost, a shield the Power, and a star the VP.</p>
      <div class="spread">
        {Object.entries(catalogue.cards).map(([id, face]) => (
          <DeckCard key={id} face={face} />
        ))}
      </div>
      <h2>The quests</h2>
      <div class="spread">
        {Object.entries(catalogue.quests).map(([id, face]) => (
          <QuestCard key={id} face={face} />
        ))}
      </div>
    </>
  );
}
