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
  onEscape?: () => void;
}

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
      // A key held down must not throw for the next hero, or end its turn too.
      if (!event.repeat || event.key in ARROWS) action();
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
  const onBoard = target.matches("body, main") || Boolean(root.current?.contains(target));
  const arrow = ARROWS[key];
  if (arrow) return onBoard ? () => moveFocus(root, target, keys.home, arrow) : undefined;
  if (key === " ") return onBoard && !target.closest(".okc-menu") ? keys.onThrow : undefined;
  if (/^[1-4]$/.test(key)) return keys.onDie?.bind(null, Number(key) - 1);
  return { r: keys.onThrow, d: keys.onEnd, escape: keys.onEscape }[key.toLowerCase()];
}

function moveFocus(root: Root, from: Element, home: string, [right, down]: [number, number]): void {
  if (from.closest(".okc-menu")) {
    const next = right + down > 0 ? from.nextElementSibling : from.previousElementSibling;
    (next as HTMLElement | null)?.focus();
    return;
  }
  const square = SQUARES.find((name) => from.classList.contains(`okc-at-${name}`)) ?? home;
  focusSquare(root, shifted(square, right, down) ?? square);
}
