import type { JSX } from "preact";
import { remember } from "../api/memory";
import { savedName } from "../api/seating";

export function NameField(): JSX.Element {
  return (
    <label class="field">
      Your name
      <input
        type="text"
        maxLength={40}
        autocomplete="nickname"
        defaultValue={savedName()}
        onInput={(event) => remember("name", event.currentTarget.value.trim())}
      />
    </label>
  );
}

interface PickerProps<T> {
  legend: string;
  value: T;
  choices: { value: T; title: string; summary?: string }[];
  onPick: (value: T) => void;
}

/** Radio buttons, drawn as tiles. */
export function Picker<T>({ legend, value, choices, onPick }: PickerProps<T>): JSX.Element {
  return (
    <fieldset class={`picker ${choices[0]?.summary ? "wordy" : ""}`}>
      <legend>{legend}</legend>
      {choices.map((choice) => (
        <label key={choice.title}>
          <input
            type="radio"
            name={legend}
            checked={choice.value === value}
            onChange={() => onPick(choice.value)}
          />
          <b>{choice.title}</b>
          {choice.summary && <span>{choice.summary}</span>}
        </label>
      ))}
    </fieldset>
  );
}

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export const TIMERS: { value: number | null; title: string }[] = [
  { value: 30, title: "30 s" },
  { value: 60, title: "60 s" },
  { value: 120, title: "2 min" },
  { value: 300, title: "5 min" },
  { value: null, title: "None" },
];

/** Accepts UTF-8, UTF-16 with its mark, and Windows-1252, as the commands do. */
export async function readText(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0] ?? 0] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

export function RecordField({ onRead }: { onRead: (text: string) => void }): JSX.Element {
  return (
    <label class="field">
      A game's record
      <input
        type="file"
        accept=".json,application/json"
        onChange={({ currentTarget: { files } }) => files?.[0] && readText(files[0]).then(onRead)}
      />
    </label>
  );
}

export function Refused({ error }: { error?: string }): JSX.Element | null {
  return error ? (
    <p class="notice" role="alert">
      {error}
    </p>
  ) : null;
}
