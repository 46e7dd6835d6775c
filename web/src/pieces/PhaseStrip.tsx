import type { ComponentChildren, JSX } from "preact";
import { Icon } from "./Icon";
import "./phase-strip.css";

interface Props {
  round: string;
  /** On a narrow board an icon stands in for its name, but for the current phase. */
  phases: { name: string; icon?: string }[];
  current: number;
  children?: ComponentChildren;
}

export function PhaseStrip({ round, phases, current, children }: Props): JSX.Element {
  return (
    <div class="phase-strip">
      <b>{round}</b>
      <ol aria-label="Phases">
        {phases.map(({ name, icon }, place) => (
          <li key={place} aria-current={place === current ? "step" : undefined}>
            {icon && <Icon name={icon} />} <span>{name}</span>
          </li>
        ))}
      </ol>
      {children}
    </div>
  );
}
