import type { JSX } from "preact";
import { capitalised } from "../../api/words";
import { Icon } from "../../pieces/Icon";
import { PhaseStrip } from "../../pieces/PhaseStrip";
import { useTable } from "./table";
import "./phases.css";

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
    <PhaseStrip
      round={round ? `Round ${round}` : "Setup"}
      phases={Object.entries(PHASE_ICONS).map(([name, icon]) => ({
        name: capitalised(name),
        icon,
      }))}
      current={Object.keys(PHASE_ICONS).indexOf(phase)}
    >
      {season !== "neither" && (
        <b class={`th-${season}`}>
          <Icon name={season === "summer" ? "sun" : "snowflake-1"} /> {capitalised(season)}
        </b>
      )}
    </PhaseStrip>
  );
}
