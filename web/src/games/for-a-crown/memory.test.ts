import { expect, test } from "vitest";
import type { LogEntry } from "../../api/types";
import { logStart, recap } from "./memory";
import type { Props } from "./types";

const entry = (kind: string, seat: number | null, data = {}): LogEntry => ({
  kind,
  seat,
  data,
  text: kind,
  beats: 1,
});

const LOG = [
  entry("round", null, { round: 1 }),
  entry("recruit", 0),
  entry("pay", 0, { target: 0, rubies: -1 }),
  entry("rob", 1, { target: 0, rubies: -1 }),
  entry("rob", 0, { target: 1, rubies: -1 }),
  entry("coin", 0, { target: 0, coins: 1 }),
  entry("scandal", 0, { target: 0, rubies: -2 }),
  entry("round", null, { round: 2 }),
  entry("recruit", 1),
];

test("a round stays in the log until the seat has recruited in the next", () => {
  expect(logStart(LOG, 0)).toBe(0);
  expect(logStart(LOG, 1)).toBe(7);
  expect(logStart(LOG, null)).toBe(7);
  expect(logStart([...LOG, entry("recruit-blind", 0)], 0)).toBe(7);
});

test("the prompt repeats a seat's losses, and not its own doings", () => {
  expect(recap(LOG, { session: { seat: 0 } } as Props)).toEqual(["rob", "scandal"]);
});
