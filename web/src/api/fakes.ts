/** As much of a browser and a server as the unit tests need. */

import { vi } from "vitest";
import type { Snapshot } from "./types";

/** Gives the stored items, by their full keys. */
export function fakeStorage(): Record<string, string> {
  const items: Record<string, string> = Object.create({
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, text: string) => Object.assign(items, { [key]: text }),
    removeItem: (key: string) => delete items[key],
  });
  vi.stubGlobal("localStorage", items);
  return items;
}

type Answer = [status: number, body: unknown] | "silence";

/** Answers requests from the list, in order, and gives the bodies of those that were posted. */
export function fakeServer(...answers: Answer[]): unknown[] {
  const posted: unknown[] = [];
  vi.stubGlobal("fetch", async (_: string, { body }: RequestInit) => {
    if (body) posted.push(JSON.parse(String(body)));
    const answer = answers.shift() ?? "silence";
    if (answer === "silence") throw new TypeError("Failed to fetch");
    return Response.json(answer[1], { status: answer[0] });
  });
  return posted;
}

export const snapshotWith = (parts: object): Snapshot =>
  ({ table: "t", status: "playing", log: [], log_start: 0, chat: [], ...parts }) as never;
