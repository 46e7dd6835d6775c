import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Schemas, Snapshot } from "../api/types";
import { Icon } from "../pieces/Icon";

interface Props {
  offer: Schemas["SeatChoices"];
  snapshot: Snapshot;
  iconOf: (id: string) => string | undefined;
  onChoose: (choice: string | string[] | null) => void;
}

/** A seat's choice as ids. A deck with settings, or one that was brought along, is an object. */
export const chosenIds = (choice: unknown): string[] =>
  [choice]
    .flat()
    .map((part) => (part && typeof part === "object" ? Object.values(part)[0] : part))
    .filter((id) => typeof id === "string");

/** The heroes, families or decks that a seat may take. */
export function Choices({ offer, snapshot, iconOf, onChoose }: Props): JSX.Element {
  const [partial, setPartial] = useState<string[]>([]);
  const mine = partial.length ? partial : chosenIds(snapshot.seats[snapshot.seat ?? -1]?.choice);
  const others = snapshot.seats.filter((_, seat) => seat !== snapshot.seat);
  const pick = (id: string): void => {
    const picks = mine.includes(id) ? mine.filter((each) => each !== id) : [...mine, id];
    const kept = picks.slice(-offer.picks);
    const whole = kept.length === offer.picks;
    setPartial(whole ? [] : kept);
    onChoose(whole ? (offer.picks === 1 ? id : kept) : null);
  };
  return (
    <fieldset class="choices">
      <legend>
        Choose your {offer.noun}
        {offer.picks > 1 && ` (${mine.length} of ${offer.picks})`}
      </legend>
      {offer.choices.map(({ id, name, summary }) => {
        const holder = others.find((seat) => chosenIds(seat.choice).includes(id));
        const icon = iconOf(id);
        return (
          <button
            key={id}
            type="button"
            aria-pressed={mine.includes(id)}
            disabled={offer.exclusive && Boolean(holder)}
            onClick={() => pick(id)}
          >
            {icon && <Icon name={icon} />}
            <span>
              <b>{name}</b>
              {holder ? `Chosen by ${holder.name}.` : summary}
            </span>
          </button>
        );
      })}
    </fieldset>
  );
}
