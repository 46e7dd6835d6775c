import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LogEntry } from "../../../api/types";
import { Dialog } from "../../../pieces/Dialog";
import { runsOf } from "../../../table/Log";
import { CardCloseUp } from "../cards/CloseUp";
import { type Catalogue, cardOf, type Props } from "../types";
import { plays } from "./stories";
import "./log-lines.css";

/** A paragraph for each play, in which a card's name opens the card. */
export function LogLines({ entries, catalogue }: Props & { entries: LogEntry[] }): JSX.Element {
  const [open, setOpen] = useState<string>();
  return (
    <>
      {plays(entries).map((play, index) => (
        <p key={index} class={play[0].data.heading ? "heading" : ""}>
          {runsOf(play).map(({ entry, times }, step) => (
            <span key={step} class={entry.beats && !step ? "" : "muted"}>
              <Sentence entry={entry} catalogue={catalogue} onCard={setOpen} />
              {times > 1 && <b> ×{times}</b>}{" "}
            </span>
          ))}
        </p>
      ))}
      {open && (
        <Dialog
          label={cardOf(catalogue, open).name}
          class="close-up"
          onClose={() => setOpen(undefined)}
        >
          <CardCloseUp card={open} catalogue={catalogue} />
        </Dialog>
      )}
    </>
  );
}

interface SentenceProps {
  entry: LogEntry;
  catalogue: Catalogue;
  onCard: (card: string) => void;
}

function Sentence({ entry: { text, data }, catalogue, onCard }: SentenceProps): JSX.Element {
  const parts: (string | JSX.Element)[] = [];
  let rest = text;
  for (const card of [data.card, data.other]) {
    if (typeof card !== "string") continue;
    const whole = cardOf(catalogue, card).name;
    const name = rest.includes(whole) ? whole : whole.replace(/^The /, ""); // as in "Your Hound"
    const start = rest.indexOf(name);
    if (start < 0) continue;
    const after = rest.slice(start + name.length);
    const ending = /^\S*/.exec(after)?.[0] ?? "";
    parts.push(
      rest.slice(0, start),
      <span class="th-unbroken">
        <button type="button" class="th-card-name" onClick={() => onCard(card)}>
          {name}
        </button>
        {ending}
      </span>,
    );
    rest = after.slice(ending.length);
  }
  return <>{[...parts, rest]}</>;
}
