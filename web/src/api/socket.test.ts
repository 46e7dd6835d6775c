import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { fakeServer, fakeStorage, snapshotWith } from "./fakes";
import { fingerprint } from "./fingerprint";
import { keepPlace, placesAt } from "./places";
import { follow, type Live } from "./socket";

const PLACE = { seat: 0, token: "token", contribution: "share" };
let sockets: FakeSocket[];
let live: Live;
let stop: () => void;

class FakeSocket {
  sent: string[] = [];
  onopen?: () => void;
  onmessage?: (event: { data: string }) => void;
  onclose?: (event: { code: number; reason?: string }) => void;
  constructor() {
    sockets.push(this);
  }
  send(text: string): void {
    this.sent.push(text);
  }
  close(): void {}
}

const latest = (): FakeSocket => sockets.at(-1) as FakeSocket;
const push = (parts: object): void =>
  latest().onmessage?.({ data: JSON.stringify(snapshotWith(parts)) });
const hello = (): unknown => {
  latest().onopen?.();
  return JSON.parse(latest().sent[0] ?? "");
};

beforeEach(() => {
  sockets = [];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("location", { origin: "http://table" });
  fakeStorage();
  keepPlace("t", PLACE);
  stop = follow("t", PLACE, true, (news) => {
    live = news;
  });
});
afterEach(() => stop());

test("a hidden tab, whose timers run once a minute, keeps a healthy socket", () => {
  push({});
  for (let minute = 0; minute < 10; minute++) {
    vi.setSystemTime(Date.now() + 60_000);
    vi.advanceTimersToNextTimer();
    if (latest().sent.pop() === "ping") latest().onmessage?.({ data: "pong" });
  }
  expect([sockets.length, live.connected]).toEqual([1, true]);
});

test("a socket that answers no ping is replaced, and the log goes on from where it was", () => {
  push({ log: [{ text: "one" }], chat: [{ id: 0 }] });
  vi.advanceTimersByTime(17_000);
  expect([sockets.length, live.connected]).toEqual([2, false]);
  expect(hello()).toMatchObject({ since: 1 });
  push({ log_start: 1, log: [{ text: "two" }], chat: [{ id: 0 }, { id: 1 }] });
  expect(live.connected).toBe(true);
  expect(live.snapshot).toMatchObject({
    log: [{ text: "one" }, { text: "two" }],
    chat: [{ id: 0 }, { id: 1 }],
  });
});

test("a socket that never opens is given up on", () => {
  vi.advanceTimersByTime(15_000);
  expect(sockets).toHaveLength(2);
});

test("opening the table says that its player is there, and reconnecting does not", () => {
  expect(hello()).toMatchObject({ present: true });
  push({});
  latest().onclose?.({ code: 1012 });
  vi.advanceTimersByTime(1000);
  expect(hello()).toMatchObject({ present: false });
});

test("a lost seat is reported with its reason, and not tried again", () => {
  latest().onclose?.({ code: 4401, reason: "the host freed this seat" });
  vi.advanceTimersByTime(60_000);
  expect(sockets).toHaveLength(1);
  expect(live.error).toMatchObject({ status: 401, message: "The host freed this seat." });
});

test("a chat message leaves the very same view, so that a board keeps its selection", () => {
  push({ view: { hand: [1] } });
  const view = live.snapshot?.view;
  push({ view: { hand: [1] }, chat: [{ id: 0 }] });
  expect(live.snapshot?.view).toBe(view);
});

test.each([
  ["share", [{ contribution: "share" }], true],
  ["another's", [], undefined],
])(
  "the contribution is revealed only if the frozen hashes hold it: %s",
  async (frozen, sent, revealed) => {
    const posted = fakeServer([200, {}]);
    push({ status: "sealing", setup_hash: "s", commitments: [{ hash: fingerprint(frozen) }] });
    await vi.waitFor(() => expect(placesAt("t")[0]?.revealed).toBe(revealed));
    expect(posted).toEqual(sent);
  },
);
