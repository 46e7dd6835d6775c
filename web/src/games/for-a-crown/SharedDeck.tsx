import type { JSX } from "preact";
import { counted } from "../../api/words";
import { CardBack } from "../../pieces/Card";
import { Icon } from "../../pieces/Icon";
import { Piece } from "../../pieces/Piece";
import { CloseUp, Crest, Effects, iconOf, NUMERALS, SleevedCard } from "./faces";
import { sleeveOf } from "./rewind";
import { glideKey } from "./Square";
import { cardOf, columnAt, crestOf, factsOf, type Props, type Sleeve } from "./types";

/** The pile, and all that this seat knows it to hold. A narrow board shows that on a tap. */
export function SharedDeck(props: Props): JSX.Element {
  const { view } = props;
  const contents = (
    <div class="fc-contents">
      {[null, ...view.families.keys()].map((owner) => (
        <DeckRow key={owner ?? "events"} {...props} owner={owner} />
      ))}
    </div>
  );
  const size = counted(view.deck.length, "card");
  return (
    <section class="fc-deck" aria-label="The shared deck">
      <Piece
        label={`Shared deck, ${size}: see what is in it`}
        class="fc-pile"
        closeUp={
          <>
            <h2>In the shared deck</h2>
            {contents}
            <p class="muted">Dim cards have turned up this round. Choose any to read it.</p>
          </>
        }
      >
        <CardBack />
        <Newcomer {...props} />
        <span class="fc-pile-words">
          <b>Shared deck</b> {size} {view.passes ? "" : "to go"}
        </span>
      </Piece>
      {contents}
    </section>
  );
}

/** The recruit that is being told of, gliding in from its place in the Square. */
function Newcomer(props: Props): JSX.Element | null {
  const { step } = props.session;
  if (!step?.kind.startsWith("recruit")) return null;
  const sleeve = sleeveOf(step);
  const { row } = factsOf(step);
  const column = columnAt(props.view, sleeve.level);
  const left = row === undefined ? column.deck_size : (column.spaces[row]?.copies ?? 0);
  return (
    <span class="fc-newcomer" data-glide={glideKey(sleeve.level, row, left + 1)}>
      <SleevedCard {...props} sleeve={sleeve} />
    </span>
  );
}

export function DeckRow(props: Props & { owner: number | null }): JSX.Element {
  const { view, owner } = props;
  const cards = [
    ...view.deck.map((sleeve) => ({ sleeve, played: false })),
    ...view.revealed.map((sleeve) => ({ sleeve, played: true })),
  ]
    .filter(({ sleeve }) => sleeve.seat === owner)
    .sort((a, b) => order(a.sleeve).localeCompare(order(b.sleeve)));
  return (
    <div class="fc-row">
      {owner === null ? <Icon name="scroll-unfurled" /> : <Crest family={crestOf(props, owner)} />}
      <div>
        {cards.map((card, place) => (
          <Chip key={place} {...props} {...card} />
        ))}
      </div>
    </div>
  );
}

const order = ({ level, card }: Sleeve): string => `${level} ${card ? `0${card}` : 1}`;

function Chip(props: Props & { sleeve: Sleeve; played: boolean }): JSX.Element {
  const { catalogue, sleeve, played } = props;
  const face = sleeve.card ? cardOf(catalogue, sleeve.card) : undefined;
  const family = sleeve.seat === null ? undefined : crestOf(props, sleeve.seat);
  const unseen = sleeve.level ? `An unseen card of level ${sleeve.level}` : "An unseen Event";
  const name = face?.name ?? unseen;
  return (
    <Piece
      label={`${name}${family ? `, of the ${family.name}` : ""}${played ? ", played" : ""}`}
      class={`fc-chip fc-level-${sleeve.level} ${played ? "played" : ""}`}
      closeUp={face ? <CloseUp {...{ face, catalogue, family }} /> : <p>{unseen}.</p>}
    >
      <span aria-hidden="true" title={face ? `${name}: ${face.text}` : name}>
        {face ? <Icon name={iconOf(face)} /> : <b>{sleeve.level ? NUMERALS[sleeve.level] : ""}?</b>}
        {face && <Effects face={face} catalogue={catalogue} />}
      </span>
    </Piece>
  );
}
