"""Starting a lesson, and going from one of its steps to the next."""

from fourcrowns.engine.game import AnyGame
from fourcrowns.engine.lesson import Lesson
from fourcrowns.table.commands import hosting, play
from fourcrowns.table.entries import Entry, Opened, StepRead
from fourcrowns.table.refusals import Conflict
from fourcrowns.table.table import Table


def opening(game: AnyGame, lesson: Lesson) -> Opened:
    setup = lesson.setup(game)
    game.ruleset(setup)  # built now, so that the deal finds it
    return Opened.of(
        setup, seed=lesson.deal.seed, bot=lesson.bot, timer_seconds=None, hints=True, lesson=lesson
    )


def begin(table: Table) -> list[Entry]:
    """For a lesson's table, whose learner has just sat down. It has no lobby."""
    return hosting.start(table, table.host, table.setup)


def read_step(table: Table, step: int) -> list[Entry]:
    """Sent again, it does nothing, so it never skips a step."""
    if table.guide is None:
        raise Conflict("this table has no lesson")
    if step < table.guide.step or (step == table.guide.step and table.guide.was_read):
        return []
    play.playing(table)
    if step > table.guide.step:
        raise Conflict(f"the lesson is only at step {table.guide.step}")
    if table.guide.stage != "reading":
        raise Conflict(f"this step takes a move. {table.guide.instruction()}")
    return [StepRead()]
