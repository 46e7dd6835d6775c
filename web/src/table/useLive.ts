import { useEffect, useState } from "preact/hooks";
import { ApiError, post } from "../api/http";
import { type Place, witness } from "../api/memory";
import type { Snapshot } from "../api/types";
import { fingerprint } from "../verify/generator";

interface Live {
  /** Its log is whole, from the first entry. */
  snapshot?: Snapshot;
  connected: boolean;
  /** The server has refused this viewer for good. */
  error?: string;
}

/** The table as the server pushes it. The socket is opened again whenever it drops. */
export function useLive(id: string, place: Place | undefined): Live {
  const [live, setLive] = useState<Live>({ connected: true });
  useEffect(() => {
    let log: Snapshot["log"] = [];
    let socket: WebSocket;
    let retry = 0;
    let failures = 0;
    const connect = (): void => {
      socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/tables/${id}/live`);
      socket.onopen = () => socket.send(JSON.stringify({ token: place?.token, since: log.length }));
      socket.onmessage = ({ data }) => {
        const pushed: Snapshot = JSON.parse(data);
        failures = 0;
        log = [...log.slice(0, pushed.log_start), ...pushed.log];
        keepAndReveal(pushed, place);
        setLive({ snapshot: { ...pushed, log }, connected: true });
      };
      socket.onclose = ({ code, reason }) => {
        const error = code >= 4400 ? new ApiError(reason, code - 4000).message : undefined;
        setLive((old) => ({ ...old, connected: false, error }));
        if (!error) retry = window.setTimeout(connect, Math.min(5000, 250 * 2 ** failures++));
      };
    };
    connect();
    return () => {
      clearTimeout(retry);
      socket.onclose = null;
      socket.close();
    };
  }, [id, place?.token]);
  return live;
}

/** Reveal only once the frozen setup and everyone's hashes, ours among them, are written down. */
function keepAndReveal(snapshot: Snapshot, place: Place | undefined): void {
  const seen = witness(snapshot);
  if (snapshot.status !== "sealing" || !place) return;
  if (seen.commitments?.some(({ hash }) => hash === fingerprint(place.contribution))) {
    const body = { contribution: place.contribution };
    // A late reveal is refused, and the record says that it was left out.
    post(`tables/${snapshot.table}/reveal`, body, place.token).catch(() => undefined);
  }
}
