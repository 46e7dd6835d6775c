import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Choosing } from "./choosing";
import type { Passing } from "./passing";
import type { PieceView, Props } from "./types";

/** The card under the mouse. */
export interface Glance {
  card: string;
  piece?: PieceView;
}

/** What every part of the board reads. */
export interface Table extends Props {
  choosing: Choosing;
  passing: Passing;
  glanceAt(glance: Glance | undefined): void;
}

export const TableContext = createContext<Table | null>(null);

export const useTable = (): Table => useContext(TableContext) as Table;
