from tests.games.thrones.position import card, side
from tests.games.thrones.published.tables import (
    choices,
    marshalling,
    offered,
    price,
    revealing,
    table,
)


def test_storm_of_swords_gives_you_alone_a_second_battle():
    game = table(side("one", plot="storm-of-swords"), "one")
    assert [each.challenges_left.count("military") for each in (game.me, game.rival)] == [2, 1]


def test_family_duty_honor_takes_the_tullys_among_the_top_five():
    game = revealing(
        "family-duty-honor", side(deck="riverrun one edmures-host one one guard-at-riverrun"), ""
    )
    assert choices(game) == ["edmures-host", "riverrun"]
    game.play("choose riverrun", "choose edmures-host")
    assert sorted(game.me.hand) == ["edmures-host", "riverrun"]


def test_respect_of_the_old_gods_lowers_the_cost_of_the_first_stark_character():
    mine = side(
        hand="jory-cassel osha varys", gold=9, house="stark", plot="respect-of-the-old-gods"
    )
    game = marshalling(mine)
    assert (price(game, "jory-cassel"), price(game, "varys")) == (1, 3)
    assert price(game.play("marshal jory-cassel"), "osha") == 2


def test_marched_to_the_wall_takes_a_character_from_each():
    game = revealing("marched-to-the-wall", "one two", "jojen-reed+jojen-reed").play("choose two")
    assert (game.me.play, game.rival.play) == (["one"], [])


def test_fortified_position_blanks_characters():
    game = table(side("well", plot="fortified-position"), "rorge")
    assert (game["rorge"].keywords, game["well"].blank) == ([], False)


def test_calm_before_the_storm_wards_off_events_for_the_round():
    game = revealing("calm-before-the-storm", side(hand="nightmares"), "one hut")
    assert not offered(game, "play nightmares")
    while game.view()["round"] == 2:
        game.play(game.moves[-1])
    assert "play nightmares" in game.moves


def test_take_them_by_surprise_costs_the_hand_of_a_player_who_loses_initiative():
    swift = card("swift", "plot", initiative=12)
    mine = side(hand="one darkstar-pots")
    assert revealing("take-them-by-surprise swift", mine, "", cards=[swift]).me.discard == [
        "darkstar-pots",
        "one",
    ]
    assert revealing("take-them-by-surprise", mine, "").me.discard == []
