import pytest

from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.tables import (
    marshalling,
    opening,
    price,
    table,
)

SPY = character("spy", 1, house="greyjoy", cost=1)
DOCK = card("dock", "location", house="greyjoy", cost=1)


@pytest.mark.parametrize(
    ("treaty", "friend", "cost"),
    [
        ("treaty-with-the-north", "osha", 2),
        ("treaty-with-the-isles", "spy", 1),
        ("treaty-with-the-south", "starfall-bannerman", 2),
    ],
)
def test_a_treaty_opens_a_house_and_helps_opponents_without_one(treaty, friend, cost):
    mine = side(hand=f"{friend} viserys-targaryen", gold=9, house="lannister", agenda=treaty)
    game = marshalling(mine, "", side(agenda="alliance-qod"), cards=[SPY])
    assert price(game, friend) == cost
    assert price(game, "viserys-targaryen") == 1 + 2
    assert [game.player(seat).power_to_win for seat in range(3)] == [15, 10, 15]


def test_treaty_with_the_north_and_another_take_a_third_player_no_lower_than_ten():
    game = table(side(agenda="treaty-with-the-north"), side(agenda="treaty-with-the-south"), "")
    assert game.player(2).power_to_win == 10


@pytest.mark.parametrize("agenda", ["alliance-qod", "conquest"])
def test_the_house_that_is_named_costs_no_more_even_in_setup(agenda):
    for option, gold in (("option 5", 1), ("option 1", 3)):
        game = opening(side(deck="spy " * 50, house="lannister", agenda=agenda), cards=[SPY])
        offers = game.play(option).view(0)["prompt"]["options"]
        assert next(each["cost"] for each in offers if each["move"] == "place spy") == gold


def test_alliance_qod_lets_opponents_without_a_treaty_kneel_their_house_card():
    game = marshalling(side(agenda="alliance-qod"), side(house="stark"))
    assert game.moves == ["done"]
    game.play("done", "use house-card-stark 4", "option 2")
    assert (game.rival.gold, game["house-card-stark"].kneeling) == (2, True)
    assert not game.until("plot")["house-card-stark"].kneeling
    game = marshalling(side(agenda="alliance-qod"), side(agenda="treaty-with-the-north"))
    assert game.play("done").moves == ["done"]


@pytest.mark.parametrize(("lost", "prize"), [("spy", 1), ("dock", 2), ("one", 0)])
def test_conquest_makes_the_named_houses_cards_prized(lost, prize):
    purge = card(
        "purge",
        "plot",
        {"passive": "revealed", "effects": {"do": "discard", "cards": {"name": lost}}},
    )
    mine = side(deck=f"{lost} " * 50, house="lannister", agenda="conquest", plots="purge")
    game = opening(mine, cards=[SPY, DOCK, purge]).play("option 5", f"place {lost}", "done", "done")
    game.play("plot purge", "plot lull", "seat 0")
    assert (game.me.discard, game.rival.power) == ([lost], prize)


def test_city_of_shadows_charges_for_another_houses_card():
    for house, shadows, paid in (
        ("stark", "arya-stark-kl", 1),
        ("greyjoy", "varys-kl", 1),
        ("greyjoy", "arya-stark-kl", 1 + 2 + 1),
    ):
        game = table(side(shadows=shadows, gold=5, house=house, agenda="city-of-shadows"))
        assert game.play(f"reveal {shadows}").me.gold == 5 - paid


@pytest.mark.parametrize(("shadows", "power"), [("", 0), ("varys-kl", 1)])
def test_city_of_shadows_rewards_an_unopposed_challenge_only_from_the_shadows(shadows, power):
    game = table(side("one", shadows=shadows, agenda="city-of-shadows"))
    assert game.attack("intrigue", "one").me.power == power


def test_city_of_shadows_forbids_additional_unopposed_power_too():
    game = table(side("one", agenda="city-of-shadows", plot="rise-of-the-kraken"))
    assert game.attack("intrigue", "one").settle().me.power == 0
