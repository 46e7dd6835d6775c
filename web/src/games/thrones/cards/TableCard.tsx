import type { JSX } from "preact";
import { Icon } from "../../../pieces/Icon";
import { Piece } from "../../../pieces/Piece";
import type { Spot } from "../choosing";
import { useBoard } from "../context";
import { cardOf, type PieceView } from "../types";
import { CloseUp } from "./CloseUp";
import { describe } from "./describe";
import { hasSidePanel } from "./Preview";
import { ThronesCard } from "./ThronesCard";
import "./table-card.css";

interface Props {
  card: string;
  /** Leave it out for a card that is only there to be read. */
  spot?: Spot;
  piece?: PieceView;
  tile?: boolean;
  count?: number;
  glide?: boolean;
  /** Why only this seat can see it, or where it is. */
  note?: string;
}

/** An event is leaving from the moment it is played, and no harm has come to it. */
const isDying = ({ doomed, leaving, type }: PieceView): boolean =>
  doomed || (leaving && type !== "event");

/** A card that can be read large, and chosen when a move is about it. */
export function TableCard({ card, spot = "", piece, tile, note, ...props }: Props): JSX.Element {
  const { view, catalogue, session, choosing, setHovered } = useBoard();
  const face = cardOf(catalogue, card);
  const options = choosing.optionsAt(spot);
  const picked = Boolean(piece && choosing.question?.picked.includes(piece.ref));
  const selected = picked || choosing.held?.spot === spot || choosing.picks.includes(spot);
  const price = options.find((option) => option.move.startsWith("marshal"))?.cost;
  const remark = choosing.uncounted.includes(spot) ? "Counts 0" : note;
  const states = [
    "th-piece",
    piece?.kneeling && "th-kneeling",
    piece?.role && `th-fighting th-${view.challenge?.type}`,
    piece && isDying(piece) && "th-doomed",
    piece && session.step?.data.piece === piece.ref && "th-acting",
  ];
  return (
    <span
      class="th-place"
      onPointerEnter={({ pointerType, currentTarget }) => {
        if (pointerType === "mouse" && hasSidePanel() && !currentTarget.closest("dialog")) {
          setHovered({ card, piece });
        }
      }}
      onPointerLeave={() => setHovered(undefined)}
    >
      <Piece
        label={`${remark ? `${remark}: ` : ""}${describe(face, piece)}`}
        class={states.filter(Boolean).join(" ")}
        lit={options.some(({ move }) => session.can(move))}
        selected={options.length || selected ? selected : undefined}
        count={props.count}
        glide={props.glide ? spot : undefined}
        onChoose={choosing.onChoose(spot, card)}
        closeUp={<CloseUp card={card} piece={piece} />}
      >
        <ThronesCard face={face} piece={piece} price={price} tile={tile} />
        <span class="th-tokens" aria-hidden="true">
          {piece && <Tokens piece={piece} />}
          {remark && <span class="th-note">{remark}</span>}
        </span>
      </Piece>
    </span>
  );
}

function Tokens({ piece }: { piece: PieceView }): JSX.Element {
  const fate = isDying(piece) ? "tombstone" : piece.bypassed && "sight-disabled";
  const role = piece.role && (piece.role === "attacker" ? "crossed-swords" : "shield");
  const state = fate || role || (piece.kneeling && "kneeling");
  return (
    <>
      {state && <Icon name={state} class="th-state" />}
      <span class="th-counters">
        <Counter icon="crown" count={piece.power} class="th-power" />
        <Counter icon="two-coins" count={piece.gold} />
        <Counter icon="stack" count={piece.duplicates} />
        {(piece.blank || piece.notes.length > 0) && <span class="th-counter">!</span>}
      </span>
    </>
  );
}

function Counter(props: { icon: string; count: number; class?: string }): JSX.Element | null {
  if (!props.count) return null;
  return (
    <span class={`th-counter ${props.class ?? ""}`}>
      <Icon name={props.icon} />
      {props.count}
    </span>
  );
}

/** A card in play, with whatever is attached to it. */
export function InPlay({ piece }: { piece: PieceView }): JSX.Element {
  const { view } = useBoard();
  const attached = view.pieces.filter((each) => each.host === piece.ref);
  const card = <TableCard card={piece.card} spot={piece.ref} piece={piece} tile glide />;
  return (
    <span class={`th-group ${attached.length ? "th-laden" : ""}`}>
      {card}
      {attached.map((each) => (
        <InPlay key={each.ref} piece={each} />
      ))}
    </span>
  );
}
