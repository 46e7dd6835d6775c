import { useEffect, useMemo, useState } from "preact/hooks";
import { type ApiError, post, useFetched } from "../../../api/http";
import { forget, leaveFor, recall, remember } from "../../../api/memory";
import { openTable, type Wishes } from "../../../api/seating";
import type { Schemas } from "../../../api/types";
import { type Deck, type PoolCard, tidy, USUAL_SIZES } from "./deck";
import { fresh, type Saved } from "./savedDecks";

export type Verdict = Schemas["Verdict"];

export interface Pool {
  cards: Map<string, PoolCard>;
  starters: Deck[];
  hasCardFile: boolean;
}

const DECKS = "games/thrones/decks";
const CARRIED = "thrones.carried";
const REFUSED = 422;
const RETRY_MS = 5000;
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

export type ReadyDeck = Schemas["ReadyDeck"] & { deck: Deck };

/** None while they load, or without a card file. */
export const useReadyDecks = (): ReadyDeck[] =>
  useFetched<ReadyDeck[]>(`${DECKS}/ready`).data ?? [];

interface Judgement {
  verdict?: Verdict;
  /** Set while the server cannot be reached. It is also tried again by itself. */
  retry?: () => void;
}

/** The server judges, as it will at the table. The last verdict stands until the next arrives. */
export function useVerdict(deck: Deck): Judgement {
  const [judgement, setJudgement] = useState<Judgement>({});
  useEffect(() => {
    let wanted = true;
    let timer = 0;
    const failed = (error: ApiError): Judgement => {
      if (error.status === REFUSED) {
        return {
          verdict: { problems: [error.message], warnings: [], unimplemented: [], ...USUAL_SIZES },
        };
      }
      if (wanted) timer = window.setTimeout(ask, RETRY_MS);
      return { retry: ask };
    };
    const ask = (): void => {
      clearTimeout(timer);
      post<Verdict>(`${DECKS}/check`, tidy(deck))
        .then((verdict) => ({ verdict }), failed)
        .then((found) => wanted && setJudgement(found));
    };
    ask();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [deck]);
  return judgement;
}

export async function importDeck(source: Schemas["DeckSource"]): Promise<Saved> {
  const read = await post<Schemas["DeckReading"]>(`${DECKS}/read`, source);
  const unread = read.names_house ? read.unread : [NO_HOUSE, ...read.unread];
  return fresh(read.deck as Deck, unread, read.notes);
}

export async function exportDeck(deck: Deck, fileType: "txt" | "o8d"): Promise<string> {
  return (await post<Schemas["DeckText"]>(`${DECKS}/write?file_type=${fileType}`, tidy(deck))).text;
}

interface Carried {
  deck: Deck;
  alwaysAsk?: boolean;
}

/** The new table's lobby finds the deck with `deckCarried`. */
export async function openTableWith(carried: Carried, wishes: Omit<Wishes, "game">): Promise<void> {
  remember(CARRIED, carried);
  await openTable({ ...wishes, game: "thrones" }, false).catch((refusal) => {
    deckCarried();
    throw refusal;
  });
}

/** To the lobby from which the builder was opened. */
export function returnWith(carried: Carried, table: string): Promise<void> {
  remember(CARRIED, carried);
  return leaveFor(`/table/${encodeURIComponent(table)}`);
}

/** Gives it only once. */
export function deckCarried(): Carried | undefined {
  const carried = recall<Carried | null>(CARRIED);
  forget(CARRIED);
  return carried?.deck ? carried : undefined;
}
