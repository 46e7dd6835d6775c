"""fourcrowns serve"""

from pathlib import Path
from typing import Annotated, Literal

import typer

from fourcrowns.bots import entrants
from fourcrowns.cli import common
from fourcrowns.cli.database import DatabaseUrl
from fourcrowns.packs.content import check
from fourcrowns.registry import all_games
from fourcrowns.table.settings import Limits, Settings


def serve(
    host: Annotated[
        str, typer.Option(help="0.0.0.0 lets friends on your network in.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    database: DatabaseUrl = None,
    browser: Annotated[bool, typer.Option(help="Open the table in your browser.")] = True,
    pack: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="Use your own cards for that game. Repeatable."),
    ] = None,
    cards: common.CardFile = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=BOT",
            help="Offer your own bot: module:Class, file.py:Class or expert:FILE. Repeatable.",
        ),
    ] = None,
    pace: Annotated[
        float, typer.Option(min=0, max=5, help="Seconds that bots allow for each step shown.")
    ] = 0.5,
    limit: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE", help=f"One of {', '.join(Limits.model_fields)}."),
    ] = None,
    origin: Annotated[
        list[str] | None,
        typer.Option(metavar="URL", help="Another site whose pages may open sockets."),
    ] = None,
    log_level: Annotated[
        Literal["info", "warning", "error"], typer.Option(help="Logs are JSON lines on stderr.")
    ] = "warning",
) -> None:
    """Run the browser table."""
    # Imported here so that the other commands start quickly.
    from fourcrowns.server.run import run

    if cards := common.card_file(cards):
        for game in all_games():
            if game.reads_cards:
                game.deck_builder(None, cards)  # a fault in it is said now, and not to a player
    settings = Settings(
        cards=cards,
        bots=entrants.for_tables(bot or []),
        pace=pace,
        limits=check(Limits, dict(pair.partition("=")[::2] for pair in limit or []), "--limit"),
        packs=common.packs_by_game(pack or []),
        origins=tuple(each.rstrip("/") for each in origin or []),
    )
    run(host, port, database, settings, browser, log_level, on_ready=common.say_if_slow)
