import type { ComponentType } from "preact";
import type { LogEntry } from "../api/types";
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
}

const modules = import.meta.glob<GameModule>("./*/index.ts", { eager: true, import: "default" });

export const moduleOf = (game: string): GameModule | undefined => modules[`./${game}/index.ts`];
