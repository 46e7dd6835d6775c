/** The seats that this browser holds, and the tables that it has been at. */

import { forget, keysFrom, recall, remember } from "./memory";

export interface Place {
  seat: number;
  token: string;
  /** Missing if the seat came here after the deal. */
  contribution?: string;
  /** The server has acknowledged the contribution, and so must use it. */
  revealed?: boolean;
  /** At a rematch, the player's seat in the game before. */
  previous?: number;
  /** Another seat has left this device, and its player may still be holding it. */
  unattended?: boolean;
}

/** My tables lists this many, and what was seen at older ones is forgotten. */
export const TABLES_KEPT = 30;

/** Several, on a shared device. */
export const placesAt = (table: string): Place[] => recall(`places.${table}`) ?? [];

/** Newest first. */
export const myTables = (): string[] => recall("tables") ?? [];

export function keepPlace(table: string, place: Place): void {
  const others = placesAt(table).filter(({ seat }) => seat !== place.seat);
  remember(`places.${table}`, [...others, place]);
  remember("tables", [...new Set([table, ...myTables()])]);
}

export function markPlace(table: string, token: string, marks: Partial<Place>): void {
  const places = placesAt(table).map((each) =>
    each.token === token ? { ...each, ...marks } : each,
  );
  if (places.length) remember(`places.${table}`, places);
}

export function forgetPlace(table: string, token: string): void {
  const places = placesAt(table);
  const left = places.filter((place) => place.token !== token);
  if (left.length === places.length) return;
  if (left.length) {
    remember(
      `places.${table}`,
      left.map((place) => ({ ...place, unattended: true })),
    );
  } else {
    forget(`places.${table}`);
    unlist(table);
  }
}

/** The seats stay, so the table's link still leads back to them. */
export function unlist(table: string): void {
  remember(
    "tables",
    myTables().filter((each) => each !== table),
  );
}

/** Notes a visit to a table, and clears out what was seen and typed at those long past. */
export function noteVisit(table: string): void {
  const visited = [...new Set([table, ...(recall<string[]>("visited") ?? [])])];
  const recent = visited.slice(0, TABLES_KEPT);
  const kept = new Set([...recent, ...myTables().slice(0, TABLES_KEPT)]);
  for (const key of ["witness.", "draft.", "invited."].flatMap(keysFrom)) {
    if (!kept.has(key.split(".")[1] ?? "")) forget(key);
  }
  remember("visited", recent);
}
