import { expect, test, vi } from "vitest";
import { get } from "./http";

test.each([
  [502, "The server cannot be reached."],
  [413, "That is too large to send."],
  [403, "The request failed with status 403."],
])("a proxy's %i, which has no JSON, is put into words", async (status, words) => {
  vi.stubGlobal("fetch", async () => new Response("<html>", { status }));
  await expect(get("/games")).rejects.toThrow(words);
});
