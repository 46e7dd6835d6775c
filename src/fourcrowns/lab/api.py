"""The lab's commands as functions, which return what `--json` prints."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from numbers import Integral
from typing import Any

from fourcrowns import api
from fourcrowns.bots import entrants
from fourcrowns.engine.fairness import Seed
from fourcrowns.engine.game import File, PackSource
from fourcrowns.errors import BadInput, shorten
from fourcrowns.lab import simulate as simulating
from fourcrowns.lab.run.plan import make_plan, seed_or_fresh
from fourcrowns.lab.tournament import Tournament, even

Bots = str | type | Iterable[str | type]


def simulate(
    game: str,
    games: int = 1000,
    bots: Bots = "normal",
    seats: int | None = None,
    seed: Seed = None,
    preset: str | None = None,
    options: Mapping[str, Any] | None = None,
    pack: PackSource = None,
    cards: File | None = None,
    setup: Sequence[Any] | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    findings: bool = False,
    events: bool = False,
) -> dict[str, Any]:
    """Play many games between bots: our levels by name, or classes of your own."""
    prepared = api.prepare(game, seats, preset, options, pack, cards, setup)
    plan = make_plan(prepared, entrants.from_python(bots), seed_or_fresh(seed), len(setup or ()))
    plan = replace(plan, in_depth=findings, count_events=events)
    games, workers = _counted("games", games), _workers(workers, scheduler, plan.bots)
    tally = simulating.simulate(plan, games, workers, scheduler=scheduler)
    if tally.games < games:
        raise KeyboardInterrupt
    return simulating.figures(plan, tally)


def tournament(
    game: str,
    bots: Bots,
    games: int = 200,
    seats: int | None = None,
    seed: Seed = None,
    preset: str | None = None,
    options: Mapping[str, Any] | None = None,
    pack: PackSource = None,
    cards: File | None = None,
    setup: Sequence[Any] | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
) -> dict[str, Any]:
    """Play every pairing of the bots for so many games, and rate them."""
    prepared = api.prepare(game, seats, preset, options, pack, cards, setup)
    event = Tournament(prepared, entrants.from_python(bots), seed_or_fresh(seed), len(setup or ()))
    games, workers = _counted("games", games), _workers(workers, scheduler, event.field.bots)
    played = event.play(games, workers, scheduler=scheduler)
    if 2 * played[0].total() < even(games):
        raise KeyboardInterrupt
    return event.summarise(played)


def _workers(
    workers: int | None, scheduler: str | None, bots: Iterable[entrants.Entrant]
) -> int | None:
    """One unless asked, since a spawned worker would run an unguarded script again."""
    if workers is None:
        return None if scheduler else 1
    workers = _counted("workers", workers)
    if workers > 1:
        for bot in bots:
            entrants.check_importable(bot)
    return workers


def _counted(name: str, number: int) -> int:
    if not isinstance(number, Integral) or number < 1:
        raise BadInput(f"{name}: give a whole number from 1, not {shorten(number)}")
    return int(number)
