import type { JSX } from "preact";
import { HOW_TO_READ } from "../../pieces/Piece";
import { Rulebook } from "../../pieces/Rulebook";
import { DeckCard, QuestCard } from "./faces";
import type { Catalogue } from "./types";

export function Rules({ catalogue }: { catalogue: Catalogue }): JSX.Element {
  const cards = (
    <>
      <p>{HOW_TO_READ}</p>
      <div class="spread">
        {Object.entries(catalogue.cards).map(([id, face]) => (
          <DeckCard key={id} face={face} />
        ))}
      </div>
    </>
  );
  const quests = (
    <div class="spread">
      {Object.entries(catalogue.quests).map(([id, face]) => (
        <QuestCard key={id} face={face} />
      ))}
    </div>
  );
  return <Rulebook sections={catalogue.rulebook} figures={{ cards, quests }} />;
}
