from tests.games.thrones.invent import make
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.tables import (
    choices,
    dominance,
    drawing,
    offered,
    opening,
    table,
)

BANISH = make(
    "banish", "event", 'action = "any"; target = "character"; effects = { do = "discard" }'
)
BANNERMAN = character("bannerman", 2, traits=["Bannerman"])
GALLEY = card("galley", "location", traits=["Warship"], cost=2)
KEEP = card("keep", "location", cost=4)
RAZE = make("raze", "event", 'action = "any"; target = "location"; effects = { do = "discard" }')
SLAY = make("slay", "event", 'action = "any"; target = "character"; effects = { do = "kill" }')


def test_gorold_goodbrother_kneels_a_location_for_each_bannerman():
    game = table(
        side("gorold-goodbrother bannerman", hand="one"), "hut well keep", cards=[BANNERMAN, KEEP]
    ).play("use gorold-goodbrother", "choose one", "choose hut", "choose well")
    assert [game[each].kneeling for each in ("hut", "well", "keep")] == [True, True, False]
    assert not offered(
        table(side("gorold-goodbrother bannerman", hand="one"), "hut", cards=[BANNERMAN]),
        "use gorold-goodbrother",
    )


def test_hammerhorn_slows_the_player_with_the_most_cards():
    for rival, hands in (("one two", (2, 1)), ("one", (2, 2))):
        game = drawing("hammerhorn", rival)
        assert (game.me.hand_size, game.rival.hand_size) == hands


def test_scaling_ladder_bars_military_defenders_while_its_location_kneels():
    assert table("one", "hut*+scaling-ladder five").attack("military", "one").rival.dead == ["five"]
    assert choices(table("one", "hut*+scaling-ladder five").attack("power", "one")) == ["five"]
    assert choices(table("one", "hut+scaling-ladder five").attack("military", "one")) == ["five"]


def test_balon_greyjoy_kr_needs_winter_and_the_most_locations():
    assert table("balon-greyjoy-kr one hut", season="winter")["one"].strength == 3
    assert table("balon-greyjoy-kr one hut", "well", season="winter")["one"].strength == 1
    assert table("balon-greyjoy-kr one hut")["one"].strength == 1


def test_longship_great_kraken_discards_for_the_dead():
    game = dominance("longship-great-kraken", side(dead="one two hut")).play(
        "use longship-great-kraken"
    )
    assert len(game.rival.discard) == 2
    assert not offered(game, "use longship-great-kraken")
    assert not offered(
        dominance("longship-great-kraken", side(dead="one"), season="summer"),
        "use longship-great-kraken",
    )


def test_damphairs_drowned_needs_the_most_locations():
    game = table("damphairs-drowned hut")
    assert (game["damphairs-drowned"].strength, game["damphairs-drowned"].naval) == (
        2,
        ["intrigue"],
    )
    assert table("damphairs-drowned hut", "well")["damphairs-drowned"].strength == 1


def test_greydon_goodbrother_leaves_when_you_fall_behind_in_locations():
    game = table(
        side("greydon-goodbrother+greydon-goodbrother hut", hand="raze"), "well", cards=[RAZE]
    )
    assert "greydon-goodbrother" in game.me.play
    assert game.play("play raze", "choose hut").me.play == []


def test_longship_grey_ghost_clears_the_way_and_slips_back():
    game = (
        table(side("one", shadows="longship-grey-ghost", house="greyjoy"), "five")
        .play("reveal longship-grey-ghost", "use longship-grey-ghost", "choose five")
        .attack("power", "one")
    )
    assert (game.results, game.me.shadows) == ([(0, 1, 0)], ["longship-grey-ghost"])


def test_gormond_goodbrother_saves_your_location():
    game = table(side("gormond-goodbrother hut", hand="raze raze"), "well", cards=[RAZE]).play(
        "play raze", "choose well"
    )
    assert game.rival.discard == ["well"]
    assert game.play("play raze", "use gormond-goodbrother").me.play == [
        "gormond-goodbrother",
        "hut",
    ]


def test_hammerhorn_raiders_raise_claim_at_twice_the_strength():
    for defender, left in (("two", 1), ("three", 2)):
        assert (
            table("hammerhorn-raiders", side(defender, power=3))
            .attack("power", "hammerhorn-raiders")
            .defend(defender)
            .rival.power
            == left
        )


def test_plunder_counts_their_locations():
    assert (
        table(side("hut", hand="plunder"), "well keep one", cards=[KEEP])
        .play("play plunder")
        .me.gold
        == 2
    )


def test_asha_greyjoy_kr_cannot_die_while_you_trail():
    assert (
        "play slay"
        not in table(side("asha-greyjoy-kr", hand="slay"), side(power=1), cards=[SLAY]).moves
    )
    assert "play slay" in table(side("asha-greyjoy-kr", hand="slay"), "one:1", cards=[SLAY]).moves


def test_pyke_shelters_power_that_still_counts():
    game = table(side("pyke", power=2)).play("use pyke")
    assert (game["pyke"].power, game.me.house_power, game.me.power) == (1, 1, 2)


def test_gran_goodbrother_is_safe_with_the_most_locations():
    assert choices(
        table(side("gran-goodbrother hut", hand="slay banish"), cards=[BANISH, SLAY])
    ) == ["intrigue", "military"]
    assert choices(
        table(side("gran-goodbrother hut", hand="slay banish"), "well", cards=[BANISH, SLAY])
    ) == ["banish", "slay"]


def test_longship_maidens_bane_fights_for_one_challenge():
    game = table("longship-maidens-bane longship-great-kraken galley one", cards=[GALLEY])
    assert not offered(game, "use longship-maidens-bane")
    game.attack("power", "one").play("use longship-maidens-bane")
    assert (game.results, game["longship-maidens-bane"].type) == ([(0, 3, 0)], "location")


def test_eurons_favor_burns_a_warship_for_strength():
    game = table(side("one+eurons-favor galley", hand="galley"), cards=[GALLEY]).play(
        "use eurons-favor", "option 1"
    )
    assert (game["one"].strength, game["one"].keywords) == (5, ["deadly"])
    assert game.play("use eurons-favor", "choose galley")["one"].strength == 9


def test_storming_the_shore_kneels_three_gold_of_locations():
    game = table(
        side(hand="storming-the-shore"), "hut galley well keep", cards=[GALLEY, KEEP]
    ).play("play storming-the-shore", "choose hut")
    assert choices(game) == ["well"]
    assert game.play("done")["hut"].kneeling


def test_longship_maidens_bane_is_not_shielded_by_house_of_dreams_as_a_character():
    mine = side(
        deck="longship-maidens-bane " + "one " * 50, house="greyjoy", agenda="house-of-dreams"
    )
    game = opening(mine, side(deck="banish " * 50), cards=[BANISH])
    game.play(
        "choose longship-maidens-bane",
        "place one",
        "done",
        "done",
        "plot lull",
        "plot lull",
        "seat 0",
    )
    game.attack("power", "one").play("use longship-maidens-bane", "play banish")
    assert choices(game) == ["longship-maidens-bane", "one"]
