"""The option that offers legal moves which achieve nothing."""

import pytest

from tests.games.thrones.invent import spell
from tests.games.thrones.position import character, position, side


@pytest.mark.parametrize("idle", [False, True])
def test_an_ability_that_would_do_nothing(idle):
    cards = [spell('{ do = "stand", cards = "character" }')]
    game = position(side("one", hand="spell"), side(), cards=cards, idle_moves=idle)
    assert ("play spell" in game.moves) == idle


@pytest.mark.parametrize("idle", [False, True])
def test_stealth_against_a_character_that_cannot_defend(idle):
    cards = [character("sneak", 1, "stealth")]
    game = position(side("sneak"), side("two*"), cards=cards, idle_moves=idle)
    assert ("bypass two" in game.attack("power", "sneak").moves) == idle


def test_a_naval_character_may_join_the_other_side():
    sides, cards = (side("one"), side("ship")), [character("ship", 3, naval="power")]
    assert "desert ship" not in position(*sides, cards=cards).attack("power", "one").moves
    game = position(*sides, cards=cards, idle_moves=True).attack("power", "one")
    assert game.play("desert ship").results == [(0, 4, 0)]
