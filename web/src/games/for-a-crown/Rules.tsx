import type { JSX } from "preact";
import { listed } from "../../api/words";
import { HOW_TO_READ } from "../../pieces/Piece";
import { CourtCard, DieFaces, Glossary, NUMERALS } from "./faces";
import type { Catalogue, Effect } from "./types";
import { coins, rubies } from "./words";

const LEVELS = [1, 2, 3, 4, 5];

export function Rules({ catalogue }: { catalogue: Catalogue }): JSX.Element {
  const { rounds, heirloom, opening_passes: passes } = catalogue;
  const [first = 0, others = 0, last = 0] = catalogue.starting_coins;
  const scandals = listed(catalogue.gallery.map((zone) => `${zone.scandal}`));
  return (
    <>
      <p>
        Noble families slip Mercenaries into one shared deck, then turn it over card by card. After{" "}
        {rounds} rounds, the family with <b>the most Rubies</b> takes the crown. Expect to lose more
        than you gain.
      </p>
      <h2>The start</h2>
      <p>
        Your secret chest holds {rubies(catalogue.starting_rubies)} and an Heirloom worth {heirloom}{" "}
        more. The Portraits are hung in the Gallery at random. The rightmost family takes{" "}
        {coins(first)}, the leftmost {last}, and the others {others}.
      </p>
      <h2>The Gallery</h2>
      <p>
        Further right is <b>more influential</b>: that family recruits sooner, wins ties and fears
        Scandals less. From the left zone to the right, a Scandal costs {scandals} Rubies.
      </p>
      <h2>A round</h2>
      <ol>
        <li>
          <b>Recruit.</b> From the most influential down, everyone must take one Mercenary: a
          face-up one, or a deck's top card, which only its buyer sees. Pay in any mix of Coins and
          Rubies. The Square is refilled once everyone has chosen.{" "}
          {passes > 1 &&
            `In round 1, everyone recruits ${passes === 2 ? "twice" : `${passes} times`}.`}
        </li>
        <li>
          <b>Reveal.</b> The shared deck is shuffled and turned one card at a time. Its owner must
          apply each Mercenary, icon by icon. Events strike everyone.
        </li>
        <li>
          <b>Gather.</b> Every card goes back into the deck, with one new Event face down. Prices
          fall.
        </li>
      </ol>
      <Prices catalogue={catalogue} />
      <h2>Effects</h2>
      <Glossary effects={Object.keys(catalogue.effects) as Effect[]} catalogue={catalogue} />
      <div class="spread">
        <DieFaces catalogue={catalogue} />
      </div>
      <h2>Events</h2>
      <Cards catalogue={catalogue} levels={[0]} />
      <h2>Running out</h2>
      <p>
        If you owe a Ruby and have none, you sell your Heirloom for {heirloom}. If that has gone
        too, you are <b>eliminated</b>: your Portrait and Bandits leave the table, your cards do
        nothing more, and this round is the last.
      </p>
      <h2>The end</h2>
      <p>
        The most influential family gains a Ruby, and so does whoever has the most Coins. Whoever
        has the most Bandits loses one. Then the chests open, and a kept Heirloom counts {heirloom}.
        Influence breaks a tie.
      </p>
      <h2>Fine points</h2>
      <ul>
        <li>A Ruby can always stand in for a Coin, but never a Coin for a Ruby.</li>
        <li>When a level's deck runs out, its spaces in the Square stay empty.</li>
        <li>A Portrait jumps over others, and cannot leave the Gallery.</li>
        <li>A Burglary, and each final award for Coins or Bandits, goes to everyone tied.</li>
        <li>
          Every payment and loss is public, so you may count. To keep that a feat of memory, the log
          shows only this round until the game ends.
        </li>
      </ul>
      <h2>What is ours</h2>
      <p>
        For a Crown is by Maxime Rambourg, published by Repos Production for 3 to 5 players. The
        standard pack's cards, die faces, families and Gallery size are our own; an owner of the box
        can type the printed ones into a pack. These rulings are ours too:
      </p>
      <ul>
        <li>The game for two is unofficial.</li>
        <li>
          A payment may force your Heirloom's sale, but never your elimination. A family that can
          pay for nothing is skipped.
        </li>
        <li>Influence order is read once, as each pass or Event begins.</li>
        <li>"The most" needs at least one. An effect with no target does nothing.</li>
        <li>Rubies are lost one at a time, and tokens never run out.</li>
        <li>
          Scandals and Burglaries strike the least influential first. If everyone is eliminated, the
          last one out wins.
        </li>
        <li>
          The eliminated take no final award. The Bandit penalty eliminates nobody, and no score is
          below 0.
        </li>
      </ul>
      <h2>The Mercenaries</h2>
      <p>{HOW_TO_READ}</p>
      <Cards catalogue={catalogue} levels={LEVELS} />
    </>
  );
}

function Prices({ catalogue }: { catalogue: Catalogue }): JSX.Element {
  const rounds = Array.from({ length: catalogue.rounds }, (_, round) => round + 1);
  return (
    <table aria-label="The price of each level">
      <thead>
        <tr>
          <th>Round</th>
          {LEVELS.map((level) => (
            <th key={level}>{NUMERALS[level]}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rounds.map((round) => (
          <tr key={round}>
            <th scope="row">{round}</th>
            {LEVELS.map((level) => (
              <td key={level}>
                {level < round ? 0 : (catalogue.cost_tiles[level - round] ?? "–")}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Cards({ catalogue, levels }: { catalogue: Catalogue; levels: number[] }): JSX.Element {
  return (
    <div class="spread">
      {Object.entries(catalogue.cards).map(
        ([id, face]) =>
          levels.includes(face.level) && <CourtCard key={id} face={face} catalogue={catalogue} />,
      )}
    </div>
  );
}
