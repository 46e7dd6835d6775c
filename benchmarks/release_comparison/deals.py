"""The games that are compared, and what each is dealt from. Only the release deals them."""

import json
import tempfile
import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import count, islice, product
from pathlib import Path
from random import Random
from typing import Any

import fourcrowns
from fourcrowns.registry import find_game

ROOT = Path(__file__).parents[2]
PINNED = ROOT / "tests/records/release-0.1.0"
CORE_HOUSES = ("stark", "lannister", "baratheon", "targaryen")
MISSING_PLOTS = {"lannister": "Mutual Blackmail", "baratheon": "Mutual Cause"}
CORE_DECK_SIZE = 45
GAMES_A_SETUP = 3
"""Checking a setup with whole decks in it takes longer than playing it."""

Arguments = dict[str, Any]
"""For `new_match`."""


@dataclass(frozen=True)
class Series:
    """Games of one kind, numbered from 0. They go round the presets and seat counts."""

    game: str
    name: str
    share: int
    content: Callable[[Arguments, Random, Path], Arguments]
    """Gives the pack and the seats' choices. The path is the card file's."""
    needs_cards: bool = False

    def deal(self, number: int, cards: Path) -> Arguments:
        game = find_game(self.game)
        tables = list(product(game.seat_counts, game.presets))
        lap, place = divmod(number, len(tables))
        seats, preset = tables[place]
        table = {"game": self.game, "seats": seats, "preset": preset}
        rng = Random(f"{self.name} {lap // GAMES_A_SETUP} {place}")
        if lap // GAMES_A_SETUP % 4 == 3:
            table["options"] = mixed_options(table, rng)
        return table | self.content(table, rng, cards) | {"seed": f"{self.name} {number}"}


def mixed_options(table: Arguments, rng: Random) -> dict[str, bool]:
    options = fourcrowns.new_match(**table).record()["options"]
    return {name: rng.random() < 0.5 for name, value in options.items() if isinstance(value, bool)}


def any_choices(table: Arguments, rng: Random, cards: Path) -> Arguments:
    """Each seat picks its family, heroes or deck at random."""
    game, seats = find_game(table["game"]), table["seats"]
    offer = game.offer(game.prepare(seats, pack=table.get("pack")))
    if offer is None:
        return {}
    ids, picks = [choice["id"] for choice in offer["choices"]], offer["picks"]
    picked = (rng.sample if offer["exclusive"] else rng.choices)(ids, k=seats * picks)
    return {"setup": picked if picks == 1 else [picked[seat::seats] for seat in range(seats)]}


def pinned_pack(table: Arguments, rng: Random, cards: Path) -> Arguments:
    pack = {"pack": PINNED / f"packs/{table['game']}.toml"}
    return pack | any_choices(table | pack, rng, cards)


def own_definitions(table: Arguments, rng: Random, cards: Path) -> Arguments:
    """The pinned pack's decks, brought to a table that has the starter pack."""
    pack = tomllib.loads((PINNED / "packs/thrones.toml").read_text("utf-8"))
    decks = []
    for deck in rng.choices(pack["decks"], k=table["seats"]):
        held = {*deck["cards"], *deck["plots"], deck.get("agenda")}
        own = {key: deck[key] for key in deck.keys() - {"id", "summary", "icon"}}
        own["definitions"] = [card for card in pack["cards"] if card["id"] in held]
        decks.append(own | {"always_ask": rng.random() < 0.1})
    return {"setup": decks, "options": table.get("options", {}) | {"allow_unimplemented": True}}


def core_lists(table: Arguments, rng: Random, cards: Path) -> Arguments:
    houses = rng.choices(CORE_HOUSES, k=table["seats"])
    return {"cards": cards, "setup": [_core_list(house, cards) for house in houses]}


def random_core(table: Arguments, rng: Random, cards: Path) -> Arguments:
    decks = [_random_core_deck(seat, rng, cards) for seat in range(table["seats"])]
    return {"cards": cards, "setup": decks}


SERIES = (
    Series("call-of-the-cards", "call-of-the-cards-standard", 2, any_choices),
    Series("call-of-the-cards", "call-of-the-cards-pack", 1, pinned_pack),
    Series("for-a-crown", "for-a-crown-standard", 2, any_choices),
    Series("for-a-crown", "for-a-crown-pack", 1, pinned_pack),
    Series("old-kings-crown", "old-kings-crown-standard", 2, any_choices),
    Series("old-kings-crown", "old-kings-crown-pack", 1, pinned_pack),
    Series("thrones", "thrones-starter", 3, any_choices),
    Series("thrones", "thrones-core", 2, core_lists, needs_cards=True),
    Series("thrones", "thrones-random-core", 3, random_core, needs_cards=True),
    Series("thrones", "thrones-pack", 2, pinned_pack),
    Series("thrones", "thrones-definitions", 1, own_definitions),
)


def schedule(series: list[Series], games: int) -> list[tuple[Series, int]]:
    """A shorter schedule is the start of a longer one, so that runs share a cache."""
    every = (
        (each, lap * each.share + turn)
        for lap in count()
        for each in series
        for turn in range(each.share)
    )
    return list(islice(every, games))


@cache
def _core_cards(cards: Path) -> dict[str, dict[str, Any]]:
    """The card file's entries by our ids."""
    ids = json.loads((PINNED / "card-ids.json").read_text("utf-8"))
    printed = json.loads(cards.read_text("utf-8"))
    core = (each for each in printed if each["id"].startswith("core_") and each["id"] in ids)
    return {ids[each["id"]]: each for each in core}


@cache
def _core_list(house: str, cards: Path) -> Any:
    """The House's deck from the box, with the plot that two of the files lack."""
    listed = (cards.with_name("decks") / f"core-{house}.o8d").read_text("utf-8")
    if house in MISSING_PLOTS:
        plots = '<section name="Plots">'
        listed = listed.replace(plots, f'{plots}<card qty="1">{MISSING_PLOTS[house]}</card>')
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, f"core-{house}.o8d")).write_text(listed, "utf-8")
        return fourcrowns.new_match("thrones", cards=cards, setup=[path]).record()["setup"][0]


def _random_core_deck(seat: int, rng: Random, cards: Path) -> dict[str, Any]:
    """Mostly of its own House and neutral, since it could seldom pay for the rest."""
    house = rng.choice(CORE_HOUSES)
    allowed = {
        card["name"]: (card_id, card)
        for card_id, card in rng.sample(list(_core_cards(cards).items()), len(_core_cards(cards)))
        if house.title() in card["legal_in_houses"]
        and ({house.title(), "Neutral"} & set(card["house"] or ["Neutral"]) or rng.random() < 0.1)
    }
    plots: list[str] = []
    held: dict[str, int] = {}
    for card_id, card in allowed.values():
        if card["card_type"] == "Plot":
            plots.append(card_id)
        elif sum(held.values()) < CORE_DECK_SIZE:
            held[card_id] = rng.randint(1, min(card["limit"], 2))
    name = f"{house.title()} {seat}"
    return {"name": name, "house": house, "format": "core", "plots": plots[:7], "cards": held}
