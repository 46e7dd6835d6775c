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
from fourcrowns.engine.game import AnyGame
from fourcrowns.engine.setup import Setup
from fourcrowns.games.thrones.decks.ready import ready_decks
from fourcrowns.lab.training.learner import Learner, Pace
from fourcrowns.packs.files import write
from fourcrowns.registry import NAMES, find_game

SEED = "built-in"
SETUPS = 360
ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "examples"
TRAINED = ROOT / "src/fourcrowns/bots/trained"
"""In the sources, even when a compiled copy of the package is what runs."""
EXAMPLE_PACKS = {
    "call-of-the-cards": "back-alleys",
    "for-a-crown": "court-of-knives",
    "old-kings-crown": "deep-delvers",
}
CARDS = Path("../shared/thrones/cards.json")
TRAINED_DECKS = list(ready_decks())[::2]
"""One of each House. The ladder plays the others."""
SWAPPED = {"location": 0.4, "plot": 0.7}
"""Less often than other cards, since these pay for the rest."""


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
    """Starter decks, or variations on half of the ready decks. A deck often meets itself, since
    little is learnt from a game that the decks decide."""
    seats = rng.choice([2] * 14 + [3, 4])
    starters = [deck.id for deck in game.pack_of(game.prepare()).decks]
    real = rng.random() < 0.8
    decks = [
        variation(rng.choice(TRAINED_DECKS), pool_of(cards), rng) if real else rng.choice(starters)
        for _ in range(rng.choice([1, seats]))
    ]
    preset = rng.choice([*game.presets, *["official" if real else "casual"] * 3])
    return game.prepare(seats, preset, cards=cards, setup=(decks * seats)[:seats])


def variation(deck_id: str, pool: Pool, rng: random.Random) -> dict[str, Any]:
    """The ready deck, with some or most of its cards swapped for others of their type and cost.
    Wholly random decks would teach the bots to play with too little gold."""
    deck, share = ready_decks()[deck_id].deck, rng.uniform(0.2, 1.0)
    known = {each.card.id: each.card for each in pool.published}
    titles = {known[card].title for card in deck.card_ids()}
    allowed = [
        each.card
        for each in pool.published
        if deck.house in each.houses_allowed and deck.house in (each.card.house or [deck.house])
    ]

    def swap(card_id: str, copies: int) -> str:
        old = known[card_id]
        if rng.random() > share * SWAPPED.get(old.type, 1):
            return card_id
        alike = [
            new
            for new in allowed
            if (new.type, new.cost) == (old.type, old.cost)
            and new.copies_allowed >= copies
            and not (new.deck_rules or new.title in titles)
        ]
        new = rng.choice(alike or [old])
        titles.add(new.title)
        return new.id

    return {
        "name": deck.name,
        "house": deck.house,
        "agenda": deck.agenda if rng.random() < 0.4 else None,
        "plots": [swap(plot, 1) for plot in deck.plots],
        "cards": {swap(card, copies): copies for card, copies in deck.cards.items()},
    }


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
    write(TRAINED / f"{name}.json", learner.weights().to_text())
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
