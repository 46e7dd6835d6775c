/** How far a learner has got with a step's task, whose bold words are the things to press. */

import type { Coaching } from "./session";
import { taskOf, unmarked } from "./useLesson";

const LIT = ".board .lit:not([aria-pressed=true])";
const HELD = ".board .piece[aria-pressed=true]";
const BUTTONS = ".coach .primary:enabled";

const toPress = (task: string): string[] => task.split("**").filter((_, place) => place % 2);

const namesOf = (selector: string): string[] =>
  [...document.querySelectorAll(selector)].map((control) =>
    (control.getAttribute("aria-label") ?? control.textContent).trim().toLowerCase(),
  );

function isOffered(words: string): boolean {
  const isCalled = (name: string): boolean => name.startsWith(words);
  if (namesOf(HELD).some(isCalled)) return false; // though its targets may name it
  return namesOf(LIT).some((name) => name.includes(words)) || namesOf(BUTTONS).some(isCalled);
}

/**
 * Picks are known only to the board, so this goes by the first thing that it offers.
 * Each move took a press, which tells one "Explore" from the next.
 */
export function pressesDone(lesson: Coaching): number {
  const presses = lesson.stage === "moving" ? toPress(taskOf(lesson).toLowerCase()) : [];
  const least = Math.max(0, Math.min(lesson.movesMade, presses.length - 1));
  return Math.max(
    least,
    presses.findIndex((words, place) => place >= least && isOffered(words)),
  );
}

/** The task, cut after so many presses. */
export function cutAfter(task: string, presses: number): [done: string, left: string] {
  const parts = task.split("**");
  const done = presses ? `${parts.slice(0, 2 * presses).join("**")}**` : "";
  return [done, task.slice(done.length)];
}

/** For a learner who pressed something else. */
export function reminder(lesson: Coaching): string {
  const done = pressesDone(lesson);
  const task = taskOf(lesson);
  return `Not that one. ${done ? `Next comes ${toPress(task)[done]}.` : unmarked(task)}`;
}
