import { capitalised, counted } from "../../api/words";
import type { Props } from "./types";

export const coins = (number: number): string => counted(number, "Coin");
export const rubies = (number: number): string => counted(number, "Ruby", "Rubies");

export function sayMove(move: string, { view, catalogue, session }: Props): string | undefined {
  const [verb = "", noun = "", more] = move.split(" ");
  const seat = view.families.findIndex(({ family }) => family === noun);
  const name = session.name(seat);
  const inPlay = catalogue.cards[view.revealed.at(-1)?.card ?? ""];
  const amount = Math.abs(catalogue.effects[view.effects[0] ?? ""]?.amount ?? 1);
  const words: Record<string, string> = {
    recruit: `Recruit ${more ? `the top card of level ${more}` : catalogue.cards[noun]?.name}`,
    move: `Move ${seat === session.seat ? "your" : `${name}'s`} Portrait ${more}`,
    rob: `Make ${name} lose ${amount > 1 ? rubies(amount) : "a Ruby"}`,
    bandit: `Send ${name} ${amount > 1 ? counted(amount, "Bandit") : "a Bandit"}`,
    target: `Aim it at ${name}`,
    option: capitalised(inPlay?.options[Number(noun) - 1] ?? ""),
    gain: `Gain a ${catalogue.effects[noun]?.name}`,
    spend: `Pay a ${catalogue.effects[noun]?.name}`,
    roll: "Roll the die",
  };
  return words[verb];
}
