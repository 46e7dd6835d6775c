import { adjoin } from "./squares";
import {
  activeHero,
  type Catalogue,
  type Hero,
  heroOf,
  itemOf,
  monsterOf,
  type Props,
  type View,
} from "./types";

/** What the player has picked up, to use on a square. */
export type Held =
  { kind: "die"; place: number; face: number } | { kind: "item"; id: string } | { kind: "crown" };

/** A legal move, and the square that is tapped for it. */
export interface Choice {
  move: string;
  square: string;
  /** A word or two, for the square. */
  tag: string;
  /** In full, for a button. */
  label: string;
}

const AT_A_HERO = ["heal", "shield", "raise"];
const AT_A_MONSTER = ["wound", "stun"];

export function choicesOf(props: Props, held: Held | undefined): Choice[] {
  const me = activeHero(props.view);
  if (!held || !me) return [];
  return props.session.moves.flatMap((move) => {
    const [verb = "", first = "", last] = move.split(" ");
    const fits =
      held.kind === "crown"
        ? verb === "pass"
        : held.kind === "item"
          ? verb === "use" && first === held.id
          : verb !== "use" && verb !== "pass" && first === String(held.face);
    return fits ? { move, ...meaning(props, me, verb, first, last ?? first) } : [];
  });
}

/** For a hint. */
export function sayMove(move: string, view: View, catalogue: Catalogue): string | undefined {
  const [verb = "", first = "", last] = move.split(" ");
  const me = activeHero(view);
  const plain: Record<string, string> = {
    throw: "Throw the dice",
    end: "End your turn",
    take: "Take the crown",
    "give-up": `Give up the ${first}`,
  };
  if (plain[verb] || !me) return plain[verb];
  const { label } = meaning({ view, catalogue }, me, verb, first, last ?? first);
  return verb === "use" || verb === "pass" ? label : `${label} with the ${first}`;
}

function meaning(
  { view, catalogue }: Pick<Props, "view" | "catalogue">,
  me: Hero,
  verb: string,
  first: string,
  target: string,
): Omit<Choice, "move"> {
  const onHero = (tag: string, words = tag): Omit<Choice, "move"> => ({
    square: view.heroes.find((hero) => hero.id === target)?.square ?? me.square,
    tag,
    label: `${words} the ${heroOf(catalogue, target).name}`,
  });
  const onMonster = (tag: string, words = tag): Omit<Choice, "move"> => ({
    square: view.monsters.find((monster) => monster.id === target)?.square ?? me.square,
    tag,
    label: `${words} the ${monsterOf(catalogue, target).name}`,
  });
  const withEffect = (tag: string, name: string, effect: string): Omit<Choice, "move"> => {
    if (AT_A_HERO.includes(effect)) return onHero(tag, `${name} for`);
    if (AT_A_MONSTER.includes(effect)) return onMonster(tag, `${name} at`);
    if (effect === "dash") return { square: target, tag, label: `${name} to ${target}` };
    return { square: me.square, tag, label: `Use ${name}` };
  };
  const { skill, effect } = heroOf(catalogue, me.id);
  switch (verb) {
    case "step":
      return { square: target, tag: "Step", label: `Step to ${target}` };
    case "explore":
      return { square: target, tag: "Explore", label: `Explore ${target}` };
    case "fight":
      return onMonster("Fight");
    case "revive":
      return onHero("Revive");
    case "pass":
      return onHero("Pass", "Pass the crown to");
    case "search":
      return { square: me.square, tag: "Search", label: "Search the chest" };
    case "lift":
      return { square: me.square, tag: "Lift", label: "Lift the crown" };
    case "skill":
      return withEffect(skill, skill, effect);
    default:
      return withEffect("Use", itemOf(catalogue, first).name, itemOf(catalogue, first).effect);
  }
}

/** Why what is held does nothing on a square. The server's list alone decides what is legal. */
export function whyNotThere(props: Props, held: Held | undefined, square: string): string {
  const { view, catalogue } = props;
  const me = activeHero(view) as Hero;
  if (view.phase === "give-up") return "First give up one of your dice.";
  if (!held) return view.phase === "throw" ? "Throw the dice first." : "Pick a die first.";
  if (held.kind !== "die") return "It cannot be used there. Choose a lit square.";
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
  return `A ${held.face} has nothing to do in this room.`;
}
