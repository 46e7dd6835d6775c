import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useFetched } from "../../../api/http";
import { recall, remember } from "../../../api/memory";
import type { Pieces } from "../../../api/types";
import { capitalised } from "../../../api/words";
import { Refused } from "../../../shell/fields";
import { useAction } from "../../../shell/useAction";
import { useInSight } from "../../../shell/useInSight";
import type { LobbyProps } from "../../../table/gameModule";
import { Crest } from "../cards/icons";
import { BotDecks, type Shelves } from "./BotDecks";
import { type Deck, sizeOf, tidy } from "./deck";
import { ImportFields } from "./ImportFields";
import { deckCarried, openTableWith, useReadyDecks } from "./requests";
import { type Saved, useSavedDecks } from "./savedDecks";
import "./decks.css";

/** A starter deck's id, or the scalar fields of a deck or of a starter deck with settings. */
type Choice = string | { name?: string; deck?: string; always_ask?: boolean } | null;

export function LobbyDeck(props: LobbyProps): JSX.Element {
  const ready = useReadyDecks();
  const savedDecks = useSavedDecks();
  const offer = useFetched<Pieces>(`tables/${props.snapshot.table}/pieces`).data?.choices;
  const shelves = { ready, savedDecks, starters: offer?.choices ?? [] };
  return (
    <>
      <ForSeat key={props.snapshot.seat} {...props} {...shelves} />
      {props.snapshot.in_charge && <BotDecks {...props} {...shelves} />}
    </>
  );
}

function ForSeat(props: LobbyProps & Shelves): JSX.Element {
  const { snapshot, choose, ready, savedDecks, starters } = props;
  const { table, seat } = snapshot;
  const choice = snapshot.seats[seat ?? 0]?.choice as Choice;
  const settings = typeof choice === "string" ? { deck: choice } : (choice ?? {});
  const action = useAction();
  const [carried] = useState(deckCarried);
  const [alwaysAsk, setAlwaysAsk] = useState(Boolean(settings.always_ask ?? carried?.alwaysAsk));
  const [tried, setTried] = useState<Saved | { deck: Deck; unread?: never }>();
  // The snapshot holds only a deck's name, so the whole is kept for sending again.
  const broughtKey = `thrones.brought.${seat}`;

  const send = async (deck: Deck, always_ask: boolean): Promise<void> => {
    await choose({ ...tidy(deck), always_ask });
    remember(broughtKey, { table, deck });
  };
  const bring = (saved: NonNullable<typeof tried>): void =>
    action.run(async () => {
      setTried(saved);
      if (!saved.unread?.length) await send(saved.deck, alwaysAsk);
    });
  const ask = (always_ask: boolean): void =>
    action.run(async () => {
      const brought = recall<{ table: string; deck: Deck }>(broughtKey);
      setAlwaysAsk(always_ask);
      if (!settings.name) {
        await choose({ deck: settings.deck ?? starters[seat ?? 0]?.id, always_ask });
      } else if (brought?.table === table) await send(brought.deck, always_ask);
      else throw new Error("Choose your deck again for this to count.");
    });
  const shelve = (read: Saved): void => {
    const same = savedDecks.decks.find(
      ({ deck }) => JSON.stringify(deck) === JSON.stringify(read.deck),
    );
    const saved = { ...read, id: same?.id ?? read.id };
    savedDecks.save(saved);
    bring(saved);
  };

  useEffect(() => {
    if (carried) bring({ deck: carried.deck });
  }, []);
  useEffect(() => {
    if (alwaysAsk && typeof choice === "string") ask(true); // the picker above knows no settings
  }, [choice]);

  const own = tried && "id" in tried ? tried : undefined;
  const accepted = useInSight<HTMLParagraphElement>(own?.deck.name === settings.name && own);
  const builder = `/games/thrones/decks?table=${table}#${own?.id ?? ""}`;
  const { preset, options, seats, timer_seconds, bot, hints } = snapshot;
  const allowing = { ...options, allow_unimplemented: true };
  const wishes = { preset, options: allowing, seats: seats.length, timer_seconds, bot, hints };
  return (
    <section class="panel thd-stack" aria-label="Your own deck">
      {ready.length > 0 && (
        <>
          <h2>Or a ready deck of published cards</h2>
          <div class="thd-ready">
            {ready.map(({ id, summary, deck }) => (
              <button
                key={id}
                type="button"
                class="button"
                aria-pressed={settings.name === deck.name}
                onClick={() => bring({ deck })}
              >
                <Crest house={deck.house} />
                <b>{deck.name}</b>
                <small>{summary}</small>
              </button>
            ))}
          </div>
        </>
      )}
      <h2>Or bring your own</h2>
      {savedDecks.decks.length > 0 && (
        <div class="buttons thd-saved">
          {savedDecks.decks.map((saved) => (
            <button
              key={saved.id}
              type="button"
              class="button"
              aria-pressed={settings.name === saved.deck.name}
              onClick={() => bring(saved)}
            >
              <Crest house={saved.deck.house} />
              <span class="thd-deck-name">{saved.deck.name}</span>
              <span class="muted">{sizeOf(saved.deck)}</span>
            </button>
          ))}
        </div>
      )}
      <details>
        <summary>Upload or paste a deck</summary>
        <ImportFields onRead={shelve} />
      </details>
      {settings.name && (
        <p ref={accepted} class="thd-good" role="status">
          You will play {settings.name}.
        </p>
      )}
      {own && <Doubts saved={own} builder={builder} />}
      <Refused error={action.error ?? savedDecks.trouble} />
      {/* The host's own pack cannot be taken along. */}
      {tried &&
        snapshot.in_charge &&
        !snapshot.pack &&
        action.error?.includes("allow_unimplemented") && (
          <button
            type="button"
            class="button"
            onClick={() => action.run(() => openTableWith({ deck: tried.deck, alwaysAsk }, wishes))}
          >
            Open a new table that allows them
          </button>
        )}
      <div class="buttons">
        <a class="button" href={builder}>
          Open the deck builder
        </a>
      </div>
      <label class="tick">
        <input type="checkbox" checked={alwaysAsk} onChange={() => ask(!alwaysAsk)} />
        Ask me in every window, even with nothing to play, so that a pause gives nothing away.
      </label>
    </section>
  );
}

function Doubts({ saved, builder }: { saved: Saved; builder: string }): JSX.Element {
  const { deck, unread, notes } = saved;
  const notice = useInSight<HTMLDivElement>(saved);
  return (
    <>
      {unread.length > 0 && (
        <div ref={notice} class="notice" role="alert">
          <b>
            {deck.name} is saved, but has lines to <a href={builder}>settle in the deck builder</a>:
          </b>
          <ul class="thd-bullets">
            {unread.map(({ message }) => (
              <li key={message}>{capitalised(message)}</li>
            ))}
          </ul>
        </div>
      )}
      {notes.map((note) => (
        <p key={note} class="muted">
          {capitalised(note)}.
        </p>
      ))}
    </>
  );
}
