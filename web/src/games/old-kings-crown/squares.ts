const FILES = [..."abcde"];
const RANKS = [..."54321"];

/** In reading order, from a5 to e1. */
export const SQUARES = RANKS.flatMap((rank) => FILES.map((file) => file + rank));
export const ENTRANCE = "c1";

/** Counted from the top left. */
export const placeOf = (square: string): [x: number, y: number] => [
  FILES.indexOf(square.charAt(0)),
  RANKS.indexOf(square.charAt(1)),
];

export function shifted(square: string, right: number, down: number): string | undefined {
  const [x, y] = placeOf(square);
  const [file, rank] = [FILES[x + right], RANKS[y + down]];
  return file && rank ? file + rank : undefined;
}
