import { beforeEach, expect, test, vi } from "vitest";
import { fakeServer, fakeStorage } from "./fakes";
import { sendMoves } from "./moves";
import { witnessFingerprint, witnessOf } from "./witness";

const STORED: [number, unknown] = [200, { ok: true }];
const asks = (id: number, ...moves: string[]): [number, unknown] => [
  200,
  { ok: true, decision: { id, moves } },
];

beforeEach(() => {
  vi.useFakeTimers().setTimerTickMode("nextTimerAsync");
  fakeStorage();
  witnessFingerprint("t", "print");
});

async function send(...moves: string[]): Promise<number[]> {
  const answering: number[] = [];
  await sendMoves({ table: "t", seat: 1 }, 4, moves, (id) => answering.push(id));
  return answering;
}

test("a move is sent again through silence and a server's fault, and noted once", async () => {
  const posted = fakeServer("silence", [503, {}], STORED, STORED);
  await send("end");
  expect(posted).toEqual(Array(3).fill({ decision: 4, move: "end" }));
  await send("end"); // as from a second tab
  expect(witnessOf("t")?.moves).toEqual([[1, 4, "end"]]);
});

test("a refusal is not sent again, and is not noted as a move", async () => {
  const posted = fakeServer([409, { detail: "that decision is no longer open" }]);
  await expect(send("end")).rejects.toThrow("That decision is no longer open.");
  expect([posted.length, witnessOf("t")?.moves]).toEqual([1, undefined]);
});

test("a server that stays silent is given up on", async () => {
  fakeServer();
  await expect(send("end")).rejects.toThrow("The server cannot be reached.");
});

test("a run answers each new decision, and none of them is put to the player", async () => {
  const posted = fakeServer(asks(5, "done"), STORED);
  expect(await send("attack", "done")).toEqual([Number.POSITIVE_INFINITY, 5]);
  expect(posted.at(-1)).toEqual({ decision: 5, move: "done" });
});

test("a run stops where its next move is not legal, and the player is asked", async () => {
  const posted = fakeServer(asks(5, "pass"));
  expect((await send("attack", "done")).at(-1)).toBe(4);
  expect(posted).toHaveLength(1);
});
