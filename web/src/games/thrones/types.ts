import type { Schemas } from "../../api/types";
import type { BoardProps } from "../../table/gameModule";

export type View = Schemas["thrones.View"];
export type Catalogue = Schemas["thrones.Catalogue"];
export type CardFace = Schemas["thrones.CardFace"];
type TitleFace = Schemas["thrones.TitleFace"];
export type Player = Schemas["thrones.PlayerView"];
export type PieceView = Schemas["thrones.PieceView"];
export type Challenge = Schemas["thrones.ChallengeView"];
export type Question = Schemas["thrones.Prompt"];
export type Forecast = Schemas["thrones.Forecast"];
export type Option = Schemas["thrones.PromptOption"];
export type HouseId = Player["house"];
export type ChallengeType = Challenge["type"];
export type Props = BoardProps<View, Catalogue>;

export const playerAt = (view: View, seat: number): Player => view.players[seat] as Player;
export const cardOf = (catalogue: Catalogue, id: string): CardFace =>
  catalogue.cards[id] as CardFace;
export const titleOf = (catalogue: Catalogue, id: string): TitleFace =>
  catalogue.titles[id] as TitleFace;

/** How many copies there are of each card, in order of first appearance. */
export function copiesOf(cards: string[]): [id: string, copies: number][] {
  const copies = new Map<string, number>();
  for (const id of cards) copies.set(id, (copies.get(id) ?? 0) + 1);
  return [...copies];
}
