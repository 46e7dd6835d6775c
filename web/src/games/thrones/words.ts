import { capital, type Option, playerAt, type Question, type View } from "./types";

export const TIPS: Partial<Record<Question["kind"], string>> = {
  setup: "Pick a lit card. Right-click or hold any card to read it.",
  plot: "The coin is income, the diamond initiative and the shield claim.",
  "first-player": "The first player marshals and attacks first.",
  title: "You may not attack the title that yours supports.",
  marshal: "Gold that you keep counts for dominance, and is then lost.",
  challenge: "One of each type. Shown: each side's standing STR.",
  attackers: "They kneel, so they cannot defend later. The attacker wins a tie.",
  defenders: "Beat their STR to win. With no STR, you give them 1 power more.",
  support: "If you lose, the player you support still pays the claim.",
  stealth: "Only a character without Stealth can be bypassed.",
  claim: "Any of your characters may die, whether or not it took part.",
  deadly: "Deadly strikes whoever won the challenge.",
  action: "You are asked because a lit card can act now.",
  response: "A lit card can answer what has just happened.",
  save: "Discarding a duplicate saves its card.",
  shadows: "You will have this chance as each phase begins.",
  infamy: "Power on a card is safe from claim, and is lost with the card.",
  influence: "Any influence beyond the cost is lost.",
};

export function sayOption(option: Option, name: (seat: number) => string): string {
  return option.seat === null ? option.label : `${option.label} ${name(option.seat)}`;
}

export function sayPrice({ move, cost }: Option): string {
  if (cost === null) return "";
  return ` (${cost} ${move.startsWith("ambush") ? "influence" : "gold"})`;
}

/** For a hint, which knows the seats only by their Houses. */
export function sayMove(move: string, view: View): string | undefined {
  const option = view.prompt?.options.find((each) => each.move === move);
  const house = (seat: number): string =>
    `${capital(playerAt(view, seat).house)}, seat ${seat + 1}`;
  return option && sayOption(option, house);
}
