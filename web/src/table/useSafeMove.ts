import { useRef } from "preact/hooks";
import { recall, remember } from "../api/memory";
import type { Snapshot } from "../api/types";

/** A move's spelling, without the numbers that tell copies apart. */
const plainly = (move: string): string => move.replace(/[#@]\d+/g, "").replaceAll("-", " ");

/** The words for the move of the seat's last time-out, as it stood in the view that offered it. */
export function useSafeMove(
  { table, seat, decision, view, safe_move }: Snapshot,
  say: (move: string, view: unknown) => string | undefined,
): string | undefined {
  const offered = useRef<{ seat: number | null; decision: number; view: unknown }>(undefined);
  const before = offered.current;
  if (decision) offered.current = { seat, decision: decision.id, view };
  if (!safe_move) return undefined;
  const key = `draft.${table}.safe-move.${seat}`; // that view is gone after a reload
  const said = recall<{ decision: number; words: string }>(key);
  if (said?.decision === safe_move.decision) return said.words;
  const seen = before?.seat === seat && before.decision === safe_move.decision;
  const words = (seen && say(safe_move.move, before.view)?.trim()) || plainly(safe_move.move);
  remember(key, { decision: safe_move.decision, words });
  return words;
}
