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
