import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Choosing } from "./choosing";
import type { Passing } from "./passing";
import type { PieceView, Props } from "./types";

/** The card under the mouse. */
export interface HoveredCard {
  card: string;
  piece?: PieceView;
}

/** What every part of the board reads. */
export interface BoardState extends Props {
  choosing: Choosing;
  passing: Passing;
  setHovered(hovered: HoveredCard | undefined): void;
}

export const BoardContext = createContext<BoardState | null>(null);

export const useBoard = (): BoardState => useContext(BoardContext) as BoardState;
