import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { capitalised } from "../../../api/words";
import { Piece } from "../../../pieces/Piece";
import { describe } from "../cards/describe";
import { CHALLENGE_ICONS, HOUSE_ICONS } from "../cards/icons";
import { ThronesCard } from "../cards/ThronesCard";
import { CloseUp, type Editing, Select, Stepper } from "./controls";
import type { Pool } from "./requests";
import { FIRST_SEARCH, find, type Search, TOP_COST, TYPES } from "./search";

const PAGE = 40;
const ANY = ["", "Any"] as const;
const COSTS = Array.from({ length: TOP_COST + 1 }, (_, cost): [string, string] => [
  String(cost),
  cost < TOP_COST ? String(cost) : `${cost} or more`,
]);

export const titled = (words: readonly string[]): [string, string][] =>
  words.map((word) => [word, capitalised(word)]);

export function CardFinder({ pool, ...editing }: Editing & { pool: Pool }): JSX.Element {
  const [search, setSearch] = useState(FIRST_SEARCH);
  const [shown, setShown] = useState(PAGE);
  const { house } = editing.deck;
  const cards = useMemo(() => [...pool.cards.values()], [pool]);
  const sets = useMemo(() => [...new Set(cards.flatMap((card) => card.sets))], [cards]);
  const found = useMemo(() => find(cards, search, house), [cards, search, house]);
  const refine = (change: Partial<Search>): void => {
    setSearch({ ...search, ...change });
    setShown(PAGE);
  };
  const filter = (
    field: "house" | "type" | "cost" | "icon" | "set",
    choices: (readonly [string, string])[],
  ): JSX.Element => (
    <Select
      label={field === "house" ? "Cards of" : capitalised(field)}
      value={search[field]}
      choices={[ANY, ...choices]}
      onPick={(value) => refine({ [field]: value })}
    />
  );
  return (
    <section class="thd-finder thd-stack" aria-label="Cards">
      <input
        type="search"
        aria-label="Search titles, traits and text"
        placeholder="Search titles, traits and text"
        value={search.words}
        onInput={(event) => refine({ words: event.currentTarget.value })}
      />
      <div class="thd-filters">
        {filter("house", [["own", "My House"], ...titled(Object.keys(HOUSE_ICONS))])}
        {filter("type", titled(TYPES))}
        {filter("cost", COSTS)}
        {filter("icon", titled(Object.keys(CHALLENGE_ICONS)))}
        {sets.length > 1 && filter("set", titled(sets))}
      </div>
      <div class="thd-row">
        <p class="muted" role="status">
          {found.length.toLocaleString("en")} of {cards.length.toLocaleString("en")} cards
        </p>
        {cards.some(({ face }) => face.unimplemented) && (
          <label class="tick">
            <input
              type="checkbox"
              checked={search.implementedOnly}
              onChange={() => refine({ implementedOnly: !search.implementedOnly })}
            />
            Only implemented cards
          </label>
        )}
      </div>
      <ul class="thd-grid">
        {found.slice(0, shown).map((card) => (
          <li key={card.id} class={card.face.type === "plot" ? "thd-plot" : ""}>
            <Piece label={describe(card.face)} closeUp={<CloseUp card={card} />}>
              <ThronesCard face={card.face} />
            </Piece>
            {sets.length > 1 && <small class="muted">{card.sets[0]}</small>}
            <Stepper card={card} {...editing} />
          </li>
        ))}
      </ul>
      {found.length > shown && (
        <button type="button" class="button" onClick={() => setShown(shown + PAGE)}>
          Show more
        </button>
      )}
      {found.length === 0 && (
        <button
          type="button"
          class="button"
          onClick={() => refine({ ...FIRST_SEARCH, house: "", words: search.words })}
        >
          No card matches. Clear the filters
        </button>
      )}
      {!pool.hasCardFile && (
        <p class="muted">
          This is the starter set. For the published cards, whoever runs this server types{" "}
          <code>fourcrowns cards fetch</code> and starts it again.
        </p>
      )}
    </section>
  );
}
