import { useRef, useState } from "preact/hooks";
import { ApiError, get, messageOf, post } from "../api/http";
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
  const sendAll = async (first: number, moves: string[]): Promise<void> => {
    let id: number | undefined = first;
    for (const [index, move] of moves.entries()) {
      if (index > 0) {
        const now = await get<Snapshot>(`tables/${table}?since=${2 ** 30}`, token);
        id = now.decision?.moves.includes(move) ? now.decision.id : undefined;
      }
      if (id === undefined) return mark(first);
      // The decisions in the middle of a run are not the player's to answer.
      mark(index < moves.length - 1 ? Number.POSITIVE_INFINITY : id);
      await patiently(() => post(`tables/${table}/moves`, { decision: id, move }, token));
    }
  };
  const play = (...moves: string[]): void => {
    if (!decision || decision.id <= (sent.current[seat] ?? -1)) return;
    sendAll(decision.id, moves).catch((error) => {
      mark(-1);
      refused(messageOf(error));
    });
  };
  const sending = decision !== null && decision.id <= (answered[seat] ?? -1);
  return { moves: decision && !sending ? decision.moves : [], play };
}

/** The server applies a move once however often it is sent, so silence is worth a retry. */
async function patiently(send: () => Promise<unknown>): Promise<unknown> {
  for (let tries = 1; ; tries++) {
    try {
      return await send();
    } catch (error) {
      const passing = error instanceof ApiError && (error.status === 0 || error.status >= 500);
      if (!passing || tries === 6) throw error;
      await new Promise((resolve) => setTimeout(resolve, 500 * tries));
    }
  }
}
