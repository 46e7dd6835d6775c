import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { AskFirst } from "../../../pieces/AskFirst";
import { NameField, Picker, Refused, TIMERS } from "../../../shell/fields";
import { useAction } from "../../../shell/useAction";
import { useGame } from "../../../shell/useGame";
import { Crest } from "../cards/icons";
import { type Deck, emptyDeck, sizeOf, tidy } from "./deck";
import { exportDeck, openTableWith, useReadyDecks, type Verdict } from "./requests";
import { fresh, type Saved, type SavedDecks } from "./savedDecks";

interface MyDecksProps {
  savedDecks: SavedDecks;
  starters: Deck[];
  onOpen: (saved: Saved) => void;
}

export function MyDecks({ savedDecks, starters, onOpen }: MyDecksProps): JSX.Element {
  const ready = useReadyDecks().map(({ deck }) => deck);
  const copy = (deck: Deck): Deck => ({ ...deck, name: `${deck.name.slice(0, 53)} (copy)` });
  const opener = (deck: Deck): JSX.Element => (
    <button key={deck.name} type="button" class="button" onClick={() => onOpen(fresh(copy(deck)))}>
      <Crest house={deck.house} /> {deck.name}
    </button>
  );
  return (
    <>
      {savedDecks.decks.length === 0 && (
        <p class="muted">The decks you make are kept in this browser.</p>
      )}
      <ul>
        {savedDecks.decks.map((saved) => (
          <li key={saved.id} class="thd-line">
            <button type="button" class="thd-title" onClick={() => onOpen(saved)}>
              <Crest house={saved.deck.house} />
              <span class="thd-deck-name">{tidy(saved.deck).name}</span>
              <span class="muted">{sizeOf(saved.deck)}</span>
            </button>
            <button
              type="button"
              class="button quiet"
              onClick={() => onOpen(fresh(copy(saved.deck), saved.unread))}
            >
              Copy
            </button>
            <AskFirst
              class="quiet"
              deed="Delete the deck"
              warning={`${tidy(saved.deck).name} is kept nowhere else, unless you have exported it.`}
              onSure={() => savedDecks.remove(saved.id)}
            >
              Delete
            </AskFirst>
          </li>
        ))}
      </ul>
      <h3>Start a new one</h3>
      <div class="buttons">
        <button type="button" class="button primary" onClick={() => onOpen(fresh(emptyDeck()))}>
          Empty deck
        </button>
        {starters.map(opener)}
      </div>
      {/* The ready decks arrive late, so they come last and move no other button. */}
      {ready.length > 0 && (
        <>
          <h3>Or copy a ready deck of published cards</h3>
          <div class="buttons">{ready.map(opener)}</div>
        </>
      )}
    </>
  );
}

export function Export({ saved: { deck, unread } }: { saved: Saved }): JSX.Element {
  const action = useAction();
  const [text, setText] = useState<string>();
  const [octgn, setOctgn] = useState<string>();
  useEffect(() => {
    action.run(() => exportDeck(deck, "txt").then(setText));
    // A deck with cards that this server lacks can only be a list.
    exportDeck(deck, "o8d").then(setOctgn, () => setOctgn(undefined));
  }, [deck]);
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
            {octgn && (
              <a
                class="button"
                download={`${tidy(deck).name}.o8d`}
                href={`data:application/xml;charset=utf-8,${encodeURIComponent(octgn)}`}
              >
                Save for OCTGN
              </a>
            )}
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
  const [timer_seconds, setTimer] = useState<number | null>(60);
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
      <Picker
        legend="Time for each decision"
        value={timer_seconds}
        choices={TIMERS}
        onPick={setTimer}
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
          onClick={() =>
            action.run(() => openTableWith({ deck }, { seats, preset, options, timer_seconds }))
          }
        >
          Open the table
        </button>
      </div>
    </>
  );
}
