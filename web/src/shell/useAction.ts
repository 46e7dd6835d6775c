import { useState } from "preact/hooks";
import { messageOf } from "../api/http";

interface Action {
  busy: boolean;
  error?: string;
  run: (work: () => Promise<unknown>) => void;
}

/** One request at a time, with its refusal kept for showing. */
export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, "run">>({ busy: false });
  const run: Action["run"] = (work) => {
    if (state.busy) return;
    setState({ busy: true });
    work().then(
      () => setState({ busy: false }),
      (error) => setState({ busy: false, error: messageOf(error) }),
    );
  };
  return { ...state, run };
}
