import { expect, test } from "vitest";
import type { LogEntry } from "../../api/types";
import { recap } from "./recap";
import type { Props } from "./types";

test("the prompt repeats what a seat suffered or was given, and not what it did", () => {
  const news = "recruit:0 turn:1 recruit:1 robbed:0 discard:0 turn:0 draw:0 underdog:0 robbed:1"
    .split(" ")
    .map((text) => ({ kind: text.slice(0, -2), seat: Number(text.at(-1)), text }) as LogEntry);
  const told = recap(news, { session: { seat: 0 } } as Props);
  expect(told).toEqual(["robbed:0", "discard:0", "underdog:0"]);
});
