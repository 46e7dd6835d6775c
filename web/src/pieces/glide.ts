import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const TIMING = { duration: 450, easing: "cubic-bezier(.3,.7,.3,1)" };

const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion)").matches;

/** When `view` changes, elements with a data-glide key slide to their new place or are dealt in. */
export function useGlide(board: RefObject<HTMLElement | null>, view: unknown): void {
  const shown = useRef(view);
  const before = useRef<Map<string, DOMRect>>(undefined);
  const pieces = (): HTMLElement[] => [
    ...(board.current?.querySelectorAll<HTMLElement>("[data-glide]") ?? []),
  ];
  // Measured while rendering, when the page still shows the old view.
  if (shown.current !== view && board.current) {
    shown.current = view;
    before.current = new Map(
      pieces().map((piece) => [piece.dataset.glide ?? "", piece.getBoundingClientRect()]),
    );
  }
  useLayoutEffect(() => {
    const places = before.current;
    if (!places || prefersStillness()) return;
    for (const piece of pieces()) {
      for (const running of piece.getAnimations()) if (running.id === "glide") running.cancel();
      const from = places.get(piece.dataset.glide ?? "");
      const start = from ? offset(from, piece.getBoundingClientRect()) : "scale(.4) rotate(-12deg)";
      const frames = { transform: [start, "none"], opacity: [from ? 1 : 0, 1] };
      if (start) piece.animate(frames, { ...TIMING, id: "glide" });
    }
  }, [view]);
}

function offset(from: DOMRect, to: DOMRect): string {
  const x = from.x + from.width / 2 - to.x - to.width / 2;
  const y = from.y + from.height / 2 - to.y - to.height / 2;
  if (Math.hypot(x, y) < 2 || !to.width) return "";
  return `translate(${x}px, ${y}px) scale(${from.width / to.width})`;
}
