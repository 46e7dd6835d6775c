import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { AreYouSure } from "../../../pieces/AskFirst";
import { ThronesCard } from "../cards/ThronesCard";
import { copiesIn, type Deck, type PoolCard, replacesAgendas, withCopies } from "./deck";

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
  const [replacing, setReplacing] = useState(false);
  const change = (next: number): void => {
    if (next > 0 && replacesAgendas(deck, card)) setReplacing(true);
    else onChange(withCopies(deck, card, next));
  };
  const step = (verb: string, sign: string, next: number, allowed: boolean): JSX.Element => (
    <button
      type="button"
      aria-label={`${verb} ${card.face.name}`}
      aria-disabled={!allowed}
      data-repeats
      onClick={() => allowed && change(next)}
    >
      {sign}
    </button>
  );
  return (
    <span class={`thd-stepper ${copies ? "thd-held" : ""}`}>
      {step("Remove", "−", copies - 1, copies > 0)}
      <b>{copies}</b>
      {step("Add", "+", copies + 1, copies < card.limit)}
      {replacing && (
        <AreYouSure
          deed="Replace the agenda"
          warning={`${card.face.name} cannot share a deck with your present agenda, and would take its place.`}
          onSure={() => onChange(withCopies(deck, card, 1))}
          onClose={() => setReplacing(false)}
        />
      )}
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
