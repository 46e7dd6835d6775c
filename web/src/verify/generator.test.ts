/** The test vectors of docs/fairness.md. */

import { bytesToHex } from "@noble/hashes/utils.js";
import { expect, test } from "vitest";
import { fingerprint } from "../api/fingerprint";
import { canonical, deriveKey, Stream } from "./generator";

const key = deriveKey("seed", fingerprint("setup"), ["one", "two"]);

test("a fingerprint is the SHA-256 of the text", () => {
  expect(fingerprint("seed")).toBe(
    "19b25856e1c150ca834cffc8b59b23adbd0ec0389e58eb22b3b64768098d002b",
  );
  expect(fingerprint("setup")).toBe(
    "8fb6d5f37e8055ce720bd0b1d56587f88c0071f285966ba17e72b2b12672aa73",
  );
});

test("the key mixes the seed, the setup and the contributions", () => {
  expect(bytesToHex(key)).toBe("ee042bc62b974557fb7707f6a168e8aee733c28fbaba63107f0385f4339f5355");
});

test("ten dice, which run on into a second block", () => {
  const stream = new Stream(key, "dice");
  const faces = Array.from({ length: 10 }, () => stream.below(6) + 1);
  expect(faces).toEqual([6, 2, 6, 2, 1, 6, 1, 6, 5, 5]);
});

test.each(["abcdefgh", "hgfedcba"])(
  "a shuffle of %s, whose first order does not count",
  (cards) => {
    expect(new Stream(key, "deck").shuffle([...cards]).join("")).toBe("eabgfhdc");
  },
);

test("a setup is hashed with sorted keys and no spaces", () => {
  const setup = { seats: 2, options: { b: [1, null], a: "x y" } };
  expect(canonical(setup)).toBe('{"options":{"a":"x y","b":[1,null]},"seats":2}');
});
