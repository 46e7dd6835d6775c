import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { CardBack } from "../../pieces/Card";
import { Piece } from "../../pieces/Piece";
import { Ask, offers, purchaseOf } from "./Ask";
import { DeckCard, describe, QuestCard } from "./faces";
import { Side } from "./Side";
import { cardOf, type Props, questOf, racerAt, stacks } from "./types";

export function Board(props: Props): JSX.Element {
  const { view, session } = props;
  const near = session.seat ?? 0;
  const [picked, setPicked] = useState<string>();
  useEffect(() => setPicked(undefined), [view]);
  const held = picked && view.hand?.includes(picked) ? picked : undefined;
  return (
    <>
      <div class="cc-board">
        <Side {...props} seat={1 - near} />
        <Quests {...props} />
        <Side {...props} seat={near} />
        <Hand {...props} picked={held} onPick={(id) => setPicked(id === held ? undefined : id)} />
      </div>
      <Ask {...props} picked={held} />
    </>
  );
}

function Quests({ view, catalogue, session }: Props): JSX.Element {
  const choose = (id: string): void => {
    const me = racerAt(view, session.seat ?? 0);
    const needed = questOf(catalogue, id).power - me.quest_discount;
    if (session.can(`quest ${id}`)) session.play(`quest ${id}`);
    else if (view.turn === 0) session.whyNot("Quests come after the mulligan.");
    else if (view.left.quests === 0) session.whyNot("You have no quest left this turn.");
    else if (needed > me.power) session.whyNot(`It needs ${needed} Power. You have ${me.power}.`);
  };
  return (
    <section class="cc-quests" aria-label="Quests">
      {view.centre.map((id) => {
        const face = questOf(catalogue, id);
        return (
          <Piece
            key={id}
            label={`Quest ${face.name}, needs ${face.power} Power, gives ${face.vp} VP`}
            lit={session.can(`quest ${id}`)}
            glide={`quest ${id}`}
            onChoose={session.deciding ? () => choose(id) : undefined}
            closeUp={<QuestCard face={face} />}
          >
            <QuestCard face={face} />
          </Piece>
        );
      })}
      <span
        class="piece cc-quest-deck"
        role="img"
        aria-label={`${view.quest_deck_size} more quests`}
      >
        <CardBack icon="treasure-map" />
        <span class="piece-count">{view.quest_deck_size}</span>
      </span>
    </section>
  );
}

interface HandProps extends Props {
  picked?: string;
  onPick: (id: string) => void;
}

function Hand({ view, catalogue, session, picked, onPick }: HandProps): JSX.Element | null {
  if (!view.hand || session.seat === null) return null;
  const me = racerAt(view, session.seat);
  const inPlay = [...me.party, ...me.artifacts];
  const onlyDiscards = catalogue.cycle_draws && !offers(session, "quest", "recruit", "acquire");
  const lit = (id: string): boolean =>
    session.can(purchaseOf(id, cardOf(catalogue, id))) ||
    session.can(`mulligan ${id}`) ||
    (onlyDiscards && session.can(`discard ${id}`));
  return (
    <section class="cc-hand" aria-label="Your hand">
      {stacks(view.hand).map(([id, copies]) => {
        const face = cardOf(catalogue, id);
        return (
          <Piece
            key={id}
            label={describe(face)}
            count={copies}
            lit={lit(id)}
            selected={id === picked}
            glide={`${session.seat} ${id}${inPlay.includes(id) ? " in hand" : ""}`}
            onChoose={session.deciding ? () => onPick(id) : undefined}
            closeUp={<DeckCard face={face} />}
          >
            <DeckCard face={face} />
          </Piece>
        );
      })}
      {!view.hand.length && <p class="cc-empty">Your hand is empty</p>}
    </section>
  );
}
