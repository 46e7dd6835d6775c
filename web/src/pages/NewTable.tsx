import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { get } from "../api/http";
import { goTo, type Sitting, savedName, sitAtNewTable } from "../api/seating";
import type { GameInfo, Snapshot } from "../api/types";
import { capitalised } from "../api/words";
import { NameField, Picker, Refused, TIMERS } from "../shell/fields";
import { FileField, inBase64 } from "../shell/files";
import { OptionChange, OptionFields, type Schema } from "../shell/OptionFields";
import { Page, Trouble } from "../shell/Page";
import { useAction } from "../shell/useAction";
import { useGame } from "../shell/useGame";

type Options = Record<string, unknown>;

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
  const [options, setOptions] = useState<Options>({});
  const [bot, setBot] = useState("normal");
  const [timer, setTimer] = useState<number | null>(60);
  const [hints, setHints] = useState(false);
  const [file, setFile] = useState<File>();
  const [opened, setOpened] = useState<Sitting & { asked: string }>();
  const [fromPack, setFromPack] = useState<Options>({});
  const values = { ...preset?.options, ...fromPack, ...options };
  const packChanges = Object.entries(fromPack).filter(([name]) => !(name in options));
  const forgetPack = (): void => {
    setFromPack({});
    setOpened(undefined);
  };
  const open = async (): Promise<void> => {
    const pack_file = file && (await inBase64(file));
    const rules = { preset: preset?.name, options, pack_file };
    const wishes = { game: game.name, seats, ...rules, bot, hints, timer_seconds: timer };
    const asked = JSON.stringify([wishes, savedName()]);
    if (opened?.asked === asked && !opened.warnings.length) return goTo(opened.table);
    setOpened(undefined);
    const sitting = await sitAtNewTable(wishes, "Host");
    // Only the server can read a pack, so its options are known once the table is open.
    const unforeseen = file ? await optionsUnlike(values, sitting.table) : {};
    if (!sitting.warnings.length && !Object.keys(unforeseen).length) return goTo(sitting.table);
    setFromPack({ ...fromPack, ...unforeseen });
    setOpened({ ...sitting, asked });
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
            forgetPack();
          }}
        />
      )}
      {Object.keys(game.option_schema).length > 0 && (
        <details class="panel">
          <summary>Change single options</summary>
          <OptionFields
            schemas={game.option_schema}
            values={values}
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
        <FileField
          accept=".toml,.xlsx"
          onChoose={(chosen) => {
            setFile(chosen);
            forgetPack();
          }}
        >
          A pack, in TOML or a workbook, as written by fourcrowns pack export
        </FileField>
        <p>
          If the pack sets options, they hold unless you pick rules or options that change them.
        </p>
      </details>
      <Refused error={action.error} />
      {opened && opened.warnings.length > 0 && <LeftOut {...opened} />}
      {opened && packChanges.length > 0 && (
        <div class="panel stack-form" role="status">
          <strong>Your pack sets options.</strong>
          {packChanges.map(([name, value]) => (
            <OptionChange key={name} schema={game.option_schema[name] as Schema} value={value} />
          ))}
          <p>Keep them, or change them under “Change single options”. Then open the table.</p>
        </div>
      )}
      <div class="buttons">
        <button type="submit" class="button primary">
          Open the table
        </button>
      </div>
    </form>
  );
}

async function optionsUnlike(shown: Options, table: string): Promise<Options> {
  const { options } = await get<Snapshot>(`tables/${table}`);
  return Object.fromEntries(
    Object.entries(options).filter(([name, value]) => shown[name] !== value),
  );
}

function LeftOut({ table, warnings }: Sitting): JSX.Element {
  return (
    <div class="panel stack-form" role="alert">
      <strong>Part of your workbook was left out.</strong>
      {warnings.map((warning) => (
        <p class="notice" key={warning}>
          {capitalised(warning.replace(/^pack: /, ""))}
        </p>
      ))}
      <p>
        Mend it and choose it again, or <a href={`/table/${table}`}>play it as it is</a>.
      </p>
    </div>
  );
}
