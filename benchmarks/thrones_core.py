"""Plays the Core Set's four decks at random, and fails on a fault or an ability that goes unused.

python -m benchmarks.thrones_core FOLDER [JOUSTS MELEES]

The folder holds `cards.json` and `decks/core-HOUSE.o8d`. Games rotate through both presets and
every seating of the decks. An ability counts as used as it does in `thrones_sweep`.
"""

import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import permutations, product
from pathlib import Path

from benchmarks.thrones_sweep import Use, cards_on, uses
from fourcrowns.bots.policy import Policy, play_out
from fourcrowns.engine.chance import FastChance, seeded_rng
from fourcrowns.engine.events import Context, Event
from fourcrowns.engine.setup import Json
from fourcrowns.games.thrones.community.card_file import behaviours
from fourcrowns.games.thrones.community.deck_reading import read_deck
from fourcrowns.games.thrones.community.library import Library
from fourcrowns.games.thrones.game import GAME, ThronesRules
from fourcrowns.games.thrones.options import PRESETS, Options
from fourcrowns.games.thrones.rules.language import CONSTANT
from fourcrowns.games.thrones.seating import OwnDeck, read_seatings

HOUSES = ("stark", "lannister", "baratheon", "targaryen")
MISSING_PLOTS = {"lannister": ["mutual-blackmail"], "baratheon": ["mutual-cause"]}


def core_decks(folder: Path) -> dict[str, Json]:
    """By House, as a seat's setup, with the plots that two of the files lack."""
    library = Library(GAME.load_pack(None)[1], folder / "cards.json")
    decks: dict[str, Json] = {}
    for house in HOUSES:
        listed = read_deck(folder / "decks" / f"core-{house}.o8d", library).deck
        listed = listed.model_copy(update={"plots": listed.plots + MISSING_PLOTS.get(house, [])})
        deck = OwnDeck(**dict(listed), definitions=[library.cards[c] for c in listed.card_ids()])
        decks[house] = deck.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    return decks


def tables(decks: dict[str, Json], line_ups: Iterable[tuple[str, ...]]) -> list[ThronesRules]:
    pack = GAME.load_pack(None)[1]
    seatings = dict(zip(decks, read_seatings(list(decks.values()), pack), strict=True))
    return [
        ThronesRules(pack, Options(**preset.options), [seatings[house] for house in line_up])
        for line_up in line_ups
        for preset in PRESETS.values()
    ]


def attached_events(rules: ThronesRules, events: list[Event]) -> Iterator[Use]:
    """An event's constant ability comes into force only if the event stays, as an attachment."""
    for event in events:
        if event.kind == "attach" and (card := rules.boxer.cards[event.a]).type == "event":
            yield from ((card.id, n) for n, a in enumerate(card.abilities) if a.kind == CONSTANT)


def sweep(noun: str, games: int, rulesets: list[ThronesRules], used: Counter[Use]) -> None:
    started, decisions = time.process_time(), 0
    for number in range(games):
        rules, rng = rulesets[number % len(rulesets)], seeded_rng(f"{noun} {number}")
        ctx = Context(FastChance(rng), listening=True)
        table = rules.start(ctx)
        dealt = cards_on(table)
        decisions += play_out(table, [Policy()] * table.seats, ctx, rng)
        if cards_on(table) != dealt or not table.ending().winners:
            sys.exit(f"{noun} {number} lost a card, or ended with no winner")
        used.update(uses(rules, ctx.events))
        used.update(attached_events(rules, ctx.events))
    print(f"{games:,} {noun}s, {decisions:,} decisions, {time.process_time() - started:.0f} CPU s")


def main(folder: Path, jousts: int = 10_000, melees: int = 2_000) -> int:
    decks = core_decks(folder)
    used: Counter[Use] = Counter()
    sweep("joust", jousts, tables(decks, product(HOUSES, repeat=2)), used)
    sweep("melee", melees, tables(decks, [*permutations(HOUSES, 3), *permutations(HOUSES)]), used)
    abilities = [
        (card, n) for card, it in behaviours().items() for n in range(len(it["abilities"]))
    ]
    rarest = sorted(abilities, key=used.__getitem__)[:5]
    counts = ", ".join(f"{card} ({used[card, n]})" for card, n in rarest)
    print(f"{len(abilities)} abilities; the least used: {counts}")
    return 0 if used[rarest[0]] else 1


if __name__ == "__main__":
    if len(sys.argv) not in (2, 4):
        sys.exit(__doc__)
    sys.exit(main(Path(sys.argv[1]), *map(int, sys.argv[2:])))
