import { capitalised, counted } from "../../api/words";
import {
  type Catalogue,
  type Hero,
  heroOf,
  kingOf,
  type Monster,
  monsterOf,
  type Props,
  roomAt,
} from "./types";

/** What a monster would do if the turn ended now. */
export function intentOf({ intent, stunned }: Monster, catalogue: Catalogue): string {
  if (stunned) return `Stunned for ${counted(stunned, "action")}`;
  const { path, strike } = intent;
  if (!strike) return path.length ? `Walks to ${path.at(-1)}` : "Waits";
  const victim = heroOf(catalogue, strike.hero).name;
  const verb = strike.downs ? "downs" : "strikes";
  const harm = strike.downs ? "" : strike.wounds ? ` for ${strike.wounds}` : ", blocked";
  const blow = `${verb} ${victim}${harm}`;
  return path.length ? `To ${path.at(-1)}, ${blow}` : capitalised(blow);
}

export function describeMonster(monster: Monster, catalogue: Catalogue): string {
  const { name, guard } = monsterOf(catalogue, monster.id);
  return `${name}, ${monster.health} health, Guard ${guard}, next: ${intentOf(monster, catalogue)}`;
}

export function describeHero({ view, catalogue }: Props, hero: Hero): string {
  const face = heroOf(catalogue, hero.id);
  return [
    face.name,
    hero.health ? `${hero.health} of ${face.health} health` : "down",
    hero.guards && counted(hero.guards, "guard die", "guard dice"),
    hero.poisoned && "poisoned",
    hero.uses_left !== null && `${counted(hero.uses_left, "use")} of ${face.skill} left`,
    view.crown?.carrier === hero.id && "carrying the crown",
  ]
    .filter(Boolean)
    .join(", ");
}

export function describeSquare(props: Props, square: string): string {
  const { view, catalogue } = props;
  const here = (thing: { square: string } | null): boolean => thing?.square === square;
  return [
    `${square}: ${roomAt(props, square)?.name ?? "unexplored"}`,
    view.chests.includes(square) && "A chest",
    here(view.crown) && !view.crown?.carrier && "The crown",
    here(view.fallen_king) && `${kingOf(catalogue).name}, fallen`,
    ...view.heroes.filter(here).map((hero) => describeHero(props, hero)),
    ...view.monsters.filter(here).map((monster) => describeMonster(monster, catalogue)),
  ]
    .filter(Boolean)
    .join(". ");
}
