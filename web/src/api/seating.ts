import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { fingerprint } from "./fingerprint";
import { ApiError, get, post } from "./http";
import { noteBegun } from "./lessons";
import { leaveFor, recall } from "./memory";
import { keepPlace, type Place, placesAt } from "./places";
import type { Schemas, Snapshot } from "./types";
import { witnessFingerprint } from "./witness";

export type Wishes = Omit<Schemas["Open"], "name" | "commitment">;
type Seated = Schemas["Seated"] & Partial<Schemas["TableOpened"]>;

/** `warnings` says what was left out of the table's pack. */
export type Sitting = { table: string; warnings: string[] };

export const savedName = (): string => recall<string>("name") ?? "";

/** Gets a seat. Only the contribution's hash leaves the browser here. */
async function sit(path: string, body: object, at?: Snapshot, previous?: Place): Promise<Sitting> {
  const secret = bytesToHex(randomBytes(32));
  const answer = await post<Seated>(
    path,
    { ...body, commitment: fingerprint(secret) },
    previous?.token,
  );
  const table = answer.table ?? at?.table ?? "";
  const contribution = at?.setup_hash ? undefined : secret;
  keepPlace(table, {
    seat: answer.seat,
    token: answer.token,
    contribution,
    previous: previous?.seat,
  });
  if (answer.fingerprint) witnessFingerprint(table, answer.fingerprint);
  return { table, warnings: answer.warnings ?? [] };
}

/** With `start`, the table's page starts the game on arrival. */
export const goTo = (table: string, start = false): Promise<void> =>
  leaveFor(`/table/${table}${start ? "#start" : ""}`);

export const sitAtNewTable = (wishes: Wishes, unnamed: string): Promise<Sitting> =>
  sit("tables", { ...wishes, name: savedName() || unnamed });

export async function openTable(wishes: Wishes, start: boolean): Promise<void> {
  const { table } = await sitAtNewTable(wishes, start ? "Player" : "Host");
  await goTo(table, start);
}

/** A lesson's deal is fixed, so the browser has no contribution to make. */
export async function startLesson(game: string, lesson: string): Promise<void> {
  const body: Schemas["Learn"] = { game, lesson, name: savedName() || "Player" };
  const { table, seat, token } = await post<Schemas["TableOpened"]>("lessons", body);
  keepPlace(table, { seat, token });
  noteBegun(game, lesson, table);
  await goTo(table);
}

export async function joinTable(at: Snapshot, name: string): Promise<void> {
  await sit(`tables/${at.table}/join`, { name: name || "Guest" }, at);
}

export async function claimSeat(at: Snapshot, code: string): Promise<void> {
  await sit(`tables/${at.table}/claim`, { code }, at);
}

/** The table of the rematch that has been offered, unless it has been called off. */
export async function offeredRematch({ rematch }: Snapshot): Promise<string | undefined> {
  if (!rematch) return undefined;
  const summary = await get<Schemas["Summary"]>(`tables/${rematch}/summary`).catch(() => undefined);
  return summary && summary.status !== "closed" ? rematch : undefined;
}

/** Takes all of this browser's seats along. If nobody else was playing, the game starts at once. */
export async function rematch(old: Snapshot, places: Place[]): Promise<void> {
  let table = await offeredRematch(old);
  const taken = table ? placesAt(table).map(({ previous }) => previous) : [];
  for (const place of places.filter(({ seat }) => !taken.includes(seat))) {
    try {
      ({ table } = await sit(`tables/${old.table}/rematch`, {}, undefined, place));
    } catch (error) {
      const tooLate = error instanceof ApiError && error.status === 409;
      if (!tooLate || !table) throw error; // otherwise it can still be watched
    }
  }
  await goTo(table ?? old.table, old.seats.filter((seat) => seat.person).length === places.length);
}
