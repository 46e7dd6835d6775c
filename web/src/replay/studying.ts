import type { Session } from "../table/session";
import type { Mistake } from "../table/useReview";

/** A mistake's position, put as a lesson's step is: the better move is the only one on offer. */
export function studying(session: Session, mistake: Mistake): Session {
  const { better, words, better_words, reason } = mistake;
  const say = `Played: ${words}. Better: **${better_words}**.`;
  return {
    ...session,
    deciding: true,
    moves: [better],
    can: (move) => move === better,
    play: () => session.whyNot("This is a replay, so nothing is played."),
    outcome: null,
    lesson: {
      say,
      do: reason,
      show: null,
      number: 1,
      count: 1,
      movesMade: 0,
      stage: "moving",
      next: () => {},
    },
  };
}
