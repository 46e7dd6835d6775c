import type { JSX } from "preact";
import type { Props } from "./types";

/** The four steps to a win, and which of them the party has reached. */
export function Goal({ view: { steps_done, lift_needs } }: Props): JSX.Element {
  const steps = [
    "Find the Crown Vault",
    "Clear it of monsters",
    `Lift the crown with a ${lift_needs}+`,
    "Carry it to the Entrance",
  ];
  return (
    <ol class="okc-goal" aria-label="The way to win">
      {steps.map((step, place) => (
        <li
          key={step}
          class={place < steps_done ? "okc-done" : ""}
          aria-current={place === steps_done && "step"}
        >
          {step}
        </li>
      ))}
    </ol>
  );
}
