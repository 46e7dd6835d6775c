import { HOW_TO_READ } from "../../../pieces/Piece";
import type { Question } from "../types";

/** Each is shown the first time that its kind of decision comes up. */
export const TIPS: Record<Question["kind"], string> = {
  setup: HOW_TO_READ,
  plot: "The coin is your gold, the diamond initiative, the shield claim.",
  "first-player": "The first player marshals first and attacks first.",
  title: "You may not attack the title that yours supports.",
  marshal: "Pay for lit cards. Gold left counts for dominance, then is lost.",
  host: "An attachment stays on its card, and leaves play with it.",
  challenge: "One of each type a round. Shown: your STR against theirs.",
  attackers: "They kneel, so they cannot defend later. You win a tie.",
  redirect: "Once a round. You need not be the target yourself.",
  "new-target": "Your attackers and the type of challenge stay the same.",
  stealth: "Only a character without Stealth can be bypassed.",
  defenders: "Beat their STR to win. No defence gives them 1 more power.",
  support: "If you lose, the player you support still pays the claim.",
  "take-over": "Once a round. You defend, and you pay the claim if you lose.",
  claim: "Any of your characters may die, whether or not it took part.",
  deadly: "More Deadly attackers than defenders kill, even if they lose.",
  stand: "A card that stands can join another challenge this round.",
  infamy: "Power on a card is safe from claim, and is lost with the card.",
  influence: "Any influence beyond the cost is lost.",
  action: "A lit card can act now. Pass to go on without it.",
  response: "A lit card can answer this, now or never.",
  save: "A save keeps it in play. A duplicate is discarded in its place.",
  cancel: "A cancelled ability does nothing, and its costs stay paid.",
  shadows: "Pay its cost to bring it out. You may as each phase begins.",
  order: "As first player you set the order. Each of them will happen.",
  subject: "It could answer what happened to any of the lit cards.",
  cards: "Pick a lit card, then confirm. The ability is shown in the middle.",
  search: "Only you can see what there is to choose from.",
  may: "This part of the ability is up to you.",
  either: "The ability does one of these, and you say which.",
  player: "The ability, shown in the middle, falls on whom you choose.",
  number: "Pick an amount for the card that is shown in the middle.",
  option: "The ability, shown in the middle, goes on with your pick.",
  winner: "The first player settles a tie for the throne.",
};

export const KEEP_PASSING = "Keep passing skips such moments for the rest of the round.";
