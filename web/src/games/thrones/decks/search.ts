import type { Deck, PoolCard } from "./deck";

/** An empty value lets every card through. */
export interface Search {
  words: string;
  /** A House, or `own` for the deck's House and the neutral cards that it may hold. */
  house: string;
  type: string;
  set: string;
  cost: string;
  icon: string;
  implementedOnly: boolean;
}

export const FIRST_SEARCH: Search = {
  words: "",
  house: "own",
  type: "",
  set: "",
  cost: "",
  icon: "",
  implementedOnly: false,
};

export const TYPES = ["character", "location", "attachment", "event", "plot", "agenda"] as const;
/** Dearer cards are counted with it. */
export const TOP_COST = 6;

const plain = (text: string): string =>
  text
    .normalize("NFKD")
    .replace(/[\p{M}'’"“”]/gu, "")
    .toLowerCase();

export const inOrder = ({ face: a }: PoolCard, { face: b }: PoolCard): number =>
  TYPES.indexOf(a.type) - TYPES.indexOf(b.type) || a.name.localeCompare(b.name);

/** Cards whose title matches come before those that match only in their traits or text. */
export function find(cards: PoolCard[], search: Search, house: Deck["house"]): PoolCard[] {
  const words = plain(search.words).split(/\s+/).filter(Boolean);
  const says = (text: string): boolean => words.every((word) => plain(text).includes(word));
  const found = cards.filter((card) => {
    const { face } = card;
    const houses: string[] = face.houses.length ? face.houses : ["neutral"];
    const own =
      card.houses_allowed.includes(house) &&
      [house, "neutral"].some((each) => houses.includes(each));
    return (
      (search.house === "own" ? own : !search.house || houses.includes(search.house)) &&
      (!search.type || face.type === search.type) &&
      (!search.set || card.sets.includes(search.set)) &&
      (!search.cost || (face.cost !== null && Math.min(face.cost, TOP_COST) === +search.cost)) &&
      (!search.icon || face.icons.some((icon) => icon === search.icon)) &&
      !(search.implementedOnly && face.unimplemented) &&
      says([face.name, ...face.traits, ...face.crests, ...face.text].join(" "))
    );
  });
  return found.sort((a, b) => +says(b.face.name) - +says(a.face.name) || inOrder(a, b));
}
