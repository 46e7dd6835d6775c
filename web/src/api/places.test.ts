import { expect, test, vi } from "vitest";
import { fakeStorage } from "./fakes";
import { recall, remember, storageRefused } from "./memory";
import { forgetPlace, keepPlace, myTables, noteVisit, placesAt, TABLES_KEPT } from "./places";
import { witnessFingerprint, witnessOf } from "./witness";

test("what a full storage refuses is reported, and kept for the tab until there is room", () => {
  fakeStorage();
  const setItem = vi.spyOn(Object.getPrototypeOf(localStorage), "setItem");
  setItem.mockImplementationOnce(() => {
    throw new DOMException("full", "QuotaExceededError");
  });
  expect([remember("deck", 1), recall("deck"), storageRefused()]).toEqual([false, 1, true]);
  expect([remember("deck", 2), recall("deck"), storageRefused()]).toEqual([true, 2, false]);
});

test("what was seen and typed at tables long past is cleared out", () => {
  const items = fakeStorage();
  keepPlace("mine", { seat: 0, token: "token" });
  witnessFingerprint("mine", "print");
  for (let table = 0; table < 3 * TABLES_KEPT; table++) {
    noteVisit(`watched${table}`);
    witnessFingerprint(`watched${table}`, "print");
    remember(`draft.watched${table}.chat`, "hello");
  }
  expect(Object.keys(items).filter((key) => key.includes("watched"))).toHaveLength(2 * TABLES_KEPT);
  expect(witnessOf("mine")).toBeDefined();
});

test("when a seat leaves a shared device, the other is unattended and the table stays listed", () => {
  fakeStorage();
  keepPlace("t", { seat: 0, token: "ann" });
  keepPlace("t", { seat: 1, token: "bea" });
  forgetPlace("t", "ann");
  expect([placesAt("t"), myTables()]).toEqual([
    [{ seat: 1, token: "bea", unattended: true }],
    ["t"],
  ]);
  forgetPlace("t", "bea");
  expect(myTables()).toEqual([]);
});
