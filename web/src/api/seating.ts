import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { fingerprint } from "../verify/generator";
import { post } from "./http";
import { recall, remember } from "./memory";
import type { Schemas } from "./types";

export type Wishes = Omit<Schemas["Open"], "name" | "commitment">;

export const savedName = (): string => recall<string>("name") ?? "";

/** Only the contribution's hash leaves the browser before the start. */
async function sit<T extends Schemas["Seated"]>(
  path: string,
  body: object,
  tableOf: (answer: T) => string,
): Promise<T> {
  const contribution = bytesToHex(randomBytes(32));
  const answer = await post<T>(path, { ...body, commitment: fingerprint(contribution) });
  remember(`place.${tableOf(answer)}`, { seat: answer.seat, token: answer.token, contribution });
  return answer;
}

/** Opens a table and goes to it. With `start`, the table's page starts the game on arrival. */
export async function openTable(wishes: Wishes, start: boolean): Promise<void> {
  const body = { ...wishes, name: savedName() || "Host" };
  const opened = await sit<Schemas["TableOpened"]>("tables", body, (answer) => answer.table);
  remember(`witness.${opened.table}`, { fingerprint: opened.fingerprint, shown: [] });
  location.assign(`/table/${opened.table}${start ? "#start" : ""}`);
}

export async function joinTable(table: string): Promise<void> {
  await sit(`tables/${table}/join`, { name: savedName() || "Guest" }, () => table);
}
