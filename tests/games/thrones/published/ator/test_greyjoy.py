from tests.games.thrones.invent import make
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.tables import (
    choices,
    dominance,
    marshalling,
    offered,
    price,
    revealing,
    table,
)

STARK = character("stark", 2, house="stark", cost=2)
CHAMPION = character("champion", 2, unique=True)
GREYJOY = character("greyjoy", 2, house="greyjoy", cost=2)
QUEEN = character("queen", 2, traits=["Queen"], cost=2)
RECRUITS = make(
    "recruits", "event", 'action = "any"; effects = { do = "gain_gold" }', traits=["Reinforcements"]
)
SHIP = card("ship", "location", traits=["Warship"])
SLAY = make("slay", "event", 'action = "any"; target = "character"; effects = { do = "kill" }')


def test_scavengers_of_the_sea_must_rob_a_greyjoy_or_a_martell():
    me = side(hand="scavengers-of-the-sea one", gold=2, house="greyjoy")
    game = marshalling(me, side(hand="two", house="martell")).play(
        "marshal scavengers-of-the-sea", "option 2"
    )
    assert (game.me.hand, game.rival.hand) == (["one"], [])
    game = marshalling(me, side(hand="two", house="stark")).play("marshal scavengers-of-the-sea")
    assert (game.me.hand, game.rival.hand) == ([], ["two"])


def test_ice_fisherman_takes_a_gold_in_winter():
    game = marshalling("ice-fisherman", side(gold=2), season="winter").play("use ice-fisherman")
    assert (game.me.gold, game.rival.gold, game["ice-fisherman"].icons) == (1, 1, ["power"])
    assert not offered(marshalling("ice-fisherman", side(gold=2)), "use ice-fisherman")


def test_winter_armada_lies_idle_in_summer_and_carries_an_attacker_in_winter():
    game = revealing("", "winter-armada ship", "", season="summer", cards=[SHIP])
    assert (game["winter-armada"].kneeling, game["ship"].kneeling) == (True, False)
    game = (
        table("winter-armada greyjoy", season="winter", cards=[GREYJOY])
        .attack("power", "greyjoy")
        .play("use winter-armada")
    )
    assert (game.results, game["greyjoy"].power) == ([(0, 6, 0)], 1)
    assert not offered(
        table("winter-armada greyjoy", cards=[GREYJOY]).attack("power", "greyjoy"),
        "use winter-armada",
    )


def test_wintertime_marauders_rest_in_summer_and_plunder_in_winter():
    assert revealing("", "wintertime-marauders", "", season="summer")[
        "wintertime-marauders"
    ].kneeling
    game = (
        table("wintertime-marauders", "hut champion*", season="winter", cards=[CHAMPION])
        .attack("power", "wintertime-marauders")
        .play("use wintertime-marauders")
    )
    assert choices(game) == ["hut", "wintertime-marauders"]
    assert game.play("choose hut").rival.discard == ["hut"]
    assert not offered(
        table("wintertime-marauders").attack("power", "wintertime-marauders"),
        "use wintertime-marauders",
    )


def test_island_rookery_changes_plots_after_a_wide_military_win():
    me = side("island-rookery three four", gold=1, plots="lull war")
    game = table(me).attack("military", "four").play("use island-rookery", "plot war")
    assert (game.me.plot, game.me.gold, game.me.discard) == ("war", 0, ["island-rookery"])
    assert not offered(table(me).attack("military", "three"), "use island-rookery")


def test_island_refugee_must_be_paid_unless_you_win_dominance():
    assert dominance("island-refugee").me.play == ["island-refugee"]
    assert dominance("island-refugee", "five").me.discard == ["island-refugee"]
    assert dominance(side("island-refugee", gold=1), "five").play("option 1").me.play == [
        "island-refugee"
    ]


def test_alannys_greyjoy_ator_takes_a_card_unless_a_stronger_character_kneels():
    rival = side("two three", hand="hut")
    game = table("alannys-greyjoy-ator", rival).play("use alannys-greyjoy-ator", "yes")
    assert (game["three"].kneeling, game.rival.hand) == (True, ["hut"])
    assert (
        table("alannys-greyjoy-ator", rival).play("use alannys-greyjoy-ator", "no").rival.hand == []
    )
    assert (
        table("alannys-greyjoy-ator five", side("two", hand="hut"))
        .play("use alannys-greyjoy-ator")
        .rival.hand
        == []
    )
    assert table("alannys-greyjoy-ator", "queen", cards=[QUEEN]).moves == ["done"]


def test_desperate_looters_loot_as_they_come_and_go():
    game = marshalling(side(hand="desperate-looters slay", gold=3), cards=[SLAY]).play(
        "marshal desperate-looters", "use desperate-looters", "play slay", "use desperate-looters"
    )
    assert (game.me.deck_size, game.rival.deck_size) == (10, 8)


def test_weathered_crew_raises_a_warship_after_reinforcements():
    game = table(
        side(hand="boon recruits"),
        side("weathered-crew", discard="hut ship"),
        cards=[RECRUITS, SHIP],
    )
    assert "use weathered-crew" not in game.play("play boon").moves
    assert game.play("play recruits", "use weathered-crew").rival.play == ["weathered-crew", "ship"]


def test_pirates_of_orkmont_match_the_richest_opposing_plot():
    assert table("pirates-of-orkmont", "", side(plot="rich"))["pirates-of-orkmont"].strength == 5
    assert table(side("pirates-of-orkmont", plot="rich"))["pirates-of-orkmont"].strength == 0


def test_frozen_sea_melts_in_summer():
    assert table("frozen-sea", season="summer").me.discard == ["frozen-sea"]


def test_frozen_sea_allows_two_challenges_against_you_in_winter():
    game = (
        table("one two three", "frozen-sea", "", season="winter")
        .attack("power", "one")
        .attack("intrigue", "two")
    )
    assert game.moves == ["challenge military 2", "done"]
    game = (
        table("one two three", "frozen-sea", "", season="winter")
        .attack("power", "one", 2)
        .attack("intrigue", "two")
    )
    assert "challenge military 1" in game.moves
    assert (
        "challenge military 1"
        in table("one two three", "frozen-sea")
        .attack("power", "one")
        .attack("intrigue", "two")
        .moves
    )


def test_theon_greyjoy_ator_is_half_at_home_with_the_starks():
    assert [
        price(
            marshalling(side(hand="theon-greyjoy-ator", gold=5, house=each)), "theon-greyjoy-ator"
        )
        for each in ("greyjoy", "stark", "martell")
    ] == [3, 4, 5]


def test_theon_greyjoy_ator_stands_in_summer_and_kills_in_winter():
    game = (
        table("theon-greyjoy-ator", "stark* one*", season="summer", cards=[STARK])
        .attack("power", "theon-greyjoy-ator")
        .play("use theon-greyjoy-ator", "choose stark")
    )
    assert not game["stark"].kneeling
    game = (
        table("theon-greyjoy-ator", "stark* one*", season="winter", cards=[STARK])
        .attack("power", "theon-greyjoy-ator")
        .play("use theon-greyjoy-ator")
    )
    assert choices(game) == ["stark", "theon-greyjoy-ator"]
    assert game.play("choose stark").rival.dead == ["stark"]
    assert not offered(
        table("theon-greyjoy-ator").attack("power", "theon-greyjoy-ator"), "use theon-greyjoy-ator"
    )


def test_fishing_net_keeps_its_host_out_of_everything():
    game = table("five+fishing-net")
    assert (game.moves, game.me.dominance) == (["done"], 0)
    assert table("one", "five+fishing-net").attack("power", "one").results == [(0, 1, 0)]
