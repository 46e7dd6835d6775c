from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.tables import choices, revealing

DEN = card("den", "location", crests=["shadow"])
LURKER = character("lurker", 2, crests=["shadow"])
CITY = card("city", "plot", traits=["City"], claim=1)


def test_city_of_soldiers_kills_up_to_your_used_city_plots():
    game = revealing("city-of-soldiers", side(plot="at-the-gates"), "zero one two")
    assert choices(game) == ["one", "zero"]
    assert game.play("choose one").rival.dead == ["one"]
    assert revealing("city-of-soldiers", "", side("one", plot="at-the-gates")).rival.dead == []


def test_city_of_sin_kneels_one_for_each_used_city():
    game = revealing("city-of-sin", side(plot="city"), "one two", cards=[CITY]).play("choose two")
    assert (game["one"].kneeling, game["two"].kneeling) == (False, True)
    assert revealing("city-of-sin", "", side("one", plot="city"), cards=[CITY]).asked == (
        0,
        "marshal",
    )


def test_city_of_secrets_recovers_a_discard_for_each_used_city():
    assert revealing(
        "city-of-secrets", side(plot="city", discard="one two"), "", cards=[CITY]
    ).me.discard == ["one"]
    assert revealing("city-of-secrets", side(discard="one two"), "").me.discard == ["one", "two"]


def test_city_of_spiders_may_repeat_a_used_city():
    game = revealing("city-of-spiders", side(plot="city-of-soldiers"), "one two").play("yes")
    assert game.rival.dead == ["one"]
    assert revealing("city-of-spiders", side(plot="a-time-for-ravens"), "").asked == (0, "marshal")


def test_city_of_spies_discards_from_any_deck_after_a_used_city():
    game = revealing("city-of-spies", side(plot="city"), side(deck="one two"), cards=[CITY]).play(
        "seat 1", "choose one@1"
    )
    assert game.rival.discard == ["one"]
    assert revealing("city-of-spies", "", "").asked == (0, "marshal")


def test_city_of_lies_hides_two_cards_for_nothing():
    game = revealing("city-of-lies", side(hand="den den lurker one"), "", cards=[DEN, LURKER])
    assert choices(game) == ["den", "lurker"]
    game.play("choose den", "choose lurker")
    assert (sorted(game.me.shadows), game.view(1)["players"][0]["known_shadows"]) == (
        ["den", "lurker"],
        [],
    )
