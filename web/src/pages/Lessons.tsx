import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useFetched } from "../api/http";
import { takenBefore } from "../api/lessons";
import { placesAt } from "../api/places";
import { startLesson } from "../api/seating";
import type { GameInfo, Schemas } from "../api/types";
import { Dialog } from "../pieces/Dialog";
import { Icon } from "../pieces/Icon";
import { Refused } from "../shell/fields";
import { useAction } from "../shell/useAction";

/** The Learn button on a game's tile, and the list of lessons that it opens. */
export function Lessons({ game }: { game: GameInfo }): JSX.Element | null {
  const [open, setOpen] = useState(false);
  if (!game.lessons.length) return null;
  const title = `Learn ${game.title}`;
  const upNext = game.lessons.find(({ id }) => !takenBefore(game.name, id).finished);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <Icon name="graduate-cap" /> Learn
      </button>
      {open && (
        <Dialog label={title} class="lessons" onClose={() => setOpen(false)}>
          <h2>{title}</h2>
          <p class="muted">
            A guided game on the real board, with no timer. You make every move, and can leave at
            any time.
          </p>
          {game.lessons.map((lesson) => (
            <Lesson key={lesson.id} game={game.name} lesson={lesson} upNext={lesson === upNext} />
          ))}
        </Dialog>
      )}
    </>
  );
}

interface Props {
  game: string;
  lesson: Schemas["LessonInfo"];
  upNext: boolean;
}

function Lesson({ game, lesson, upNext }: Props): JSX.Element {
  const action = useAction();
  const { table, finished } = takenBefore(game, lesson.id);
  const seated = table !== undefined && placesAt(table).length > 0;
  const { data, error } = useFetched<Schemas["Summary"]>(seated ? `tables/${table}/summary` : null);
  const begun = data?.status === "playing";
  return (
    <section class="lesson" aria-label={lesson.title}>
      <p class="eyebrow">
        About {lesson.minutes} minutes{finished && " · Finished"}
      </p>
      <h3>{lesson.title}</h3>
      <p>{lesson.summary}</p>
      <div class="buttons">
        {begun && (
          <a class="button primary" href={`/table/${table}`}>
            Continue
          </a>
        )}
        {(!seated || data || error) && (
          <button
            type="button"
            class={`button ${upNext && !begun ? "primary" : ""}`}
            onClick={() => action.run(() => startLesson(game, lesson.id))}
          >
            {begun || finished ? "Start again" : "Start"}
          </button>
        )}
      </div>
      <Refused error={action.error} />
    </section>
  );
}
