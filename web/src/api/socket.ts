import { fingerprint } from "./fingerprint";
import { ApiError, post } from "./http";
import { markPlace, type Place } from "./places";
import type { Snapshot } from "./types";
import { witness } from "./witness";

const TICK_MS = 2000;
const PING_MS = 10_000;
const PONG_MS = 4000;
/** Close codes after which trying again cannot help. */
const FINAL = [4400, 4401, 4404, 4409];

export interface Live {
  /** Its log and chat are whole. */
  snapshot?: Snapshot;
  /** When it arrived, by performance.now(): the device's own clock may be wrong. */
  heardAt: number;
  connected: boolean;
  error?: ApiError;
}

/**
 * Follows a table as one viewer, reconnecting whenever the socket drops. Returns how to stop.
 * `arriving` says that the seat's player has just opened the table, and takes it back from a bot.
 */
export function follow(
  table: string,
  place: Place | undefined,
  arriving: boolean,
  tell: (live: Live) => void,
): () => void {
  let live: Live = { connected: true, heardAt: 0 };
  let socket: WebSocket | undefined;
  let lastSign = 0;
  let askedAt: number | undefined; // the server has been silent since we asked it something
  let retry: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;
  const update = (news: Partial<Live>): void => {
    live = { ...live, ...news };
    tell(live);
  };
  const hangUp = (): void => {
    clearTimeout(retry);
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    socket = undefined;
  };
  const drop = (error?: ApiError): void => {
    hangUp();
    update({ connected: false, error });
    if (!error) retry = setTimeout(connect, Math.min(5000, 400 * 2 ** failures++));
  };
  const connect = (): void => {
    askedAt = Date.now() + PING_MS; // a handshake may be slow
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/tables/${table}/live`);
    const since = live.snapshot?.log.length ?? 0;
    const hello = { token: place?.token, since, present: arriving && !live.snapshot };
    socket.onopen = () => socket?.send(JSON.stringify(hello));
    socket.onclose = ({ code, reason }) =>
      drop(FINAL.includes(code) ? new ApiError(reason, code - 4000) : undefined);
    socket.onmessage = ({ data }) => {
      lastSign = Date.now();
      askedAt = undefined;
      if (data === "pong") return;
      const pushed: Snapshot = JSON.parse(data);
      failures = 0;
      keepAndReveal(pushed, place);
      const snapshot = merged(live.snapshot, pushed);
      update({ snapshot, connected: true, heardAt: performance.now() });
    };
  };
  // A phone that froze the page leaves a socket that looks open and is not. Silence alone proves
  // nothing, since a hidden tab's timers may run once a minute: only a ping left unanswered does.
  const watchdog = setInterval(() => {
    if (!socket) return;
    if (askedAt !== undefined) {
      if (Date.now() - askedAt >= PONG_MS) drop();
    } else if (Date.now() - lastSign > PING_MS) {
      askedAt = Date.now();
      socket.send("ping");
    }
  }, TICK_MS);
  connect();
  return () => {
    clearInterval(watchdog);
    hangUp();
  };
}

function merged(old: Snapshot | undefined, pushed: Snapshot): Snapshot {
  if (!old) return pushed;
  const heard = old.chat.at(-1)?.id ?? -1;
  // Keeping what is unchanged lets a board keep its selection through a chat message.
  const same = JSON.stringify(old.view) === JSON.stringify(pushed.view);
  return {
    ...pushed,
    view: same && old.decision?.id === pushed.decision?.id ? old.view : pushed.view,
    log: [...old.log.slice(0, pushed.log_start), ...pushed.log],
    chat: [...old.chat, ...pushed.chat.filter(({ id }) => id > heard)],
  };
}

/** Reveal only once the frozen setup and everyone's hashes, ours among them, are written down. */
function keepAndReveal(snapshot: Snapshot, place: Place | undefined): void {
  const seen = witness(snapshot);
  const contribution = place?.contribution;
  if (snapshot.status !== "sealing" || !contribution) return;
  if (seen.commitments?.some(({ hash }) => hash === fingerprint(contribution))) {
    // A late reveal is refused, and the record says that it was left out.
    post(`tables/${snapshot.table}/reveal`, { contribution }, place.token).then(
      () => markPlace(snapshot.table, place.token, { revealed: true }),
      () => undefined,
    );
  }
}
