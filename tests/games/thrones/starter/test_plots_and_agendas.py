from tests.games.thrones.position import position, side
from tests.games.thrones.starter.tables import SHADE, case, reveal, win


@case("first-snows", "high-noon")
def test_it_reveals_a_season(name):
    assert reveal(name).view()["season"] == ("winter" if name == "first-snows" else "summer")


@case("call-the-levies")
def test_it_searches_the_deck(name):
    game = reveal(name, {"deck": "well well well well well one five"})
    assert game.play("choose five").me.hand[0] == "five"
    assert "Red shuffled their deck." in game.log()


@case("midnight-arrests")
def test_it_makes_an_opponent_kneel(name):
    game = reveal(name, rival={"play": "one two"})
    assert game.asked == (1, "cards")
    game.play("choose one")
    assert [game[each].kneeling for each in ("one", "two")] == [True, False]


@case("proclaim-the-heir")
def test_it_strengthens_power_attacks(name):
    totals = [win(kind, "two", side("two", plot=name)).results for kind in ("power", "intrigue")]
    assert totals == [[(0, 3, 0)], [(0, 2, 0)]]


@case("rain-of-cinders")
def test_it_weakens_opposing_participants(name):
    game = position(side("two", plot=name), side("three")).attack("power", "two")
    assert game.defend("three").results == [(0, 2, 2)]


@case("children-of-the-sun")
def test_it_draws_in_summer_and_starves_in_winter(name):
    for season, expected in (("summer", (3, 5)), ("winter", (2, 4))):
        game = position(
            side(agenda=name, plot="harvest-tithe"), side(), phase="draw", season=season
        )
        assert (game.me.hand_size, game.me.income) == expected


@case("closed-ports")
def test_it_stops_opposing_locations_income(name):
    game = position(side("toll-bridge", plot=name), side("toll-bridge mint-clerk"))
    assert (game.me.income, game.rival.income) == (5, 1)


@case("the-hidden-realm")
def test_it_pays_for_shadows_and_costs_initiative(name):
    game = position(side(agenda=name, shadows="shade", plot="forced-pace"), side(), cards=[SHADE])
    assert (game.play("reveal shade").me.gold, game.me.initiative) == (1, 5)


@case("moonless-night")
def test_it_gives_shadows_stealth(name):
    game = position(side("shade one", plot=name), side(), cards=[SHADE])
    assert (game["shade"].keywords, game["one"].keywords) == (["stealth"], [])


@case("council-of-envoys")
def test_it_draws_two_more(name):
    assert reveal(name).until("marshal").me.hand_size == 4


@case("the-grey-plague")
def test_it_kills_everyone(name):
    game = reveal(name, {"play": "one well"}, {"play": "two three"})
    assert (game.me.play, game.rival.dead) == (["well"], ["two", "three"])


@case("lean-years")
def test_it_leaves_each_player_four_characters(name):
    game = reveal(name, rival={"play": "one two three four five"})
    game.play("choose two", "choose three", "choose four", "choose five")
    assert game.rival.discard == ["one"]


@case("armed-peace")
def test_it_charges_for_military_challenges(name):
    assert "challenge military 1" not in position(side("one"), side(plot=name)).moves
    game = win("military", "one", side("one", gold=1), side(plot=name))
    assert (game.me.gold, game.rival.gold) == (0, 1)
