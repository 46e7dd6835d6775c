import type { LogEntry } from "../../api/types";
import type { Props } from "./types";

const UNASKED = ["robbed", "underdog", "reshuffle"];

/** What happened to this seat in its rival's turn, and what the rules did for it in its own. */
export function recap(news: LogEntry[], { session: { seat } }: Props): string[] {
  let whoseTurn = seat;
  return news.flatMap((entry) => {
    if (entry.kind === "turn") whoseTurn = entry.seat;
    const befell = entry.seat === seat && (whoseTurn !== seat || UNASKED.includes(entry.kind));
    return befell ? entry.text : [];
  });
}
