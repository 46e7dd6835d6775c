"""One row of CSV a game."""

import csv
import io
from collections.abc import Iterable

from fourcrowns.lab.run.lineup import Played
from fourcrowns.lab.run.plan import Plan
from fourcrowns.lab.run.tally import WHOLE_WIN

Row = list[str | int | float]

OF_THE_GAME = ("game", "seed", "ending", "length", "decisions", "turns", "forced_turns")
OF_RIVALS = ("lead_changes", "winner_deficit")
OF_A_SEAT = ("bot", "setup", "position", "score", "win")


def header(plan: Plan) -> str:
    names: Row = [*OF_THE_GAME, *(() if plan.game.cooperative else OF_RIVALS)]
    names += (f"seat{seat}_{name}" for seat in range(plan.setups[0].seats) for name in OF_A_SEAT)
    return as_csv([names])


def row(game: Played) -> Row:
    lineup, course = game.lineup, game.course
    cells: Row = [game.number, as_text(lineup.plan.game_seed(game.number)), game.reason]
    cells += (game.length, course.decisions, game.turns, course.forced_turns)
    if not lineup.cooperative:
        cells += (course.lead_changes, game.deficit if game.winners else "")
    for seat in lineup.seats:
        cells += (
            as_text(lineup.bots[seat]),
            as_text(lineup.labels[seat]),
            game.state.starting_position(seat),
        )
        cells += (course.scores[seat], f"{game.shares[seat] / WHOLE_WIN:.4g}")
    return cells


def as_csv(rows: Iterable[Row]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell
