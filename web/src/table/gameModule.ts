import type { ComponentType } from "preact";
import type { LogEntry, Snapshot } from "../api/types";
import type { Session } from "./session";

export interface BoardProps<View, Catalogue> {
  view: View;
  catalogue: Catalogue;
  session: Session;
}

/** Fetches a file of the client that the first page did not bring. */
export type Loader<T> = () => Promise<{ default: T }>;

/** The default export of a game's index.ts. Every page loads it, so it holds no board. */
export interface GameListing {
  icon: string;
  /** A few pieces for the front page. */
  Cover: ComponentType;
  /** The Verify page's titles for the chance streams; `deck` covers `deck-0` and so on. */
  streams: Record<string, string>;
  /** A preset that gets its own button on the front page. */
  featuredPreset?: string;
  /** Fetches the game's GameModule. Only the game knows the types of its view and catalogue. */
  load: Loader<Record<"Board" | "Result" | "Rules", unknown>>;
  /** The game's own pages, at /games/<game>/<key>. The front page links to them. */
  pages?: Record<string, { title: string; load: Loader<ComponentType> }>;
}

/** The default export of a game's module.ts: all that a table needs to show the game. */
export interface GameModule<View = unknown, Catalogue = unknown> {
  /** Fills the table and ends with one Prompt. */
  Board: ComponentType<BoardProps<View, Catalogue>>;
  /** The end screen's account of the result. */
  Result: ComponentType<BoardProps<View, Catalogue>>;
  Rules: ComponentType<{ catalogue: Catalogue }>;
  /** The first entry that the log may scroll back to during play. Default: all of it. */
  logStart?: (log: LogEntry[], seat: number | null) => number;
  /** The log's paragraphs, for a game that needs more than a line for each entry. */
  LogLines?: ComponentType<BoardProps<View, Catalogue> & { entries: LogEntry[] }>;
  /** Of the entries since the player's last move, those that the prompt repeats until their next. */
  recap?: (news: LogEntry[], table: BoardProps<View, Catalogue>) => string[];
  /** What a table of people cannot hide from them, in words for the lobby. */
  givesAway?: string;
  /** A picture for each hero, family or deck in the lobby. */
  choiceIcon?: (id: string, catalogue: Catalogue) => string | undefined;
  /** A move in plain words, for the notice of a time-out. Default: its spelling. */
  sayMove?: (move: string, table: BoardProps<View, Catalogue>) => string | undefined;
  /** Shown in the lobby under the choices, for a seat that brings a setup of its own. */
  LobbyExtra?: ComponentType<LobbyProps>;
}

export interface LobbyProps {
  snapshot: Snapshot;
  /** Sets this seat's setup, or as the host a free seat's. Rejects with the server's reason. */
  choose: (choice: unknown, freeSeat?: number) => Promise<unknown>;
}
