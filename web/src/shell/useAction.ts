import { useRef, useState } from "preact/hooks";
import { messageOf } from "../api/http";

interface Action {
  error?: string;
  run: (work: () => Promise<unknown>) => void;
  /** Drops the last refusal. */
  forget: () => void;
}

/** One request at a time, with its refusal kept for showing. */
export function useAction(): Action {
  const [error, setError] = useState<string>();
  const busy = useRef(false);
  const run: Action["run"] = (work) => {
    if (busy.current) return;
    busy.current = true;
    setError(undefined);
    work()
      .catch((refusal) => setError(messageOf(refusal)))
      .finally(() => {
        busy.current = false;
      });
  };
  return { error, run, forget: () => setError(undefined) };
}
