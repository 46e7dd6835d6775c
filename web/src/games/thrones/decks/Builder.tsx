import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../../../pieces/Dialog";
import { Refused } from "../../../shell/fields";
import { Page, Trouble } from "../../../shell/Page";
import { Crest, HOUSE_ICONS } from "../heraldry";
import type { HouseId } from "../types";
import { CardFinder, titled } from "./CardFinder";
import { DeckList } from "./DeckList";
import { type Deck, emptyDeck, leastCards, PLOTS, sizeOf } from "./deck";
import { Export, MyDecks, Play } from "./dialogs";
import { ImportReport, Legality } from "./Findings";
import { ImportFields } from "./ImportFields";
import { type Editing, Select } from "./parts";
import { type Pool, usePool, useVerdict } from "./requests";
import { fresh, type Saved, useShelf } from "./shelf";
import "./decks.css";

type Errand = "My decks" | "Import" | "Export" | "Take to a table";

export function Builder(): JSX.Element {
  const { pool, error } = usePool();
  if (error) return <Trouble message={error} />;
  return (
    <Page title="Deck builder" game="thrones">
      {pool ? <Workbench pool={pool} /> : <p role="status">Fetching the cards…</p>}
    </Page>
  );
}

function Workbench({ pool }: { pool: Pool }): JSX.Element {
  const shelf = useShelf();
  const [blank] = useState(() => fresh(emptyDeck()));
  const [openId, setOpenId] = useState(location.hash.slice(1));
  const saved = shelf.decks.find(({ id }) => id === openId) ?? shelf.decks[0] ?? blank;
  const { deck } = saved;
  const verdict = useVerdict(deck);
  const [errand, setErrand] = useState<Errand>();
  // A phone has room for one side at a time.
  const [side, setSide] = useState(saved.unread.length ? "deck" : "cards");
  useEffect(() => {
    setOpenId(saved.id);
    history.replaceState(null, "", `#${saved.id}`);
  }, [saved.id]);

  const editing = { deck, onChange: (changed: Deck) => shelf.save({ ...saved, deck: changed }) };
  const open = (other: Saved): void => {
    shelf.save(other);
    setOpenId(other.id);
    setErrand(undefined);
    setSide("deck");
  };
  const legal = verdict?.problems.length === 0 && saved.unread.length === 0;
  const sizes = `${sizeOf(deck)}/${leastCards(deck)} cards, ${deck.plots.length}/${PLOTS} plots`;
  return (
    <>
      <div class="thd-row">
        <h1>Deck builder</h1>
        <div class="buttons">
          {(["My decks", "Import", "Export"] as const).map((each) => (
            <button key={each} type="button" class="button" onClick={() => setErrand(each)}>
              {each}
            </button>
          ))}
        </div>
      </div>
      <Refused error={shelf.trouble} />
      <div class="thd-sides">
        {Object.entries({ cards: "Cards", deck: `Deck: ${sizes}` }).map(([each, title]) => (
          <button
            key={each}
            type="button"
            class={`button ${side === each ? "primary" : ""}`}
            aria-pressed={side === each}
            onClick={() => setSide(each)}
          >
            {title}
          </button>
        ))}
      </div>
      <div class="thd-bench" data-side={side}>
        <CardFinder pool={pool} {...editing} />
        <section class="thd-deck panel" aria-label="Deck">
          <Heading {...editing} />
          <div class="thd-row">
            <b>{sizes}</b>
            <button
              type="button"
              class="button primary"
              disabled={!legal}
              onClick={() => setErrand("Take to a table")}
            >
              Take to a table
            </button>
          </div>
          <ImportReport saved={saved} pool={pool} onChange={shelf.save} />
          {verdict && <Legality saved={saved} verdict={verdict} />}
          <DeckList pool={pool} {...editing} />
        </section>
      </div>
      {errand && (
        <Dialog label={errand} class="thd-dialog" onClose={() => setErrand(undefined)}>
          <h2>{errand}</h2>
          {errand === "My decks" && (
            <MyDecks shelf={shelf} starters={pool.starters} onOpen={open} />
          )}
          {errand === "Import" && <ImportFields onRead={open} />}
          {errand === "Export" && <Export saved={saved} />}
          {errand === "Take to a table" && verdict && <Play deck={deck} verdict={verdict} />}
        </Dialog>
      )}
    </>
  );
}

function Heading({ deck, onChange }: Editing): JSX.Element {
  return (
    <>
      <div class="thd-name">
        <Crest house={deck.house} />
        <input
          type="text"
          aria-label="The deck's name"
          maxLength={60}
          value={deck.name}
          onInput={(event) => onChange({ ...deck, name: event.currentTarget.value })}
        />
      </div>
      <div class="thd-filters">
        <Select
          label="House"
          value={deck.house}
          choices={titled(Object.keys(HOUSE_ICONS))}
          onPick={(house) => onChange({ ...deck, house: house as HouseId })}
        />
        <Select
          label="Format"
          value={deck.format ?? "standard"}
          choices={titled(["standard", "core"])}
          onPick={(format) => onChange({ ...deck, format })}
        />
      </div>
    </>
  );
}
