import { useEffect, useMemo, useState } from "preact/hooks";
import { messageOf, post, useFetched } from "../../../api/http";
import { recall, remember } from "../../../api/memory";
import { openTable, type Wishes } from "../../../api/seating";
import type { Schemas } from "../../../api/types";
import { type Deck, type PoolCard, tidy } from "./deck";
import { fresh, type Saved } from "./shelf";

export type Verdict = Schemas["Verdict"];

export interface Pool {
  cards: Map<string, PoolCard>;
  starters: Deck[];
  hasCardFile: boolean;
}

const DECKS = "games/thrones/decks";
const NO_HOUSE = { message: "The list names no House. Choose one above", copies: 0, choices: [] };

export function usePool(): { pool?: Pool; error?: string } {
  const { data, error } = useFetched<Schemas["CardPool"]>("games/thrones/cards");
  const pool = useMemo(
    () =>
      data && {
        cards: new Map((data.cards as PoolCard[]).map((card) => [card.id, card])),
        starters: (data.starters as Deck[]).map(tidy),
        hasCardFile: data.has_card_file,
      },
    [data],
  );
  return { pool, error };
}

/** The server judges, as it will at the table. The last verdict stands until the next arrives. */
export function useVerdict(deck: Deck): Verdict | undefined {
  const [verdict, setVerdict] = useState<Verdict>();
  useEffect(() => {
    let wanted = true;
    post<Verdict>(`${DECKS}/check`, tidy(deck))
      .catch((error) => ({ problems: [messageOf(error)], warnings: [], unimplemented: [] }))
      .then((found) => wanted && setVerdict(found));
    return () => {
      wanted = false;
    };
  }, [deck]);
  return verdict;
}

export async function importDeck(text: string, name: string): Promise<Saved> {
  const read = await post<Schemas["DeckReading"]>(`${DECKS}/read`, { text, name });
  const unread = read.names_house ? read.unread : [NO_HOUSE, ...read.unread];
  return fresh(read.deck as Deck, unread, read.notes);
}

export async function exportDeck(deck: Deck): Promise<string> {
  return (await post<Schemas["DeckText"]>(`${DECKS}/write`, tidy(deck))).text;
}

/** The new table's lobby finds the deck with `deckCarried`. */
export async function openTableWith(deck: Deck, wishes: Omit<Wishes, "game">): Promise<void> {
  remember("thrones.carried", deck);
  await openTable({ ...wishes, game: "thrones" }, false).catch((refusal) => {
    deckCarried();
    throw refusal;
  });
}

/** Gives it only once. */
export function deckCarried(): Deck | undefined {
  const deck = recall<Deck | null>("thrones.carried");
  if (deck) remember("thrones.carried", null);
  return deck ?? undefined;
}
