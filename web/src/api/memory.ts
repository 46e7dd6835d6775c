import type { Schemas, Shown, Snapshot } from "./types";

const unsaved = new Map<string, string>();

/** Local storage; where the browser refuses it, things last until the page is left. */
export function recall<T>(key: string): T | undefined {
  try {
    const text = unsaved.get(key) ?? localStorage.getItem(`fourcrowns.${key}`);
    return text ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(`fourcrowns.${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, JSON.stringify(value));
  }
}

export interface Place {
  seat: number;
  token: string;
  /** Missing if the seat came here after the deal. */
  contribution?: string;
}

/** The seats that this browser holds at a table: several, for hot seat. */
export const placesAt = (table: string): Place[] => recall(`places.${table}`) ?? [];

/** For a rematch, the people who played the game before it. */
export const invitedTo = (table: string): string[] => recall(`invited.${table}`) ?? [];

/** Newest first. */
export const myTables = (): string[] => recall("tables") ?? [];

export function keepPlace(table: string, place: Place): void {
  const others = placesAt(table).filter(({ seat }) => seat !== place.seat);
  remember(`places.${table}`, [...others, place]);
  remember("tables", [...new Set([table, ...myTables()])]);
}

export function forgetPlace(table: string, token: string): void {
  const left = placesAt(table).filter((place) => place.token !== token);
  remember(`places.${table}`, left);
  if (!left.length) unlist(table);
}

export function unlist(table: string): void {
  remember(
    "tables",
    myTables().filter((each) => each !== table),
  );
}

/** What this browser was told as it happened. The first word on anything is the one kept. */
export interface Witness {
  fingerprint: string;
  setupHash?: string;
  commitments?: Schemas["Commitment"][];
  shown: Shown[];
}

export const witnessOf = (table: string): Witness | undefined => recall(`witness.${table}`);

export function witness(snapshot: Snapshot): Witness {
  const seen = witnessOf(snapshot.table) ?? { fingerprint: snapshot.fingerprint, shown: [] };
  if (snapshot.setup_hash && !seen.setupHash) {
    seen.setupHash = snapshot.setup_hash;
    seen.commitments = snapshot.commitments;
  }
  const all = [...seen.shown, ...snapshot.log.flatMap((entry) => entry.shown ?? [])];
  seen.shown = [...new Map(all.map((shown) => [JSON.stringify(shown), shown])).values()];
  remember(`witness.${snapshot.table}`, seen);
  return seen;
}
