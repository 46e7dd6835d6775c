"""Plays random games of Thrones, and fails on a fault or on an ability that goes unused.

Games rotate through the decks, seat counts and presets. After every move no card may be lost, no
count negative and no seat left without a move. An ability counts as used when it resolves; a
constant one, when its card is put to use. Showing a game must never fail either: each viewer's
log is written for every game, and in some games each viewer's view at every decision.
"""

import argparse
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations, product
from pathlib import Path
from typing import cast

from fourcrowns.engine.chance import FastChance, seeded_rng
from fourcrowns.engine.events import NOBODY, Context, Event
from fourcrowns.engine.log import Who
from fourcrowns.engine.setup import Json
from fourcrowns.games.thrones.content.seat_decks import OwnDeck, read_seat_decks
from fourcrowns.games.thrones.decks.library import Library
from fourcrowns.games.thrones.decks.read import read_deck
from fourcrowns.games.thrones.game import GAME, ThronesRules
from fourcrowns.games.thrones.options import PRESETS, Options
from fourcrowns.games.thrones.rules.model.ability import CONSTANT
from fourcrowns.games.thrones.rules.model.vocabulary import NONE
from fourcrowns.games.thrones.rules.state import ThronesState
from fourcrowns.lab.run.plan import setups_to_play

Use = tuple[str, int]
"""A card's id, and which of its abilities."""

LINE_UPS = 42
MOST_DECISIONS = 50_000
CORE_HOUSES = ("stark", "lannister", "baratheon", "targaryen")
MISSING_PLOTS = {"lannister": ["mutual-blackmail"], "baratheon": ["mutual-cause"]}


def starter_tables() -> Iterator[ThronesRules]:
    for preset, seats in product(PRESETS, GAME.seat_counts):
        for setup in setups_to_play(GAME, GAME.prepare(seats, preset))[:LINE_UPS]:
            yield cast(ThronesRules, GAME.ruleset(setup))


def core_decks(folder: Path) -> dict[str, Json]:
    """By House, as a seat's setup, with the plots that two of the files lack."""
    library = Library(GAME.load_pack(None)[1], folder / "cards.json")
    decks: dict[str, Json] = {}
    for house in CORE_HOUSES:
        listed = read_deck(folder / "decks" / f"core-{house}.o8d", library).deck
        listed = listed.model_copy(update={"plots": listed.plots + MISSING_PLOTS.get(house, [])})
        deck = OwnDeck(**dict(listed), definitions=[library.cards[c] for c in listed.card_ids()])
        decks[house] = deck.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    return decks


def core_tables(folder: Path) -> Iterator[ThronesRules]:
    pack = GAME.load_pack(None)[1]
    decks = read_seat_decks(list(core_decks(folder).values()), pack)
    orders = [*product(decks, repeat=2), *permutations(decks, 3), *permutations(decks)]
    for preset, seat_decks in product(PRESETS.values(), orders):
        yield ThronesRules(pack, Options(**preset.options), list(seat_decks))


def cards_on(table: ThronesState) -> list[int]:
    cards = [card for piece in table.pieces for card in (piece.card.number, *piece.duplicates)]
    for player in table.players:
        cards += player.deck + player.hand + player.discard + player.dead + player.shadows
        cards += player.stowed
        cards += player.plots + player.used_plots + player.removed + player.held + player.lifted
    return sorted(cards)


def fault_in(table: ThronesState, dealt: list[int]) -> str | None:
    if cards_on(table) != dealt:
        return "a card was lost or copied"
    if any(min(each.gold, each.power) < 0 for each in table.players) or any(
        min(each.gold, each.power, each.strength) < 0 for each in table.pieces
    ):
        return "a count is negative"
    if len({piece.slot for piece in table.pieces}) < len(table.pieces):
        return "two cards share a slot"
    if not (table.moves(table.actor()) if table.actor() != NOBODY else table.winners):
        return "nobody has a move, and nobody has won"
    return None


def write_log(rules: ThronesRules, events: list[Event], viewer: int) -> None:
    who = Who("ABCD", viewer)
    for event in events:
        if seen := event.seen_by(viewer):
            rules.narrate(seen, who)


def play(rules: ThronesRules, seed: str, viewed: bool) -> tuple[int, list[Event]]:
    """How many decisions the game took, and all that happened."""
    rng = seeded_rng(seed)
    ctx = Context(FastChance(rng), listening=True)
    table = rules.start(ctx)
    dealt = cards_on(table)
    viewers = [NOBODY, *range(table.seats)]
    for decisions in range(MOST_DECISIONS):
        for viewer in viewers if viewed else ():
            rules.view(table, viewer)
        if (seat := table.actor()) == NOBODY:
            for viewer in viewers:
                write_log(rules, ctx.events, viewer)
            return decisions, ctx.events
        table.apply(seat, rng.pick(table.moves(seat)), ctx)
        if fault := fault_in(table, dealt):
            sys.exit(f"{seed}, decision {decisions}: {fault}")
    sys.exit(f"{seed}: it does not end")


def uses(rules: ThronesRules, events: list[Event]) -> Iterator[Use]:
    for event in events:
        if event.kind == "ability":
            card, used = rules.compiled.cards[event.a], rules.compiled.abilities[event.c]
            yield from ((card.id, n) for n, each in enumerate(card.abilities) if each is used)
        elif event.kind in ("seat", "attach") or (
            event.kind in rules.plays and rules.piece_played(event)
        ):
            number = (
                [*rules.box.decks[event.seat].agendas, NONE][0] if event.kind == "seat" else event.a
            )
            if number != NONE:
                card = rules.compiled.cards[number]
                yield from (
                    (card.id, n) for n, a in enumerate(card.abilities) if a.kind == CONSTANT
                )


def sweep(tables: Sequence[ThronesRules], games: int, view_every: int) -> int:
    cards = {card.id: card for rules in tables for card in rules.compiled.cards}
    used = Counter({(card.id, n): 0 for card in cards.values() for n in range(len(card.abilities))})
    started, decisions, jousts = time.process_time(), 0, 0
    for number in range(games):
        rules = tables[number % len(tables)]
        length, events = play(rules, f"sweep {number}", number % view_every == 0)
        decisions += length
        jousts += len(rules.seat_decks) == 2
        used.update(uses(rules, events))
    rarest = used.most_common()[::-1][:3]
    seconds = time.process_time() - started
    print(f"{jousts:,} jousts and {games - jousts:,} melees")
    print(f"{decisions:,} decisions in {seconds:.0f} CPU s")
    counts = ", ".join(f"{card} ({times})" for (card, _), times in rarest)
    print(f"{len(used)} abilities; the least used: {counts}")
    return 0 if rarest[0][1] else 1


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=10_000)
    parser.add_argument(
        "--core",
        type=Path,
        metavar="FOLDER",
        help="play the Core Set's decks, from FOLDER/cards.json and FOLDER/decks/core-HOUSE.o8d",
    )
    parser.add_argument(
        "--view-every", type=int, default=11, metavar="N", help="build the views in every Nth game"
    )
    asked = parser.parse_args()
    tables = list(core_tables(asked.core) if asked.core else starter_tables())
    sys.exit(sweep(tables, asked.games, asked.view_every))
