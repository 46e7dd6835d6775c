import { expect, test } from "vitest";
import type { LogEntry } from "../../../api/types";
import { latestPlay, plays, type Story, unreadStories, withSidesListed } from "./stories";

/** From "kind:seat:piece" words. */
const logOf = (words: string): LogEntry[] =>
  words.split(" ").map((text) => {
    const [kind = "", seat, piece] = text.split(":");
    return { kind, seat: seat ? Number(seat) : null, text, data: { piece }, beats: 1 };
  });
const kinds = (stories: Story[]): string[] =>
  stories.map((story) => story.map(({ kind }) => kind).join(" "));

test("a play takes in its costs and effects, but not the next phase's draws", () => {
  const log = logOf("ability:1 choose:1 pay:1 leave:0 draw-phase draw:1 draw:1 marshal:0");
  expect(kinds(plays(log))).toEqual([
    "ability choose pay leave",
    "draw-phase",
    "draw draw",
    "marshal",
  ]);
});

const ROUND_END = logOf(
  "challenge:1 attack:1 ability:1 no-defenders:0 result:1 leave:0 power:1 " +
    "challenge:1 attack:1 no-defenders:2 result:1 dominance:2 power:2 standing round",
);

test("a seat's challenges are unread in full, even once the next round has begun", () => {
  expect(kinds(unreadStories(ROUND_END, 5, 0))).toEqual([
    "challenge attack ability no-defenders result leave power",
    "dominance power",
  ]);
  expect(kinds(unreadStories(ROUND_END, 7, 0))).toEqual(["dominance power"]);
  expect(unreadStories(ROUND_END, ROUND_END.length, 0)).toEqual([]);
});

test("an ability is news to those whom it harms, and its own cost is no harm", () => {
  const log = logOf("ability:0:inn kneel:0:inn ability:1:spy kneel:1:spy leave:0:inn");
  expect(kinds(unreadStories(log, 0, 0))).toEqual(["ability kneel leave"]);
  expect(unreadStories(log, 0, 1)).toEqual([]);
});

test("the plots of a round are told together", () => {
  const latest = latestPlay(logOf("plot:0 round plot:0 plot:1 initiative:1"));
  expect(latest?.map(({ seat }) => seat)).toEqual([0, 1]);
});

test("the deal is not told as the effect of an agenda", () => {
  expect(latestPlay(logOf("ability:1 draw:0 draw:0 draw:1"))).toBeUndefined();
  expect(latestPlay(logOf("round ability:1 draw:1"))).toHaveLength(2);
});

test("a side's characters are named in one sentence", () => {
  const attack = (name: string): LogEntry =>
    ({ kind: "attack", text: `You attacked with ${name}.` }) as LogEntry;
  const told = withSidesListed([attack("Ox"), attack("Elk"), attack("Ram"), ...logOf("result")]);
  expect(told.map(({ text }) => text)).toEqual(["You attacked with Ox, Elk and Ram.", "result"]);
});
