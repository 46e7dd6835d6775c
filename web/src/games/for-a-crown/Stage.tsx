import type { JSX } from "preact";
import type { LogEntry } from "../../api/types";
import { CardBack } from "../../pieces/Card";
import { Piece } from "../../pieces/Piece";
import { CloseUp, Crest, DieFace, DieFaces, SleevedCard, Tokens, tint } from "./faces";
import { since } from "./rewind";
import { Square } from "./Square";
import { cardOf, crestOf, factsOf, type Holding, type Props, type Sleeve } from "./types";

/** The reveal: the pile, the card that has just been turned, and what it has done so far. */
export function Stage(props: Holding): JSX.Element {
  const { view } = props;
  const sleeve = view.revealed.at(-1);
  return (
    <section class={`fc-stage ${sleeve ? "" : "fc-shuffling"}`} aria-label="The reveal">
      <div class="fc-draw" aria-hidden="true">
        {view.deck.slice(0, 3).map((_, place) => (
          <CardBack key={place} />
        ))}
      </div>
      {sleeve && <Turned key={view.revealed.length} {...props} sleeve={sleeve} />}
    </section>
  );
}

function Turned(props: Holding & { sleeve: Sleeve }): JSX.Element {
  const { view, catalogue, session, sleeve } = props;
  const face = cardOf(catalogue, sleeve.card as string);
  const family = sleeve.seat === null ? undefined : crestOf(props, sleeve.seat);
  const deeds = since("reveal", session.log.slice(0, session.told));
  const turning = session.step?.kind === "reveal" ? "turning" : "";
  return (
    <>
      <Piece
        label={`In play: ${face.name}. ${face.text}`}
        class={`fc-turned ${turning}`}
        closeUp={<CloseUp {...{ face, catalogue, family }} />}
      >
        <SleevedCard {...props} />
        <CardBack />
      </Piece>
      <div class={`fc-account ${turning}`} style={tint(family)}>
        <h2>
          {family && <Crest family={family} />}
          <span>{sleeve.seat === null ? "Event" : session.name(sleeve.seat)}</span>
        </h2>
        <ol>
          {standing(deeds).map((entry, place) => (
            <Deed key={place} {...props} entry={entry} />
          ))}
        </ol>
        {view.effects.length > 0 && (
          <p class="fc-to-do">
            To do <Tokens effects={view.effects} catalogue={catalogue} />
          </p>
        )}
        {(session.can("roll") || (session.deciding && view.question === "mages")) && (
          <p class="fc-odds">
            <span>The die's faces</span> <DieFaces catalogue={catalogue} />
          </p>
        )}
        <Piece
          label="See the Square"
          class="fc-look"
          closeUp={
            <div class="fc-centre fc-aside">
              <Square {...props} />
            </div>
          }
        >
          See the Square
        </Piece>
      </div>
    </>
  );
}

/** What was taken back, and all before it, would only confuse. The log has the whole story. */
const standing = (deeds: LogEntry[]): LogEntry[] => since("undo", deeds);

function Deed({ catalogue, entry }: Props & { entry: LogEntry }): JSX.Element {
  const effects = catalogue.die[factsOf(entry).face ?? -1];
  return (
    <li class={entry.kind === "heirloom" || entry.kind === "eliminated" ? "grave" : ""}>
      {effects && <DieFace effects={effects} catalogue={catalogue} />}
      <span>{entry.text}</span>
    </li>
  );
}
