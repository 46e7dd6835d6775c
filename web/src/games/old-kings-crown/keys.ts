import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { SQUARES, shifted } from "./squares";

const ARROWS: Record<string, [right: number, down: number]> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};

type Root = RefObject<HTMLElement | null>;

interface Keys {
  /** Where the arrows start from. */
  home: string;
  /** Each is left out while it does nothing, and the key keeps its usual meaning. */
  onThrow?: () => void;
  onEnd?: () => void;
  onDie?: (place: number) => void;
  onHint?: () => void;
  onEscape?: () => void;
}

export const squareOf = (element: Element): string | undefined =>
  SQUARES.find((name) => element.classList.contains(`okc-at-${name}`));

export function focusSquare(root: Root, square: string): void {
  root.current?.querySelector<HTMLElement>(`.okc-at-${square}`)?.focus({ preventScroll: true });
}

/** The board's shortcuts, which the rules page lists. */
export function useKeys(root: Root, keys: Keys): void {
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const target = event.target as HTMLElement;
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (target.closest("input, textarea, select, dialog")) return;
      const action = actionFor(event.key, target, root, keys);
      if (!action) return;
      event.preventDefault();
      action();
    };
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  });
}

function actionFor(
  key: string,
  target: HTMLElement,
  root: Root,
  keys: Keys,
): (() => void) | undefined {
  const reading = target.closest(".side"); // where the arrows and the space bar scroll
  const arrow = ARROWS[key];
  if (arrow) return reading ? undefined : () => moveFocus(root, target, keys.home, arrow);
  if (key === " ") return reading || target.closest(".okc-menu") ? undefined : keys.onThrow;
  if (/^[1-4]$/.test(key)) return keys.onDie?.bind(null, Number(key) - 1);
  return { r: keys.onThrow, d: keys.onEnd, h: keys.onHint, escape: keys.onEscape }[
    key.toLowerCase()
  ];
}

function moveFocus(root: Root, from: Element, home: string, [right, down]: [number, number]): void {
  if (from.closest(".okc-menu")) {
    const next = right + down > 0 ? from.nextElementSibling : from.previousElementSibling;
    (next as HTMLElement | null)?.focus();
    return;
  }
  const square = squareOf(from) ?? home;
  focusSquare(root, shifted(square, right, down) ?? square);
}
