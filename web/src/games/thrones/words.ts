import type { ChallengeType, Forecast, Option, Props } from "./types";

/** A button's words, with the price if there is one. */
export function sayOption({ move, label, cost }: Option): string {
  if (move.startsWith("plot ")) return `Choose ${label}`;
  if (cost === null) return label;
  return `${label} (${cost} ${move.startsWith("ambush") ? "influence" : "gold"})`;
}

/** What the attacker gets by winning. */
export function sayClaim(type: ChallengeType, claim: number): string {
  if (!claim) return "no claim";
  const words = { military: "kills", intrigue: "discards", power: "steals" };
  return `${words[type]} ${claim}`;
}

/** For a defender. */
export function sayOutlook({ attack, defence, winner }: Forecast, defender: number): string {
  if (winner === null) return "Nobody would win";
  if (winner === defender) return "You would win";
  return attack === defence ? "You would lose: the attacker wins a tie" : "You would lose";
}

export function sayMove(move: string, { view, session }: Props): string | undefined {
  const option = view.prompt?.options.find((each) => each.move === move);
  if (!option || option.seat === null) return option?.label;
  return `${option.label} ${option.seat === session.seat ? "yourself" : session.name(option.seat)}`;
}
