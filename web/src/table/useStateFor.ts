import { useState } from "preact/hooks";

/** State that is forgotten when its subject changes. */
export function useStateFor<T>(subject: string): [T | undefined, (value: T | undefined) => void] {
  const [state, setState] = useState<{ subject: string; value?: T }>();
  const value = state?.subject === subject ? state.value : undefined;
  return [value, (next) => setState({ subject, value: next })];
}
