import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { LogEntry, Outcome, Schemas, SeatInfo } from "../api/types";

/** The step of a lesson that is on show. */
export type Coaching = Schemas["StepText"] & {
  /** From 1. */
  number: number;
  count: number;
  /** How many of the step's moves this page has seen made. */
  movesMade: number;
  stage: Exclude<Schemas["LessonProgress"]["stage"], "free">;
  /** Goes on from a step that is only read. */
  next(): void;
};

/** All that a board knows of its table, besides the view. */
export interface Session {
  /** Null for a spectator. */
  seat: number | null;
  seats: Pick<SeatInfo, "name" | "bot" | "conceded" | "choice">[];
  options: Record<string, unknown>;
  /** "You" for one's own seat. */
  name(seat: number): string;
  /** This seat owes a decision. */
  deciding: boolean;
  /** Empty unless it is deciding, and also while its move is on the way. */
  moves: string[];
  can(move: string): boolean;
  /** Sends the moves in order, each once the last is stored, and stops at a refusal. */
  play(...moves: string[]): void;
  /** A move made on the player's behalf. Unlike `play`, it lets the acting out go on. */
  playUnasked(move: string): void;
  /** The view that picks not yet sent would lead to. Set while this seat is deciding. */
  preview?: (picks: string[]) => Promise<unknown>;
  /** Ends the acting out, and shows the game as it stands. */
  skip(): void;
  /** Set while the last move can be taken back. */
  undo?: () => void;
  /** On a shared device, the name of whose side this is. */
  holder?: string;
  /** Set when someone else on this device is to move. */
  pass?: { to: string; go: () => void };
  /** Set where the table allows hints. */
  hint?: () => void;
  /** The hint for this decision, once it has been asked for. */
  advice?: Schemas["Advice"];
  /** Set during a lesson's steps, when `moves` holds only what the step asks for. */
  lesson?: Coaching;
  /** A line in place of whose turn it is. */
  caption?: string;
  /** Tells the player why a click did nothing. */
  whyNot(reason: string): void;
  waitingFor: number[];
  outcome: Outcome | null;
  log: LogEntry[];
  /** The entry being acted out now; the view may already be further on. */
  step?: LogEntry;
  /** How many entries have been acted out, `step` included. */
  told: number;
  /** How long the log was at the player's last move. What follows may be news to them. */
  movedAt?: number;
  /** The player has read that news, so only what follows is new. */
  catchUp?: () => void;
  /** What has befallen this seat since then, in sentences. The prompt shows it. */
  recap?: string;
  showResult(): void;
}

export const SessionContext = createContext<Session | null>(null);

export const useSession = (): Session => useContext(SessionContext) as Session;
