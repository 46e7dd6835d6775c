import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { openTable } from "../api/seating";
import type { GameInfo } from "../api/types";
import { capitalised } from "../api/words";
import { NameField, Picker, Refused, TIMERS } from "./fields";
import { FileField, readText } from "./files";
import { OptionFields } from "./OptionFields";
import { Page, Trouble } from "./Page";
import { useAction } from "./useAction";
import { useGame } from "./useGame";

export function NewTable({ name }: { name: string }): JSX.Element {
  const { game, error } = useGame(name);
  if (error) return <Trouble message={error} />;
  return (
    <Page title="Set up a table" game={name} narrow>
      {game && <Form game={game} />}
    </Page>
  );
}

function Form({ game }: { game: GameInfo }): JSX.Element {
  const action = useAction();
  const [seats, setSeats] = useState(game.default_seats);
  const [preset, setPreset] = useState(game.presets[0]);
  const [options, setOptions] = useState<Record<string, unknown>>({});
  const [bot, setBot] = useState("normal");
  const [timer, setTimer] = useState<number | null>(60);
  const [hints, setHints] = useState(false);
  const [file, setFile] = useState<File>();
  const open = async (): Promise<void> => {
    const pack = file && (await readText(file));
    const rules = { preset: preset?.name, options, pack };
    await openTable({ game: game.name, seats, ...rules, bot, hints, timer_seconds: timer }, false);
  };
  return (
    <form
      class="stack-form"
      onSubmit={(event) => {
        event.preventDefault();
        action.run(open);
      }}
    >
      <div>
        <p class="eyebrow">Set up a table</p>
        <h1>{game.title}</h1>
      </div>
      <NameField />
      {game.seat_counts.length > 1 && (
        <Picker
          legend="Seats"
          value={seats}
          choices={game.seat_counts.map((value) => ({ value, title: String(value) }))}
          onPick={setSeats}
        />
      )}
      {game.presets.length > 1 && (
        <Picker
          legend="Rules"
          value={preset}
          choices={game.presets.map((value) => ({ ...value, value }))}
          onPick={(picked) => {
            setPreset(picked);
            setOptions({});
          }}
        />
      )}
      {Object.keys(game.option_schema).length > 0 && (
        <details class="panel">
          <summary>Change single options</summary>
          <OptionFields
            schemas={game.option_schema}
            values={{ ...preset?.options, ...options }}
            onChange={(name, value) => setOptions({ ...options, [name]: value })}
          />
        </details>
      )}
      <Picker
        legend="Bots in the empty seats"
        value={bot}
        choices={game.bots.map((value) => ({ value, title: capitalised(value) }))}
        onPick={setBot}
      />
      <Picker legend="Time for each decision" value={timer} choices={TIMERS} onPick={setTimer} />
      <label class="tick">
        <input type="checkbox" checked={hints} onChange={() => setHints(!hints)} />
        Allow hints among people. Alone with bots, you always have them.
      </label>
      <details class="panel">
        <summary>Play with your own cards</summary>
        <FileField accept=".toml" onChoose={setFile}>
          A pack, as written by fourcrowns pack export
        </FileField>
      </details>
      <Refused error={action.error} />
      <div class="buttons">
        <button type="submit" class="button primary">
          Open the table
        </button>
      </div>
    </form>
  );
}
