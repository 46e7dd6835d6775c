import type { Held } from "./choices";
import { adjoin } from "./squares";
import { activeHero, type Hero, monsterOf, type Props } from "./types";

/** Why a tap on a square did nothing. The server's list alone decides what is legal. */
export function whyNotThere(props: Props, held: Held | undefined, square: string): string {
  const { view, catalogue } = props;
  const me = activeHero(view) as Hero;
  if (view.phase === "give-up") return "First give up one of your dice.";
  if (held && held.kind !== "die") return "It cannot be used there. Choose a lit square.";
  if (view.phase === "throw") return "Throw the dice first.";
  const foes = view.monsters.filter((monster) => monster.square === me.square);
  if (adjoin(me.square, square)) {
    const cause = foes.length ? "Leaving a monster's room" : "Against the King's pull, moving";
    return `${cause} needs a ${view.leaving_needs} or more.`;
  }
  if (square !== me.square) return "That square is not next to yours.";
  if (foes.length) {
    const guard = Math.min(...foes.map((foe) => monsterOf(catalogue, foe.id).guard));
    return `A hit here needs a ${guard} or more.`;
  }
  if (view.heroes.some((hero) => hero.square === square && hero.health === 0))
    return "Reviving needs a 3 or more.";
  if (view.chests.includes(square)) return "Searching needs a 4 or more.";
  if (view.crown?.square === square && !view.crown.lifted) return "Lifting needs a 5 or more.";
  return `${held ? `A ${held.face} has` : "Your dice have"} nothing to do in this room.`;
}
