"""Trains a game's built-in weights from nothing, on many setups. See docs/training.md.

Thrones needs the published cards' file. Name no game to train all four, one after another.
"""

import argparse
import random
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from threadpoolctl import threadpool_limits

from benchmarks.thrones_pool_sweep import Pool
from fourcrowns.bots.weights import BUILT_IN
from fourcrowns.engine.game import AnyGame
from fourcrowns.engine.setup import Setup
from fourcrowns.games.thrones.decks.ready import ready_decks
from fourcrowns.lab.training.learner import Learner, Pace
from fourcrowns.packs.files import write
from fourcrowns.registry import NAMES, find_game

SEED = "built-in"
SETUPS = 360
EXAMPLES = Path(__file__).parent.parent / "examples"
EXAMPLE_PACKS = {
    "call-of-the-cards": "back-alleys",
    "for-a-crown": "court-of-knives",
    "old-kings-crown": "deep-delvers",
}
CARDS = Path("../shared/thrones/cards.json")
TRAINED_DECKS = list(ready_decks())[::2]
"""One of each House. The ladder plays the others."""


def example_pack(game: AnyGame) -> Path:
    return EXAMPLES / f"{game.name}-{EXAMPLE_PACKS[game.name]}.toml"


def call_of_the_cards(game: AnyGame, rng: random.Random, cards: Path) -> Setup:
    """Half the games are of the rulebook's cards. In the rest their numbers are shaken up."""
    if rng.random() < 0.5:
        return game.prepare()
    preset = rng.choice([*game.presets, "standard", "standard"])
    source = example_pack(game) if rng.random() < 0.25 else None
    pack: dict[str, Any] = game.load_pack(source)[1].model_dump(mode="json", by_alias=True)
    for card in pack["companions"] if rng.random() < 0.5 else ():
        card["power"] = max(1, card["power"] + rng.choice([-1, 0, 0, 1]))
    for card in pack["artifacts"]:
        card["cost"] = rng.choice([card["cost"], rng.randint(0, card["cost"])])
    pack["target_vp"] = rng.choice([4, 5, 5, 5, 6, 8])
    return game.prepare(preset=preset, pack=pack)


def for_a_crown(game: AnyGame, rng: random.Random, cards: Path) -> Setup:
    pack = example_pack(game) if rng.random() < 0.1 else None
    return game.prepare(rng.choice([2, 3, 3, 4, 4, 4, 4, 5]), pack=pack)


def old_kings_crown(game: AnyGame, rng: random.Random, cards: Path) -> Setup:
    """Mostly the hard preset: little is learnt from games that are won whatever one does."""
    pack = example_pack(game) if rng.random() < 0.1 else None
    seats = rng.choice([1, 2, 2, 2, 3, 4])
    preset = rng.choice(["hard", "hard", "hard", "hard", "standard", "easy"])
    offer = game.offer(game.prepare(seats, preset, pack=pack))
    assert offer is not None
    picks = offer["picks"]
    heroes = rng.sample([choice["id"] for choice in offer["choices"]], seats * picks)
    return game.prepare(seats, preset, pack=pack, setup=heroes if picks == 1 else [heroes])


def thrones(game: AnyGame, rng: random.Random, cards: Path) -> Setup:
    """Starter decks, half of the ready decks, and random decks from the whole pool."""
    seats, kind = rng.choice([2] * 10 + [3, 4]), rng.random()
    decks: list[Any]
    if kind < 0.35:
        starters = [deck.id for deck in game.pack_of(game.prepare()).decks]
        decks = rng.choices(starters, k=seats)
    elif kind < 0.7:
        decks = rng.choices(TRAINED_DECKS, k=seats)
    else:
        decks = [pool_of(cards).random_deck(rng) for _ in range(seats)]
    return game.prepare(seats, rng.choice([*game.presets]), cards=cards, setup=decks)


pool_of = cache(Pool)

COURSES: dict[str, tuple[Callable[[AnyGame, random.Random, Path], Setup], int, Pace]] = {
    "call-of-the-cards": (call_of_the_cards, 400, Pace(0.003, policy_trust=0.4, value_trust=0.15)),
    "for-a-crown": (for_a_crown, 360, Pace(0.003, policy_trust=0.15)),
    "old-kings-crown": (old_kings_crown, 320, Pace(0.005, value_trust=0.15)),
    "thrones": (thrones, 640, Pace(0.004, policy_trust=0.15, value_trust=0.08)),
}
"""How each game's setups are drawn, its rounds of self-play, and its pace."""


def course(name: str, cards: Path) -> list[Setup]:
    rng = random.Random(SEED)
    return [COURSES[name][0](find_game(name), rng, cards) for _ in range(SETUPS)]


def train(name: str, cards: Path) -> None:
    started = time.process_time()
    _, rounds, pace = COURSES[name]
    learner = Learner(course(name, cards), None, SEED, pace)
    for done in range(rounds):
        learner.practise(left=1 - done / rounds)
    write(BUILT_IN / f"{name}.json", learner.weights().to_text())
    minutes = (time.process_time() - started) / 60
    print(f"{name}: {learner.games:,} games in {minutes:.0f} minutes of one core", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME")
    parser.add_argument("--cards", type=Path, default=CARDS)
    asked = parser.parse_args()
    with threadpool_limits(1):
        for game_name in asked.games or NAMES:
            train(game_name, asked.cards)
