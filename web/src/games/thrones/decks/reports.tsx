import type { JSX } from "preact";
import { capitalised } from "../../../api/words";
import { Piece } from "../../../pieces/Piece";
import { describe } from "../cards/describe";
import { ThronesCard } from "../cards/ThronesCard";
import { CloseUp } from "./controls";
import { copiesIn, type PoolCard, type Unread, withCopies } from "./deck";
import type { Pool, Verdict } from "./requests";
import type { Saved } from "./savedDecks";

function Bullets({ lines }: { lines: string[] }): JSX.Element {
  return (
    <ul class="thd-bullets">
      {lines.map((line) => (
        <li key={line}>{capitalised(line)}</li>
      ))}
    </ul>
  );
}

export function Legality({ saved, verdict }: { saved: Saved; verdict: Verdict }): JSX.Element {
  const { problems, warnings, unimplemented } = verdict;
  const format = saved.deck.format ?? "standard";
  return (
    <div class="thd-stack">
      <div role="status">
        {problems.length > 0 && (
          <div class="notice">
            <b>Not legal yet</b>
            <Bullets lines={problems} />
          </div>
        )}
        {problems.length + saved.unread.length === 0 && (
          <p class="thd-good">Legal in the {format} format.</p>
        )}
      </div>
      {warnings.length > 0 && (
        <div class="thd-caution">
          <Bullets lines={warnings} />
        </div>
      )}
      {unimplemented.length > 0 && (
        <details class="thd-caution">
          <summary>Abilities not implemented: {unimplemented.length}</summary>
          <Bullets lines={unimplemented} />
        </details>
      )}
    </div>
  );
}

interface Props {
  saved: Saved;
  pool: Pool;
  onChange: (saved: Saved) => void;
}

/** What the import could not decide. The player settles each line; none is dropped unasked. */
export function ImportReport({ saved, pool, onChange }: Props): JSX.Element {
  const settle = (line: Unread, card?: PoolCard): void => {
    const { deck } = saved;
    onChange({
      ...saved,
      deck: card ? withCopies(deck, card, copiesIn(deck, card.id) + line.copies) : deck,
      unread: saved.unread.filter((each) => each !== line),
    });
  };
  return (
    <>
      {saved.unread.map((line) => (
        <div key={line.message} class="notice thd-stack">
          <p>{capitalised(line.message.replace(/: (write|did you mean) .*/, ""))}.</p>
          <div class="buttons">
            {line.choices
              .flatMap((id) => pool.cards.get(id) ?? [])
              .map((card) => (
                <div key={card.id} class="thd-choice">
                  <Piece label={describe(card.face)} closeUp={<CloseUp card={card} />}>
                    <ThronesCard face={card.face} whole />
                  </Piece>
                  <button type="button" class="button" onClick={() => settle(line, card)}>
                    {card.face.name} ({card.sets[0]})
                  </button>
                </div>
              ))}
            <button type="button" class="button quiet" onClick={() => settle(line)}>
              {line.copies ? "Leave it out" : "Done"}
            </button>
          </div>
        </div>
      ))}
      {saved.notes.length > 0 && (
        <div class="thd-caution">
          <Bullets lines={saved.notes} />
          <button
            type="button"
            class="button quiet"
            onClick={() => onChange({ ...saved, notes: [] })}
          >
            Understood
          </button>
        </div>
      )}
    </>
  );
}
