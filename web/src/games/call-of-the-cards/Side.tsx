import type { JSX } from "preact";
import { counted } from "../../api/words";
import { CardBack } from "../../pieces/Card";
import { Icon } from "../../pieces/Icon";
import { Piece } from "../../pieces/Piece";
import { Stat } from "../../pieces/Stat";
import { Nameplate } from "../../table/Nameplate";
import { deedOf } from "./Choice";
import { DeckCard, describe, QuestCard } from "./faces";
import {
  type Catalogue,
  cardOf,
  type Picking,
  questOf,
  type Racer,
  racerAt,
  stacks,
} from "./types";

/** One player's half of the table: their standing, piles and cards in play. */
export function Side(props: Picking & { seat: number }): JSX.Element {
  const { view, catalogue, session, seat, picked, onPick } = props;
  const racer = racerAt(view, seat);
  const inPlay = stacks([...racer.party, ...racer.artifacts]);
  const losing = view.choice?.holder === seat && deedOf(view, catalogue) === "remove_companion";
  const top = racer.discards.at(-1);
  const peeked = seat === session.seat && view.top_card && cardOf(catalogue, view.top_card);
  return (
    <section
      class={`cc-side ${view.active === seat ? "active" : ""}`}
      aria-label={`${session.name(seat)}: cards in play`}
    >
      <div class="cc-plate">
        <Nameplate seat={seat} />
        <Stat icon="poker-hand" label="in hand">
          {racer.hand_size}
        </Stat>
        <span class="cc-power" key={racer.power}>
          <b>{racer.power}</b> Power
        </span>
        <VpTrack vp={racer.vp} target={catalogue.target_vp} />
      </div>
      <div class="cc-row">
        <div class="cc-party">
          {inPlay.map(([id, copies]) => {
            const face = cardOf(catalogue, id);
            const lit = losing && session.can(`choose ${id}`);
            return (
              <Piece
                key={id}
                label={describe(face)}
                count={copies}
                lit={lit}
                selected={lit ? id === picked : undefined}
                onChoose={lit ? () => onPick(id) : undefined}
                glide={`${seat} ${id}`}
                closeUp={<DeckCard face={face} />}
              >
                <DeckCard face={face} power={racer.companion_power[id]} />
              </Piece>
            );
          })}
          {!inPlay.length && (
            <p class="cc-empty">
              {seat === session.seat
                ? `Recruit a party. Its Power wins quests, and ${catalogue.target_vp} VP win.`
                : "No party yet"}
            </p>
          )}
        </div>
        <div class="cc-piles">
          {racer.quests.length > 0 && (
            <Piece
              label={`${counted(racer.quests.length, "quest")} completed`}
              glide={`quest ${racer.quests.at(-1)}`}
              closeUp={
                <div class="spread">
                  {racer.quests.map((id, place) => (
                    <QuestCard key={place} face={questOf(catalogue, id)} />
                  ))}
                </div>
              }
            >
              <QuestCard face={questOf(catalogue, racer.quests.at(-1) as string)} />
              <span class="piece-count">{racer.quests.length}</span>
            </Piece>
          )}
          <Piece
            class="cc-discards"
            label={`Discards, ${counted(racer.discards.length, "card")}`}
            glide={`${seat} discard ${racer.discards.length}`}
            closeUp={<Discards cards={racer.discards} catalogue={catalogue} />}
          >
            {top ? <DeckCard face={cardOf(catalogue, top)} /> : <span class="cc-slot" />}
          </Piece>
          <Piece
            label={`Deck, ${counted(racer.deck_size, "card")}${peeked ? `, ${peeked.name} on top` : ""}`}
            lit={seat === session.seat && session.can("peek")}
            onChoose={
              seat === session.seat && session.can("peek") ? () => session.play("peek") : undefined
            }
            closeUp={
              peeked ? (
                <DeckCard face={peeked} />
              ) : (
                <p>{counted(racer.deck_size, "card")}, face down.</p>
              )
            }
          >
            {peeked ? <DeckCard face={peeked} /> : <CardBack />}
            <span class="piece-count">
              {peeked && <Icon name="eyeball" />} {racer.deck_size}
            </span>
          </Piece>
        </div>
      </div>
      <Changes racer={racer} />
    </section>
  );
}

/** What abilities have done to a player's Power and costs. */
function Changes({ racer }: { racer: Racer }): JSX.Element | null {
  const periods = { "for a turn": racer.for_the_turn, "from now on": racer.for_the_game };
  const changes = Object.entries(periods).flatMap(([period, of]) =>
    [
      { amount: of.power, what: "Power", good: of.power > 0 },
      { amount: of.companion_cost, what: "companion cost", good: of.companion_cost < 0 },
      { amount: of.artifact_cost, what: "artifact cost", good: of.artifact_cost < 0 },
    ]
      .filter(({ amount }) => amount)
      .map((change) => ({ ...change, period })),
  );
  if (!changes.length) return null;
  return (
    <ul class="cc-changes">
      {changes.map(({ amount, what, good, period }) => (
        <li key={what + period} class={good ? "good" : ""}>
          {amount > 0 ? `+${amount}` : `−${-amount}`} {what} {period}
        </li>
      ))}
    </ul>
  );
}

function VpTrack({ vp, target }: { vp: number; target: number }): JSX.Element {
  return (
    <span class="cc-track" role="img" aria-label={`${vp} of ${target} VP`}>
      {target <= 7 &&
        Array.from({ length: target }, (_, step) => (
          <Icon key={step} name="round-star" class={step < vp ? "won" : ""} />
        ))}
      <b>{vp} VP</b>
    </span>
  );
}

function Discards({ cards, catalogue }: { cards: string[]; catalogue: Catalogue }): JSX.Element {
  if (!cards.length) return <p>No discards yet.</p>;
  return (
    <div class="spread">
      {stacks(cards).map(([id, copies]) => (
        <span key={id} class="piece">
          <DeckCard face={cardOf(catalogue, id)} />
          <span class="piece-count">×{copies}</span>
        </span>
      ))}
    </div>
  );
}
