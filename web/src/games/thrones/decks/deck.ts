import type { Schemas } from "../../../api/types";
import type { CardFace, HouseId } from "../types";

export type Deck = Schemas["DeckEntry"] & { house: HouseId };
export type Unread = Schemas["UnreadEntry"];
export type PoolCard = Omit<Schemas["PoolCard"], "face"> & { face: CardFace };

export const PLOTS = 7;
export const leastCards = (deck: Deck): number => (deck.format === "core" ? 45 : 60);
export const sizeOf = (deck: Deck): number => Object.values(deck.cards).reduce((a, b) => a + b, 0);

export const emptyDeck = (): Deck => ({ name: "New deck", house: "stark", plots: [], cards: {} });

/** Only what a deck is made of, and never without a name. */
export function tidy({ name, house, agenda, plots, cards, format }: Deck): Deck {
  const named = name.trim() || "Unnamed deck";
  return { name: named, house, agenda: agenda ?? null, plots, cards, format: format ?? "standard" };
}

export const idsIn = (deck: Deck): string[] => [
  ...new Set([...(deck.agenda ? [deck.agenda] : []), ...deck.plots, ...Object.keys(deck.cards)]),
];

export const copiesIn = (deck: Deck, id: string): number =>
  (Object.hasOwn(deck.cards, id) ? (deck.cards[id] ?? 0) : 0) +
  [deck.agenda, ...deck.plots].filter((each) => each === id).length;

export function without(deck: Deck, id: string): Deck {
  return {
    ...deck,
    agenda: deck.agenda === id ? null : deck.agenda,
    plots: deck.plots.filter((each) => each !== id),
    cards: Object.fromEntries(Object.entries(deck.cards).filter(([each]) => each !== id)),
  };
}

/** A new agenda takes the old one's place. */
export function withCopies(deck: Deck, { id, face }: PoolCard, copies: number): Deck {
  const rest = without(deck, id);
  if (copies < 1) return rest;
  if (face.type === "agenda") return { ...rest, agenda: id };
  if (face.type === "plot") return { ...rest, plots: [...rest.plots, ...Array(copies).fill(id)] };
  return { ...rest, cards: { ...rest.cards, [id]: copies } };
}
