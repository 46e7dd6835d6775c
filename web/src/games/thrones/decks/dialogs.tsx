import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { NameField, Picker, Refused } from "../../../shell/fields";
import { useAction } from "../../../shell/useAction";
import { useGame } from "../../../shell/useGame";
import { Crest } from "../heraldry";
import { type Deck, emptyDeck, sizeOf, tidy } from "./deck";
import { exportDeck, openTableWith, type Verdict } from "./requests";
import { fresh, type Saved, type Shelf } from "./shelf";

interface ShelfProps {
  shelf: Shelf;
  starters: Deck[];
  onOpen: (saved: Saved) => void;
}

export function MyDecks({ shelf, starters, onOpen }: ShelfProps): JSX.Element {
  const [doomed, setDoomed] = useState<string>();
  const copy = (deck: Deck): Deck => ({ ...deck, name: `${deck.name.slice(0, 53)} (copy)` });
  return (
    <>
      {shelf.decks.length === 0 && (
        <p class="muted">The decks you make are kept in this browser.</p>
      )}
      <ul>
        {shelf.decks.map((saved) => (
          <li key={saved.id} class="thd-line">
            <button type="button" class="thd-title" onClick={() => onOpen(saved)}>
              <Crest house={saved.deck.house} /> {tidy(saved.deck).name}
              <span class="muted">{sizeOf(saved.deck)}</span>
            </button>
            <button
              type="button"
              class="button quiet"
              onClick={() => onOpen(fresh(copy(saved.deck), saved.unread))}
            >
              Copy
            </button>
            <button
              type="button"
              class={`button ${doomed === saved.id ? "danger" : "quiet"}`}
              onClick={() => (doomed === saved.id ? shelf.remove(saved.id) : setDoomed(saved.id))}
            >
              {doomed === saved.id ? "Yes, delete" : "Delete"}
            </button>
          </li>
        ))}
      </ul>
      <h3>Start a new one</h3>
      <div class="buttons">
        <button type="button" class="button primary" onClick={() => onOpen(fresh(emptyDeck()))}>
          Empty deck
        </button>
        {starters.map((deck) => (
          <button
            key={deck.name}
            type="button"
            class="button"
            onClick={() => onOpen(fresh(copy(deck)))}
          >
            <Crest house={deck.house} /> {deck.name}
          </button>
        ))}
      </div>
    </>
  );
}

export function Export({ saved: { deck, unread } }: { saved: Saved }): JSX.Element {
  const action = useAction();
  const [text, setText] = useState<string>();
  useEffect(() => action.run(() => exportDeck(deck).then(setText)), [deck]);
  return (
    <>
      <Refused error={action.error} />
      {unread.length > 0 && <p class="thd-caution">Lines still to settle are not in this list.</p>}
      {text && (
        <>
          <textarea aria-label="The deck as a list" rows={12} readOnly value={text} />
          <div class="buttons">
            <a
              class="button primary"
              download={`${tidy(deck).name}.txt`}
              href={`data:text/plain;charset=utf-8,${encodeURIComponent(text)}`}
            >
              Download
            </a>
          </div>
          <p class="muted">
            To test it against another deck:{" "}
            <code>fourcrowns simulate thrones --deck one.txt --deck other.txt</code>
          </p>
        </>
      )}
    </>
  );
}

export function Play({ deck, verdict }: { deck: Deck; verdict: Verdict }): JSX.Element {
  const action = useAction();
  const { game, error } = useGame("thrones");
  const [seats, setSeats] = useState(2);
  const [chosen, setPreset] = useState<string>();
  const [accepted, setAccepted] = useState(false);
  if (!game) return <Refused error={error} />;
  const preset = chosen ?? game.presets[0]?.name;
  const missing = verdict.unimplemented;
  const options = { allow_unimplemented: accepted };
  return (
    <>
      <NameField />
      <Picker
        legend="Seats"
        value={seats}
        choices={game.seat_counts.map((value) => ({ value, title: String(value) }))}
        onPick={setSeats}
      />
      <Picker<string | undefined>
        legend="Rules"
        value={preset}
        choices={game.presets.map((each) => ({ ...each, value: each.name }))}
        onPick={setPreset}
      />
      {missing.length > 0 && (
        <div class="thd-caution">
          <p>Not implemented: {missing.join(", ")}.</p>
          <label class="tick">
            <input type="checkbox" checked={accepted} onChange={() => setAccepted(!accepted)} />
            Play these cards without their abilities
          </label>
        </div>
      )}
      <Refused error={action.error} />
      <div class="buttons">
        <button
          type="button"
          class="button primary"
          disabled={missing.length > 0 && !accepted}
          onClick={() => action.run(() => openTableWith(deck, { seats, preset, options }))}
        >
          Open the table
        </button>
      </div>
    </>
  );
}
