"""Positions with the starter set's cards."""

import pytest

from tests.games.thrones.position import card, character, position, side

SHADE = character("shade", 2, crests="shadow")
DRAW = card("study", "event", {"action": "challenges", "effects": {"do": "draw"}})


def marshalling(me, rival=None, **more):
    return position(me, rival or side(), phase="marshalling", **more)


def reveal(plot, me=None, rival=None, **more):
    me, rival = me or {}, rival or {}
    sides = side(plots=f"{plot} lull", **me), side(**rival)
    return position(*sides, phase="plot", **more).play(f"plot {plot}", "plot lull", "seat 0")


def win(kind, attackers, me=None, rival=None, **more):
    """Seat 0 attacks a rival who does not defend."""
    game = position(me or side(attackers), rival or side(), **more).attack(kind, attackers)
    return game.defend() if game.asked == (1, "defenders") else game


def lose(kind, rival, defenders=""):
    """Seat 1 loses a challenge to a character of STR 5."""
    game = position(side("five"), rival).attack(kind, "five")
    return game.defend(defenders) if game.asked == (1, "defenders") else game


def case(*cards):
    """The cards that a test is of, which it takes in turn as `name`."""
    return pytest.mark.parametrize("name", cards)
