import type { JSX } from "preact";
import { capitalised } from "../../api/words";
import type { Choosing } from "./choosing";
import { ChallengeIcon, Crest } from "./heraldry";
import { useTable } from "./table";
import { type Challenge, playerAt, type View } from "./types";
import { sayClaim } from "./words";
import "./clash.css";

/** Each side's STR, counting characters that are picked but not yet declared. */
export function runningStrength(
  view: View,
  { question, picks }: Choosing,
): [attack: number, defence: number] {
  if (!view.challenge) return [0, 0];
  const { attack, defence, attack_bonus, defence_bonus } = view.challenge;
  if (!picks.length) return [attack, defence];
  const picked = picks.reduce((sum, ref) => sum + (question?.strengths[ref] ?? 0), 0);
  return question?.kind === "attackers"
    ? [attack + picked + attack_bonus, defence]
    : [attack, defence + picked + defence_bonus];
}

export function Clash({ challenge }: { challenge: Challenge }): JSX.Element {
  const { view, session, choosing } = useTable();
  const { type, attacker, defender, target, claim, decided, winner } = challenge;
  const [attack, defence] = runningStrength(view, choosing);
  const sayPart = (seat: number, role: string): string => {
    const won = decided && winner === seat;
    if (seat !== defender || defender === target) return won ? "won" : role;
    return `${won ? "won " : ""}for ${session.name(target)}`;
  };
  const side = (seat: number, role: string, strength: number): JSX.Element => (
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
    <div class={`th-clash th-${type}`} role="status">
      {side(attacker, "attack", attack)}
      <span class="th-stakes">
        <b>
          <ChallengeIcon type={type} /> {capitalised(type)}
        </b>
        <small>{sayClaim(type, claim)}</small>
      </span>
      {side(defender, "defence", defence)}
    </div>
  );
}
