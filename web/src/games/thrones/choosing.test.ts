import { expect, test } from "vitest";
import { handOf, promptButtons, spotOf, toggled, trayOptions } from "./choosing";
import { option, question, view } from "./examples";
import type { PieceView } from "./types";

test("a move belongs to its piece, or to a card in one player's pile", () => {
  expect(spotOf(option("use inn#3", { card: "inn", piece: "inn#3" }))).toBe("inn#3");
  expect(spotOf(option("choose inn", { card: "inn", zone: "dead" }))).toBe("dead inn");
  expect(spotOf(option("choose inn@2", { card: "inn", zone: "dead" }))).toBe("dead inn@2");
  expect(spotOf(option("pass"))).toBeUndefined();
});

test("cards put down for setup leave the hand, a copy at a time", () => {
  const setup = view({ hand: ["inn", "inn", "spy", "rook"], planned: ["inn", "spy"] });
  expect(handOf(setup)).toEqual([
    ["inn", 1],
    ["rook", 1],
  ]);
});

test("only what has no place on the table or in the prompt goes to the tray", () => {
  const buried = option("choose spy", { card: "spy", zone: "dead" });
  const asked = question(
    "cards",
    option("choose inn#1", { card: "inn", piece: "inn#1" }),
    option("choose spy", { card: "spy", zone: "hand" }),
    buried,
    option("done"),
  );
  const table = view({ hand: ["spy"], pieces: [{ ref: "inn#1" } as PieceView] });
  expect(trayOptions(table, asked)).toEqual([buried]);
});

test("buttons that would crowd the prompt go to the tray, but never the way to decline", () => {
  const amounts = ["pay 1", "pay 2", "pay 3"].map((move) => option(move));
  const done = option("done");
  expect(promptButtons(question("number", ...amounts.slice(1)))).toHaveLength(2);
  expect(promptButtons(question("number", ...amounts, done))).toEqual([done]);
  expect(trayOptions(view(), question("number", ...amounts, done))).toEqual(amounts);
});

test("a click picks or unpicks, and at the limit takes the oldest pick's place", () => {
  expect(toggled(["a"], "b", 9)).toEqual(["a", "b"]);
  expect(toggled(["a", "b"], "a", 2)).toEqual(["b"]);
  expect(toggled(["a", "b"], "c", 2)).toEqual(["b", "c"]);
});
