import type { JSX } from "preact";
import { Card } from "../../pieces/Card";
import { Icon } from "../../pieces/Icon";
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

/** The cells of a 3 by 3 grid that have a pip, for each face. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

export function DieFace({ face }: { face: number }): JSX.Element {
  return (
    <svg class="okc-die-face" viewBox="0 0 12 12" aria-hidden="true">
      {[...(PIPS[face - 1] ?? "")].map(Number).map((cell) => (
        <circle key={cell} cx={3 + 3 * (cell % 3)} cy={3 + 3 * Math.floor(cell / 3)} r="1.15" />
      ))}
    </svg>
  );
}

export function Cover(): JSX.Element {
  return (
    <div class="okc-cover">
      <DieFace face={5} />
      <span class="okc-tile okc-entrance">
        <Icon name="visored-helm" />
      </span>
      <span class="okc-tile okc-vault">
        <Icon name="crown" />
      </span>
      <span class="okc-tile okc-lair">
        <Icon name="crowned-skull" />
      </span>
      <DieFace face={6} />
    </div>
  );
}
