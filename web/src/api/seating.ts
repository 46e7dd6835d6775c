import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { fingerprint } from "../verify/generator";
import { ApiError, post } from "./http";
import { keepPlace, type Place, placesAt, recall, remember, witnessOf } from "./memory";
import type { Schemas, Snapshot } from "./types";

export type Wishes = Omit<Schemas["Open"], "name" | "commitment">;
type Seated = Schemas["Seated"] & Partial<Schemas["TableOpened"]>;

export const savedName = (): string => recall<string>("name") ?? "";

/** Gets a seat, and gives its table. Only the contribution's hash leaves the browser here. */
async function sit(path: string, body: object, at?: Snapshot, token?: string): Promise<string> {
  const secret = bytesToHex(randomBytes(32));
  const answer = await post<Seated>(path, { ...body, commitment: fingerprint(secret) }, token);
  const table = answer.table ?? at?.table ?? "";
  const contribution = at?.setup_hash ? undefined : secret;
  keepPlace(table, { seat: answer.seat, token: answer.token, contribution });
  if (answer.fingerprint && !witnessOf(table)) {
    remember(`witness.${table}`, { fingerprint: answer.fingerprint, shown: [] });
  }
  return table;
}

/** With `start`, the table's page starts the game on arrival. */
const goTo = (table: string, start: boolean): void =>
  location.assign(`/table/${table}${start ? "#start" : ""}`);

export async function openTable(wishes: Wishes, start: boolean): Promise<void> {
  goTo(await sit("tables", { ...wishes, name: savedName() || "Host" }), start);
}

export async function joinTable(at: Snapshot, name: string): Promise<void> {
  await sit(`tables/${at.table}/join`, { name: name || "Guest" }, at);
}

export async function claimSeat(at: Snapshot, code: string): Promise<void> {
  await sit(`tables/${at.table}/claim`, { code }, at);
}

/** Takes all of this browser's seats along. If nobody else was playing, the game starts at once. */
export async function rematch(old: Snapshot, places: Place[]): Promise<void> {
  if (old.rematch && placesAt(old.rematch).length) return goTo(old.rematch, false);
  let table = "";
  for (const { token } of places) {
    try {
      table = await sit(`tables/${old.table}/rematch`, {}, undefined, token);
    } catch (error) {
      const tooLate = error instanceof ApiError && error.status === 409;
      if (tooLate && old.rematch) return goTo(old.rematch, false); // it can still be watched
      throw error;
    }
  }
  const people = old.seats.filter((seat) => seat.person).map(({ name }) => name);
  if (people.length > places.length) remember(`invited.${table}`, people);
  goTo(table, people.length === places.length);
}
