"""The `fourcrowns` command: one file a subcommand."""

import io
import sys
import warnings
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Annotated, Any

import typer

from fourcrowns import __version__
from fourcrowns.cli import (
    cards,
    common,
    compare,
    deck,
    feedback,
    pack,
    play,
    printing,
    replay,
    review,
    serve,
    simulate,
    tables,
    tournament,
    train,
    tune,
    verify,
    worth,
)
from fourcrowns.errors import BadInput, DoubtfulInput, FailedCheck, warn

app = typer.Typer(
    help="Four tabletop games with their rules enforced.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # its tables show a switch as if it took a value
)
app.command()(serve.serve)
app.command()(play.play)
app.command()(simulate.simulate)
app.command()(compare.compare)
app.command()(worth.worth)
app.command()(tune.tune)
app.command()(tournament.tournament)
app.command()(train.train)
app.add_typer(pack.app, name="pack")
app.add_typer(deck.app, name="deck")
app.add_typer(cards.app, name="cards")
app.command("print", cls=printing.Command)(printing.print_and_play)
app.command()(verify.verify)
app.command()(replay.replay)
app.command()(review.review)
app.command()(feedback.feedback)
app.add_typer(tables.app, name="tables")

# Or else a list of commands would cut each summary short.
for _group in (app, pack.app, deck.app, cards.app, tables.app):
    _group.info.short_help = _group.info.help
    for _command in _group.registered_commands:
        _command.short_help = (_command.callback.__doc__ or "").partition("\n")[0]


def _say_version(asked: bool) -> None:
    if asked:
        print(f"fourcrowns {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_say_version, help="Print the version.")
    ] = False,
) -> None:
    pass


def run(arguments: list[str]) -> int:
    """Exit codes: 0 fine, 1 a check failed, 2 bad usage or input."""
    try:
        with _doubts_said():
            for flag in _repeated_flags(arguments):
                warn(f"{flag} is given more than once, and only the last counts")
            return app(arguments or ["--help"], prog_name="fourcrowns", standalone_mode=False) or 0
    except FailedCheck as error:
        return _fail(f"check failed: {error}", 1)
    except BadInput as error:
        return _fail(f"error: {error}", 2)
    except typer.TyperException as error:
        return _fail(f"error: {error.format_message()}", 2)
    except typer.Abort:
        return 130


@contextmanager
def _doubts_said() -> Iterator[None]:
    """Each once, as a line, however often the command reads the file."""
    say_once = cache(common.say)
    with warnings.catch_warnings(action="always", category=DoubtfulInput):
        show_others = warnings.showwarning

        def show(message: Warning | str, category: type[Warning], *more: Any) -> None:
            if category is DoubtfulInput:
                say_once(f"warning: {message}")
            else:
                show_others(message, category, *more)

        warnings.showwarning = show  # type: ignore[assignment]
        yield


def _repeated_flags(arguments: list[str]) -> list[str]:
    """Of those that take one value. Their neighbours repeat, so it is an easy slip."""
    given = Counter(word.partition("=")[0] for word in arguments if word.startswith("--"))
    if max(given.values(), default=0) < 2:
        return []
    command: Any = typer.main.get_command(app)
    for word in arguments[:2]:
        command = getattr(command, "commands", {}).get(word, command)
    single = (each for each in command.params if not each.multiple)
    return [flag for each in single for flag in each.opts if given[flag] > 1 and not each.is_flag]


def _fail(message: str, code: int) -> int:
    common.say(message)
    return code


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a card's name may not fit its encoding
        sys.stdout.reconfigure(errors="backslashreplace")
    sys.exit(run(sys.argv[1:]))
