"""What a simulation plays. Each game depends only on the plan and its own number."""

import secrets
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations
from math import ceil, perm

from fourcrowns.bots.bot import check_name
from fourcrowns.bots.entrants import Entrant
from fourcrowns.engine.chance import seeded_rng
from fourcrowns.engine.choices import names_in
from fourcrowns.engine.fairness import Seed, seed_text
from fourcrowns.engine.game import AnyGame
from fourcrowns.engine.setup import Json, Setup
from fourcrowns.errors import BadInput
from fourcrowns.registry import find_game

MAX_LINE_UPS = 840


@dataclass(frozen=True)
class Plan:
    setups: tuple[Setup, ...]
    """They differ only in the seats' heroes, families or decks."""
    bots: tuple[Entrant, ...]
    seed: str
    chosen: tuple[str, ...] = ()
    """What to call the first seats' setups, if the user chose them. The other seats' rotate."""
    count_events: bool = False
    in_depth: bool = False
    """Also follow the lead, the choices and the cards played."""
    weigh_skill: bool = True
    """In depth, also play some deals again with other bots."""
    keep_rows: bool = False
    mirrored: bool = False
    """Each deal is played once with each rotation of the bots. A team is then all one bot."""

    def __post_init__(self) -> None:
        if not self.bots:
            raise BadInput("name at least one bot")
        for bot in self.bots:
            if isinstance(bot, str):
                check_name(bot)

    @property
    def game(self) -> AnyGame:
        return find_game(self.setups[0].game)

    @property
    def setup_noun(self) -> str:
        offer = self.game.offer(self.setups[0])
        return offer["noun"] if offer else "setup"

    @property
    def has_own_bots(self) -> bool:
        return not all(isinstance(bot, str) for bot in self.bots)

    @property
    def cycle(self) -> int:
        """Games this far apart have the same setup and seating."""
        return len(self.bots) * len(self.setups)

    def setup(self, number: int) -> Setup:
        # Each line-up is played once with every rotation of the bots.
        return self.setups[number // len(self.bots) % len(self.setups)]

    def setups_in(self, games: int) -> tuple[Setup, ...]:
        """Those that the first so many games use."""
        return self.setups[: ceil(games / len(self.bots))]

    def seating(self, number: int) -> list[Entrant]:
        seats = range(self.setups[0].seats)
        stride = 0 if self.mirrored and self.game.cooperative else 1
        return [self.bots[(seat * stride + number) % len(self.bots)] for seat in seats]

    def game_seed(self, number: int) -> str:
        return f"{self.seed}/{number // len(self.bots) if self.mirrored else number}"


def seed_or_fresh(seed: Seed) -> str:
    """A fresh one is short, to be typed again."""
    return secrets.token_hex(4) if seed is None else seed_text(seed)


def make_plan(
    setup: Setup, bots: tuple[Entrant, ...], seed: str, chosen: int, barred: Collection[str] = ()
) -> Plan:
    game = find_game(setup.game)
    setups = setups_to_play(game, setup, chosen, barred)
    return Plan(setups, bots, seed, tuple(_name(game, setups, seat) for seat in range(chosen)))


def setups_to_play(
    game: AnyGame, setup: Setup, chosen: int = 0, barred: Collection[str] = ()
) -> tuple[Setup, ...]:
    """The setup with each way to fill the seats after the chosen ones, so all meet the field.

    What is barred stays out of the field, if enough is left without it.
    """
    offer = game.offer(setup)
    if offer is None:
        return (setup,)
    picks, taken = offer["picks"], picks_of(setup, chosen)
    places = (setup.seats - chosen) * picks
    ids = [choice["id"] for choice in offer["choices"] if choice["id"] not in taken]
    if len(allowed := [each for each in ids if each not in barred]) >= places:
        ids = allowed
    ways = _ways(len(ids), places)
    order = list(range(len(ways)))
    seeded_rng("line-ups").shuffle(order)
    options = game.options_type.model_validate(setup.options)
    pack = game.load_pack(setup.pack)[1]
    fields = (_by_seat([ids[n] for n in ways[index]], picks) for index in order)
    wishes = ([*setup.seat_setups[:chosen], *field] for field in fields)
    seatings = (game.seat_setups(wanted, options, pack, None) for wanted in wishes)
    return tuple(map(setup.seating, seatings)) or (setup,)


def picks_of(setup: Setup, seats: int) -> set[str]:
    """The ids of what the first so many seats have. A deck of one's own has none."""
    listed = map(names_in, setup.seat_setups[:seats])
    return {pick for picks in listed for pick in picks if isinstance(pick, str)}


def _name(game: AnyGame, setups: Sequence[Setup], seat: int) -> str:
    """Results are grouped by name, and an edited starter deck may meet the original."""
    label = game.ruleset(setups[0]).seat_label(seat) or ""
    namesakes = (
        isinstance(choice, str) and game.ruleset(setup).seat_label(other) == label
        for setup in setups
        for other, choice in enumerate(setup.seat_setups)
    )
    own = isinstance(setups[0].seat_setups[seat], Mapping)
    return f"{label} (edited)" if own and any(namesakes) else label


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
