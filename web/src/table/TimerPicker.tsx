import type { JSX } from "preact";
import { Picker, Refused, TIMERS } from "../shell/fields";
import { useAction } from "../shell/useAction";
import type { Viewer } from "./useViewers";

export function TimerPicker({ host }: { host: Viewer }): JSX.Element {
  const action = useAction();
  return (
    <>
      <Picker
        legend="Time for each decision"
        value={host.snapshot.timer_seconds}
        choices={TIMERS}
        onPick={(seconds) => action.run(() => host.send("timer", { seconds }))}
      />
      <Refused error={action.error} />
    </>
  );
}
