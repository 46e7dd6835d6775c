"""fourcrowns serve"""

from typing import Annotated

import typer

from fourcrowns.cli import common


def serve(
    host: Annotated[
        str, typer.Option(help="0.0.0.0 lets friends on your network in.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    database: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            envvar="FOURCROWNS_DATABASE",
            help="Default: an SQLite file in your data folder.",
        ),
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the table in your browser.")] = True,
    pace: Annotated[
        float, typer.Option(min=0, max=5, help="Seconds that bots allow for each step shown.")
    ] = 0.5,
) -> None:
    """Run the browser table."""
    # Imported here so that the other commands start quickly.
    from fourcrowns.server.run import run
    from fourcrowns.table.settings import Settings

    run(host, port, database, Settings(pace=pace), browser, on_ready=common.say_if_slow)
