import { HOW_TO_READ } from "../../pieces/Piece";
import { type Choice, choicesOf, type Held } from "./choices";
import { activeHero, type Hero, kingOf, type Props } from "./types";

const ACTIONS = "Each die buys one action. Explore to find the Vault.";
const ITEMS = "Items cost no die: tap one to use it.";

/** The lines that explain what is on offer, the rarest first. Each fits one line on a phone. */
export function tipsFor(
  props: Props,
  held: Held | undefined,
  choices: Choice[],
): string | string[] {
  const { view, catalogue, session } = props;
  const me = activeHero(view) as Hero;
  if (view.aiming) return []; // the prompt is the effect's own text
  if (view.phase === "give-up") return "Its carrier has only 3 dice a turn.";
  if (held?.kind === "item") return []; // the prompt is the item's own text
  if (held?.kind === "crown") return "Passing is free, so do it before you spend your last die.";
  if (session.can("take")) return "Picking up a dropped crown takes no action.";

  const carries = view.crown?.carrier === me.id;
  const free = (thing: Held): boolean => !held && choicesOf(props, thing).length > 0;
  const offers = (verb: string): boolean => choices.some((choice) => choice.verb === verb);
  const hasItem = me.items.some((id) => free({ kind: "item", id }));
  const struck = view.monsters.some(({ intent }) => intent.strike?.hero === me.id);
  const blow = catalogue.waking_strike
    ? `, who strikes at once for ${kingOf(catalogue).damage}`
    : "";
  const tips: [applies: boolean, tip: string][] =
    view.phase === "throw"
      ? [
          [carries, "The Old King hunts the crown. Reach the Entrance to win."],
          [me.poisoned, "Poison costs you a die a turn until it is cured."],
          [hasItem, ITEMS],
          [view.dread > 0, `The candle burns each round. At ${catalogue.last_notch} you lose.`],
          [true, "Find the crown and carry it back to the Entrance."],
        ]
      : [
          [Object.keys(view.rooms).length === 1, ACTIONS],
          [offers("lift"), `Lifting wakes the Old King${blow}.`],
          [offers("revive"), "A 3 or more stands a downed hero up, with 2 health."],
          [free({ kind: "crown" }), "Tap the crown by your dice to pass it on."],
          [offers("search"), "A 4 or more opens the chest for an item."],
          [struck && view.guards_to_keep === 1, "Each die that you keep blocks 1 damage."],
          [offers("fight"), "Match its Guard to hit; a 6 hits twice. Leaving needs 4+."],
          [offers("skill"), "A die can also pay for the skill on your hero's card."],
          [view.monsters.length > 0, "Monsters act after every turn. Red marks show how."],
          [hasItem, ITEMS],
          [Boolean(held), "Tap the die again to put it down."],
          [true, ACTIONS],
          [true, HOW_TO_READ],
        ];
  return tips.flatMap(([applies, tip]) => (applies ? tip : []));
}
