"""fourcrowns replay"""

from typing import Annotated

import typer

from fourcrowns.cli import common
from fourcrowns.cli.terminal import show_log, show_view
from fourcrowns.engine import replay as replaying
from fourcrowns.engine.record import read_record
from fourcrowns.registry import find_game


def replay(
    file: common.RecordFile,
    seat: Annotated[
        int | None, typer.Option(help="Tell it as this seat saw it. Default: as a spectator.")
    ] = None,
) -> None:
    """Tell a recorded game from start to finish."""
    record = read_record(file)
    match = replaying.replay(find_game(record.game), record)
    show_log(match.log(seat))
    show_view(match, seat)
