import type { JSX } from "preact";
import type { GameInfo, Snapshot } from "../api/types";
import { OptionChange, type Schema } from "../shell/OptionFields";

/** What a table is playing by, with every departure from its preset. */
export function TableSettings({
  snapshot,
  game,
}: {
  snapshot: Snapshot;
  game: GameInfo;
}): JSX.Element {
  const preset = game.presets.find(({ name }) => name === snapshot.preset);
  const changes = Object.entries(snapshot.options).filter(
    ([name, value]) => preset?.options[name] !== value,
  );
  const shared = snapshot.seats.filter((seat) => seat.person).length > 1; // alone, one has hints
  const seconds = snapshot.timer_seconds;
  return (
    <div class="table-settings muted">
      <p>
        <b>{preset?.title} rules.</b> {preset?.summary}
      </p>
      {changes.map(([name, value]) => (
        <OptionChange key={name} schema={game.option_schema[name] as Schema} value={value} />
      ))}
      <ul class="chips">
        {snapshot.pack && <li>The host's cards: {snapshot.pack}</li>}
        <li>{seconds ? `${seconds} seconds a decision` : "No timer"}</li>
        {shared && snapshot.hints && <li>Hints allowed</li>}
      </ul>
    </div>
  );
}
