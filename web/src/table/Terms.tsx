import type { JSX } from "preact";
import type { GameInfo, Snapshot } from "../api/types";
import { capitalised } from "../api/words";

const spelt = (value: unknown): string =>
  typeof value === "boolean" ? (value ? "yes" : "no") : String(value ?? "any");

/** What a table is playing by, with every departure from its preset. */
export function Terms({ snapshot, game }: { snapshot: Snapshot; game: GameInfo }): JSX.Element {
  const preset = game.presets.find(({ name }) => name === snapshot.preset);
  const changes = Object.entries(snapshot.options)
    .filter(([name, value]) => preset?.options[name] !== value)
    .map(([name, value]) => `${capitalised(name.replaceAll("_", " "))}: ${spelt(value)}`);
  const seconds = snapshot.timer_seconds;
  const terms = [
    ...changes,
    snapshot.pack && `Cards: ${snapshot.pack}`,
    seconds ? `${seconds} seconds a decision` : "No timer",
  ];
  return (
    <div class="terms muted">
      <p>
        <b>{preset?.title} rules.</b> {preset?.summary}
      </p>
      <ul class="chips">
        {terms.filter(Boolean).map((term) => (
          <li key={term}>{term}</li>
        ))}
      </ul>
    </div>
  );
}
