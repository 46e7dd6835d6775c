import type { JSX } from "preact";
import { Card } from "../../pieces/Card";
import { QuestCard } from "./faces";

export function Cover(): JSX.Element {
  return (
    <div class="fan">
      <Card name="Gold" icon="two-coins" class="cc-gold" />
      <Card name="Captain" icon="visored-helm" class="cc-companion cc-cost-2" cost={2} />
      <QuestCard
        face={{ name: "Dragon", icon: "dragon-head", power: 7, vp: 2, copies: 1, text: "" }}
      />
      <Card name="Elf Archer" icon="woman-elf-face" class="cc-companion cc-cost-3" strength={4} />
      <Card name="Sword" icon="broadsword" class="cc-artifact" />
    </div>
  );
}
