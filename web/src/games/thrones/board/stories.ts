import type { LogEntry } from "../../../api/types";
import { listed } from "../../../api/words";

/** Log entries that belong together. The first began it. */
export type Story = [LogEntry, ...LogEntry[]];

/** The steps that follow one of these are part of it. */
const PLAYS = [
  ...["marshal", "duplicate", "into-shadows", "out-of-shadows", "ambush", "ability"],
  ...["challenge", "result", "dominance"],
];
/** No challenge lasts beyond these. */
const TURNS = ["challenge", "challenges", "dominance", "standing", "round", "over"];
/** The game's own course and the table's remarks, which are part of no play. */
const MILESTONES = [
  ...TURNS,
  ...["plot-chosen", "plot", "initiative", "first-player", "title", "draw-phase", "income"],
  ...["stealth", "defend", "no-defenders", "support", "take-over", "naval", "taxation"],
  ...["undo", "timeout", "notice", "newcomer", "concede"],
];
const HARMS = [
  ...["leave", "kneel", "withdraw", "random-discard", "mill", "move"],
  ...["power-lost", "give-gold"],
];

function grouped(log: LogEntry[], continues: (story: Story, entry: LogEntry) => boolean): Story[] {
  const stories: Story[] = [];
  for (const entry of log) {
    const last = stories.at(-1);
    if (last && continues(last, entry)) last.push(entry);
    else stories.push([entry]);
  }
  return stories;
}

function isStepOf([first]: Story, { kind }: LogEntry): boolean {
  if (kind === "defend" && first.kind === "defend") return true;
  return PLAYS.includes(first.kind) && !PLAYS.includes(kind) && !MILESTONES.includes(kind);
}

/** Each play with its costs, targets and effects. Lines that read the same stay together too. */
export const plays = (log: LogEntry[]): Story[] =>
  grouped(log, (story, entry) => isStepOf(story, entry) || story[0].text === entry.text);

/** As `plays`, but a challenge is one story with all that happened in it. */
const stories = (log: LogEntry[]): Story[] =>
  grouped(log, (story, entry) =>
    story[0].kind === "challenge" ? !TURNS.includes(entry.kind) : isStepOf(story, entry),
  );

function concerns([first, ...steps]: Story, seat: number): boolean {
  if (first.kind === "dominance") return true;
  if (first.kind === "challenge") {
    const eventful = steps.some(({ kind }) => ["result", "abandoned", "ability"].includes(kind));
    return eventful && [first, ...steps].some((entry) => entry.seat === seat);
  }
  // Kneeling a card to use it is no harm.
  const isHarm = ({ kind, data }: LogEntry): boolean =>
    kind === "control" ||
    (HARMS.includes(kind) && !(data.piece && data.piece === first.data.piece));
  return steps.some((step) => isHarm(step) && (step.seat === seat || step.kind === "control"));
}

/** The stories that concern a seat and went on after entry `read`, each from its beginning. */
export function unreadStories(log: LogEntry[], read: number, seat: number): Story[] {
  const fresh = new Set(log.slice(read));
  return stories(log).filter(
    (story) => story.some((entry) => fresh.has(entry)) && concerns(story, seat),
  );
}

/** The last play, or what the plots brought. */
export function latestPlay(log: LogEntry[]): Story | undefined {
  // In the setup, the whole deal would pass for the effect of an agenda just before it.
  if (!log.some(({ kind }) => kind === "round")) return undefined;
  const last = plays(log).findLast(([{ kind }]) => [...PLAYS, "plot", "income"].includes(kind));
  if (last?.[0].kind !== "plot") return last;
  const round = log.slice(log.findLastIndex(({ kind }) => kind === "round") + 1);
  return round.filter(({ kind }) => kind === "plot") as Story;
}

/** "Ann attacked with A, B and C", in place of a sentence for each. */
export function withSidesListed(story: Story): LogEntry[] {
  const runs = grouped(
    story,
    ([first], { kind }) => kind === first.kind && ["attack", "defend"].includes(kind),
  );
  return runs.map((run) => {
    if (run.length === 1) return run[0];
    const verb = run[0].kind === "attack" ? " attacked with " : " defended with ";
    const start = run[0].text.lastIndexOf(verb) + verb.length;
    const names = run.map(({ text }) => text.slice(start, -1));
    return { ...run[0], text: `${run[0].text.slice(0, start)}${listed(names)}.` };
  });
}
