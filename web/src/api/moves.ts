import { isPassing, post } from "./http";
import type { Schemas } from "./types";
import { witnessMove } from "./witness";

const TRIES = 6;

export interface Mover {
  table: string;
  seat: number;
  token?: string;
}

/**
 * Sends the moves in order, each once the last is stored, and stops where one is no longer legal.
 * `answering` is told the last decision that the player should no longer be asked.
 */
export async function sendMoves(
  { table, seat, token }: Mover,
  first: number,
  moves: string[],
  answering: (decision: number) => void,
): Promise<void> {
  let id: number | undefined = first;
  for (const [index, move] of moves.entries()) {
    if (id === undefined) return answering(first);
    // The decisions in the middle of a run are not the player's to answer.
    answering(index < moves.length - 1 ? Number.POSITIVE_INFINITY : id);
    const following = moves[index + 1];
    const path = `tables/${table}/moves${following ? "?next=true" : ""}`;
    const body: Schemas["Play"] = { decision: id, move };
    const { decision }: Schemas["Played"] = await patiently(() => post(path, body, token));
    witnessMove(table, seat, id, move);
    id = following && decision?.moves.includes(following) ? decision.id : undefined;
  }
}

/** The server applies a move once however often it is sent, so silence is worth a retry. */
async function patiently<T>(send: () => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await send();
    } catch (error) {
      if (!isPassing(error) || tries === TRIES) throw error;
      await new Promise((resolve) => setTimeout(resolve, 500 * tries));
    }
  }
}
