import type { JSX } from "preact";
import { Card } from "../../pieces/Card";
import { Icon } from "../../pieces/Icon";
import type { CardFace, QuestFace } from "./types";

const PLAIN_ICONS = { gold: "two-coins", companion: "visored-helm", artifact: "gems" };

/** `bonus` is what the party adds to a companion in play. */
export function DeckCard({ face, bonus = 0 }: { face: CardFace; bonus?: number }): JSX.Element {
  return (
    <Card
      name={face.name}
      icon={face.icon ?? PLAIN_ICONS[face.kind]}
      class={`cc-${face.kind} cc-cost-${face.cost}`}
      cost={face.kind === "gold" ? undefined : face.cost}
      strength={face.kind === "companion" ? face.power + bonus : undefined}
      kind={face.kind}
    >
      {face.text || `Adds ${face.power} Power to your party.`}
    </Card>
  );
}

export function QuestCard({ face }: { face: QuestFace }): JSX.Element {
  return (
    <Card
      name={face.name}
      icon={face.icon ?? "treasure-map"}
      class="cc-quest"
      strength={face.power}
      cost={
        <>
          <Icon name="round-star" />
          <span>{face.vp}</span>
        </>
      }
      kind="quest"
    >
      Needs <b>{face.power} Power</b>.<br />
      Gives <b>{face.vp} VP</b>.
    </Card>
  );
}

export function describe(face: CardFace): string {
  if (face.kind === "gold") return "Gold";
  const power = face.kind === "companion" ? `${face.power} Power` : "artifact";
  return `${face.name}, ${face.cost} Gold, ${power}. ${face.text}`.trim();
}

export function Cover(): JSX.Element {
  return (
    <div class="fan">
      <Card name="Gold" icon="two-coins" class="cc-gold" />
      <Card name="Captain" icon="visored-helm" class="cc-companion cc-cost-2" cost={2} />
      <QuestCard face={{ name: "Dragon", icon: "dragon-head", power: 7, vp: 2 }} />
      <Card name="Elf Archer" icon="woman-elf-face" class="cc-companion cc-cost-3" strength={4} />
      <Card name="Sword" icon="broadsword" class="cc-artifact" />
    </div>
  );
}
