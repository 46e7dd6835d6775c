"""Plays random games of Thrones, and fails on a fault or on a starter ability that goes unused.

python -m benchmarks.thrones_sweep [GAMES]

It rotates through decks, seat counts and presets. An ability counts as used when it resolves; a
constant one, when its card is put to use.
"""

import sys
import time
from collections import Counter
from collections.abc import Iterator
from typing import cast

from fourcrowns.bots.policy import Policy, play_out
from fourcrowns.engine.chance import FastChance, seeded_rng
from fourcrowns.engine.events import Context, Event
from fourcrowns.games.thrones.game import GAME, ThronesRules
from fourcrowns.games.thrones.rules.language import CONSTANT
from fourcrowns.games.thrones.rules.table import Table
from fourcrowns.games.thrones.rules.terms import HAND, NONE, ZONES
from fourcrowns.lab.plan import line_ups

Use = tuple[str, int]
LINE_UPS = 42


def tables() -> Iterator[ThronesRules]:
    for preset in GAME.presets:
        for seats in GAME.seat_counts:
            for setup in line_ups(GAME, GAME.prepare(seats, preset))[:LINE_UPS]:
                yield cast(ThronesRules, GAME.ruleset(setup))


def uses(rules: ThronesRules, events: list[Event]) -> Iterator[Use]:
    for event in events:
        if event.kind == "ability":
            card, used = rules.boxer.cards[event.a], rules.boxer.abilities[event.c]
            yield from ((card.id, n) for n, each in enumerate(card.abilities) if each is used)
        elif event.kind == "seat" or rules.piece_played(event):
            number = rules.box.decks[event.seat].agenda if event.kind == "seat" else event.a
            if number != NONE:
                card = rules.boxer.cards[number]
                yield from (
                    (card.id, n) for n, a in enumerate(card.abilities) if a.kind == CONSTANT
                )


def cards_on(table: Table) -> int:
    held = sum(1 + len(piece.duplicates) for piece in table.pieces)
    for player in table.players:
        held += len(player.plots + player.used_plots)
        held += sum(len(player.pile(zone)) for zone in range(HAND, len(ZONES)))
    return held


def main(games: int) -> int:
    rulesets, started = list(tables()), time.process_time()
    used: Counter[Use] = Counter()
    decisions = 0
    for number in range(games):
        rules, rng = rulesets[number % len(rulesets)], seeded_rng(f"sweep {number}")
        ctx = Context(FastChance(rng), listening=True)
        table = rules.start(ctx)
        dealt = cards_on(table)
        decisions += play_out(table, [Policy()] * table.seats, ctx, rng)
        if cards_on(table) != dealt or not table.ending().winners:
            print(f"game {number} lost a card, or ended with no winner")
            return 1
        used.update(uses(rules, ctx.events))
    pack = GAME.load_pack(None)[1]
    abilities = [(card.id, n) for card in pack.cards for n in range(len(card.abilities))]
    rarest = min(abilities, key=used.__getitem__)
    print(f"{games:,} games, {decisions:,} decisions, {time.process_time() - started:.0f} CPU s")
    print(f"{len(abilities)} abilities; the least used was {rarest[0]}'s, {used[rarest]} times")
    return 0 if used[rarest] else 1


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 10_000))
