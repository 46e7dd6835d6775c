import type { Schemas } from "../../api/types";
import type { BoardProps } from "../../table/gameModule";

export type View = Schemas["old-kings-crown.View"];
export type Catalogue = Schemas["old-kings-crown.Catalogue"];
export type Hero = Schemas["old-kings-crown.HeroView"];
export type Monster = Schemas["old-kings-crown.MonsterView"];
export type HeroFace = Schemas["old-kings-crown.HeroFace"];
export type MonsterFace = Schemas["old-kings-crown.MonsterFace"];
export type RoomFace = Schemas["old-kings-crown.RoomFace"];
export type ItemFace = Schemas["old-kings-crown.ItemFace"];
export type LaterEffect = Schemas["old-kings-crown.LaterEffectFace"];
export type Props = BoardProps<View, Catalogue>;

export const heroOf = (catalogue: Catalogue, id: string): HeroFace =>
  catalogue.heroes[id] as HeroFace;
export const monsterOf = (catalogue: Catalogue, id: string): MonsterFace =>
  catalogue.monsters[id] as MonsterFace;
export const itemOf = (catalogue: Catalogue, id: string): ItemFace =>
  catalogue.items[id] as ItemFace;
export const roomAt = ({ view, catalogue }: Props, square: string): RoomFace | undefined =>
  catalogue.rooms[view.rooms[square] ?? ""];
export const kingOf = (catalogue: Catalogue): MonsterFace =>
  Object.values(catalogue.monsters).find((face) => face.kind === "king") as MonsterFace;

/** The effect that waits for a target, if one does. */
export const laterEffectOf = (view: View, catalogue: Catalogue): LaterEffect | undefined =>
  catalogue.later_effects[view.aiming?.effect ?? -1];

export const activeHero = (view: View): Hero | undefined =>
  view.heroes.find((hero) => hero.id === view.active);

/** The class that gives a hero its colour. */
export const colourOf = (view: View, id: string): string =>
  `okc-hero-${view.heroes.findIndex((hero) => hero.id === id)}`;
