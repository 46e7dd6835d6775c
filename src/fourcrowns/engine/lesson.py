"""A guided game, as data. docs/lessons.md describes the files."""

import inspect
import tomllib
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Annotated, Any, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, StringConstraints, model_validator

from fourcrowns.engine.game import AnyGame
from fourcrowns.engine.record import Generator
from fourcrowns.engine.setup import Setup
from fourcrowns.errors import unknown
from fourcrowns.packs.content import check

LEARNER = 0
"""The seat of whoever takes a lesson."""
GENERATOR: Generator = "fast"
"""It ignores the setup's hash, so a lesson keeps its deal when its game gains an option."""

SeatsMove = Annotated[str, StringConstraints(pattern=r"^\d: \S")]
"""Such as `1: recruit rogue`."""


class ScriptedMove(NamedTuple):
    seat: int
    move: str

    @classmethod
    def read(cls, line: SeatsMove) -> Self:
        seat, _, move = line.partition(": ")
        return cls(int(seat), move)


class Part(BaseModel):
    """Tables store their lesson, so these models only gain fields, and those have defaults."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class Step(Part):
    say: str
    """One idea. Words between `**` are bold."""
    show: str | None = None
    """A part of the board to point out, by the start of what a screen reader calls it."""
    do: str | None = None
    """How to make the moves, with each thing to press in bold. Without it, the step is read."""
    moves: list[str] = []
    """The learner's. They may come in any order, but the last one comes last."""
    then: list[SeatsMove] = []
    """What the other seats play afterwards."""

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        if bool(self.do) != bool(self.moves):
            raise ValueError("give `do` and `moves` together, or neither")
        if any(ScriptedMove.read(line).seat == LEARNER for line in self.then):
            raise ValueError("`then` is for the other seats: the learner makes their own moves")
        return self


class Deal(Part):
    seed: str
    rules_version: int
    pack: str
    preset: str
    seats: int
    options: dict[str, Any] = {}
    setup: list[Any] | None = None


class Lesson(Part):
    id: str
    title: str
    summary: str
    minutes: int
    bot: str
    """The level at which the other seats play once the steps are done."""
    closing: str
    """For the end screen."""
    deal: Deal
    steps: list[Step]

    def setup(self, game: AnyGame) -> Setup:
        deal = self.deal
        setup = game.prepare(deal.seats, deal.preset, deal.options, deal.pack, setup=deal.setup)
        return replace(setup, rules_version=deal.rules_version)


@cache
def lessons_of(game: AnyGame) -> Mapping[str, Lesson]:
    """By id, in the order of their files' names."""
    folder = Path(inspect.getfile(type(game))).with_name("lessons")
    lessons = [
        check(Lesson, tomllib.loads(path.read_text("utf-8")), path.name)
        for path in sorted(folder.glob("*.toml"))
    ]
    return {lesson.id: lesson for lesson in lessons}


def find_lesson(game: AnyGame, lesson_id: str) -> Lesson:
    lessons = lessons_of(game)
    if lesson_id not in lessons:
        raise unknown("lesson", lesson_id, lessons)
    return lessons[lesson_id]
