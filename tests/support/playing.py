import os
import random

import fourcrowns
from fourcrowns.engine.state import Budget

GLANCE = Budget(simulations=8, horizon=1, caution=0.0)
"""A search that is quick even when interpreted, and acts on whatever it sees."""


def random_steps(match, seed):
    """Yields each seat about to move, then moves for it at random."""
    rng = random.Random(seed)
    while match.to_act:
        seat = rng.choice(match.to_act)
        yield seat
        match.play(seat, rng.choice(match.moves(seat)))


def decisions(name, every, most):
    """Some of a random game's positions that have a choice to make."""
    match = fourcrowns.new_match(name, seed="search")
    seats = (seat for seat in random_steps(match, 1) if len(match.moves(seat)) > 1)
    for number, seat in zip(range(every * most), seats, strict=False):
        if number % every == 0:
            yield match, seat


def play_with_bots(match, level="normal", seed=1):
    bot = fourcrowns.bot(level, seed)
    while match.to_act:
        seat = match.to_act[0]
        match.play(seat, bot.choose(match, seat), by="bot")
    return match


def assert_golden(path, text):
    """After a change that was meant, run the tests once with UPDATE_GOLDEN=1."""
    if os.environ.get("UPDATE_GOLDEN"):
        path.write_text(text, "utf-8")
    assert text == path.read_text("utf-8")
