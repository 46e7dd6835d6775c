import type { JSX } from "preact";
import { capitalised, listed } from "../../../api/words";
import { Icon } from "../../../pieces/Icon";
import { useBoard } from "../context";
import { type CardFace, type Catalogue, cardOf, type PieceView } from "../types";
import { conditions } from "./describe";
import { KEYWORD_ICONS } from "./icons";
import { ThronesCard } from "./ThronesCard";
import "./close-up.css";

const SHADOW =
  "Pay 2 gold to put it face down in Shadows. As a phase begins, pay its cost to bring it out.";
const NAVAL = "It may kneel to join a challenge of that type after the sides are declared.";
const UNIMPLEMENTED = "It plays with its numbers, icons and keywords, and without its ability.";

type Note = [name: string, text: string, icon?: string];

/** The keywords that a card has, has been given or speaks of, and its other signs. */
function reminders(face: CardFace, catalogue: Catalogue, piece?: PieceView): Note[] {
  const text = face.text.join(" ");
  const notes = Object.entries(catalogue.keywords)
    .filter(([id, { name }]) => (piece ?? face).keywords.includes(id) || text.includes(name))
    .map(([id, { name, text }]): Note => [name, text, KEYWORD_ICONS[id]]);
  const { crests, icons, naval } = piece ?? face;
  if (face.unimplemented) notes.unshift(["Not implemented", UNIMPLEMENTED, "hazard-sign"]);
  if (crests.includes("shadow")) notes.push(["Shadow", SHADOW, "hood"]);
  if (naval.length) notes.push([`Naval ${naval.join(", ")}`, NAVAL, "anchor"]);
  const others = crests.filter((crest) => crest !== "shadow").map(capitalised);
  if (others.length) notes.push(["Crest", `${others.join(", ")}.`]);
  if (icons.length) notes.push(["Icons", `It can join ${listed(icons)} challenges.`]);
  if (face.type === "plot") {
    notes.push(
      [`Income ${face.income}`, "Your gold this round."],
      [`Initiative ${face.initiative}`, "The highest says who goes first."],
      [`Claim ${face.claim}`, "What each attack that you win kills, discards or steals."],
    );
  }
  return notes;
}

/** A card at reading size, with its keywords explained and all that has happened to it. */
export function CloseUp({ card, piece }: { card: string; piece?: PieceView }): JSX.Element {
  const { view, catalogue, session } = useBoard();
  const face = cardOf(catalogue, card);
  const notes: Note[] = [];
  if (piece) {
    const host = view.pieces.find((each) => each.ref === piece.host);
    const state = [
      ...conditions(piece),
      piece.strength !== face.strength && `printed STR ${face.strength ?? 0}`,
      host && `attached to ${cardOf(catalogue, host.card).name}`,
      piece.owner !== piece.controller && `owner: ${session.name(piece.owner)}`,
      host && host.controller !== piece.controller && `played by ${session.name(piece.controller)}`,
    ].filter(Boolean);
    for (const lasting of view.lasting.filter((each) => each.piece === piece.ref)) {
      notes.unshift([cardOf(catalogue, lasting.card).name, lasting.text]);
    }
    if (state.length) notes.unshift(["Now", `${capitalised(state.join(", "))}.`]);
  }
  return <CardCloseUp {...{ card, catalogue, piece }} history={notes} />;
}

interface CardCloseUpProps {
  card: string;
  catalogue: Catalogue;
  piece?: PieceView;
  history?: Note[];
}

/** The part of a close-up that needs no board. */
export function CardCloseUp({
  card,
  catalogue,
  piece,
  history = [],
}: CardCloseUpProps): JSX.Element {
  const face = cardOf(catalogue, card);
  const notes = [...history, ...reminders(face, catalogue, piece)];
  return (
    <div class="th-close-up">
      <ThronesCard face={face} piece={piece} whole />
      {notes.length > 0 && (
        <ul class="th-notes">
          {notes.map(([name, text, icon], index) => (
            <li key={index}>
              {icon && <Icon name={icon} />} <b>{name}:</b> {text}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
