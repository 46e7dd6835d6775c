import type { JSX } from "preact";
import { capitalised } from "../../../api/words";
import { ChallengeIcon, Crest } from "../cards/icons";
import { useBoard } from "../context";
import { type Challenge, playerAt } from "../types";
import { sayClaim, sayOutlook } from "../words";
import "./current-challenge.css";

export function CurrentChallenge({ challenge }: { challenge: Challenge }): JSX.Element {
  const { view, session, choosing } = useBoard();
  const { type, attacker, defender, target, claim, decided, winner } = challenge;
  const { question, forecast } = choosing;
  const { attack, defence } =
    forecast === undefined ? { attack: "…", defence: "…" } : (forecast ?? challenge);
  const defending = question?.kind !== "attackers" && choosing.picks.length > 0;
  const notes = forecast
    ? [...(defending ? [sayOutlook(forecast, defender)] : []), ...forecast.bonuses]
    : [];
  const sayPart = (seat: number, role: string): string => {
    const won = decided && winner === seat;
    if (seat !== defender || defender === target) return won ? "won" : role;
    return `${won ? "won " : ""}for ${session.name(target)}`;
  };
  const side = (seat: number, role: string, strength: number | string): JSX.Element => (
    <span class={`th-side th-${role} ${decided && winner === seat ? "th-winner" : ""}`}>
      <Crest house={playerAt(view, seat).house} />
      <span class="th-side-name">
        <b>{session.name(seat)}</b>
        <small>{sayPart(seat, role)}</small>
      </span>
      <strong key={strength}>{strength}</strong>
      <span class="unseen">STR</span>
    </span>
  );
  return (
    <div class={`th-current-challenge th-${type}`} role="status">
      {side(attacker, "attack", attack)}
      <span class="th-stakes">
        <b>
          <ChallengeIcon type={type} /> {capitalised(type)}
        </b>
        <small>{sayClaim(type, claim)}</small>
      </span>
      {side(defender, "defence", defence)}
      {question?.run && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <p class="th-forecast" tabIndex={0}>
          {notes.join(" · ")}
        </p>
      )}
    </div>
  );
}
