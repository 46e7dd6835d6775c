from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.cast import dominance, marshalling, revealing, table
from tests.games.thrones.published.tables import choices, offered

GREYJOY = character("greyjoy", 2, house="greyjoy", cost=2)
SHIP = card("ship", "location", traits=["Warship"])


def test_drowned_fanatic_drowns_two_cards_when_you_win_initiative():
    assert (
        len(
            revealing("winter-festival", "drowned-fanatic", "")
            .play("use drowned-fanatic")
            .rival.discard
        )
        == 2
    )
    assert not offered(
        revealing("lull winter-festival", "drowned-fanatic", ""), "use drowned-fanatic"
    )


def test_nute_the_barber_trades_cards_for_strength():
    game = table(side("nute-the-barber", hand="one")).play("use nute-the-barber", "choose one")
    assert (game["nute-the-barber"].strength, offered(game, "use nute-the-barber")) == (4, False)


def test_naval_escort_needs_a_greyjoy():
    assert table("naval-escort one", "greyjoy", cards=[GREYJOY]).me.discard == ["naval-escort"]


def test_naval_escort_gives_x_to_x_characters_for_x_ships():
    game = table("naval-escort ship sweet-cersei greyjoy one two", cards=[GREYJOY, SHIP]).play(
        "use naval-escort 2"
    )
    assert choices(game) == ["sweet-cersei"]
    game.play("choose sweet-cersei", "choose one", "choose two")
    assert [game[each].strength for each in ("greyjoy", "one", "two")] == [2, 3, 4]
    assert (
        table("naval-escort greyjoy", cards=[GREYJOY])
        .play("use naval-escort 1")["greyjoy"]
        .strength
        == 3
    )


def test_kingsmoot_support_takes_three_characters_in_order():
    me, three = side("the-red-keep", hand="kingsmoot-support"), "five four three"
    game = table(me, "five four three").play(
        "play kingsmoot-support", *(f"choose {each}" for each in three.split()[:2])
    )
    assert [game[each].strength for each in three.split()] == [6, 6, 6]
    assert not offered(table(me, "five four"), "play kingsmoot-support")


def test_mercenaries_from_pyke_want_two_gold_before_dominance():
    assert dominance(side("mercenaries-from-pyke", gold=1)).me.discard == ["mercenaries-from-pyke"]
    game = dominance(side("mercenaries-from-pyke", gold=2), "five").play("option 1")
    assert (game.me.play, game.rival.power) == (["mercenaries-from-pyke"], 1)


def test_pulled_under_sinks_with_its_host_after_dominance():
    game = (
        marshalling(side(hand="pulled-under", gold=5), "one")
        .play("marshal pulled-under")
        .until("challenge")
    )
    assert game.rival.play == ["one"]
    assert (game.until("plot").me.deck_size, game.rival.deck_size, game.rival.play) == (11, 11, [])


def test_raiding_fleet_plunders_eight_cards():
    game = marshalling(side(hand="raiding-fleet", gold=10)).play(
        "marshal raiding-fleet", "use raiding-fleet"
    )
    assert (game.me.deck_size, game.rival.deck_size) == (10, 2)


def test_tarle_the_thrice_drowned_survives_twice():
    assert (
        table("one", "tarle-the-thrice-drowned*:1")
        .attack("military", "one")
        .play("use tarle-the-thrice-drowned")["tarle-the-thrice-drowned"]
        .power
        == 2
    )
    assert table("one", "tarle-the-thrice-drowned*:2").attack("military", "one").play(
        "use tarle-the-thrice-drowned"
    ).rival.discard == ["tarle-the-thrice-drowned"]


def test_ahead_of_the_tide_seizes_the_initiative():
    sides = side(hand="ahead-of-the-tide", plots="lull calm"), side(plots="winter-festival calm")
    game = table(*sides, phase="plot").play("plot lull", "plot winter-festival")
    assert game.play("play ahead-of-the-tide").asked == (0, "first-player")
    game = table(*sides[::-1], phase="plot").play("plot winter-festival", "plot lull", "pass")
    assert game.asked == (0, "first-player")


def test_the_seastone_chair_gives_each_reward_once_a_round():
    game = (
        table("the-seastone-chair a-noble a-noble")
        .attack("power", "a-noble")
        .play("use the-seastone-chair", "option 2")
    )
    assert game.me.gold == 2
    assert game.attack("military", "a-noble").play("use the-seastone-chair").moves == [
        "option 1",
        "option 3",
    ]
