/** What this browser remembers of its lessons. */

import { recall, remember } from "./memory";
import { unlist } from "./places";

export interface Taken {
  /** Where it was last begun. */
  table?: string;
  finished?: boolean;
}

const keyOf = (game: string, lesson: string): string => `lesson.${game}.${lesson}`;

export const takenBefore = (game: string, lesson: string): Taken =>
  recall(keyOf(game, lesson)) ?? {};

export function noteBegun(game: string, lesson: string, table: string): void {
  const before = takenBefore(game, lesson);
  if (before.table) unlist(before.table); // or My tables would list each attempt
  remember(keyOf(game, lesson), { ...before, table });
}

export function noteFinished(game: string, lesson: string): void {
  remember(keyOf(game, lesson), { ...takenBefore(game, lesson), finished: true });
}
