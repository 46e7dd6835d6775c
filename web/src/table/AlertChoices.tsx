import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { remember } from "../api/memory";
import { Refused } from "../shell/fields";
import { type Alert, chime, tryNotifications, wants } from "./alerts";

const LABELS: Record<Alert, string> = {
  sound: "Play a quiet sound",
  notification: "Notify me if this tab is hidden",
};

/** Switching one on gives a sample of it. */
export function AlertChoices(): JSX.Element {
  const [{ trouble }, setTried] = useState<{ trouble?: string }>({});
  const choose = async (alert: Alert, on: boolean): Promise<void> => {
    if (on && alert === "sound") chime();
    const why = on && alert === "notification" ? await tryNotifications() : undefined;
    remember(`alerts.${alert}`, on && !why);
    setTried({ trouble: why });
  };
  return (
    <fieldset>
      <legend>When it is my turn</legend>
      {(["sound", "notification"] as const).map((alert) => (
        <label key={alert} class="tick">
          <input
            type="checkbox"
            checked={wants(alert)}
            onChange={(event) => choose(alert, event.currentTarget.checked)}
          />
          {LABELS[alert]}
        </label>
      ))}
      <Refused error={trouble} />
    </fieldset>
  );
}
