import { counted } from "../../../api/words";
import type { CardFace, PieceView } from "../types";

/** A card in words, for a screen reader. */
export function describe(face: CardFace, piece?: PieceView): string {
  const { strength, icons } = piece ?? face;
  const facts = [
    face.name,
    `${face.unique ? "unique " : ""}${face.type}`,
    face.cost !== null && !piece && `cost ${face.cost}`,
    strength !== null && `${strength} STR`,
    ...icons,
    face.type === "plot" &&
      `income ${face.income}, initiative ${face.initiative}, claim ${face.claim}`,
    face.unimplemented && "ability not implemented",
    ...(piece ? conditions(piece) : []),
  ];
  return `${facts.filter(Boolean).join(", ")}. ${face.text.join(" ")}`.trim();
}

/** What has happened to a card in play. */
export function conditions(piece: PieceView): string[] {
  const { power, gold, duplicates } = piece;
  return [
    piece.kneeling && "kneeling",
    piece.role && (piece.role === "attacker" ? "attacking" : "defending"),
    piece.bypassed && "bypassed by Stealth",
    power > 0 && `holds ${power} power`,
    gold > 0 && `holds ${gold} gold`,
    duplicates > 0 && counted(duplicates, "duplicate"),
    piece.blank && "its text is blank",
    piece.doomed && "leaves play unless saved",
    piece.leaving && "leaving play",
    ...piece.notes,
  ].filter((condition) => typeof condition === "string");
}
