import type { JSX } from "preact";
import { Rulebook } from "../../pieces/Rulebook";
import { HeroCard, ItemCard, MonsterCard, RoomCard } from "./faces";
import type { Catalogue } from "./types";

export function Rules({ catalogue }: { catalogue: Catalogue }): JSX.Element {
  const monsters = Object.entries(catalogue.monsters).filter(([, face]) => face.copy === 1);
  const cards = (
    <div class="spread okc-spread">
      {Object.entries(catalogue.heroes).map(([id, face]) => (
        <HeroCard key={`hero ${id}`} face={face} />
      ))}
      {monsters.map(([id, face]) => (
        <MonsterCard key={`monster ${id}`} face={face} />
      ))}
      {Object.entries(catalogue.items).map(([id, face]) => (
        <ItemCard key={`item ${id}`} face={face} />
      ))}
      {Object.entries(catalogue.rooms).map(([id, face]) => (
        <RoomCard key={`room ${id}`} face={face} />
      ))}
    </div>
  );
  return <Rulebook sections={catalogue.rulebook} figures={{ cards }} />;
}
