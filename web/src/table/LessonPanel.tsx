import type { JSX } from "preact";
import { startLesson } from "../api/seating";
import type { GameInfo, Schemas } from "../api/types";
import { AskFirst } from "../pieces/AskFirst";
import { Refused } from "../shell/fields";
import { useAction } from "../shell/useAction";
import { Marked } from "./Coach";
import type { Coaching } from "./session";

interface Props {
  game: GameInfo;
  lesson: Schemas["LessonProgress"];
}

/** Takes the place of the table's menu: the ways out, and the steps so far, to read again. */
export function LessonPanel({ game, lesson }: Props): JSX.Element {
  const action = useAction();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="prose" tabIndex={0}>
      <h2>{lesson.title}</h2>
      <p class="muted">
        The deal is fixed and there is no timer. If you leave, Learn on the front page brings you
        back to this step.
      </p>
      <div class="buttons">
        <a class="button" href="/">
          Leave the lesson
        </a>
        <AskFirst
          deed="Start again"
          warning="The lesson begins again from its first step."
          onSure={() => action.run(() => startLesson(game.name, lesson.id))}
        />
      </div>
      <Refused error={action.error} />
      <h3>The steps so far, latest first</h3>
      <ol reversed>
        {lesson.steps
          .map(({ say }, place) => (
            <li key={place}>
              <Marked text={say} />
            </li>
          ))
          .reverse()}
      </ol>
    </div>
  );
}

/** For the bar, in place of the fingerprint: a lesson's deal is no secret. */
export function LessonProgress({ lesson }: { lesson?: Coaching }): JSX.Element {
  return (
    <div class="lesson-progress">
      <span>
        {lesson ? `Step ${lesson.number} of ${lesson.count}` : "On your own"}
        <progress aria-hidden="true" value={lesson?.number ?? 1} max={lesson?.count ?? 1} />
      </span>
      <a class="button quiet" href="/">
        Leave
      </a>
    </div>
  );
}
