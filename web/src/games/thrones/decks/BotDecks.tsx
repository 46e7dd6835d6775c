import type { JSX } from "preact";
import { capitalised } from "../../../api/words";
import { Refused } from "../../../shell/fields";
import { useAction } from "../../../shell/useAction";
import type { LobbyProps } from "../../../table/gameModule";
import { type Deck, tidy } from "./deck";
import type { ReadyDeck } from "./requests";
import type { SavedDecks } from "./savedDecks";

/** All the decks that a lobby can offer. */
export interface Shelves {
  starters: { id: string; name: string }[];
  ready: ReadyDeck[];
  savedDecks: SavedDecks;
}

interface Offered {
  key: string;
  title: string;
  choice: string | Deck;
}

const whole = (key: string, deck: Deck): Offered => ({
  key,
  title: `${capitalised(deck.house)}: ${tidy(deck).name}`,
  choice: tidy(deck),
});

/** A snapshot gives a starter deck's id, but only the name of any other deck. */
const nameOf = (choice: unknown): string | undefined =>
  typeof choice === "string" ? choice : (choice as Deck | null)?.name;

/** The host's choice of a deck for the bot of each free seat. */
export function BotDecks(props: LobbyProps & Shelves): JSX.Element | null {
  const { snapshot, choose, starters, ready, savedDecks } = props;
  const action = useAction();
  const free = [...snapshot.seats.entries()].filter(([, seat]) => !seat.name);
  if (free.length === 0) return null;
  const settled = savedDecks.decks.filter(({ unread }) => unread.length === 0);
  const groups: Record<string, Offered[]> = {
    "My decks": settled.map(({ id, deck }) => whole(`saved ${id}`, deck)),
    "Ready decks": ready.map(({ id, deck }) => whole(`ready ${id}`, deck)),
    "Starter decks": starters.map(({ id, name }) => ({ key: id, title: name, choice: id })),
  };
  const all = Object.values(groups).flat();
  const give = (seat: number, key: string): void =>
    action.run(() => choose(all.find((each) => each.key === key)?.choice ?? null, seat));
  return (
    <section class="panel thd-stack" aria-label="Decks for bots">
      {free.map(([seat, { choice }]) => {
        const name = nameOf(choice);
        const given = all.find((each) => nameOf(each.choice) === name);
        return (
          <label key={seat} class="field">
            {free.length > 1 ? `The bot in seat ${seat + 1} plays` : "The bot plays"}
            <select
              value={given?.key ?? (name ? "unlisted" : "")}
              onChange={(event) => give(seat, event.currentTarget.value)}
            >
              <option value="">A random House</option>
              {name && !given && <option value="unlisted">{name}</option>}
              {Object.entries(groups)
                .filter(([, decks]) => decks.length > 0)
                .map(([label, decks]) => (
                  <optgroup key={label} label={label}>
                    {decks.map(({ key, title }) => (
                      <option key={key} value={key}>
                        {title}
                      </option>
                    ))}
                  </optgroup>
                ))}
            </select>
          </label>
        );
      })}
      <Refused error={action.error} />
    </section>
  );
}
