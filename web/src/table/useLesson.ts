import { useMemo, useRef } from "preact/hooks";
import type { Coaching } from "./session";
import type { Viewer } from "./useViewers";

interface Needs {
  /** The latest moves are still being acted out. */
  telling: boolean;
  onNext: () => void;
  onRefused: (error: unknown) => void;
}

/** The step to show, for as long as a lesson guides this viewer. */
export function useLesson(viewer: Viewer, needs: Needs): Coaching | undefined {
  const { lesson, outcome, decision } = viewer.snapshot;
  const latest = (lesson?.steps.length ?? 0) - 1;
  // A step speaks of the board as it stands, so it waits until the board has caught up.
  const shown = useRef(latest);
  if (!needs.telling) shown.current = latest;
  const step = lesson?.steps[shown.current];
  const decisions = useMemo(() => new Set<number>(), [shown.current]);
  if (decision) decisions.add(decision.id);
  if (!lesson || !step || lesson.stage === "free" || outcome) return undefined;
  const next = (): void => {
    needs.onNext();
    viewer.send("next", { step: latest }).catch(needs.onRefused);
  };
  return {
    ...step,
    number: shown.current + 1,
    count: lesson.step_count,
    movesMade: Math.max(0, decisions.size - 1),
    stage: shown.current < latest ? "watching" : lesson.stage,
    next,
  };
}

export const unmarked = (text: string): string => text.replaceAll("**", "");

/** The words on the button that ends a step which is only read. */
export const goOn = ({ number, count }: Coaching): string => (number < count ? "Next" : "Play on");

/** What the player is to do now, in words. */
export function taskOf(lesson: Coaching): string {
  if (lesson.stage === "watching") return "Watch what happens…";
  return lesson.do ?? `Read this step, then press **${goOn(lesson)}**.`;
}
