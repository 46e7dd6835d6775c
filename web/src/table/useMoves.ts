import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../api/http";
import { sendMoves } from "../api/moves";
import type { Snapshot } from "../api/types";

interface Moves {
  /** Empty from a click until the next decision arrives, so a double click sends one move. */
  moves: string[];
  play(...moves: string[]): void;
}

export function useMoves(
  snapshot: Snapshot,
  token: string | undefined,
  refused: (reason: string) => void,
): Moves {
  const { decision, table } = snapshot;
  // By seat, since decision ids are, and a hot-seat device plays several.
  const seat = snapshot.seat ?? -1;
  const sent = useRef<Record<number, number>>({});
  const [answered, setAnswered] = useState(sent.current);

  const mark = (id: number): void => {
    sent.current = { ...sent.current, [seat]: id };
    setAnswered(sent.current);
  };
  // Once the table has moved on, forget it: a server restored from a backup asks old ids again.
  useEffect(() => {
    const last = sent.current[seat] ?? -1;
    const passed = (decision?.id ?? Number.POSITIVE_INFINITY) > last;
    if (last >= 0 && passed) mark(-1);
  }, [seat, decision?.id]);
  const play = (...moves: string[]): void => {
    if (!decision || decision.id <= (sent.current[seat] ?? -1)) return;
    sendMoves({ table, seat, token }, decision.id, moves, mark).catch((error) => {
      mark(-1);
      refused(messageOf(error));
    });
  };
  const sending = decision !== null && decision.id <= (answered[seat] ?? -1);
  return { moves: decision && !sending ? decision.moves : [], play };
}
