import type { JSX } from "preact";
import type { Props } from "./types";

/** The four steps to a win, and which of them the party has reached. */
export function Goal({ view }: Props): JSX.Element {
  const guarded = view.monsters.some(({ square }) => square === view.crown?.square);
  const lifted = Boolean(view.crown?.lifted);
  const steps: [step: string, done: boolean][] = [
    ["Find the Crown Vault", Boolean(view.crown)],
    ["Clear it of monsters", lifted || (Boolean(view.crown) && !guarded)],
    ["Lift the crown with a 5+", lifted],
    ["Carry it to the Entrance", view.phase === "escaped"],
  ];
  const now = steps.findIndex(([, done]) => !done);
  return (
    <ol class="okc-goal" aria-label="The way to win">
      {steps.map(([step, done], place) => (
        <li key={step} class={done ? "okc-done" : ""} aria-current={place === now && "step"}>
          {step}
        </li>
      ))}
    </ol>
  );
}
