import { expect, test } from "vitest";
import { Gestures, type Press } from "./presses";

const HERE = { x: 100, y: 500 };

/** Which of the presses get through, on a page that has been open for a while. */
function admitted(...presses: (Partial<Press> & { at: number })[]): boolean[] {
  const gestures = new Gestures();
  return presses.map((press) => gestures.admits({ where: HERE, ...press, at: 9000 + press.at }));
}

test.each([150, 400])("a second tap after %i ms misses the control that came next", (at) => {
  const slipped = { at, meaning: "End turn", where: { x: 110, y: 490 } };
  expect(admitted({ at: 0, meaning: "Throw" }, slipped)).toEqual([true, false]);
});

test("a tap somewhere else, or another key, is never held up", () => {
  const elsewhere = { at: 1, where: { x: 140, y: 500 } };
  expect(admitted({ at: 0 }, elsewhere, { at: 2, where: "r" }, { at: 3, where: "1" })).toEqual(
    Array(4).fill(true),
  );
});

test("hammering gets through to the same control, but a new one needs a pause", () => {
  const taps = (later: string): boolean[] =>
    admitted(...[0, 250, 500, 750, 1300].map((at) => ({ at, meaning: at ? later : "Pass" })));
  expect(taps("Pass")).toEqual([true, false, true, false, true]);
  expect(taps("I am Bea")).toEqual([true, false, false, false, true]);
});

test("a held key counts once, however long it is held", () => {
  const held = [600, 630, 5000].map((at) => ({ at, where: "Enter", held: true }));
  expect(admitted({ at: 0, where: "Enter" }, ...held)).toEqual([true, false, false, false]);
});

test("a stepper takes every press, once it has been pressed on purpose", () => {
  const next = (at: number): Press => ({ at, where: HERE, meaning: "Next", repeats: true });
  expect(admitted(next(0), next(100), next(200))).toEqual([true, true, true]);
  expect(admitted({ at: 0, meaning: "Replay" }, next(100))).toEqual([true, false]);
});

test("the tail of the tap that opened a page does not press anything on it", () => {
  expect(new Gestures().admits({ at: 300, where: HERE })).toBe(false);
});

/** Whether a tap gets through, `after` ms after the page has put it in the place of "Skip ahead". */
function admittedAfterAChange(meaning: string, after: number, lastPress: number): boolean {
  const gestures = new Gestures();
  gestures.sees(["Skip ahead", "Time left 0:10"], 0);
  gestures.admits({ at: lastPress, where: "x" });
  gestures.sees(["Pass", "Time left 0:09"], 9000);
  return gestures.admits({ at: 9000 + after, where: HERE, meaning });
}

test("a control that came by itself takes no tap until it can have been seen", () => {
  const taps = [-50, 0, 300, 400].map((after) => admittedAfterAChange("Pass", after, 5000));
  expect(taps).toEqual([false, false, false, true]);
});

test("a control that a press brought, or whose number changed, takes a tap at once", () => {
  expect(admittedAfterAChange("Pass", 50, 8800)).toBe(true);
  expect(admittedAfterAChange("Time left 0:09", 50, 5000)).toBe(true);
});
