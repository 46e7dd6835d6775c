import type { ComponentType } from "preact";
import type { LogEntry, Snapshot } from "../api/types";
import type { Session } from "../table/session";

export interface BoardProps<View, Catalogue> {
  view: View;
  catalogue: Catalogue;
  session: Session;
}

/** What a game's folder exports from its index.ts, as the default. */
export interface GameModule<View = unknown, Catalogue = unknown> {
  icon: string;
  /** A few pieces for the front page. */
  Cover: ComponentType;
  /** Fills the table and ends with one Prompt. */
  Board: ComponentType<BoardProps<View, Catalogue>>;
  /** The end screen's account of the result. */
  Result: ComponentType<BoardProps<View, Catalogue>>;
  Rules: ComponentType<{ catalogue: Catalogue }>;
  /** The Verify page's titles for the chance streams; `deck` covers `deck-0` and so on. */
  streams: Record<string, string>;
  /** A preset that gets its own button on the front page. */
  featuredPreset?: string;
  /** The first entry that the log may scroll back to during play. Default: all of it. */
  logStart?: (log: LogEntry[]) => number;
  /** A picture for each hero, family or deck in the lobby. */
  choiceIcon?: (id: string, catalogue: Catalogue) => string | undefined;
  /** A move in plain words, for a hint. Default: its spelling. */
  sayMove?: (move: string, table: BoardProps<View, Catalogue>) => string | undefined;
  /** Shown in the lobby under the choices, for a seat that brings a setup of its own. */
  LobbyExtra?: ComponentType<LobbyProps>;
  /** The game's own pages, at /games/<game>/<key>. The front page links to them. */
  pages?: Record<string, { title: string; Page: ComponentType }>;
}

export interface LobbyProps {
  snapshot: Snapshot;
  /** Sets this seat's setup, or rejects with the server's reason. */
  choose: (choice: unknown) => Promise<unknown>;
}

const modules = import.meta.glob<GameModule>("./*/index.ts", { eager: true, import: "default" });

export const moduleOf = (game: string): GameModule | undefined => modules[`./${game}/index.ts`];
