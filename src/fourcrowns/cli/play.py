"""fourcrowns play"""

import json
from itertools import cycle
from pathlib import Path
from typing import Annotated

import typer

from fourcrowns.bots import entrants
from fourcrowns.bots.policy import Policy, decide
from fourcrowns.cli import common
from fourcrowns.cli.game_flags import GameFlags, with_game_flags
from fourcrowns.cli.terminal import console, show_log, show_moves, show_view
from fourcrowns.coach.hints import hint_for
from fourcrowns.coach.reasons import percent
from fourcrowns.engine.chance import Rng, seeded_rng
from fourcrowns.engine.fairness import fingerprint, new_seed
from fourcrowns.engine.match import Match
from fourcrowns.engine.record import Player
from fourcrowns.errors import IllegalMove
from fourcrowns.packs import files

YOU = 0
HELP = "Type a move or its number; or hint, undo, concede or quit."


@with_game_flags
def play(
    flags: GameFlags,
    bots: Annotated[str, typer.Option(metavar="A,B", help="Who takes the other seats.")] = "normal",
    seed: common.Seed = None,
    record: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save the game here, even if unfinished.")
    ] = None,
) -> None:
    """Play against bots in the terminal."""
    game, prepared = flags.game, flags.prepare()
    if record:
        files.check_apart([record], flags.inputs)
        files.check_writable(record)
        files.check_format(record, ".json")
    entered = cycle(entrants.from_command_line(bots))
    others = {seat: next(entered) for seat in (*range(1, prepared.seats), YOU)}
    team = {
        seat: (
            entrants.policy_of(bot, game, prepared, f"this game of {game.name}"),
            seeded_rng(f"bot {seed or new_seed()} {turn}"),
        )
        for turn, (seat, bot) in enumerate(others.items())
    }
    players = [Player(name=f"Bot {seat}", bot=str(others[seat])) for seat in sorted(others)]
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


def play_through(match: Match, team: dict[int, tuple[Policy, Rng]]) -> None:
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
            policy, rng = team[seat]
            match.play_legal(seat, decide(policy, match.state, seat, rng), "bot")


def advice(match: Match) -> str:
    hint = hint_for(match.ruleset, match.state, match.who(YOU), seeded_rng(new_seed()))
    chance = f" Your chance of winning: {percent(hint.chance)}." if hint.chance < 1 else ""
    return f"{hint.move}\n{hint.reason}{chance}"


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
            console.print(advice(match) if answer == "hint" else HELP)
            continue
        try:
            return match.enter(YOU, numbered.get(answer, answer), "person")
        except IllegalMove as error:
            console.print(str(error), style="red")
