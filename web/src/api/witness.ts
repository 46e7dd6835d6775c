/** What this browser was told as it happened, for the Verify page to hold a record against. */

import { keysFrom, recall, remember } from "./memory";
import type { Outcome, Schemas, Shown, Snapshot } from "./types";

/** The first word on anything is the one kept. */
export interface Witness {
  fingerprint: string;
  setupHash?: string;
  commitments?: Schemas["Commitment"][];
  shown: Shown[];
  /** The moves that the server acknowledged from this browser, in order. */
  moves?: [seat: number, decision: number, move: string][];
  outcome?: Outcome;
}

export const witnessOf = (table: string): Witness | undefined => recall(`witness.${table}`);

/** The table at which this browser was shown the fingerprint, if there is one. */
export const tableWith = (fingerprint: string): string | undefined =>
  keysFrom("witness.")
    .map((key) => key.slice("witness.".length))
    .find((table) => witnessOf(table)?.fingerprint === fingerprint);

export function witnessFingerprint(table: string, fingerprint: string): void {
  if (!witnessOf(table)) remember(`witness.${table}`, { fingerprint, shown: [] });
}

export function witness(snapshot: Snapshot): Witness {
  const seen = witnessOf(snapshot.table) ?? { fingerprint: snapshot.fingerprint, shown: [] };
  if (snapshot.setup_hash && !seen.setupHash) {
    seen.setupHash = snapshot.setup_hash;
    seen.commitments = snapshot.commitments;
  }
  seen.outcome ??= snapshot.outcome ?? undefined;
  const all = [...seen.shown, ...snapshot.log.flatMap((entry) => entry.shown ?? [])];
  seen.shown = [...new Map(all.map((shown) => [JSON.stringify(shown), shown])).values()];
  remember(`witness.${snapshot.table}`, seen);
  return seen;
}

export function witnessMove(table: string, seat: number, decision: number, move: string): void {
  const seen = witnessOf(table);
  const moves = seen?.moves ?? [];
  // Two tabs may both have sent it.
  if (!seen || moves.some(([by, id]) => by === seat && id >= decision)) return;
  remember(`witness.${table}`, { ...seen, moves: [...moves, [seat, decision, move]] });
}
