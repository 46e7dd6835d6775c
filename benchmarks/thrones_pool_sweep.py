"""Plays random legal decks of all the implemented published cards, and fails on any fault.

After every move, no card is lost and the remembered stats are right. At intervals, every seat's
view is drawn, and neither swapping the seat's secrets nor `resample` may change it. A game must end
without using up a move's steps, and its record must replay to the same state and the same log.
"""

import argparse
import json
import random
import sys
import time
import traceback
from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from typing import Any, cast

import fourcrowns
from benchmarks.thrones_sweep import MOST_DECISIONS, Use, cards_on, fault_in, uses
from fourcrowns.engine.chance import seeded_rng
from fourcrowns.engine.events import NOBODY
from fourcrowns.engine.record import parse_record
from fourcrowns.engine.replay import verify
from fourcrowns.engine.setup import Setup
from fourcrowns.engine.state import ENDLESS
from fourcrowns.games.thrones.content.deck import DeckLimits, may_share_a_house
from fourcrowns.games.thrones.game import GAME, ThronesRules
from fourcrowns.games.thrones.language.card import CardEntry
from fourcrowns.games.thrones.options import PRESETS
from fourcrowns.games.thrones.published.card_file import ALL_HOUSES, read_card_file
from fourcrowns.games.thrones.rules.state import ThronesState

probe = import_module("tests.games.thrones.probe")

SEATS = (2, 2, 3, 2, 2, 4, 2)
SHARES = {"character": 0.5, "location": 0.22, "attachment": 0.1, "event": 0.18}
FAVOUR = 12
"""How much likelier a favoured card is to be dealt, as is a card of the deck's own House."""


class Pool:
    def __init__(self, cards: Path, favoured: Collection[str] = ()) -> None:
        """`favoured` holds ids of cards, boxes or cycles."""
        self.path = cards
        published = read_card_file(cards).published.values()
        self.published = [each for each in published if not each.card.unimplemented]
        self.favoured = [
            each for each in self.published if {each.card.id, each.printings[0].cycle} & {*favoured}
        ]
        self.favoured_ids = {each.card.id for each in self.favoured}

    def random_deck(self, rng: random.Random) -> dict[str, Any]:
        wanted = rng.choice(self.favoured).card.house if self.favoured else ()
        house = rng.choice(wanted or ALL_HOUSES)
        agendas: list[CardEntry] = []
        for card in self._shuffled("agenda", house, rng) if rng.random() < 0.8 else ():
            agendas += [card] * may_share_a_house([*agendas, card])
        plots: list[CardEntry] = []
        for card in self._shuffled("plot", house, rng):
            if len(plots) < DeckLimits("standard", [*agendas, *plots]).plots:
                plots.append(card)
        limits, cards = DeckLimits("standard", [*agendas, *plots]), Counter[str]()
        titles: set[str] = set()  # two types can share one
        for card_type, share in SHARES.items():
            enough = cards.total() + share * limits.least_cards
            for card in self._shuffled(card_type, house, rng):
                if cards.total() < enough and card.title not in titles:
                    titles.add(card.title)
                    cards[card.id] = min(rng.randint(1, 3), limits.copies(card))
        return {
            "name": f"Random {house}",
            "house": house,
            "agenda": agendas[0].id if agendas else None,
            "more_agendas": [card.id for card in agendas[1:]],
            "plots": [card.id for card in plots],
            "cards": dict(cards),
        }

    def _shuffled(self, card_type: str, house: str, rng: random.Random) -> list[CardEntry]:
        """One card of each title that the House may play."""

        def place(card: CardEntry) -> float:
            at_home = house in card.house or not card.house
            return rng.expovariate(FAVOUR ** (at_home + (card.id in self.favoured_ids)))

        allowed = (each.card for each in self.published if house in each.houses_allowed)
        titles: dict[str, CardEntry] = {}
        for card in sorted((card for card in allowed if card.type == card_type), key=place):
            titles.setdefault(card.title, card)
        return list(titles.values())


@lru_cache(maxsize=1)
def line_up(pool: Pool, number: int) -> Setup:
    rng = random.Random(f"decks {number}")
    decks = [pool.random_deck(rng) for _ in range(SEATS[number % len(SEATS)])]
    return GAME.prepare(preset=rng.choice(list(PRESETS)), cards=pool.path, setup=decks)


def deal(pool: Pool, number: int, rematches: int = 1) -> fourcrowns.Match:
    """Checking and compiling decks costs several games, so each line-up may play several."""
    return fourcrowns.Match(GAME, line_up(pool, number // rematches), f"sweep {number}")


def play(match: fourcrowns.Match, number: int, interval: int) -> int:
    """Gives the number of decisions. In every other game, the `easy` bot makes half of them."""
    rng, bot = random.Random(f"moves {number}"), fourcrowns.bot("easy", number)
    state = cast(ThronesState, match.state)
    dealt, decisions = cards_on(state), 0
    while match.to_act:
        seat = rng.choice(match.to_act)
        if rng.randrange(interval) == 0:
            check_secrets(match, rng)
        by_bot = number % 2 and rng.random() < 0.5
        move = bot.choose(match, seat) if by_bot else rng.choice(match.moves(seat))
        match.play(seat, move, by="bot")
        assert (fault := fault_in(state, dealt)) is None, fault
        probe.check_cached_stats(state)
        decisions += 1
        assert decisions < MOST_DECISIONS, "it does not end"
    assert match.outcome
    assert match.outcome.reason != ENDLESS, "a move used up its steps"
    check_replay(match)
    return decisions


def check_secrets(match: fourcrowns.Match, rng: random.Random) -> None:
    rules, state = match.ruleset, match.state
    assert rules.decode(state.encode()).encode() == state.clone().encode() == state.encode()
    for seat in range(match.setup.seats):
        view, twin = match.view(seat), state.clone()
        assert rules.draw(view, match.who(seat))
        probe.swap_secrets(twin, seat, rng)
        redealt = state.resample(seat, seeded_rng("same"))
        for other, how in ((twin, "its secrets are swapped"), (redealt, "it is resampled")):
            assert rules.view(other, seat) == view, f"seat {seat}'s view changes when {how}"
            assert rules.view(other, NOBODY) == match.view(None), f"the public view does when {how}"
            if seat in match.to_act:
                assert other.moves(seat) == state.moves(seat), f"its moves change when {how}"
        assert probe.pieces(redealt) == probe.pieces(state), "resampling lost or copied a card"
        assert twin.resample(seat, seeded_rng("same")).encode() == redealt.encode(), "it peeks"


def check_replay(match: fourcrowns.Match) -> None:
    again = verify(match.game, parse_record(json.loads(json.dumps(match.record()))))
    assert again.state.encode() == match.state.encode(), "the replay ends differently"
    assert again.log(0) == match.log(0), "the replay's log differs"


def sweep(pool: Pool, numbers: Sequence[int], interval: int, rematches: int) -> int:
    started, decisions, faults = time.process_time(), 0, 0
    used: set[Use] = set()
    for number in numbers:
        match = None
        try:
            match = deal(pool, number, rematches)
            decisions += play(match, number, interval)
            used.update(uses(cast(ThronesRules, match.ruleset), match.events(None)))
        except Exception:
            faults += 1
            print(f"Game {number} (again: --first {number} 1)", traceback.format_exc(-3), sep="\n")
            with suppress(Exception):  # the fault may be in the log itself
                for entry in match.log(None)[-6:] if match else ():
                    print(f"    {entry['text']}")
    cards = [each.card for each in pool.favoured or pool.published]
    abilities = {(card.id, n) for card in cards for n in range(len(card.abilities))}
    unused = sorted({card for card, _ in abilities - used})
    seconds = time.process_time() - started
    print(f"{len(numbers):,} games, {decisions:,} decisions, {faults} faults, {seconds:.0f} CPU s")
    print(f"{len(abilities & used):,} of {len(abilities):,} abilities were used")
    print("Cards with an unused ability:", ", ".join(unused[:40]) + " ..." * (len(unused) > 40))
    return 1 if faults else 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=2000)
    parser.add_argument("--cards", type=Path, default=Path("../shared/thrones/cards.json"))
    parser.add_argument("--first", type=int, default=0, help="the number of the first game")
    parser.add_argument("--favour", nargs="+", default=[], metavar="ID", help="boxes or cards")
    parser.add_argument("--interval", type=int, default=20, help="moves between looks at secrets")
    parser.add_argument("--rematches", type=int, default=1, help="games between the same decks")
    asked = parser.parse_args()
    numbers = range(asked.first, asked.first + asked.games)
    sys.exit(sweep(Pool(asked.cards, asked.favour), numbers, asked.interval, asked.rematches))
