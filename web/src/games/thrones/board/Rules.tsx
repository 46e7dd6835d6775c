import type { JSX } from "preact";
import { capitalised } from "../../../api/words";
import { Icon } from "../../../pieces/Icon";
import { Rulebook } from "../../../pieces/Rulebook";
import { CHALLENGE_ICONS, ChallengeIcon, Crest, KEYWORD_ICONS } from "../cards/icons";
import { ThronesCard } from "../cards/ThronesCard";
import type { Catalogue, ChallengeType } from "../types";
import "./rules.css";

export function Rules({ catalogue }: { catalogue: Catalogue }): JSX.Element {
  const faces = Object.values(catalogue.cards).filter((face) => face.houses.length);
  const examples = (
    <div class="spread th-examples">
      {["character", "location", "event", "plot"]
        .flatMap((type) => faces.find((face) => face.type === type) ?? [])
        .map((face) => (
          <ThronesCard key={face.name} face={face} whole />
        ))}
    </div>
  );
  const decks = Object.entries(catalogue.decks).map(([id, { house, name, summary }]) => (
    <p key={id} class="th-deck-line">
      <Crest house={house} />
      <span>
        <b>
          {capitalised(house)}: {name}.
        </b>{" "}
        {summary}
      </span>
    </p>
  ));
  return (
    <Rulebook sections={catalogue.rulebook} figures={{ examples, decks }} drawSymbol={drawSymbol} />
  );
}

/** A type of challenge or a keyword. Only some keywords have an icon. */
function drawSymbol(name: string): JSX.Element | null {
  if (name in CHALLENGE_ICONS) return <ChallengeIcon type={name as ChallengeType} />;
  const icon = KEYWORD_ICONS[name];
  return icon ? (
    <>
      <Icon name={icon} />{" "}
    </>
  ) : null;
}
