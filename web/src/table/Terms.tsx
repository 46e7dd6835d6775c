import type { JSX } from "preact";
import type { GameInfo, Snapshot } from "../api/types";

/** What a table is playing by, with every departure from its preset. */
export function Terms({ snapshot, game }: { snapshot: Snapshot; game: GameInfo }): JSX.Element {
  const preset = game.presets.find(({ name }) => name === snapshot.preset);
  const changes = Object.entries(snapshot.options)
    .filter(([name, value]) => preset?.options[name] !== value)
    .map(([name, value]) => `${name.replaceAll("_", " ")}: ${value ?? "any"}`);
  const seconds = snapshot.timer_seconds;
  return (
    <p class="muted">
      <b>{preset?.title} rules.</b> {preset?.summary}
      {changes.length > 0 && ` Changed: ${changes.join(", ")}.`}
      {snapshot.pack && ` Cards: ${snapshot.pack}.`}
      {seconds ? ` ${seconds} seconds for each decision.` : " No timer."}
    </p>
  );
}
