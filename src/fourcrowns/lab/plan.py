"""What a simulation plays. Each game depends only on the plan and its own number."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations
from math import perm

from fourcrowns.bots.bot import check_level
from fourcrowns.engine.chance import seeded_rng
from fourcrowns.engine.errors import BadInput
from fourcrowns.engine.game import AnyGame
from fourcrowns.engine.setup import Json, Setup
from fourcrowns.registry import find_game

MAX_LINE_UPS = 840


@dataclass(frozen=True)
class Plan:
    setups: tuple[Setup, ...]
    """They differ only in the seats' heroes, families or decks."""
    bots: tuple[str, ...]
    seed: str
    count_events: bool = False
    in_depth: bool = False
    """Also follow the lead, the choices and the cards played."""
    keep_rows: bool = False

    def __post_init__(self) -> None:
        if not self.bots:
            raise BadInput("name at least one bot")
        for level in self.bots:
            check_level(level)

    @property
    def game(self) -> AnyGame:
        return find_game(self.setups[0].game)

    @property
    def cycle(self) -> int:
        """Games this far apart have the same setup and seating."""
        return len(self.bots) * len(self.setups)

    def setup(self, number: int) -> Setup:
        # Each line-up is played once with every rotation of the bots.
        return self.setups[number // len(self.bots) % len(self.setups)]

    def seating(self, number: int) -> list[str]:
        seats = range(self.setups[0].seats)
        return [self.bots[(seat + number) % len(self.bots)] for seat in seats]

    def game_seed(self, number: int) -> str:
        return f"{self.seed}/{number}"


def line_ups(game: AnyGame, setup: Setup) -> tuple[Setup, ...]:
    """The setup with each way to seat the game's heroes or decks, so all meet the field."""
    offer = game.seat_choices(game.load_pack(setup.pack)[1], setup.seats)
    if offer is None:
        return (setup,)
    picks, ids = offer["picks"], [choice["id"] for choice in offer["choices"]]
    ways = _ways(len(ids), setup.seats * picks)
    order = list(range(len(ways)))
    seeded_rng("line-ups").shuffle(order)
    options = game.options_type.model_validate(setup.options)
    pack = game.load_pack(setup.pack)[1]
    chosen = (_by_seat([ids[n] for n in ways[index]], picks) for index in order)
    return tuple(setup.seating(game.seat_setups(way, options, pack, None)) for way in chosen) or (
        setup,
    )


def _ways(choices: int, places: int) -> list[tuple[int, ...]]:
    """Every way to fill the places; of too many, a sample with each choice as often in each."""
    if perm(choices, places) <= MAX_LINE_UPS:
        return list(permutations(range(choices), places))
    rng, deck = seeded_rng("ways"), list(range(choices))
    ways: list[tuple[int, ...]] = []
    for _ in range(MAX_LINE_UPS // choices):
        rng.shuffle(deck)
        ways += (tuple((deck * 2)[start : start + places]) for start in range(choices))
    return ways


def _by_seat(ids: Sequence[str], picks: int) -> list[Json]:
    if picks == 1:
        return list(ids)
    return [list(ids[start : start + picks]) for start in range(0, len(ids), picks)]
