import type { JSX } from "preact";
import { Card } from "../../pieces/Card";
import type { HeroFace, ItemFace, MonsterFace, RoomFace } from "./types";

/** For a pack that names no picture. */
export const heroIcon = (face: HeroFace): string => face.icon ?? "hooded-figure";
export const monsterIcon = (face: MonsterFace): string => face.icon ?? "evil-minion";
export const itemIcon = (face: ItemFace): string => face.icon ?? "swap-bag";
export const roomIcon = (face: RoomFace): string => face.icon ?? "dungeon-gate";

export function HeroCard({ face }: { face: HeroFace }): JSX.Element {
  return (
    <Card name={face.name} icon={heroIcon(face)} class="okc-hero-card" kind="hero">
      <b>{face.health} health.</b> {face.text}
    </Card>
  );
}

export function MonsterCard({ face }: { face: MonsterFace }): JSX.Element {
  return (
    <Card name={face.name} icon={monsterIcon(face)} class="okc-monster-card" kind={face.kind}>
      <b>
        Guard {face.guard}, health {face.health}, damage {face.damage}, speed {face.speed}.
      </b>{" "}
      {face.text}
    </Card>
  );
}

export function ItemCard({ face }: { face: ItemFace }): JSX.Element {
  return (
    <Card name={face.name} icon={itemIcon(face)} class="okc-item-card" kind="item">
      {face.text}
    </Card>
  );
}

export function RoomCard({ face }: { face: RoomFace }): JSX.Element {
  return (
    <Card name={face.name} icon={roomIcon(face)} class="okc-room-card" kind={face.kind}>
      {face.text}
    </Card>
  );
}
