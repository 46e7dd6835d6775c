import type { Schemas } from "../../../api/types";
import type { CardFace, HouseId } from "../types";

export type Deck = Schemas["DeckEntry"] & { house: HouseId };
export type Unread = Schemas["UnreadEntry"];
export type PoolCard = Omit<Schemas["PoolCard"], "face"> & { face: CardFace };

export const FORMATS = [
  ["standard", "Standard"],
  ["core", "Core Set"],
  ["box", "One House box"],
] as const;
/** What a deck needs unless its format or its cards say otherwise. */
export const USUAL_SIZES = { least_cards: 60, plots: 7 };

export const sizeOf = (deck: Deck): number => Object.values(deck.cards).reduce((a, b) => a + b, 0);

export const emptyDeck = (): Deck => ({ name: "New deck", house: "stark", plots: [], cards: {} });

/** Only what a deck is made of, and never without a name. */
export function tidy(deck: Deck): Deck {
  const { house, plots, cards, format = "standard" } = deck;
  const name = deck.name.trim() || "Unnamed deck";
  return { name, house, ...agendaFields(agendasOf(deck)), plots, cards, format };
}

export const agendasOf = (deck: Deck): string[] => [
  ...(deck.agenda ? [deck.agenda] : []),
  ...(deck.more_agendas ?? []),
];

const agendaFields = ([first, ...more]: string[]): Pick<Deck, "agenda" | "more_agendas"> => ({
  agenda: first ?? null,
  more_agendas: more.length ? more : undefined,
});

/** Whether adding the card would push out the deck's present agendas. */
export const replacesAgendas = (deck: Deck, card: PoolCard): boolean =>
  card.face.type === "agenda" && agendasOf(deck).some((id) => !card.shares_with.includes(id));

export const idsIn = (deck: Deck): string[] => [
  ...new Set([...agendasOf(deck), ...deck.plots, ...Object.keys(deck.cards)]),
];

export const copiesIn = (deck: Deck, id: string): number =>
  (Object.hasOwn(deck.cards, id) ? (deck.cards[id] ?? 0) : 0) +
  [...agendasOf(deck), ...deck.plots].filter((each) => each === id).length;

export function without(deck: Deck, id: string): Deck {
  return {
    ...deck,
    ...agendaFields(agendasOf(deck).filter((each) => each !== id)),
    plots: deck.plots.filter((each) => each !== id),
    cards: Object.fromEntries(Object.entries(deck.cards).filter(([each]) => each !== id)),
  };
}

/** A new agenda takes the place of those that it cannot be played with. */
export function withCopies(deck: Deck, card: PoolCard, copies: number): Deck {
  const { id, face } = card;
  const rest = without(deck, id);
  if (copies < 1) return rest;
  if (face.type === "agenda") {
    const kept = agendasOf(rest).filter((each) => card.shares_with.includes(each));
    return { ...rest, ...agendaFields([...kept, id]) };
  }
  if (face.type === "plot") return { ...rest, plots: [...rest.plots, ...Array(copies).fill(id)] };
  return { ...rest, cards: { ...rest.cards, [id]: copies } };
}
