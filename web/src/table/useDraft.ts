import { useState } from "preact/hooks";
import { recall, remember } from "../api/memory";

/** State that outlasts its panel and a reload. It is cleared out with the table's other notes. */
export function useDraft<T>(table: string, name: string, blank: T): [T, (value: T) => void] {
  const key = `draft.${table}.${name}`;
  const [, redraw] = useState({});
  const keep = (value: T): void => {
    remember(key, value);
    redraw({});
  };
  return [recall<T>(key) ?? blank, keep];
}
