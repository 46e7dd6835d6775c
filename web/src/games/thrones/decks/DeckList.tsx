import type { JSX } from "preact";
import { capitalised } from "../../../api/words";
import { Icon } from "../../../pieces/Icon";
import { Piece } from "../../../pieces/Piece";
import { CHALLENGE_ICONS, ChallengeIcon } from "../cards/icons";
import type { ChallengeType } from "../types";
import { CloseUp, type Editing, Stepper } from "./controls";
import { copiesIn, type Deck, idsIn, type PoolCard, without } from "./deck";
import type { Pool } from "./requests";
import { inOrder, TOP_COST, TYPES } from "./search";

const SECTIONS = [...TYPES.slice(4).reverse(), ...TYPES.slice(0, 4)];

const total = (deck: Deck, cards: PoolCard[]): number =>
  cards.reduce((sum, card) => sum + copiesIn(deck, card.id), 0);

export function DeckList({ pool, ...editing }: Editing & { pool: Pool }): JSX.Element {
  const { deck, onChange } = editing;
  const cards = idsIn(deck)
    .flatMap((id) => pool.cards.get(id) ?? [])
    .sort(inOrder);
  const strangers = idsIn(deck).filter((id) => !pool.cards.has(id));
  return (
    <>
      <CostCurve deck={deck} cards={cards} />
      {SECTIONS.map((type) => {
        const listed = cards.filter(({ face }) => face.type === type);
        return (
          listed.length > 0 && (
            <div key={type}>
              <h3>
                {capitalised(type)}
                {type !== "agenda" && `s (${total(deck, listed)})`}
              </h3>
              <ul>
                {listed.map((card) => (
                  <Line key={card.id} card={card} {...editing} />
                ))}
              </ul>
            </div>
          )
        );
      })}
      {strangers.length > 0 && <h3>Not on this server</h3>}
      {strangers.map((id) => (
        <p key={id} class="thd-row">
          {copiesIn(deck, id)} × {id}
          <button type="button" class="button quiet" onClick={() => onChange(without(deck, id))}>
            Remove
          </button>
        </p>
      ))}
    </>
  );
}

function Line({ card, ...editing }: Editing & { card: PoolCard }): JSX.Element {
  const { face } = card;
  const label = `${face.name}${face.unimplemented ? ", ability not implemented" : ""}`;
  return (
    <li class="thd-line">
      <Piece label={label} closeUp={<CloseUp card={card} />}>
        <span class="thd-title" aria-hidden="true">
          {face.cost !== null && <b class="thd-cost">{face.cost}</b>}
          {face.name}
          {face.unimplemented && <Icon name="hazard-sign" class="thd-hazard" />}
        </span>
      </Piece>
      <Stepper card={card} {...editing} />
    </li>
  );
}

function CostCurve({ deck, cards }: { deck: Deck; cards: PoolCard[] }): JSX.Element {
  const having = (test: (face: PoolCard["face"]) => boolean): number =>
    total(
      deck,
      cards.filter(({ face }) => test(face)),
    );
  const bars = Array.from({ length: TOP_COST + 1 }, (_, cost) => ({
    cost: cost < TOP_COST ? String(cost) : `${cost}+`,
    copies: having((face) => face.cost !== null && Math.min(face.cost, TOP_COST) === cost),
  }));
  const tallest = Math.max(1, ...bars.map(({ copies }) => copies));
  const spoken = bars.map(({ cost, copies }) => `${copies} at cost ${cost}`).join(", ");
  return (
    <div class="thd-figures">
      <div class="thd-curve" role="img" aria-label={`Cost curve: ${spoken}`}>
        {bars.map(({ cost, copies }) => (
          <span key={cost}>
            {copies || ""}
            <i style={{ height: `${(copies / tallest) * 3}rem` }} />
            <b class="thd-cost">{cost}</b>
          </span>
        ))}
      </div>
      <ul class="thd-icons" aria-label="Characters with each icon">
        {(Object.keys(CHALLENGE_ICONS) as ChallengeType[]).map((type) => (
          <li key={type}>
            <ChallengeIcon type={type} /> {having((face) => face.icons.includes(type))}{" "}
            <span class="muted">{type}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
