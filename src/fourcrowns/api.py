"""The functions of the public interface."""

import copyreg
import os
from collections.abc import Mapping, Sequence
from typing import Any

from fourcrowns.bots.bot import Bot
from fourcrowns.engine import replay as replaying
from fourcrowns.engine.fairness import seed_text
from fourcrowns.engine.game import File, PackSource
from fourcrowns.engine.match import Match
from fourcrowns.engine.position import Position
from fourcrowns.engine.record import parse_record, read_record
from fourcrowns.engine.setup import Setup
from fourcrowns.engine.state import Ending, Rows
from fourcrowns.registry import find_game


def new_match(
    game: str,
    seats: int | None = None,
    seed: str | int | None = None,
    preset: str | None = None,
    options: Mapping[str, Any] | None = None,
    pack: PackSource = None,
    cards: File | None = None,
    setup: Sequence[Any] | None = None,
) -> Match:
    """Deal a game. The same seed and setup give the same deal; no seed gives a fresh secret one."""
    prepared = prepare(game, seats, preset, options, pack, cards, setup)
    return Match(find_game(game), prepared, seed_text(seed))


def prepare(
    game: str,
    seats: int | None,
    preset: str | None,
    options: Mapping[str, Any] | None,
    pack: PackSource,
    cards: File | None,
    setup: Sequence[Any] | None,
) -> Setup:
    """Check the arguments that `new_match` and the adapters share."""
    found = find_game(game)
    return found.prepare(seats, preset, options, pack, cards, found.with_paths(setup))


def replay(record: Mapping[str, Any] | File) -> Match:
    """The match as it stood after the last move of a record, or of the one in a file."""
    parsed = read_record(record) if isinstance(record, str | os.PathLike) else parse_record(record)
    return replaying.replay(find_game(parsed.game), parsed)


def _restore_position(setup: Setup, rows: Rows, ending: Any, luck: Any, guesses: Any) -> Position:
    game = find_game(setup.game)
    ruleset, ending = game.ruleset(setup), ending and Ending(*ending)
    return Position(game, setup, ruleset, ruleset.decode(rows), ending, luck, guesses)


# Compiled states cannot be pickled or copied, but a match's record and a state's rows can.
copyreg.pickle(Position, lambda position: (_restore_position, position.saved()))
copyreg.pickle(Match, lambda match: (replay, (match.record(),)))


def bot(level: str = "normal", seed: str | int | None = None) -> Bot:
    """A player that sees no more than its seat. With a seed it repeats itself."""
    return Bot(level, seed_text(seed))
