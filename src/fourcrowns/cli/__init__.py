"""The `fourcrowns` command: one file a subcommand."""

import io
import sys
from typing import Annotated

import typer

from fourcrowns import __version__
from fourcrowns.cli import (
    common,
    compare,
    deck,
    feedback,
    pack,
    play,
    printing,
    replay,
    serve,
    simulate,
    tables,
    verify,
)
from fourcrowns.engine.errors import BadInput, FailedCheck

app = typer.Typer(
    help="Four tabletop games with their rules enforced.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(serve.serve)
app.command()(play.play)
app.command()(simulate.simulate)
app.command()(compare.compare)
app.add_typer(pack.app, name="pack")
app.add_typer(deck.app, name="deck")
app.command("print")(printing.print_and_play)
app.command()(verify.verify)
app.command()(replay.replay)
app.command()(feedback.feedback)
app.add_typer(tables.app, name="tables")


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
        return app(arguments or ["--help"], prog_name="fourcrowns", standalone_mode=False) or 0
    except FailedCheck as error:
        return _fail(f"check failed: {error}", 1)
    except BadInput as error:
        return _fail(f"error: {error}", 2)
    except typer.TyperException as error:
        return _fail(f"error: {error.format_message()}", 2)
    except typer.Abort:
        return 130


def _fail(message: str, code: int) -> int:
    common.say(message)
    return code


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a card's name may not fit its encoding
        sys.stdout.reconfigure(errors="backslashreplace")
    sys.exit(run(sys.argv[1:]))
