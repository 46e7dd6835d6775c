import type { Schemas } from "../../api/types";
import type { BoardProps } from "../../table/gameModule";

export type View = Schemas["call-of-the-cards.View"];
export type Catalogue = Schemas["call-of-the-cards.Catalogue"];
export type Racer = Schemas["call-of-the-cards.RacerView"];
export type CardFace = Schemas["call-of-the-cards.CardFace"];
export type QuestFace = Schemas["call-of-the-cards.QuestFace"];
export type Props = BoardProps<View, Catalogue>;

/** With the card that the player has picked up, and a way to pick up another. */
export type Picking = Props & { picked?: string; onPick: (id: string) => void };

export const racerAt = (view: View, seat: number): Racer => view.players[seat] as Racer;
export const cardOf = (catalogue: Catalogue, id: string): CardFace =>
  catalogue.cards[id] as CardFace;
export const questOf = (catalogue: Catalogue, id: string): QuestFace =>
  catalogue.quests[id] as QuestFace;

/** A card with its cost for this player, which abilities may have changed. */
export function priced(
  view: View,
  catalogue: Catalogue,
  id: string,
): CardFace & { printedCost: number } {
  const face = cardOf(catalogue, id);
  return { ...face, cost: view.prices[id] ?? face.cost, printedCost: face.cost };
}

/** Each card once, with how many copies there are. */
export function stacks(cards: string[]): [id: string, copies: number][] {
  return [...new Set(cards)].map((id) => [id, cards.filter((card) => card === id).length]);
}
