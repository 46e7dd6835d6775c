import { fingerprint } from "../verify/generator";
import { ApiError, post } from "./http";
import { type Place, witness } from "./memory";
import type { Snapshot } from "./types";

const TICK_MS = 2000;
const PING_MS = 10_000;
const SILENCE_MS = 20_000;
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

/** Follows a table as one viewer, reconnecting whenever the socket drops. Returns how to stop. */
export function follow(
  table: string,
  place: Place | undefined,
  tell: (live: Live) => void,
): () => void {
  let live: Live = { connected: true, heardAt: 0 };
  let socket: WebSocket | undefined;
  let lastSign = 0;
  let retry = 0;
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
    if (!error) retry = window.setTimeout(connect, Math.min(5000, 400 * 2 ** failures++));
  };
  const connect = (): void => {
    lastSign = Date.now();
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/tables/${table}/live`);
    const hello = { token: place?.token, since: live.snapshot?.log.length ?? 0 };
    socket.onopen = () => socket?.send(JSON.stringify(hello));
    socket.onclose = ({ code, reason }) =>
      drop(FINAL.includes(code) ? new ApiError(reason, code - 4000) : undefined);
    socket.onmessage = ({ data }) => {
      lastSign = Date.now();
      if (data === "pong") return;
      const pushed: Snapshot = JSON.parse(data);
      failures = 0;
      keepAndReveal(pushed, place);
      const snapshot = merged(live.snapshot, pushed);
      update({ snapshot, connected: true, heardAt: performance.now() });
    };
  };
  // A phone that froze the page leaves a socket that looks open and is not.
  const watchdog = setInterval(() => {
    const silence = Date.now() - lastSign;
    if (socket && silence > SILENCE_MS) drop();
    else if (socket?.readyState === WebSocket.OPEN && silence > PING_MS) socket.send("ping");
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
    post(`tables/${snapshot.table}/reveal`, { contribution }, place.token).catch(() => undefined);
  }
}
