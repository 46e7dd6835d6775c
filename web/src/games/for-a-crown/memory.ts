/** How much of the past a player is shown. Counting the chests is meant to be a feat of memory. */
import type { LogEntry } from "../../api/types";
import type { Props } from "./types";
import { factsOf } from "./types";

const RECRUITING = ["recruit", "recruit-blind", "skipped", "eliminated"];

/** The log forgets a round only once the seat has had its turn to recruit in the next. */
export function logStart(log: LogEntry[], seat: number | null): number {
  const last =
    seat === null
      ? log.length
      : log.findLastIndex((entry) => entry.seat === seat && RECRUITING.includes(entry.kind));
  const start = log.findLastIndex(
    ({ kind, data }, place) => place < last && kind === "round" && data.round !== 1,
  );
  return Math.max(0, start);
}

/** What rivals and Events have done to this seat. */
export function recap(news: LogEntry[], { session: { seat } }: Props): string[] {
  const befell = (entry: LogEntry): boolean => {
    const { target, coins = 0, rubies = 0 } = factsOf(entry);
    const lost = entry.kind !== "pay" && Math.min(coins, rubies) < 0;
    return target === seat && (entry.seat !== seat || lost || entry.kind === "heirloom");
  };
  return news.filter(befell).map(({ text }) => text);
}
