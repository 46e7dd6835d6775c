import type { JSX } from "preact";
import { ThronesCard } from "../faces";
import { copiesIn, type Deck, type PoolCard, withCopies } from "./deck";

export interface Editing {
  deck: Deck;
  onChange: (deck: Deck) => void;
}

interface SelectProps {
  label: string;
  value: string;
  choices: (readonly [value: string, title: string])[];
  onPick: (value: string) => void;
}

export function Select({ label, value, choices, onPick }: SelectProps): JSX.Element {
  return (
    <label class="field thd-field">
      <span>{label}</span>
      <select value={value} onChange={(event) => onPick(event.currentTarget.value)}>
        {choices.map(([each, title]) => (
          <option key={each} value={each}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The buttons stay enabled at their limits, so that the keyboard keeps its place. */
export function Stepper({ card, deck, onChange }: Editing & { card: PoolCard }): JSX.Element {
  const copies = copiesIn(deck, card.id);
  const step = (verb: string, sign: string, next: number, allowed: boolean): JSX.Element => (
    <button
      type="button"
      aria-label={`${verb} ${card.face.name}`}
      aria-disabled={!allowed}
      onClick={() => allowed && onChange(withCopies(deck, card, next))}
    >
      {sign}
    </button>
  );
  return (
    <span class={`thd-stepper ${copies ? "thd-held" : ""}`}>
      {step("Remove", "−", copies - 1, copies > 0)}
      <b>{copies}</b>
      {step("Add", "+", copies + 1, copies < card.limit)}
    </span>
  );
}

export function CloseUp({ card }: { card: PoolCard }): JSX.Element {
  return (
    <>
      <ThronesCard face={card.face} whole />
      <p class="muted">{[...card.sets, ...card.tournament].join(" · ")}</p>
    </>
  );
}
