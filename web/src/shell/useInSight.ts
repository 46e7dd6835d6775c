import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** For the answer to a press, which may lie beyond the screen: each new one is scrolled to. */
export function useInSight<T extends HTMLElement>(answer: unknown): RefObject<T | null> {
  const element = useRef<T>(null);
  useEffect(() => {
    if (answer) element.current?.scrollIntoView({ block: "nearest" });
  }, [answer]);
  return element;
}
