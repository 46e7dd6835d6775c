import type { JSX } from "preact";
import { Piece } from "../../pieces/Piece";
import { MoveButton, Prompt } from "../../table/Prompt";
import { DeckCard, describe } from "./faces";
import { type Catalogue, cardOf, type Picking, racerAt, type View } from "./types";

const DEEDS = {
  discard: { verb: "Discard", noun: "card", rest: "to discard" },
  take_from_discards: { verb: "Take", noun: "card", rest: "to take from your discards" },
  remove_companion: { verb: "Remove", noun: "companion", rest: "to remove" },
};

/** What an ability wants a card chosen for, if one does. */
export function deedOf({ choice }: View, catalogue: Catalogue): keyof typeof DEEDS | undefined {
  return choice ? (catalogue.abilities[choice.ability]?.do as keyof typeof DEEDS) : undefined;
}

export function ChoicePrompt({ view, catalogue, session, picked }: Picking): JSX.Element {
  const { ability = 0, left = 1, holder } = view.choice ?? {};
  const { verb, noun, rest } = DEEDS[deedOf(view, catalogue) ?? "discard"];
  const whose = view.active === session.seat ? "" : `${session.name(view.active ?? 0)}'s `;
  const own = verb === "Remove" && holder === session.seat ? " of your own" : "";
  const face = picked ? cardOf(catalogue, picked) : undefined;
  return (
    <Prompt
      ask={
        face ? (
          <>
            <b>{face.name}.</b> {face.text}
          </>
        ) : (
          <>
            <b>
              {whose}
              {catalogue.abilities[ability]?.source}:
            </b>{" "}
            pick a lit {noun}
            {own} {rest}
            {left > 1 && ` (${left} to go)`}.
          </>
        )
      }
    >
      <MoveButton move={`choose ${picked}`} primary>
        {verb} {face?.name}
      </MoveButton>
    </Prompt>
  );
}

/** The discards that may be taken, laid out in front of the hand. */
export function Salvage({ view, catalogue, session, picked, onPick }: Picking): JSX.Element | null {
  if (deedOf(view, catalogue) !== "take_from_discards" || !session.moves.length) return null;
  const { discards } = racerAt(view, session.seat ?? 0);
  const offered = [...new Set(discards)].filter((id) => session.can(`choose ${id}`));
  return (
    <fieldset class="cc-salvage">
      <legend>Your discards</legend>
      {offered.map((id) => {
        const face = cardOf(catalogue, id);
        return (
          <Piece
            key={id}
            label={describe(face)}
            lit
            selected={id === picked}
            onChoose={() => onPick(id)}
            closeUp={<DeckCard face={face} />}
          >
            <DeckCard face={face} />
          </Piece>
        );
      })}
    </fieldset>
  );
}
