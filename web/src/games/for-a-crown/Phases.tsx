import type { JSX } from "preact";
import { PhaseStrip } from "../../pieces/PhaseStrip";
import type { Props } from "./types";

export function Phases({ view, catalogue }: Props): JSX.Element {
  const last = view.round === catalogue.rounds || view.families.some(({ space }) => space === null);
  const cutShort = last && view.round < catalogue.rounds;
  const passes = view.round === 1 ? catalogue.opening_passes : 1;
  const pass = view.passes && passes > 1 ? ` ${passes - view.passes + 1} of ${passes}` : "";
  const phases = [`Recruit${pass}`, "Reveal", ...(last ? ["Score"] : [])];
  const current = view.scores ? 2 : view.passes ? 0 : 1;
  return (
    <PhaseStrip
      round={`Round ${view.round}${cutShort ? ", the last" : ` of ${catalogue.rounds}`}`}
      phases={phases.map((name) => ({ name }))}
      current={current}
    />
  );
}
