import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { counted, sentence } from "../../api/words";
import { CardBack } from "../../pieces/Card";
import { Piece } from "../../pieces/Piece";
import { useLitInView } from "../../pieces/useLitInView";
import { deedOf, Salvage } from "./Choice";
import { DeckCard, describe, QuestCard } from "./faces";
import { offers, PromptBar, purchaseOf } from "./PromptBar";
import { Side } from "./Side";
import { cardOf, type Picking, type Props, priced, questOf, racerAt, stacks } from "./types";

export function Board(props: Props): JSX.Element {
  const { view, session } = props;
  const near = session.seat ?? 0;
  const [picked, setPicked] = useState<string>();
  const board = useRef<HTMLDivElement>(null);
  useLitInView(board, session.moves.join());
  useEffect(() => setPicked(undefined), [view]);
  const offered = view.choice ? session.can(`choose ${picked}`) : view.hand?.includes(picked ?? "");
  const held = offered ? picked : undefined;
  const onPick = (id: string): void => setPicked(id === held ? undefined : id);
  const picking = { ...props, picked: held, onPick };
  return (
    <>
      <div ref={board} class="cc-board">
        <Side {...picking} seat={1 - near} />
        <Quests {...props} />
        <Side {...picking} seat={near} />
        <Hand {...picking} />
      </div>
      <PromptBar {...picking} />
    </>
  );
}

function Quests({ view, catalogue, session }: Props): JSX.Element {
  const choose = (id: string): void => {
    if (session.can(`quest ${id}`)) session.play(`quest ${id}`);
    else session.whyNot(sentence(view.barred[`quest ${id}`]));
  };
  return (
    <section class="cc-quests" aria-label="Quests">
      {view.centre.map((id, place) => {
        const face = questOf(catalogue, id);
        const key = face.copies > 1 ? `${id} ${place}` : id;
        return (
          <Piece
            key={key}
            label={`Quest ${face.name}, needs ${face.power} Power, gives ${face.vp} VP${face.text && `. ${face.text}`}`}
            lit={session.can(`quest ${id}`)}
            glide={`quest ${key}`}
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
        aria-label={counted(view.quest_deck_size, "more quest")}
      >
        <CardBack icon="treasure-map" />
        <span class="piece-count">{view.quest_deck_size}</span>
      </span>
    </section>
  );
}

function Hand(props: Picking): JSX.Element | null {
  const { view, catalogue, session, picked, onPick } = props;
  if (!view.hand || session.seat === null) return null;
  const me = racerAt(view, session.seat);
  const inPlay = [...me.party, ...me.artifacts];
  const onlyDiscards = catalogue.cycle_draws && !offers(session, "quest", "recruit", "acquire");
  const elsewhere = Boolean(view.choice) && deedOf(view, catalogue) !== "discard";
  const lit = (id: string): boolean =>
    (!elsewhere && session.can(`choose ${id}`)) ||
    session.can(purchaseOf(id, cardOf(catalogue, id))) ||
    session.can(`mulligan ${id}`) ||
    (onlyDiscards && session.can(`discard ${id}`));
  return (
    <section
      class="cc-hand"
      style={{ "--kinds": Math.max(1, new Set(view.hand).size) }}
      aria-label="Your hand"
    >
      <Salvage {...props} />
      {stacks(view.hand).map(([id, copies]) => {
        const face = priced(view, catalogue, id);
        return (
          <Piece
            key={id}
            label={describe(face)}
            count={copies}
            lit={lit(id)}
            selected={id === picked && !elsewhere}
            glide={`${session.seat} ${id}${inPlay.includes(id) ? " in hand" : ""}`}
            onChoose={session.deciding && !elsewhere ? () => onPick(id) : undefined}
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
