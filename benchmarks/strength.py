"""The ladder of bots, with seats rotated. Run it with `make bench`, or name some games
and bots, as in `python -m benchmarks.strength thrones expert`.

Each game depends only on its row and its number, so a run repeats itself on any machine.
"""

import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Any

from benchmarks.make_weights import CARDS, TRAINED_DECKS
from fourcrowns.bots.bot import LEARNERS, LEVELS, SEARCHERS, policy_for
from fourcrowns.bots.policy import decide
from fourcrowns.engine.build import COMPILED
from fourcrowns.engine.chance import FastChance, Rng, seeded_rng
from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.engine.ruleset import Ruleset
from fourcrowns.engine.setup import Setup
from fourcrowns.engine.state import State
from fourcrowns.games.thrones.decks.ready import ready_decks
from fourcrowns.lab.analysis.statistics import wilson
from fourcrowns.lab.run.plan import setups_to_play
from fourcrowns.registry import NAMES, find_game

LIST_PLAYER = "Companions list"
QUICK_GAMES = 2000
HARD_GAMES = {"call-of-the-cards": 1000, "for-a-crown": 300, "old-kings-crown": 300, "thrones": 100}
EXPERT_GAMES = {
    "call-of-the-cards": 4000,
    "for-a-crown": 600,
    "old-kings-crown": 600,
    "thrones": 200,
}
RUNGS = {
    "easy": "random",
    "normal": "easy",
    "learned": "normal",
    "hard": "normal",
    "expert": "hard",
}
"""Whom each level is measured against."""
SEATS = {"for-a-crown": 4}

Player = Callable[[State, int, Rng], int]


@dataclass(frozen=True)
class Row:
    game: str
    bot: str
    rivals: str | None
    """None where the bot plays the whole party."""
    preset: str | None = None
    unseen_decks: bool = False
    """In Thrones, the ready decks that training left out."""

    @property
    def games(self) -> int:
        if self.bot == "hard":
            return (EXPERT_GAMES if self.preset == "hard" else HARD_GAMES)[self.game]
        if self.bot == "expert":
            return EXPERT_GAMES[self.game]
        return 2 * QUICK_GAMES if self.bot == "learned" else QUICK_GAMES

    @property
    def title(self) -> str:
        decks = ", unseen decks" if self.unseen_decks else ""
        return find_game(self.game).title + (f", `{self.preset}`" if self.preset else "") + decks


class Timed:
    """Keeps count of a player's decisions with two or more legal moves, and of their cost."""

    def __init__(self) -> None:
        self.decisions, self.seconds, self.longest = 0, 0.0, 0.0

    def ask(self, player: Player, state: State, seat: int, rng: Rng) -> int:
        started = time.process_time()
        move = player(state, seat, rng)
        spent = time.process_time() - started
        self.decisions += len(state.moves(seat)) > 1
        self.seconds += spent
        self.longest = max(self.longest, spent)
        return move


def rows(name: str) -> Iterator[Row]:
    if find_game(name).cooperative:
        yield from (Row(name, level, None) for level in LEVELS if level != "expert")
        yield from (Row(name, level, None, "hard") for level in LEVELS[LEVELS.index("normal") :])
    else:
        yield from (Row(name, level, rival) for level, rival in RUNGS.items())
    if name == "thrones" and CARDS.exists():
        yield from (Row(name, each, RUNGS[each], "official", True) for each in LEARNERS)
    if name == "call-of-the-cards":
        yield from (Row(name, level, LIST_PLAYER, "designer") for level in ("normal", "hard"))


@cache
def setups(name: str, preset: str | None, unseen_decks: bool) -> list[Setup]:
    """Every line-up in turn; but in Thrones each deck meets itself, so only the play differs."""
    game = find_game(name)
    setup = game.prepare(SEATS.get(name, 2), preset)
    if name != "thrones":
        return list(setups_to_play(game, setup))
    if unseen_decks:
        decks = [deck for deck in ready_decks() if deck not in TRAINED_DECKS]
        return [game.prepare(2, preset, cards=CARDS, setup=[deck] * 2) for deck in decks]
    offer = game.offer(setup)
    assert offer is not None
    return [game.prepare(2, preset, setup=[deck["id"]] * 2) for deck in offer["choices"]]


def player(name: str, ruleset: Ruleset[Any]) -> Player:
    if name == LIST_PLAYER:
        lists = import_module("tests.games.call_of_the_cards.list_players")
        choose = lists.list_player(ruleset, lists.COMPANIONS)
        return lambda state, seat, rng: choose(state.moves(seat))
    policy = policy_for(name, ruleset)
    return lambda state, seat, rng: decide(policy, state, seat, rng)


def wins(row: Row, number: int, timed: Timed) -> bool:
    """Each line-up is played once with the bot in each seat."""
    line_up, own_seat = divmod(number, SEATS.get(row.game, 2))
    choices = setups(row.game, row.preset, row.unseen_decks)
    ruleset = find_game(row.game).ruleset(choices[line_up % len(choices)])
    bot, rival = player(row.bot, ruleset), player(row.rivals or row.bot, ruleset)
    rng = seeded_rng(f"ladder {number}")
    ctx = Context(FastChance(rng))
    state = ruleset.start(ctx)
    while (seat := state.actor()) != NOBODY:
        ours = row.rivals is None or seat == own_seat
        state.apply(
            seat, timed.ask(bot, state, seat, rng) if ours else rival(state, seat, rng), ctx
        )
    return own_seat in state.ending().winners


def cost(row: Row, timed: Timed) -> str:
    mean = timed.seconds / timed.decisions
    if row.bot in SEARCHERS:
        return f"{1000 * mean:.0f} ms, at most {1000 * timed.longest:.0f}"
    return f"{times_normal(row):.1f} times `normal`'s" if row.bot == "learned" else ""


def times_normal(row: Row) -> float:
    """What `learned` takes to choose, against `normal` in the same positions."""
    rng, seconds = seeded_rng("cost"), [0.0, 0.0]
    for setup in setups(row.game, row.preset, row.unseen_decks)[:12] * 3:
        ruleset = find_game(row.game).ruleset(setup)
        bots, ctx = (
            [policy_for(each, ruleset) for each in ("learned", "normal")],
            Context(FastChance(rng)),
        )
        state = ruleset.start(ctx)
        while (seat := state.actor()) != NOBODY:
            moves = state.moves(seat)
            for index, bot in enumerate(bots if len(moves) > 1 else ()):
                started = time.process_time()
                for _ in range(10):
                    bot.choose(state, seat, moves, rng)
                seconds[index] += time.process_time() - started
            state.apply(seat, decide(bots[0], state, seat, rng), ctx)
    return seconds[0] / seconds[1]


def measure(row: Row) -> str:
    timed = Timed()
    rate = sum(wins(row, number, timed) for number in range(row.games)) / row.games
    low, high = wilson(rate, row.games)
    return (
        f"| {row.title} | {row.bot} | {row.rivals or 'the barrow'} | {row.games:,} | {rate:.1%} "
        f"| {100 * low:.1f} to {100 * high:.1f} | {cost(row, timed)} |"
    )


def main() -> None:
    if not COMPILED:
        sys.exit("This needs the compiled build: run make bench.")
    print("| Game | Bot | Against | Games | Wins | 95% interval | Cost of a move |")
    print("| --- | --- | --- | ---: | ---: | ---: | ---: |")
    bots = [word for word in sys.argv[1:] if word in LEVELS]
    for name in [word for word in sys.argv[1:] if word not in bots] or NAMES:
        for row in rows(name):
            if row.bot in (bots or LEVELS):
                print(measure(row), flush=True)


if __name__ == "__main__":
    main()
