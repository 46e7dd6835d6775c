"""How far a table has come in its lesson. It follows from the entries, like the rest of a table."""

from typing import Literal

from typing_extensions import TypedDict

from fourcrowns.engine.lesson import LEARNER, Lesson, ScriptedMove
from fourcrowns.engine.match import UNDO

Stage = Literal["reading", "moving", "watching", "free"]


class StepText(TypedDict):
    say: str
    do: str | None
    show: str | None


class LessonProgress(TypedDict):
    id: str
    title: str
    closing: str
    stage: Stage
    """What the lesson waits for: Next, the learner's move, the other seats, or nothing more."""
    steps: list[StepText]
    """Those reached so far. They name the learner's cards, so spectators get none."""
    step_count: int


class Guide:
    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.step = -1
        self._unread = False
        self._own: list[str] = []
        self._scripted: list[ScriptedMove] = []
        self._free_moves = 0  # the learner's since the last step, less those taken back
        self._go_on()

    @property
    def stage(self) -> Stage:
        if self._unread:
            return "reading"
        if self._own:
            return "moving"
        return "watching" if self._scripted else "free"

    @property
    def was_read(self) -> bool:
        """The present step takes no move, and the learner has gone on from it."""
        return not (self._unread or self.lesson.steps[self.step].moves)

    @property
    def scripted(self) -> ScriptedMove | None:
        """The move that the table is to play next, if it is the table's turn."""
        return self._scripted[0] if self.stage == "watching" else None

    @property
    def allows_undo(self) -> bool:
        """A step's moves stand, even once the steps are over."""
        return self._free_moves > 0

    def allows(self, seat: int, move: str) -> bool:
        """Whether the lesson lets a legal move be played now."""
        if self.stage == "moving":
            return seat == LEARNER and move in (self._own[:-1] or self._own)
        return self.stage == "free" or (seat, move) == self.scripted

    def instruction(self) -> str:
        """What to do, for a learner who tried something else."""
        if self.stage == "moving":
            return str(self.lesson.steps[self.step].do).replace("**", "")
        return "Read this step, then press Next." if self._unread else "Wait for the other seats."

    def note_read(self) -> None:
        self._unread = False
        self._go_on()

    def note_move(self, seat: int, move: str) -> None:
        if self.stage == "free" and seat == LEARNER:
            self._free_moves += -1 if move == UNDO else 1
        if self.stage == "free" or not self.allows(seat, move):  # conceding is in no script
            return
        if self._own:
            self._own.remove(move)
        else:
            del self._scripted[0]
        self._go_on()

    def progress(self, seat: int | None) -> LessonProgress:
        lesson = self.lesson
        reached = lesson.steps[: self.step + 1] if seat == LEARNER else []
        return {
            "id": lesson.id,
            "title": lesson.title,
            "closing": lesson.closing,
            "stage": self.stage,
            "steps": [{"say": step.say, "do": step.do, "show": step.show} for step in reached],
            "step_count": len(lesson.steps),
        }

    def _go_on(self) -> None:
        if self.stage == "free" and self.step + 1 < len(self.lesson.steps):
            self.step += 1
            step = self.lesson.steps[self.step]
            self._unread, self._own = not step.moves, list(step.moves)
            self._scripted = [ScriptedMove.read(line) for line in step.then]
