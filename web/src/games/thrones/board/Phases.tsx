import type { JSX } from "preact";
import { capitalised } from "../../../api/words";
import { Icon } from "../../../pieces/Icon";
import { PhaseStrip } from "../../../pieces/PhaseStrip";
import { useBoard } from "../context";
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
  const { round, phase, season } = useBoard().view;
  const phases = Object.entries(PHASE_ICONS);
  if (phase === "epic")
    phases.splice(
      phases.findIndex(([name]) => name === "standing"),
      0,
      [phase, "swords-emblem"],
    );
  const seasons = season === "both" ? ["summer", "winter"] : season === "neither" ? [] : [season];
  return (
    <PhaseStrip
      round={round ? `Round ${round}` : "Setup"}
      phases={phases.map(([name, icon]) => ({
        name: capitalised(name),
        icon,
      }))}
      current={phases.findIndex(([name]) => name === phase)}
    >
      {seasons.map((each) => (
        <b key={each} class={`th-${each}`}>
          <Icon name={each === "summer" ? "sun" : "snowflake-1"} /> {capitalised(each)}
        </b>
      ))}
    </PhaseStrip>
  );
}
