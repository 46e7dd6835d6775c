"""Lists the published abilities that a bot is offered in game after game, and never uses."""

import argparse
from collections import Counter
from pathlib import Path
from typing import cast

from benchmarks.thrones_pool_sweep import Pool, line_up
from fourcrowns.bots.bot import policy_for
from fourcrowns.bots.policy import decide
from fourcrowns.engine.chance import FastChance, seeded_rng
from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.games.thrones.game import GAME, ThronesRules
from fourcrowns.games.thrones.language.text import ability_text
from fourcrowns.games.thrones.rules.abilities.offers import ability_of
from fourcrowns.games.thrones.rules.model.moves import ASK_MARSHAL, CARD_MOVES, USE, verb_of

REMATCHES = 12
OFTEN = 5
"""In so many games."""


def play(rules: ThronesRules, bot: str, seed: str) -> tuple[set[int], set[int]]:
    """The numbers of the abilities that were offered, and of those that were used."""
    rng, policy = seeded_rng(seed), policy_for(bot, rules)
    ctx = Context(FastChance(rng))
    state, offered, used = rules.start(ctx), set(), set()
    while (seat := state.actor()) != NOBODY:
        move = decide(policy, state, seat, rng)
        for each in state.moves(seat) if state.question <= ASK_MARSHAL else ():
            if each >= CARD_MOVES and verb_of(each) >= USE:
                number = ability_of(state, each).number
                offered.add(number)
                if each == move:
                    used.add(number)
        state.apply(seat, move, ctx)
    return offered, used


def main(pool: Pool, bot: str, games: int) -> None:
    offered, used = Counter[str](), set[str]()
    for number in range(games):
        rules = cast(ThronesRules, GAME.ruleset(line_up(pool, number // REMATCHES)))
        offers, uses = play(rules, bot, f"use {number}")
        offered.update({describe(rules, each) for each in offers})
        used.update(describe(rules, each) for each in uses)
    often = sorted(ability for ability, count in offered.items() if count >= OFTEN)
    never = [ability for ability in often if ability not in used]
    for ability in never:
        print(f"{offered[ability]:4} {ability}")
    print(f"{bot} never used {len(never)} of {len(often)} that it had in {OFTEN} games or more")


def describe(rules: ThronesRules, number: int) -> str:
    card = rules.compiled.cards[rules.box.abilities[number].card]
    return f"{card.id}: {ability_text(rules.compiled.abilities[number], card.type)}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=6000)
    parser.add_argument("--bot", default="normal")
    parser.add_argument("--cards", type=Path, default=Path("../shared/thrones/cards.json"))
    parser.add_argument("--favour", nargs="+", default=[], metavar="ID", help="boxes or cards")
    asked = parser.parse_args()
    main(Pool(asked.cards, asked.favour), asked.bot, asked.games)
