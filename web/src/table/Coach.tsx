import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { type Coaching, useSession } from "./session";
import { cutAfter, pressesDone } from "./task";
import { goOn, taskOf, unmarked } from "./useLesson";
import "./lesson.css";

const ASKED_FOR = ".board .lit, .coach .primary:enabled";

/** A lesson's text, with its words between `**` in bold. */
export function Marked({ text }: { text: string }): JSX.Element {
  return (
    <>{text.split("**").map((part, place) => (place % 2 ? <b key={place}>{part}</b> : part))}</>
  );
}

interface Props {
  lesson: Coaching;
  /** The board's buttons. */
  children: ComponentChildren;
}

/** Takes the prompt's place during a lesson's steps. */
export function Coach({ lesson, children }: Props): JSX.Element {
  const session = useSession();
  const { stage } = lesson;
  const [presses, setPresses] = useState(0);
  useLayoutEffect(() => {
    const sending = stage === "moving" && !session.moves.length; // so nothing is on offer
    if (!sending) setPresses(pressesDone(lesson));
  });
  const [done, left] = cutAfter(taskOf(lesson), stage === "moving" ? presses : 0);
  return (
    <section class="prompt coach" data-stage={stage} aria-label="The lesson">
      <div class="coach-words">
        <p class="coach-say">
          <Marked text={lesson.say} />
        </p>
        {stage !== "reading" && (
          <p class="coach-do">
            <s>
              <Marked text={done} />
            </s>
            <Marked text={left} />
          </p>
        )}
      </div>
      <div class="buttons">
        {stage === "moving" && children}
        {stage === "reading" && (
          <button type="button" class="button primary" onClick={lesson.next}>
            {goOn(lesson)}
          </button>
        )}
        {stage === "watching" && session.step && (
          <button type="button" class="button quiet" onClick={session.skip}>
            Skip ahead
          </button>
        )}
      </div>
    </section>
  );
}

/**
 * Speaks each step, points out its part of the board and takes the focus to what it asks for.
 * It is apart from the Coach, which a board builds afresh at each kind of decision.
 */
export function Pointer({ lesson }: { lesson?: Coaching }): JSX.Element {
  const { moves } = useSession();
  const open = lesson?.stage === "watching" ? undefined : lesson;
  // A screen reader speaks a live region's changes, and not what it holds from the start.
  const [spoken, setSpoken] = useState<string>();
  useEffect(() => {
    setSpoken(open && `Step ${open.number} of ${open.count}. ${open.say} ${open.do ?? ""}`);
    const board = document.querySelector(".board");
    if (!open || !board) return;
    const part = open.show ? partCalled(board, open.show) : undefined;
    part?.setAttribute("data-shown", "");
    part?.scrollIntoView({ block: "nearest", inline: "nearest" });
    return () => part?.removeAttribute("data-shown");
  }, [open?.number]);
  useEffect(() => {
    const busy = document.activeElement?.closest(".side, dialog");
    if (open && !busy) document.querySelector<HTMLElement>(ASKED_FOR)?.focus();
  }, [open?.number, moves.join()]);
  return (
    <p class="unseen" role="status">
      {spoken && unmarked(spoken)}
    </p>
  );
}

/** A button's name is its words, and a region's is its label. A narrow board hides some parts. */
function partCalled(board: Element, name: string): Element | undefined {
  return [...board.querySelectorAll("[aria-label], button")].find(
    (part) =>
      part.getClientRects().length > 0 &&
      (part.getAttribute("aria-label") ?? part.textContent)?.startsWith(name),
  );
}
