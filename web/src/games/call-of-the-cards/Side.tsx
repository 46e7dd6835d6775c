import type { JSX } from "preact";
import { CardBack } from "../../pieces/Card";
import { Icon } from "../../pieces/Icon";
import { Piece } from "../../pieces/Piece";
import { Stat } from "../../pieces/Stat";
import { Nameplate } from "../../table/Nameplate";
import { DeckCard, describe, QuestCard } from "./faces";
import { type Catalogue, cardOf, type Props, questOf, racerAt, stacks } from "./types";

/** One player's half of the table: their standing, piles and cards in play. */
export function Side({ view, catalogue, session, seat }: Props & { seat: number }): JSX.Element {
  const racer = racerAt(view, seat);
  const inPlay = stacks([...racer.party, ...racer.artifacts]);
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
            return (
              <Piece
                key={id}
                label={describe(face)}
                count={copies}
                glide={`${seat} ${id}`}
                closeUp={<DeckCard face={face} />}
              >
                <DeckCard face={face} bonus={racer.party_power} />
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
              label={`${racer.quests.length} quests completed`}
              glide={`quest ${racer.quests.at(-1)}`}
              closeUp={
                <div class="spread">
                  {racer.quests.map((id) => (
                    <QuestCard key={id} face={questOf(catalogue, id)} />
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
            label={`Discards, ${racer.discards.length} cards`}
            glide={`${seat} discard ${racer.discards.length}`}
            closeUp={<Discards cards={racer.discards} catalogue={catalogue} />}
          >
            {top ? <DeckCard face={cardOf(catalogue, top)} /> : <span class="cc-slot" />}
          </Piece>
          <Piece
            label={`Deck, ${racer.deck_size} cards${peeked ? `, ${peeked.name} on top` : ""}`}
            lit={seat === session.seat && session.can("peek")}
            onChoose={
              seat === session.seat && session.can("peek") ? () => session.play("peek") : undefined
            }
            closeUp={
              peeked ? <DeckCard face={peeked} /> : <p>{racer.deck_size} cards, face down.</p>
            }
          >
            {peeked ? <DeckCard face={peeked} /> : <CardBack />}
            <span class="piece-count">
              {peeked && <Icon name="eyeball" />} {racer.deck_size}
            </span>
          </Piece>
        </div>
      </div>
    </section>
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
