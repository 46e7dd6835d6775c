import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../../../api/memory";
import type { Deck, Unread } from "./deck";

/** People keep these for years: only add optional fields, or raise the version and convert. */
const VERSION = 1;
const KEY = "thrones.decks";
const NEWER =
  "Your decks were saved by a newer Four Crowns. They are untouched, but nothing is saved now.";
const NOT_KEPT = "This browser would not save the deck. Export it before you close this tab.";

export interface Saved {
  id: string;
  deck: Deck;
  /** Lines of its import that the player has yet to settle. */
  unread: Unread[];
  /** How its import's doubtful lines were taken. */
  notes: string[];
}

interface Stored {
  version: number;
  decks: Saved[];
}

export interface SavedDecks {
  /** The last changed comes first. */
  decks: Saved[];
  /** Why nothing can be saved. */
  trouble?: string;
  save: (saved: Saved) => void;
  remove: (id: string) => void;
}

export function fresh(deck: Deck, unread: Unread[] = [], notes: string[] = []): Saved {
  return { id: bytesToHex(randomBytes(6)), deck, unread, notes };
}

/** Undefined for what this version cannot read, and so must not overwrite. */
function stored(): Saved[] | undefined {
  const found = recall<Stored>(KEY) ?? { version: VERSION, decks: [] };
  return found.version === VERSION && Array.isArray(found.decks) ? found.decks : undefined;
}

/** The decks saved in this browser. Each change starts from storage, which other tabs share. */
export function useSavedDecks(): SavedDecks {
  const [decks, setDecks] = useState(() => stored() ?? []);
  const [refused, setRefused] = useState(false);
  useEffect(() => {
    const reload = (): void => setDecks((old) => stored() ?? old);
    addEventListener("storage", reload);
    return () => removeEventListener("storage", reload);
  }, []);
  const replace = (id: string, replacements: Saved[]): void => {
    const next = [...replacements, ...(stored() ?? decks).filter((each) => each.id !== id)];
    if (stored()) setRefused(!remember(KEY, { version: VERSION, decks: next } satisfies Stored));
    setDecks(next);
  };
  return {
    decks,
    trouble: stored() ? (refused ? NOT_KEPT : undefined) : NEWER,
    save: (saved) => replace(saved.id, [saved]),
    remove: (id) => replace(id, []),
  };
}
