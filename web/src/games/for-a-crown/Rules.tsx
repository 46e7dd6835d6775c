import type { JSX } from "preact";
import { HOW_TO_READ } from "../../pieces/Piece";
import { Rulebook } from "../../pieces/Rulebook";
import { CourtCard, DieFaces, Glossary } from "./faces";
import type { Catalogue } from "./types";

export function Rules({ catalogue }: { catalogue: Catalogue }): JSX.Element {
  const cards = (areEvents: boolean): JSX.Element => (
    <div class="spread">
      {Object.entries(catalogue.cards)
        .filter(([, face]) => Boolean(face.event) === areEvents)
        .map(([id, face]) => (
          <CourtCard key={id} face={face} catalogue={catalogue} />
        ))}
    </div>
  );
  const figures = {
    effects: <Glossary effects={Object.keys(catalogue.effects)} catalogue={catalogue} />,
    die: (
      <div class="spread">
        <DieFaces catalogue={catalogue} />
      </div>
    ),
    events: cards(true),
    mercenaries: (
      <>
        <p>{HOW_TO_READ}</p>
        {cards(false)}
      </>
    ),
  };
  return <Rulebook sections={catalogue.rulebook} figures={figures} />;
}
