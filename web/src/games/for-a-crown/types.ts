import type { LogEntry, Schemas } from "../../api/types";
import type { BoardProps } from "../../table/gameModule";

export type View = Schemas["for-a-crown.View"];
export type Catalogue = Schemas["for-a-crown.Catalogue"];
type Family = Schemas["for-a-crown.FamilyView"];
export type FamilyFace = Schemas["for-a-crown.FamilyFace"];
export type CardFace = Schemas["for-a-crown.CourtCardFace"];
export type Column = Schemas["for-a-crown.SquareColumn"];
export type Sleeve = Schemas["for-a-crown.Sleeve"];
type EffectFace = Schemas["for-a-crown.EffectFace"];
/** An id among the catalogue's effects. */
export type Effect = string;
export type Props = BoardProps<View, Catalogue>;

/** A card of the Square, by where it lies. With no row it is the top of the level's deck. */
export interface Offer {
  card: string | null;
  level: number;
  row?: number;
}

/** What the player has picked up and not yet acted on. */
export interface Held {
  offer?: Offer;
  portrait?: number;
  rival?: number;
}

export type Holding = Props & { held: Held; hold: (held: Held) => void };

/** What a log entry says that it changed. */
interface Facts {
  card?: string | null;
  level?: number;
  row?: number;
  new?: boolean;
  round?: number;
  face?: number;
  target?: number;
  from?: number;
  coins?: number;
  rubies?: number;
  bandits?: number;
  /** What the entry's own seat gained by it. */
  stolen_coins?: number;
  stolen_rubies?: number;
}

export const factsOf = (entry: LogEntry | undefined): Facts => (entry?.data ?? {}) as Facts;
export const familyAt = (view: View, seat: number): Family => view.families[seat] as Family;
export const columnAt = (view: View, level: number): Column => view.square[level - 1] as Column;
export const cardOf = (catalogue: Catalogue, id: string): CardFace =>
  catalogue.cards[id] as CardFace;
export const effectOf = (catalogue: Catalogue, id: Effect): EffectFace =>
  catalogue.effects[id] as EffectFace;
export const crestOf = ({ view, catalogue }: Props, seat: number): FamilyFace =>
  catalogue.families[familyAt(view, seat).family] as FamilyFace;

export const recruitMove = ({ card, level }: Offer): string =>
  card ? `recruit ${card}` : `recruit blind ${level}`;
