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

const place = (type: string): number => (TYPES as readonly string[]).indexOf(type);

export const inOrder = ({ face: a }: PoolCard, { face: b }: PoolCard): number =>
  place(a.type) - place(b.type) || a.name.localeCompare(b.name);

/** First come matches in the title, then cards that are implemented, then those with a House. */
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
  const rank = ({ face }: PoolCard): number =>
    4 * +!says(face.name) + 2 * +face.unimplemented + +!face.houses.length;
  return found.sort((a, b) => rank(a) - rank(b) || inOrder(a, b));
}
