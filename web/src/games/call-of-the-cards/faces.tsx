import type { JSX } from "preact";
import { Card } from "../../pieces/Card";
import { Icon } from "../../pieces/Icon";
import type { CardFace, QuestFace } from "./types";

const PLAIN_ICONS = { gold: "two-coins", companion: "visored-helm", artifact: "gems" };

interface DeckCardProps {
  face: CardFace & { printedCost?: number };
  /** A companion's Power in play, where the party may add to what is printed. */
  power?: number;
}

export function DeckCard({ face, power }: DeckCardProps): JSX.Element {
  const { cost, printedCost = cost } = face;
  const change = cost < printedCost ? "cc-cheaper" : cost > printedCost ? "cc-dearer" : "";
  return (
    <Card
      name={face.name}
      icon={face.icon ?? PLAIN_ICONS[face.kind]}
      class={`cc-${face.kind} cc-cost-${printedCost} ${change}`}
      cost={face.kind === "gold" ? undefined : face.cost}
      strength={face.kind === "companion" ? (power ?? face.power) : undefined}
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
      class={`cc-quest ${face.text ? "cc-able" : ""}`}
      strength={face.power}
      cost={
        <>
          <Icon name="round-star" />
          <span>{face.vp}</span>
        </>
      }
      kind="quest"
    >
      {face.text || (
        <>
          Needs <b>{face.power} Power</b>.<br />
          Gives <b>{face.vp} VP</b>.
        </>
      )}
    </Card>
  );
}

export function describe(face: CardFace): string {
  if (face.kind === "gold") return "Gold";
  const power = face.kind === "companion" ? `${face.power} Power` : "artifact";
  return `${face.name}, ${face.cost} Gold, ${power}. ${face.text}`.trim();
}
