import type { LogEntry } from "../../api/types";
import { columnAt, factsOf, familyAt, type Sleeve, type View } from "./types";

/**
 * The table as it stood after `told` entries of the log. One move can turn many cards, so the
 * view runs ahead of the telling; each untold entry is taken back, newest first.
 */
export function rewind(view: View, log: LogEntry[], told: number, seat: number | null): View {
  const untold = log.slice(told);
  if (!untold.length || untold.some((entry) => entry.kind === "undo")) return view;
  const past = structuredClone(view);
  Object.assign(past, { active: null, question: null, picked: null, effects: [], queue: [] });
  for (let index = log.length - 1; index >= told; index--) {
    takeBackTokens(past, log[index] as LogEntry, seat);
    takeBackCards(past, log, index, seat);
  }
  return past;
}

function takeBackTokens(view: View, entry: LogEntry, seat: number | null): void {
  const { target, from, coins = 0, rubies = 0, bandits = 0 } = factsOf(entry);
  if (target === undefined) return;
  const family = familyAt(view, target);
  family.bandits -= bandits;
  family.space = from ?? family.space;
  family.heirloom ||= entry.kind === "heirloom";
  if (view.chest && target === seat) {
    view.chest.coins -= coins;
    view.chest.rubies -= rubies;
  }
  if (view.chest && entry.seat === seat) {
    view.chest.coins -= factsOf(entry).stolen_coins ?? 0;
    view.chest.rubies -= factsOf(entry).stolen_rubies ?? 0;
  }
}

function takeBackCards(view: View, log: LogEntry[], index: number, seat: number | null): void {
  const entry = log[index] as LogEntry;
  const facts = factsOf(entry);
  const sleeve = sleeveOf(entry);
  const column = columnAt(view, sleeve.level || 1);
  const row = facts.row ?? 0;
  switch (entry.kind) {
    case "refill":
      column.spaces[row] = { card: null, copies: 0 };
      column.deck_size++;
      break;
    case "recruit":
      column.spaces[row] = { card: sleeve.card, copies: (column.spaces[row]?.copies ?? 0) + 1 };
      takeOut(view.deck, sleeve);
      break;
    case "recruit-blind":
      column.deck_size++;
      takeOut(view.deck, sleeve);
      break;
    case "new-event":
      view.events_left++;
      takeOut(view.deck, sleeve);
      break;
    case "shuffle":
    case "next-pass":
      view.passes++;
      break;
    case "reveal": {
      const secret = facts.new && (seat === null || entry.seat !== seat);
      view.revealed.pop();
      view.deck.push(secret ? { ...sleeve, card: null } : sleeve);
      break;
    }
    case "round":
      if (view.round > 1) {
        const revealed = since("shuffle", log.slice(0, index)).filter((e) => e.kind === "reveal");
        Object.assign(view, { round: view.round - 1, passes: 0, deck: [] });
        view.revealed = revealed.map(sleeveOf);
      }
      break;
    case "scoring":
      view.scores = null;
  }
}

export function sleeveOf(entry: LogEntry): Sleeve {
  const { card = null, level = 0 } = factsOf(entry);
  return { card, level, seat: entry.seat };
}

/** The entries after the last one of a kind. */
export const since = (kind: string, log: LogEntry[]): LogEntry[] =>
  log.slice(log.findLastIndex((entry) => entry.kind === kind) + 1);

function takeOut(deck: Sleeve[], { card, level, seat }: Sleeve): void {
  const place = deck.findIndex((s) => s.card === card && s.level === level && s.seat === seat);
  if (place >= 0) deck.splice(place, 1);
}
