import type { JSX } from "preact";
import { Icon } from "../../pieces/Icon";
import { useTable } from "./table";
import { capital } from "./types";

const PHASE_ICONS = {
  plot: "tied-scroll",
  draw: "card-draw",
  marshalling: "two-coins",
  challenges: "crossed-swords",
  dominance: "stone-throne",
  standing: "flying-flag",
  taxation: "scales",
};

export function Phases(): JSX.Element {
  const { round, phase, season } = useTable().view;
  return (
    <div class="th-phases">
      <b>{round ? `Round ${round}` : "Setup"}</b>
      <ol aria-label="Phases">
        {Object.entries(PHASE_ICONS).map(([name, icon]) => (
          <li key={name} aria-current={name === phase ? "step" : undefined}>
            <Icon name={icon} /> <span>{capital(name)}</span>
          </li>
        ))}
      </ol>
      {season !== "neither" && (
        <b class={`th-${season}`}>
          <Icon name={season === "summer" ? "sun" : "snowflake-1"} /> {capital(season)}
        </b>
      )}
    </div>
  );
}
