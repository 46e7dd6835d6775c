"""fourcrowns play"""

import json
from itertools import cycle
from pathlib import Path
from typing import Annotated

import typer

from fourcrowns.bots.bot import Bot
from fourcrowns.cli import common
from fourcrowns.cli.terminal import console, show_log, show_moves, show_view
from fourcrowns.cli.terms import Terms, with_terms
from fourcrowns.engine import files
from fourcrowns.engine.errors import IllegalMove
from fourcrowns.engine.fairness import fingerprint, new_seed
from fourcrowns.engine.match import Match
from fourcrowns.engine.record import Player

YOU = 0
HELP = "Type a move or its number; or hint, undo, concede or quit."


@with_terms
def play(
    terms: Terms,
    bots: Annotated[str, typer.Option(metavar="A,B", help="Who takes the other seats.")] = "normal",
    seed: common.Seed = None,
    record: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save the game here, even if unfinished.")
    ] = None,
) -> None:
    """Play against bots in the terminal."""
    game, prepared = terms.game, terms.prepare()
    if record:
        files.check_apart([record], terms.inputs)
        files.check_writable(record)
    levels = cycle(common.bot_levels(bots))
    team = [Bot(next(levels), f"{seed or new_seed()} {seat}") for seat in range(prepared.seats)]
    team.insert(YOU, team.pop())  # the first level named sits next to you
    players = [Player(name=f"Bot {seat}", bot=bot.level) for seat, bot in enumerate(team)]
    players[YOU] = Player(name="Player")
    seed = new_seed() if seed is None else seed
    match = Match(game, prepared, seed, players)
    common.say_if_slow()
    console.print(game.title, style="bold")
    console.print(f"Fingerprint: {fingerprint(seed)}")
    console.print(HELP)
    try:
        play_through(match, team)
        console.print(f"Seed: {seed}")
    except (EOFError, KeyboardInterrupt):
        console.print("\nThe game was left unfinished.")
    finally:
        if record:
            files.write(record, json.dumps(match.record(), indent=1) + "\n")
            console.print(f"Saved {record}")


def play_through(match: Match, team: list[Bot]) -> None:
    told = 0
    while True:
        news = match.log(YOU, told)
        told += len(news)
        show_log(news)
        if not match.to_act:
            return show_view(match, YOU)
        seat = match.to_act[0]
        if seat == YOU and not match.left_to_a_bot(YOU):
            ask(match)
        else:
            match.play(seat, team[seat].choose(match, seat), by="bot")


def ask(match: Match) -> None:
    moves = match.moves(YOU)
    numbered = {str(number): move for number, move in enumerate(moves, start=1)}
    show_view(match, YOU)
    show_moves(moves)
    while True:
        answer = input("> ").strip().lower()
        if answer in ("quit", "exit"):
            raise EOFError
        if answer in ("hint", "help", "?"):
            console.print(Bot("hard", new_seed()).choose(match, YOU) if answer == "hint" else HELP)
            continue
        try:
            return match.enter(YOU, numbered.get(answer, answer), "person")
        except IllegalMove as error:
            console.print(str(error), style="red")
