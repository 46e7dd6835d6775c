import { expect, test } from "vitest";
import { fingerprint } from "../api/fingerprint";
import type { Place } from "../api/places";
import type { GameRecord } from "../api/types";
import type { Witness } from "../api/witness";
import { check, recompute } from "./checks";
import { canonical } from "./generator";

const SETUP = {
  game: "g",
  rules_version: 1,
  seats: 2,
  preset: "p",
  options: {},
  pack: "p",
  setup: [],
};
const MINE: Place = { seat: 0, token: "token", contribution: "share", revealed: true };

/** An honest game, and what the browser in seat 0 saw of it. */
function played(value: string | null = "share"): [GameRecord, Witness] {
  const commitment = { seat: 0, hash: fingerprint("share") };
  const record: GameRecord = {
    ...SETUP,
    format: 1,
    generator: "hmac-sha256",
    players: [],
    seed: "seed",
    fingerprint: fingerprint("seed"),
    setup_hash: fingerprint(canonical(SETUP)),
    contributions: [{ ...commitment, value }],
    moves: ["draw", "undo", "end", "end"].map((move, n) => ({
      seat: n > 2 ? 1 : 0,
      move,
      by: "person",
    })),
    outcome: { winners: [0], returns: [1, -1], reason: "won" },
    transcript: [{ stream: "die", sides: 6, face: 0 }],
  };
  record.transcript = recompute(record);
  const { face } = record.transcript[0] as { face: number };
  const seen: Witness = {
    fingerprint: record.fingerprint,
    setupHash: record.setup_hash,
    commitments: [commitment],
    shown: [{ stream: "die", draw: 0, value: String(face) }],
    moves: [
      [0, 0, "draw"],
      [0, 2, "end"],
    ],
    outcome: record.outcome ?? undefined,
  };
  return [record, seen];
}

const claimsThat = (
  holds: boolean | undefined,
  record: GameRecord,
  seen?: Witness,
  place = MINE,
): string =>
  check(record, recompute(record), seen, seen ? [place] : [])
    .filter((each) => each.holds === holds)
    .map(({ claim }) => claim)
    .join(" ");

test("an honest game passes every check, and fails none in a stranger's browser", () => {
  const [record, seen] = played();
  expect(claimsThat(false, record, seen) + claimsThat(undefined, record, seen)).toBe("");
  expect(claimsThat(false, record)).toBe("");
});

test("a player who was away at the deal is told so, and nobody is accused", () => {
  const away = { ...MINE, revealed: undefined };
  expect(claimsThat(false, ...played(null), away)).toBe("");
  expect(claimsThat(undefined, ...played(null), away)).toContain("You were away at the deal");
});

test("a contribution that the server acknowledged, and then left out, is a failure", () => {
  expect(claimsThat(false, ...played(null))).toContain("own contribution");
});

const [{ moves }] = played();

test.each<[string, Partial<GameRecord>, string]>([
  ["seed", { seed: "other" }, "The seed matches"],
  ["seed and its fingerprint", { seed: "other", fingerprint: fingerprint("other") }, "shown first"],
  ["setup", { preset: "other" }, "frozen at the start"],
  ["die", { transcript: [{ stream: "die", sides: 6, face: 7 }] }, "come out the same"],
  ["transcript", { transcript: [] }, "that you were shown"],
  ["winner", { outcome: { winners: [1], returns: [-1, 1], reason: "won" } }, "the result"],
  ["ending", { outcome: null }, "the result"],
  ["move", { moves: moves.toSpliced(2, 1) }, "own moves"],
  ["order of moves", { moves: moves.toReversed() }, "own moves"],
])("a changed %s is found", (_, change, claim) => {
  const [record, seen] = played();
  expect(claimsThat(false, { ...record, ...change }, seen)).toContain(claim);
});
