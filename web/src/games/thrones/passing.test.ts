import { expect, test } from "vitest";
import { option, question, view } from "./examples";
import { isPassable, isWavedOff, wavingOff } from "./passing";
import type { Challenge, View } from "./types";

function window(cards: string[], more: Partial<View> = {}): View {
  const plays = cards.map((card) => option(`play ${card}`, { card, zone: "hand" }));
  const prompt = question("action", ...plays, option("pass"));
  return view({ phase: "challenges", active: 1, prompt, ...more });
}
const attack = (attacker: number, target: number): Partial<View> => ({
  challenge: { attacker, target, defender: target } as Challenge,
});

test("the same offers are passed again, and a new card is asked about", () => {
  const waved = wavingOff(window(["ruse", "feint"]), 0);
  expect(isWavedOff(window(["ruse"], { phase: "dominance" }), 0, waved)).toBe(true);
  expect(isWavedOff(window(["ruse", "plan"]), 0, waved)).toBe(false);
  expect(isWavedOff(window([]), 0, [])).toBe(false);
});

test("it asks again in one's own turn, attack and defence, but not in others' challenges", () => {
  const waved = wavingOff(window(["ruse"]), 0);
  const passed = [{ active: 0 }, attack(0, 1), attack(1, 0), attack(1, 2)].map((moment) =>
    isWavedOff(window(["ruse"], moment), 0, waved),
  );
  expect(passed).toEqual([false, false, false, true]);
});

test("waving off a defence covers looking on as well", () => {
  const waved = wavingOff(window(["ruse"], attack(1, 0)), 0);
  expect(isWavedOff(window(["ruse"]), 0, waved)).toBe(true);
});

test("for a seat that is always asked, a hidden card never stops the passing", () => {
  const waved = wavingOff(window([], { always_ask: true }), 0);
  expect(isWavedOff(window(["ruse"], { always_ask: true }), 0, waved)).toBe(true);
  const inPlay = question("action", option("use inn#1", { card: "inn", piece: "inn#1" }));
  expect(isWavedOff(window([], { always_ask: true, prompt: inPlay }), 0, waved)).toBe(false);
});

test("a chance to save is waved off only by a seat that is always asked", () => {
  const prompt = question("save", option("pass"));
  expect(isPassable(view({ prompt }))).toBe(false);
  expect(isPassable(view({ prompt, always_ask: true }))).toBe(true);
  expect(isPassable(view({ prompt: question("claim"), always_ask: true }))).toBe(false);
});

test("a card that must be played is put to the player, even if it was waved off", () => {
  const forced = question("action", option("play ruse", { card: "ruse", zone: "hand" }));
  expect([window(["ruse"]), window([], { prompt: forced })].map(isPassable)).toEqual([true, false]);
});
