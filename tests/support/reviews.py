"""A short game with mistakes in it."""

from functools import cache

from benchmarks.reviews import played, reviewed


def careless_game():
    """Of Call of the Cards, with `random` in seat 0."""
    return played("call-of-the-cards", "review 0", "random")[0]


@cache
def careless_review():
    return reviewed(careless_game())
