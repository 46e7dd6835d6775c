"""Plays a deck against each ready deck, then times random jousts beside `crazy_eights`."""

import argparse
from collections.abc import Sequence
from pathlib import Path

import fourcrowns
from benchmarks.speed import Work, rates, theirs
from fourcrowns.bots.policy import Policy, play_out
from fourcrowns.engine.chance import FastChance, seeded_rng
from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.decks.ready import ready_decks
from fourcrowns.games.thrones.game import GAME

GAMES = 100


def gauntlet(deck: Path, cards: Path) -> None:
    print(f"| {deck.name} against | Wins | Ended by power | Rounds |\n| --- | ---: | ---: | ---: |")
    for rival in ready_decks():
        run = fourcrowns.simulate(
            "thrones", GAMES, seed=rival, preset="official", cards=cards, setup=[str(deck), rival]
        )
        by_power = sum(each["games"] for each in run["endings"] if each["reason"] == "power")
        print(f"| {rival} | {run['setups'][0]['wins']:g} | {by_power} | {run['length']['mean']} |")


def jousts(decks: Sequence[str], cards: Path) -> Work:
    """Each deck against the next. The work is counted in decisions."""
    pairs = zip(decks, [*decks[1:], decks[0]], strict=True)
    rulesets = [GAME.ruleset(GAME.prepare(cards=cards, setup=list(pair))) for pair in pairs]
    rng = seeded_rng("speed")
    ctx = Context(FastChance(rng))
    return lambda: sum(play_out(each.start(ctx), [Policy()] * 2, ctx, rng) for each in rulesets)


def speeds(cards: Path) -> None:
    eights = theirs("crazy_eights")
    starters = [deck.id for deck in GAME.pack_of(GAME.prepare()).decks]
    works = {"Starter": jousts(starters, cards), "Ready": jousts([*ready_decks()], cards)}
    rate = rates([eights.games, *works.values()])
    yardstick = rate[eights.games] * eights.decisions_a_game
    print("\n| Decks | Decisions/s | Ratio to `crazy_eights` |\n| --- | ---: | ---: |")
    for name, work in works.items():
        print(f"| {name} | {rate[work]:,.0f} | {rate[work] / yardstick:.3f} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deck", type=Path, default="../shared/thrones/decks/stark-siege.txt")
    parser.add_argument("--cards", type=Path, default="../shared/thrones/cards.json")
    asked = parser.parse_args()
    gauntlet(asked.deck, asked.cards)
    speeds(asked.cards)
