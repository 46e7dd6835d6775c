import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../../../pieces/Dialog";
import { Refused } from "../../../shell/fields";
import { Page, PleaseWait, Trouble } from "../../../shell/Page";
import { Crest, HOUSE_ICONS } from "../cards/icons";
import type { HouseId } from "../types";
import { CardFinder, titled } from "./CardFinder";
import { type Editing, Select } from "./controls";
import { DeckList } from "./DeckList";
import { type Deck, emptyDeck, FORMATS, sizeOf, USUAL_SIZES } from "./deck";
import { Export, MyDecks, Play } from "./dialogs";
import { ImportFields } from "./ImportFields";
import { ImportReport, Legality } from "./reports";
import { type Pool, returnWith, usePool, useVerdict } from "./requests";
import { fresh, type Saved, useSavedDecks } from "./savedDecks";
import "./decks.css";

type Errand = "My decks" | "Import" | "Export" | "Take to a table";

export default function DeckBuilder(): JSX.Element {
  const { pool, error } = usePool();
  if (error) return <Trouble message={error} />;
  return (
    <Page title="Deck builder" game="thrones">
      {pool ? (
        <Workbench pool={pool} />
      ) : (
        <PleaseWait icon="open-book">Fetching the cards…</PleaseWait>
      )}
    </Page>
  );
}

function Workbench({ pool }: { pool: Pool }): JSX.Element {
  const savedDecks = useSavedDecks();
  const [blank] = useState(() => fresh(emptyDeck()));
  const [openId, setOpenId] = useState(location.hash.slice(1));
  const saved = savedDecks.decks.find(({ id }) => id === openId) ?? savedDecks.decks[0] ?? blank;
  const { deck } = saved;
  const { verdict, retry } = useVerdict(deck);
  const [errand, setErrand] = useState<Errand>();
  // A phone has room for one side at a time.
  const [side, setSide] = useState(saved.unread.length ? "deck" : "cards");
  useEffect(() => {
    setOpenId(saved.id);
    history.replaceState(history.state, "", `#${saved.id}`);
  }, [saved.id]);

  const editing = {
    deck,
    onChange: (changed: Deck) => savedDecks.save({ ...saved, deck: changed }),
  };
  const open = (other: Saved): void => {
    savedDecks.save(other);
    setOpenId(other.id);
    setErrand(undefined);
    setSide("deck");
  };
  const lobby = new URLSearchParams(location.search).get("table");
  const legal = verdict?.problems.length === 0 && saved.unread.length === 0;
  const { least_cards, plots } = verdict ?? USUAL_SIZES;
  const sizes = `${sizeOf(deck)}/${least_cards} cards, ${deck.plots.length}/${plots} plots`;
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
      <Refused error={savedDecks.trouble} />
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
              onClick={() => (lobby ? returnWith({ deck }, lobby) : setErrand("Take to a table"))}
            >
              {lobby ? "Take to your table" : "Take to a table"}
            </button>
          </div>
          <ImportReport saved={saved} pool={pool} onChange={savedDecks.save} />
          {retry && (
            <div class="thd-caution thd-row" role="status">
              The deck cannot be checked until the server answers.
              <button type="button" class="button" onClick={retry}>
                Try again
              </button>
            </div>
          )}
          {verdict && <Legality saved={saved} verdict={verdict} />}
          <DeckList pool={pool} {...editing} />
        </section>
      </div>
      {errand && (
        <Dialog label={errand} class="thd-dialog" onClose={() => setErrand(undefined)}>
          <h2>{errand}</h2>
          {errand === "My decks" && (
            <MyDecks savedDecks={savedDecks} starters={pool.starters} onOpen={open} />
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
          choices={[...FORMATS]}
          onPick={(format) => onChange({ ...deck, format })}
        />
      </div>
    </>
  );
}
