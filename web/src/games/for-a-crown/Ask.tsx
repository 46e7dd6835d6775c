import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MoveButton, Prompt } from "../../table/Prompt";
import {
  type Catalogue,
  cardOf,
  coins,
  columnAt,
  type Effect,
  familyAt,
  type Holding,
  type Offer,
  type Props,
  recruitMove,
  rubies,
  type View,
} from "./types";

const AIMS: Partial<Record<Effect, [ask: string, tip: string]>> = {
  move: [
    "pick a Portrait to move",
    "Further right is safer from Scandals, recruits sooner and wins ties.",
  ],
  rob: ["pick a rival to lose a Ruby", "Chests are secret, so remember who has lost the least."],
  bandit: [
    "pick a rival to take a Bandit",
    "The most Bandits cost Rubies in each Burglary, and at the end.",
  ],
};
const TAKES: Partial<Record<Effect, string>> = {
  coin: "gain a Coin",
  ruby: "gain a Ruby",
  die: "roll the die",
};

export function sayMove(move: string, _: View, catalogue: Catalogue): string | undefined {
  const [verb = "", noun = "", more] = move.split(" ");
  const family = `the ${catalogue.families[noun]?.name}`;
  const words: Record<string, string> = {
    recruit: `Recruit ${more ? `the top card of level ${more}` : catalogue.cards[noun]?.name}`,
    move: `Move ${family}'s Portrait ${more}`,
    rob: `Rob ${family}`,
    bandit: `Send ${family} a Bandit`,
    gain: `Gain a ${catalogue.effects[noun]?.name}`,
    spend: `Pay a ${catalogue.effects[noun]?.name}`,
    roll: "Roll the die",
  };
  return words[verb];
}

/** The prompt. `onSkip` is set while this seat's decision waits behind cards still to be told. */
export function Ask(props: Holding & { onSkip?: () => void }): JSX.Element {
  const { view, session, held, onSkip } = props;
  if (onSkip) {
    return (
      <Prompt>
        <button type="button" class="button" onClick={onSkip}>
          Skip ahead
        </button>
      </Prompt>
    );
  }
  if (!session.deciding) return <Prompt />;
  const offer = view.picked ?? held.offer;
  if (offer) return <Payment key={recruitMove(offer)} {...props} offer={offer} />;
  if (view.question === "recruit") {
    return (
      <Prompt
        ask="Your turn: pick a Mercenary to recruit."
        tip="It joins the shared deck, and works for you every round."
      />
    );
  }
  return view.question === "bribery" || view.question === "mages" ? (
    <Spending {...props} />
  ) : (
    <Aiming {...props} />
  );
}

/** The price in Coins first; a second button steps through the dearer mixes. */
function Payment({ view, catalogue, session, offer }: Props & { offer: Offer }): JSX.Element {
  const [swaps, setSwaps] = useState(0);
  const price = columnAt(view, offer.level).price ?? 0;
  const chest = view.chest ?? { coins: 0, rubies: 0 };
  const heirloom = familyAt(view, session.seat ?? 0).heirloom ? catalogue.heirloom : 0;
  const fewest = Math.max(0, price - chest.coins);
  const mixes = Math.min(price, chest.rubies + heirloom) - fewest + 1;
  const gems = fewest + (swaps % mixes);
  const parts = [gems < price && coins(price - gems), gems > 0 && rubies(gems)].filter(Boolean);
  const moves = [
    ...(view.picked ? [] : [recruitMove(offer)]),
    ...(price ? [`pay ${parts.join(" ")}`.toLowerCase()] : []),
  ];
  const face = offer.card ? cardOf(catalogue, offer.card) : undefined;
  return (
    <Prompt
      ask={
        <>
          <b>{face?.name ?? `Top card of level ${offer.level}`}.</b>{" "}
          {face?.text ?? "Only you will see it, once you have paid."}{" "}
          {gems > chest.rubies && <b class="fc-warning">This sells your Heirloom.</b>}
        </>
      }
      tip={price ? "A Ruby pays for a Coin, but Rubies are your score." : undefined}
    >
      {mixes > 1 && (
        <button type="button" class="button" onClick={() => setSwaps(swaps + 1)}>
          Other mix
        </button>
      )}
      <button
        type="button"
        class="button primary"
        disabled={!session.can(moves[0] as string)}
        onClick={() => session.play(...moves)}
      >
        Recruit for {parts.join(", ") || "free"}
      </button>
    </Prompt>
  );
}

function Spending({ view }: Props): JSX.Element {
  const bribery = view.question === "bribery";
  const last = view.chest?.rubies === 0;
  return (
    <Prompt
      ask={bribery ? "Bribery: pay to be rid of a Bandit?" : "The Mages: pay to roll the die?"}
      tip={
        bribery
          ? "Each Coin or Ruby sends one Bandit away."
          : "You may pay once, and you apply whatever comes up."
      }
    >
      <MoveButton move="spend coin" primary>
        Pay a Coin
      </MoveButton>
      <MoveButton move="spend ruby">{last ? "Sell the Heirloom to pay" : "Pay a Ruby"}</MoveButton>
      <MoveButton move="pass">Pass</MoveButton>
    </Prompt>
  );
}

function Aiming({ view, catalogue, session, held }: Holding): JSX.Element {
  const seat = held.portrait ?? held.rival;
  const family = seat === undefined ? undefined : familyAt(view, seat).family;
  if (seat !== undefined && held.portrait !== undefined) {
    const whose = seat === session.seat ? "your" : `${session.name(seat)}'s`;
    return (
      <Prompt ask={`Move ${whose} Portrait to a lit space.`} tip="A Portrait jumps over others.">
        <MoveButton move={`move ${family} left`}>Left</MoveButton>
        <MoveButton move={`move ${family} right`}>Right</MoveButton>
        <Takings />
      </Prompt>
    );
  }
  const card = cardOf(catalogue, view.revealed.at(-1)?.card ?? "");
  const sides = view.question === "choice" ? [card.effects, card.or_else] : [view.effects];
  const effects = sides.flatMap((side) => side.slice(0, 1));
  const asks = effects.map((effect) => AIMS[effect]?.[0] ?? TAKES[effect]);
  const tip = sides[1] ? "This card does one or the other. You choose anew each round." : undefined;
  return (
    <Prompt
      ask={`${card.name}: ${asks.join(", or ")}.`}
      tip={tip ?? AIMS[effects[0] ?? "die"]?.[1]}
    >
      <MoveButton move={`rob ${family}`}>Rob them</MoveButton>
      <MoveButton move={`bandit ${family}`}>Send a Bandit</MoveButton>
      <Takings />
    </Prompt>
  );
}

/** The halves of a choice that need no target. */
function Takings(): JSX.Element {
  return (
    <>
      <MoveButton move="gain coin">Gain a Coin</MoveButton>
      <MoveButton move="gain ruby">Gain a Ruby</MoveButton>
      <MoveButton move="roll">Roll the die</MoveButton>
    </>
  );
}
