import type { JSX } from "preact";
import { remember } from "../api/memory";
import { savedName } from "../api/seating";
import { useInSight } from "./useInSight";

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

export const TIMERS: { value: number | null; title: string }[] = [
  { value: 30, title: "30 s" },
  { value: 60, title: "60 s" },
  { value: 120, title: "2 min" },
  { value: 300, title: "5 min" },
  { value: null, title: "None" },
];

export function Refused({ error }: { error?: string }): JSX.Element | null {
  const notice = useInSight<HTMLParagraphElement>(error);
  return error ? (
    <p ref={notice} class="notice" role="alert">
      {error}
    </p>
  ) : null;
}
