import type { JSX } from "preact";
import { HeroCard, ItemCard, MonsterCard, RoomCard } from "./faces";
import { type Catalogue, kingOf } from "./types";

const ACTIONS = [
  ["Step", "any", "Go to a laid room beside yours."],
  ["Explore", "any", "Go to an empty square beside yours, and lay the next tile on it."],
  ["Fight", "Guard+", "Deal 1 wound to a monster in your room. A 6 deals 2."],
  ["Search", "4+", "Open a chest for an item, if no monster is with you."],
  ["Revive", "3+", "Get a fallen friend on your square back up, unpoisoned, on 2 health."],
  ["Lift", "5+", "Raise the crown from the Vault, if no monster is there."],
  ["Skill", "its own", "Do what your hero's card says."],
];

export function Rules({ catalogue }: { catalogue: Catalogue }): JSX.Element {
  const monsters = Object.entries(catalogue.monsters).filter(([, face]) => face.copy === 1);
  return (
    <>
      <p>
        You are one party, and share one fate. Find the Crown Vault, lift the crown and{" "}
        <b>carry it onto the Entrance</b> to win. You all lose if the candle reaches notch{" "}
        {catalogue.last_notch}, or if no hero is left standing. A lone player runs two heroes.
      </p>
      <h2>Your turn</h2>
      <p>
        Throw 4 dice, or 3 if you are poisoned or have the crown. Every die buys one action, in the
        order you like. Spending the last one ends your turn.
      </p>
      <table>
        <thead>
          <tr>
            <th>Action</th>
            <th>Die</th>
            <th>What it does</th>
          </tr>
        </thead>
        <tbody>
          {ACTIONS.map(([action, die, does]) => (
            <tr key={action}>
              <th>{action}</th>
              <td>{die}</td>
              <td>{does}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <ul>
        <li>With a monster in your room, Step and Explore need a 4 or more.</li>
        <li>
          <b>Free,</b> before or after the throw: use an item, pick up a dropped crown, or hand the
          crown to a hero in your room.
        </li>
        <li>
          End your turn early and the dice you keep become <b>guard dice</b>. Each cancels 1 damage
          from a strike on you, until you next throw.
        </li>
      </ul>
      <h2>The barrow</h2>
      <p>
        There are 24 tiles, and the Vault is one of the last 12. Tip: explore far squares first, so
        that it turns up near the way out.
      </p>
      <h2>Monsters</h2>
      <p>
        They all act after <b>every</b> hero's turn. A monster that has company strikes the hero
        with the least health. One that has none hunts whoever is closest and on their feet, with a
        blow for them on arrival. At 0 health you are down: you drop the crown and miss your turns
        until revived. The board shows what each monster would do if the turn ended now.
      </p>
      <h2>The Old King and the candle</h2>
      <p>
        Lifting the crown wakes the Old King. His card says: <i>{kingOf(catalogue).text}</i> You can
        fell him, but after two more whole rounds he is back at full health. The candle loses a
        notch a round, or two once the crown has been lifted. Notches{" "}
        {catalogue.wanderer_notches.join(" and ")} each bring a monster in at the Entrance.
      </p>
      <h2>Controls</h2>
      <p>
        Tap a die, an item or the crown, then a lit square or figure. Or tap a lit square straight
        away, to pay with the lowest die that will do. Hold or right-click anything to read its
        cards. By keyboard: throw with <b>Space</b> or <b>R</b>, take up a die by its number and put
        it down with <b>Esc</b>, steer with the <b>arrows</b> and act with <b>Enter</b>. <b>D</b> is
        for done, <b>H</b> asks for a hint, and <b>I</b> reads a card. Tab reaches the items. If
        your time runs out, the table throws, or takes a winning step, or ends your turn.
      </p>
      <h2>Our rulings</h2>
      <p>The rulebook leaves these open, so they are ours.</p>
      <ul>
        <li>
          Rooms join on all four sides. A trap fires once, when laid; a save of 4+ avoids it. A
          chest is searched once.
        </li>
        <li>If you threw 4 dice and then take the crown, give up an unspent one.</li>
        <li>Poison stays until cured. A strike that is wholly blocked does not poison.</li>
        <li>
          Monsters act in the order they woke. Among heroes equally near, they pick the weakest;
          among equal ways, north, east, south, west. Among equally weak heroes they strike the
          carrier. Other ties go by turn order.
        </li>
        <li>A standing hero in the King's way stops him, and takes the blow.</li>
        <li>Monsters do not act for a turn that a downed hero misses.</li>
      </ul>
      <h2>The cards</h2>
      <p>
        The rulebook lists no cards: we designed every hero, monster, room and item, the King's
        powers included. Monsters are tougher against a larger party.
      </p>
      <div class="spread okc-spread">
        {Object.entries(catalogue.heroes).map(([id, face]) => (
          <HeroCard key={`hero ${id}`} face={face} />
        ))}
        {monsters.map(([id, face]) => (
          <MonsterCard key={`monster ${id}`} face={face} />
        ))}
        {Object.entries(catalogue.items).map(([id, face]) => (
          <ItemCard key={`item ${id}`} face={face} />
        ))}
        {Object.entries(catalogue.rooms).map(([id, face]) => (
          <RoomCard key={`room ${id}`} face={face} />
        ))}
      </div>
    </>
  );
}
