import pytest

from tests.games.thrones.position import character, side
from tests.games.thrones.published.tables import (
    marshalling,
    price,
    table,
)

CROW = character("crow", 1, icons=[], traits=["Night's Watch"])
RAIDER = character("raider", 1, traits=["Wildling"], cost=2)
CHIEFS = [
    character(name, 1, traits=["Wildling"], cost=2, unique=True) for name in ("elder", "seer")
]


@pytest.mark.parametrize(
    ("agenda", "icon"),
    [("the-rangers", "military"), ("the-stewards", "intrigue"), ("the-builders", "power")],
)
def test_an_order_of_the_watch_gives_your_brothers_an_icon(agenda, icon):
    game = table(side("crow", agenda=agenda), cards=[CROW])
    assert (game["crow"].icons, game.me.power_to_win, game.rival.power_to_win) == ([icon], 17, 15)
    assert table(side(agenda=agenda), "crow", cards=[CROW])["crow"].icons == []


@pytest.mark.parametrize(
    ("agenda", "strength", "keywords"),
    [("the-free-folk", 1, ["stealth"]), ("the-last-giants", 2, [])],
)
def test_a_wildling_agenda_helps_your_wildlings(agenda, strength, keywords):
    game = table(side("raider one", agenda=agenda), "osha", cards=[RAIDER])
    assert (game["raider"].strength, game["raider"].keywords) == (strength, keywords)
    assert (game["one"].strength, game["osha"].strength, game["osha"].keywords) == (1, 2, [])
    assert game.me.power_to_win == 17


def test_blood_of_the_first_men_lowers_the_cost_of_one_unique_wildling_a_round():
    mine = side(hand="raider elder seer", gold=9, agenda="blood-of-the-first-men")
    game = marshalling(mine, cards=[RAIDER, *CHIEFS])
    assert (price(game, "raider"), game.me.power_to_win) == (2, 17)
    assert price(game.play("marshal raider"), "elder") == 1
    assert price(game.play("marshal elder"), "seer") == 2


def test_several_agendas_add_up():
    game = table(side("crow", agenda="the-rangers the-builders the-stewards"), cards=[CROW])
    assert (len(game["crow"].icons), game.me.power_to_win) == (3, 21)
