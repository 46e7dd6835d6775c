from tests.games.thrones.position import position, side
from tests.games.thrones.starter.tables import case, lose, marshalling, win


@case("pale-rook", "golden-lark")
def test_it_brings_a_season(name):
    game = marshalling(side(name)).play(f"use {name}")
    season = "winter" if name == "pale-rook" else "summer"
    assert (game.view()["season"], game[name].kneeling) == (season, True)


@case("wayside-inn")
def test_it_lowers_the_next_characters_cost(name):
    game = marshalling(side(name, hand="hired-blade hired-blade", gold=4)).play(f"use {name}")
    assert game.play("marshal hired-blade").me.gold == 3
    assert game.play("marshal hired-blade").me.gold == 1


@case("pinewatch-keep")
def test_it_strengthens_defenders(name):
    game = lose("power", side(f"{name} barrow-sentinel"), "barrow-sentinel")
    assert game.results == [(0, 5, 3)]


@case("the-deep-vault")
def test_it_keeps_gold_through_taxation(name):
    game = position(side(name, gold=3), side(gold=3), phase="taxation")
    assert (game.me.gold, game.rival.gold) == (3, 0)


@case("hall-of-banners")
def test_it_adds_to_dominance(name):
    game = position(side(f"{name} one"), side(), phase="dominance")
    assert game.play(f"use {name}").me.power == 2


@case("raiding-longship")
def test_it_strengthens_an_attacker(name):
    assert win("power", "one", side(f"one {name}")).play(f"use {name}").results == [(0, 3, 0)]


INCOMES = {
    "fountain-court": ({"play": "fountain-court"}, {"summer": (6, 5), "winter": (5, 5)}),
    "the-long-vigil": ({"agenda": "the-long-vigil"}, {"summer": (4, 5), "winter": (5, 4)}),
}


@case(*INCOMES)
def test_it_changes_income_with_the_season(name):
    mine, by_season = INCOMES[name]
    for season, incomes in by_season.items():
        game = position(
            side(plot="harvest-tithe", **mine), side(plot="harvest-tithe"), season=season
        )
        assert (game.me.income, game.rival.income) == incomes
