import { expect, test } from "vitest";
import type { CardFace } from "../types";
import type { PoolCard } from "./deck";
import { FIRST_SEARCH, find, type Search } from "./search";

function card(
  name: string,
  more: Partial<CardFace> = {},
  allowed = ["stark", "martell"],
): PoolCard {
  const lists = { houses: ["stark"], traits: [], crests: [], text: [], icons: [] };
  const face = { name, type: "character", cost: 2, unimplemented: false, ...lists, ...more };
  return { id: name, face, sets: ["Core"], houses_allowed: allowed } as PoolCard;
}

const POOL = [
  card("Ser Odo’s Héir", { traits: ["Knight"], icons: ["power"] }),
  card("Ash Levy", { text: ["Stand a Knight."], cost: 9 }),
  card("Knight of Oaks", { unimplemented: true }),
  card("Hedge Knight", { houses: [] }),
  card("Sand Inn", { houses: ["martell"], type: "location" }),
  card("Sun Oath", { houses: [], type: "event", cost: null }, ["martell"]),
];
const names = (search: Partial<Search>): string[] =>
  find(POOL, { ...FIRST_SEARCH, ...search }, "stark").map(({ id }) => id);

test("words match in any order, whatever their case, accents and apostrophes", () => {
  expect(names({ words: " HEIR odo's " })).toEqual(["Ser Odo’s Héir"]);
  expect(names({ words: "odo oak" })).toEqual([]);
});

test("titles come before traits and text, and implemented cards before the rest", () => {
  const inOrder = ["Hedge Knight", "Knight of Oaks", "Ash Levy", "Ser Odo’s Héir"];
  expect(names({ words: "knight" })).toEqual(inOrder);
});

test("one's own House takes in only the neutral cards that it may hold", () => {
  expect(names({})).toHaveLength(4);
  expect(names({ house: "neutral" })).toEqual(["Hedge Knight", "Sun Oath"]);
  expect(names({ house: "" })).toHaveLength(POOL.length);
});

test("each filter narrows the list", () => {
  expect(names({ cost: "6" })).toEqual(["Ash Levy"]);
  expect(names({ house: "", cost: "0" })).toEqual([]);
  expect(names({ icon: "power" })).toEqual(["Ser Odo’s Héir"]);
  expect(names({ house: "", type: "location" })).toEqual(["Sand Inn"]);
  expect(names({ set: "Moors" })).toEqual([]);
  expect(names({ implementedOnly: true })).not.toContain("Knight of Oaks");
});
