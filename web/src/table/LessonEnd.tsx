import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { noteFinished } from "../api/lessons";
import { openTable, startLesson } from "../api/seating";
import type { GameInfo, Schemas } from "../api/types";
import { Dialog } from "../pieces/Dialog";
import { Icon } from "../pieces/Icon";
import { Refused } from "../shell/fields";
import { useAction } from "../shell/useAction";
import { Marked } from "./Coach";
import { EndReview } from "./EndReview";
import type { Viewer } from "./useViewers";

interface Props {
  viewer: Viewer;
  lesson: Schemas["LessonProgress"];
  game: GameInfo;
  onClose: () => void;
  children: ComponentChildren;
}

/** A lesson's end screen, which leads on to the next lesson or to a real game. */
export function LessonEnd({ viewer, lesson, game, onClose, children }: Props): JSX.Element {
  const action = useAction();
  const { snapshot } = viewer;
  const { table, seat, seats, preset, log } = snapshot;
  const finished = seat !== null && lesson.stage === "free";
  useEffect(() => {
    if (finished) noteFinished(game.name, lesson.id);
  }, []);
  const next = game.lessons[game.lessons.findIndex(({ id }) => id === lesson.id) + 1];
  const wishes = { game: game.name, preset, seats: seats.length, bot: snapshot.bot };
  return (
    <Dialog label="The result" class="end-screen" onClose={onClose}>
      <Icon name="graduate-cap" class="end-emblem" />
      <h2>{finished ? "Lesson complete" : "The lesson is over"}</h2>
      <p class="lede">{log.findLast((entry) => entry.kind === "over")?.text}</p>
      <p>
        <Marked text={lesson.closing} />
      </p>
      <div class="buttons">
        {next && (
          <button
            type="button"
            class="button primary"
            onClick={() => action.run(() => startLesson(game.name, next.id))}
          >
            Next lesson: {next.title}
          </button>
        )}
        <button
          type="button"
          class={`button ${next ? "" : "primary"}`}
          onClick={() => action.run(() => openTable({ ...wishes, timer_seconds: null }, true))}
        >
          Play a real game
        </button>
        <a class="button" href={`/new/${game.name}`}>
          Play a friend
        </a>
        <a class="button" href="/">
          All games
        </a>
      </div>
      <Refused error={action.error} />
      {children}
      {finished && <EndReview viewers={[viewer]} />}
      <div class="buttons">
        <a class="button quiet" href={`/replay/${table}`}>
          Replay
        </a>
        <a
          class="button quiet"
          href={`/api/tables/${table}/record`}
          download={`${game.name}-lesson-${table}.json`}
        >
          Save the record
        </a>
      </div>
    </Dialog>
  );
}
