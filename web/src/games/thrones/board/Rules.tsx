import type { JSX } from "preact";
import { capitalised } from "../../../api/words";
import { Icon } from "../../../pieces/Icon";
import { ChallengeIcon, Crest, KEYWORD_ICONS } from "../cards/icons";
import { ThronesCard } from "../cards/ThronesCard";
import { type Catalogue, titleOf } from "../types";
import "./rules.css";

/** How to play, under the options of the table whose catalogue this is. */
export function Rules({ catalogue }: Part): JSX.Element {
  return (
    <>
      <p>
        You lead a great House. Gather characters, send them against your rivals, and be the first
        to hold <b>{catalogue.victory_power} power</b>, on your House and your cards together. Two
        players fight a <b>joust</b>; three or four, a <b>melee</b>.
      </p>
      <Cards catalogue={catalogue} />
      <Round catalogue={catalogue} />
      <Challenges catalogue={catalogue} />
      <Melee catalogue={catalogue} />
      <FinePoints catalogue={catalogue} />
      <h2>Keywords</h2>
      <ul>
        {Object.entries(catalogue.keywords).map(([id, { name, text }]) => (
          <li key={id}>
            <b>{name}</b> {KEYWORD_ICONS[id] && <Icon name={KEYWORD_ICONS[id]} />} {text}
          </li>
        ))}
      </ul>
      <h2>The starter decks</h2>
      {Object.entries(catalogue.decks).map(([id, { house, name, summary }]) => (
        <p key={id} class="th-deck-line">
          <Crest house={house} />
          <span>
            <b>
              {capitalised(house)}: {name}.
            </b>{" "}
            {summary}
          </span>
        </p>
      ))}
      <h2>At this table</h2>
      <p>
        Whatever you can use is lit. Pick it, then confirm. To read a card, point at it, right-click
        it, hold it down or press I; in the log, click its name. A player's crest opens their piles,
        totals and deck list. A kneeling card lies askew. While you hold a card that can act at any
        time, you are asked at every chance; <b>Keep passing</b> passes for you for the rest of the
        round. It asks again when another card can act, when your challenges begin, and when you
        first attack or defend. If you chose to be asked in every window, no card in your hand stops
        it, since a stop would give that card away. A card marked <Icon name="hazard-sign" /> has an
        ability that is not implemented, and plays without it.
      </p>
      <Credit catalogue={catalogue} />
    </>
  );
}

type Part = { catalogue: Catalogue };

function Cards({ catalogue }: Part): JSX.Element {
  const faces = Object.values(catalogue.cards).filter((face) => face.houses.length);
  const examples = ["character", "location", "event", "plot"].flatMap(
    (type) => faces.find((face) => face.type === type) ?? [],
  );
  return (
    <>
      <h2>The cards</h2>
      <div class="spread th-examples">
        {examples.map((face) => (
          <ThronesCard key={face.name} face={face} whole />
        ))}
      </div>
      <p>
        You bring a draw deck of 60 or more cards, 7 plots, and perhaps an <b>agenda</b>, which
        bends a rule for the whole game. <b>Characters</b>, <b>locations</b> and <b>attachments</b>{" "}
        cost the gold on their coin and stay in play. A character's dark shield is its strength
        (STR), and its round icons are the challenges that it can join. An <b>event</b> is played at
        the moment it names, and is then discarded. Using a card often <b>kneels</b> it, and it
        cannot kneel again until it has stood.
      </p>
      <h2>Setup</h2>
      <p>
        Draw 7 cards{catalogue.options.mulligan && ", which you may redraw once"}. In secret, put
        down up to 5 gold's worth of characters and locations, with no duplicates and one Limited
        card at most. Everyone turns them up together and draws back to 7.
      </p>
    </>
  );
}

function Round({ catalogue: { options } }: Part): JSX.Element {
  return (
    <>
      <h2>A round</h2>
      <ol>
        <li>
          <b>Plot.</b> Everyone picks a plot in secret. Its coin is your income, its diamond your
          initiative and its shield your claim. The best initiative names the first player; a tie
          goes to the least power, and then to chance. When-revealed effects happen{" "}
          {options.plots_in_chosen_order ? "in the order that player picks" : "in turn order"}. Used
          plots come back once you reveal your last.
        </li>
        <li>
          <b>Draw</b> 2 cards. Effects can draw you 3 more in a round, at most.
        </li>
        <li>
          <b>Marshalling.</b> In turn, take your income and spend it on cards from your hand.
          Another House's card costs 2 more.{" "}
          {options.neutral_penalty
            ? "The Neutral House pays that too, but 1 less on characters."
            : "The Neutral House never pays that."}
        </li>
        <li>
          <b>Challenges.</b> In turn, make up to one challenge of each type.
        </li>
        <li>
          <b>Dominance.</b> Add your gold to the STR of your standing characters. The highest total
          gains 1 power, unless it is tied.
        </li>
        <li>
          <b>Standing.</b> Kneeling cards stand.
        </li>
        <li>
          <b>Taxation.</b> Unspent gold is lost.
        </li>
      </ol>
    </>
  );
}

function Challenges({ catalogue: { options } }: Part): JSX.Element {
  return (
    <>
      <h2>A challenge</h2>
      <p>
        Name a type and a rival, and kneel characters with that icon to attack. The rival may kneel
        some to defend. The side with more STR wins, and the attacker wins a tie
        {options.winning_needs_strength && ", though nobody wins without 1 STR"}. A winning defender
        loses nothing. A winning attacker takes their plot's <b>claim</b>:
      </p>
      <ul>
        <li>
          <ChallengeIcon type="military" /> <b>Military.</b> The rival picks that many of their
          characters to die.
        </li>
        <li>
          <ChallengeIcon type="intrigue" /> <b>Intrigue.</b> That many random cards go from the
          rival's hand to {options.attacker_keeps_discards ? "your" : "their"} discard pile.
        </li>
        <li>
          <ChallengeIcon type="power" /> <b>Power.</b> Take that much power from the rival's House
          {options.claim_from_reserve ? ", and any shortfall from the reserve" : ", if it has any"}.
        </li>
      </ul>
      <p>
        If the defence had no STR, the challenge was <b>unopposed</b> and the winner gains 1 power
        more. Renown comes next, then Deadly and other passive abilities, then responses.
      </p>
    </>
  );
}

function Melee({ catalogue }: Part): JSX.Element {
  const { options, titles } = catalogue;
  const name = (id: string): string => titleOf(catalogue, id).name;
  return (
    <>
      <h2>The melee</h2>
      <p>
        After the plots, each player in turn takes a <b>title</b> for the round. Three players go
        through all six before any returns. You may not attack the title that yours <b>supports</b>,
        and if it declares no defenders you may defend for it, though it still pays the claim. Once
        a round, beating a title that yours <b>opposes</b> gains you 1 power.
      </p>
      <ul>
        {Object.entries(titles).map(([id, title]) => (
          <li key={id}>
            <Icon name={title.icon} /> <b>{title.name}.</b> {title.text}
            {title.supports && ` Supports the ${name(title.supports)}.`}
            {title.opposes.length > 0 &&
              ` Opposes the ${title.opposes.map(name).join(" and the ")}.`}
          </li>
        ))}
      </ul>
      <p>
        A Lord Commander who takes over becomes the target, and{" "}
        {options.actions_after_takeover && "after a chance for actions, "}Stealth and defenders are
        chosen again.
        {options.commander_takes_power && " By winning, he takes 1 power from the attacker."}
      </p>
    </>
  );
}

function FinePoints({ catalogue: { options } }: Part): JSX.Element {
  return (
    <>
      <h2>Fine points</h2>
      <ul>
        <li>
          <b>Unique cards</b> carry a flag. You cannot play one while a copy is in your dead pile,
          or {options.uniques_block_everyone ? "anyone else has one" : "a rival holds yours"} in
          play. A second copy of your own goes under the first for free, as a <b>duplicate</b>, and
          can be discarded to save it from leaving play.
        </li>
        <li>
          <b>Influence</b> is paid by kneeling cards that give it. You get no change.
        </li>
        <li>
          <b>Shadows.</b> A card with the hooded crest is first put face down for 2 gold. As each
          phase begins, you may bring one out for the cost on its coin.
        </li>
        <li>
          <b>A naval icon</b> has an anchor. That character may kneel to join a challenge of that
          type after the sides are declared.
        </li>
        <li>
          <b>Crests, traits and seasons</b> do nothing until a card speaks of them. Cards bring
          Summer and Winter, for the whole table.
        </li>
        <li>
          <b>Timing.</b> Saves and cancels come before an effect; passive abilities and responses
          come after it. You are asked only when you have something that you could use.
        </li>
        <li>
          <b>Running out.</b> There is no hand limit, and an empty deck simply stays empty.
        </li>
      </ul>
    </>
  );
}

function Credit({ catalogue }: Part): JSX.Element {
  return (
    <>
      <h2>Whose game this is</h2>
      <p>
        The rules are those of <i>A Game of Thrones: The Card Game</i>, first edition, published by
        Fantasy Flight Games and based on the novels of George R. R. Martin. Four Crowns is not
        affiliated with either. The starter cards and decks are our own design, and these words are
        ours. The pictures are from game-icons.net.
      </p>
      <p>
        The <b>Casual</b> preset follows a short summary of the rules wherever that is explicit.{" "}
        <b>Official</b> follows the publisher's rules and FAQ. Each difference is an option, and at
        a table this page describes the options in force.
      </p>
      <p>These rulings are ours:</p>
      <ul>
        <li>Deck lists are open to everyone, so a bot knows nothing that you could not.</li>
        <li>After round {catalogue.round_limit} the most power wins, and a tie is shared.</li>
        <li>One ability may be used at most 20 times in a window, so that no loop is endless.</li>
      </ul>
      <p>
        We had no source to confirm some points, and these follow our best understanding of the
        publisher's rules: the order of redirects and support in a melee; that the first player
        picks the winner when several get there at once; the mulligan and the one Limited card in
        setup; the empty deck; the Master of Laws' card not counting against the draw limit; that
        the game starts in no season; and details of Ambush, Infamy, Stalwart, Vigilant and intrigue
        claim.
      </p>
    </>
  );
}
