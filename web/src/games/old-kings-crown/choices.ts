import { counted } from "../../api/words";
import {
  activeHero,
  type Hero,
  type HeroFace,
  heroOf,
  itemOf,
  type LaterEffect,
  laterEffectOf,
  monsterOf,
  type Props,
} from "./types";

/** What the player has picked up, to use on a square or a figure. */
export type Held =
  { kind: "die"; place: number; face: number } | { kind: "item"; id: string } | { kind: "crown" };

/** A legal move, and where it is tapped. */
export interface Choice {
  move: string;
  verb: string;
  /** The face that pays for it. */
  die?: number;
  square: string;
  /** Whom it is aimed at. */
  hero?: string;
  monster?: string;
  /** A word or two, for the square. */
  tag: string;
  /** In full, for a button. */
  label: string;
}

const PAID = ["step", "explore", "fight", "search", "revive", "lift", "skill"];

/** With nothing held, these are all that the dice can do, each with the lowest die that does it. */
export function choicesOf(props: Props, held: Held | undefined): Choice[] {
  const me = activeHero(props.view);
  if (!me) return [];
  const all = props.session.moves.flatMap((move) => choiceOf(props, me, move) ?? []);
  if (props.view.aiming) return all;
  switch (held?.kind) {
    case "crown":
      return all.filter(({ verb }) => verb === "pass");
    case "item":
      return all.filter(({ move, verb }) => verb === "use" && move.split(" ")[1] === held.id);
    case "die":
      return all.filter(({ die }) => die === held.face);
    default:
      return all.filter(
        ({ die, label }) =>
          die && !all.some((other) => other.label === label && other.die && other.die < die),
      );
  }
}

/** For the notice of a time-out. */
export function sayMove(move: string, { view, catalogue }: Props): string | undefined {
  const [verb = "", first] = move.split(" ");
  const me = activeHero(view);
  const choice = me && choiceOf({ view, catalogue }, me, move);
  if (choice) return choice.die ? `${choice.label}, with the ${choice.die}` : choice.label;
  const plain: Record<string, string> = {
    throw: "Throw the dice",
    end: "End your turn",
    take: "Take the crown",
    "give-up": `Give up the ${first}`,
  };
  return plain[verb];
}

function choiceOf(
  { view, catalogue }: Pick<Props, "view" | "catalogue">,
  me: Hero,
  move: string,
): Choice | undefined {
  const [verb = "", first = "", target = first] = move.split(" ");
  const die = PAID.includes(verb) ? Number(first) : undefined;
  const on = (square: string, tag: string, label: string): Choice => ({
    move,
    verb,
    die,
    square,
    tag,
    label,
  });
  const placeOf = (figures: { id: string; square: string }[]): string =>
    figures.find(({ id }) => id === target)?.square ?? me.square;
  const onHero = (tag: string, words = tag): Choice => ({
    ...on(placeOf(view.heroes), tag, `${words} the ${heroOf(catalogue, target).name}`),
    hero: target,
  });
  const onMonster = (tag: string, words: string, rest = ""): Choice => {
    const { name, copy } = monsterOf(catalogue, target);
    const label = `${words} ${copy > 1 ? "" : "the "}${name}${rest}`;
    return { ...on(placeOf(view.monsters), tag, label), monster: target };
  };
  const withEffect = (tag: string, name: string, aim: HeroFace["aim"]): Choice => {
    if (aim === "hero") return onHero(tag, `${name} for`);
    if (aim === "monster") return onMonster(tag, `${name} at`);
    if (aim === "square") return on(target, tag, `${name} to ${target}`);
    return on(me.square, tag, `Use ${name}`);
  };
  switch (verb) {
    case "step":
      return on(target, "Step", `Step to ${target}`);
    case "explore":
      return on(target, "Explore", `Explore ${target}`);
    case "fight":
      return onMonster(
        "Fight",
        "Fight",
        `: ${counted(view.hit_wounds[(die ?? 1) - 1] ?? 1, "wound")}`,
      );
    case "revive":
      return onHero("Revive");
    case "pass":
      return onHero("Pass", "Pass the crown to");
    case "search":
      return on(me.square, "Search", "Search the chest");
    case "lift":
      return on(me.square, "Lift", "Lift the crown");
    case "skill": {
      const { skill, aim } = heroOf(catalogue, me.id);
      return withEffect(skill, skill, aim);
    }
    case "use": {
      const { name, aim } = itemOf(catalogue, first);
      return withEffect("Use", name, aim);
    }
    case "aim": {
      const { source, aim } = laterEffectOf(view, catalogue) as LaterEffect;
      return withEffect(source, source, aim);
    }
  }
}
