import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/**
 * Parts of a crowded board scroll. At each `occasion`, they all show their first lit piece,
 * or the unread news above it.
 */
export function useLitInView(board: RefObject<HTMLElement | null>, occasion: unknown): void {
  useLayoutEffect(() => {
    const lit = [...(board.current?.querySelectorAll(".lit, [data-unread]") ?? [])];
    for (const piece of lit.reverse())
      piece.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [occasion]);
}
