"""The functions of the public interface."""

from collections.abc import Mapping, Sequence
from typing import Any

from fourcrowns.bots.bot import Bot
from fourcrowns.engine import replay as replaying
from fourcrowns.engine.errors import BadInput, shorten
from fourcrowns.engine.fairness import new_seed
from fourcrowns.engine.game import File, PackSource
from fourcrowns.engine.match import Match
from fourcrowns.engine.record import parse_record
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
    found = find_game(game)
    prepared = found.prepare(seats, preset, options, pack, cards, found.with_paths(setup))
    return Match(found, prepared, _seed_text(seed))


def replay(record: Mapping[str, Any]) -> Match:
    """The match that a record describes, as it stood after the record's last move."""
    parsed = parse_record(record)
    return replaying.replay(find_game(parsed.game), parsed)


def bot(level: str = "normal", seed: str | int | None = None) -> Bot:
    """A player that sees no more than its seat. With a seed it repeats itself."""
    return Bot(level, _seed_text(seed))


def _seed_text(seed: str | int | None) -> str:
    if seed is None:
        return new_seed()
    if not isinstance(seed, str | int):
        raise BadInput(f"a seed is text or a whole number, not {shorten(seed)}")
    return str(seed).encode(errors="replace").decode()
