import type { JSX } from "preact";
import { capitalised, counted } from "../../api/words";
import { AskFirst } from "../../pieces/AskFirst";
import { HOW_TO_READ } from "../../pieces/Piece";
import { MoveButton, Prompt } from "../../table/Prompt";
import { Payment, SELLING } from "./Payment";
import {
  cardOf,
  type Effect,
  effectOf,
  familyAt,
  type Holding,
  type Props,
  recruitMove,
} from "./types";
import { rubies } from "./words";

const ASKS: Partial<Record<Effect, string>> = {
  move: "pick a Portrait to move",
  rob: "pick a rival to lose a Ruby",
  bandit: "pick a rival to get a Bandit",
  coin: "gain a Coin",
  ruby: "gain a Ruby",
  die: "roll the die",
};

const RECRUIT_TIP = "Most Rubies wins. A recruit works for you in every round.";
const TIPS: Record<string, string> = {
  choice: "This card does one or the other. You choose anew each round.",
  move: "Further right fears Scandals less, recruits first and wins ties.",
  landing: "It stops at the first free space, jumping over other Portraits.",
  rob: "Chests are secret, so remember who has lost the least.",
  bandit: "The most Bandits cost Rubies in each Burglary, and at the end.",
  bribery: "Each payment sends one away, and may spare you a Burglary.",
  mages: "You may pay for one roll, and must apply whatever comes up.",
};

/** The prompt. While the telling is `behind`, a decision waits for it, or for a skip. */
export function PromptBar(props: Holding & { behind: boolean }): JSX.Element {
  const { view, session, held, behind } = props;
  if (!session.deciding) return <Prompt />;
  if (behind) {
    return (
      <Prompt>
        <button type="button" class="button" onClick={session.skip}>
          Skip ahead
        </button>
      </Prompt>
    );
  }
  const offer = view.picked ?? held.offer;
  if (offer) return <Payment key={recruitMove(offer)} {...props} offer={offer} />;
  if (view.question === "recruit") {
    const heirloom = `Your Heirloom counts as ${rubies(props.catalogue.heirloom)}, until you need to sell it.`;
    return (
      <Prompt
        ask="Your turn: pick a Mercenary to recruit."
        tip={[RECRUIT_TIP, HOW_TO_READ, heirloom]}
      />
    );
  }
  if (view.question === "bribery" || view.question === "mages") return <Spending {...props} />;
  if (held.portrait !== undefined) return <Landing {...props} seat={held.portrait} />;
  return <Aiming {...props} />;
}

function Spending({ view, session }: Props): JSX.Element {
  const { bandits } = familyAt(view, session.seat ?? 0);
  const ask =
    view.question === "bribery"
      ? `Bribery: you hold ${counted(bandits, "Bandit")}. Pay to be rid of one?`
      : "The Mages: pay to roll the magic die?";
  return (
    <Prompt ask={ask} tip={TIPS[view.question ?? ""]}>
      <MoveButton move="spend coin" primary>
        Pay a Coin
      </MoveButton>
      {session.can("spend ruby") && view.prompt?.payments.some((way) => way.sells_heirloom) ? (
        <AskFirst {...SELLING} onSure={() => session.play("spend ruby")}>
          Sell Heirloom
        </AskFirst>
      ) : (
        <MoveButton move="spend ruby">Pay a Ruby</MoveButton>
      )}
      <MoveButton move="pass">Pass</MoveButton>
    </Prompt>
  );
}

function Landing({ view, session, seat }: Props & { seat: number }): JSX.Element {
  const { family } = familyAt(view, seat);
  const whose = seat === session.seat ? "your" : `${session.name(seat)}'s`;
  return (
    <Prompt
      ask={`Move ${whose} Portrait to a lit space.`}
      tip={view.effects[0] === "move" || !view.effects[0] ? TIPS.landing : undefined}
    >
      <MoveButton move={`move ${family} left`}>Left</MoveButton>
      <MoveButton move={`move ${family} right`}>Right</MoveButton>
      <Takings />
    </Prompt>
  );
}

function Aiming({ view, catalogue, session, held }: Holding): JSX.Element {
  if (held.rival !== undefined) {
    const { family } = familyAt(view, held.rival);
    return (
      <Prompt ask={`Which blow falls on ${session.name(held.rival)}?`} tip={TIPS.choice}>
        <MoveButton move={`rob ${family}`}>Rob them</MoveButton>
        <MoveButton move={`bandit ${family}`}>Send a Bandit</MoveButton>
      </Prompt>
    );
  }
  const card = cardOf(catalogue, view.revealed.at(-1)?.card ?? "");
  const choice = view.question === "choice";
  if (session.can("option 1")) return <Options {...{ view, catalogue, session }} />;
  const sides = choice ? [card.effects, card.or_else] : [view.effects];
  const effects = sides.flatMap((side) => side.slice(0, 1));
  return (
    <Prompt
      ask={`${card.name}: ${effects.map((effect) => askFor(effect, catalogue)).join(", or ")}.`}
      tip={TIPS[choice ? "choice" : (effects[0] ?? "")]}
    >
      <Takings />
    </Prompt>
  );
}

function askFor(effect: Effect, catalogue: Props["catalogue"]): string {
  const { text, target } = effectOf(catalogue, effect);
  const deed = text.charAt(0).toLowerCase() + text.slice(1, -1);
  return ASKS[effect] ?? `${deed}. Pick ${target === "any" ? "the Portrait" : "the rival"}`;
}

/** A choice whose two sides cannot be told apart by their first icons. */
function Options({ view, catalogue }: Props): JSX.Element {
  const card = cardOf(catalogue, view.revealed.at(-1)?.card ?? "");
  return (
    <Prompt ask={`${card.name}: choose one.`} tip={TIPS.choice}>
      <span class="fc-options">
        {card.options.map((words, place) => (
          <MoveButton key={place} move={`option ${place + 1}`}>
            {capitalised(words)}
          </MoveButton>
        ))}
      </span>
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
