import type { LogEntry } from "../../api/types";
import type { Props } from "./types";

const TO_A_HERO = ["strike", "trap", "poisoned", "down"];
const TO_THE_PARTY = ["wanderer", "king-rises", "drop"];

/** What the barrow has done to this seat's heroes, and its larger turns. */
export function recap(news: LogEntry[], { view, session }: Props): string[] {
  const mine = view.heroes.filter(({ seat }) => seat === session.seat).map(({ id }) => id);
  return news
    .filter(
      ({ kind, data }) =>
        TO_THE_PARTY.includes(kind) ||
        (TO_A_HERO.includes(kind) && mine.includes(data.hero as string)),
    )
    .map(({ text }) => text);
}
