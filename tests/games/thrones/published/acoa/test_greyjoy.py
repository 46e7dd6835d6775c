from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.acoa.epics import epic
from tests.games.thrones.published.cast import table
from tests.games.thrones.published.tables import choices, marshalling, offered, price, revealing

BANNER = card("banner", "attachment", traits=["Banner"])
BATTLE = card("battle", "plot", traits=["Military Battle"], claim=1)
GREYJOY = character("greyjoy", 2, house="greyjoy", cost=2)
IRONBORN = character("ironborn", 2, traits=["Ironborn"], cost=2)
KING = character("king", 2, traits=["King"], cost=2)
REALM = card("realm", "location", traits=["Kingdom"])
SHIP = card("ship", "location", traits=["Warship"])
STAR = character("star", 2, "renown")


def test_king_balons_host_is_cheaper_for_a_king():
    assert (
        price(
            marshalling(
                side("king", hand="king-balons-host", gold=8, house="greyjoy"), cards=[KING]
            ),
            "king-balons-host",
        )
        == 4
    )


def test_king_balons_host_strips_opponents_of_all_but_immunities_while_it_stands():
    foe = character("foe", 1, "stealth", "immune_to_events")
    game = table("king-balons-host star", "foe", cards=[foe, STAR])
    assert (game["foe"].keywords, game["star"].keywords) == (["immune_to_events"], ["renown"])
    assert table("king-balons-host*", "star", cards=[STAR])["star"].keywords == ["renown"]


def test_longship_foamdrinker_kills_a_participant_once_a_round():
    game = (
        table("longship-foamdrinker five", "one two")
        .attack("power", "five")
        .defend("one")
        .play("use longship-foamdrinker")
    )
    assert choices(game) == ["five", "one"]
    assert (game.play("choose one").rival.dead, game["longship-foamdrinker"].kneeling) == (
        ["one"],
        True,
    )


def test_seawater_scalawags_kneel_a_kingdom_after_an_unopposed_win():
    assert (
        table("seawater-scalawags five", "hut realm", cards=[REALM])
        .attack("power", "five")
        .play("use seawater-scalawags")["realm"]
        .kneeling
    )
    assert not offered(
        table("seawater-scalawags five", "one realm", cards=[REALM])
        .attack("power", "five")
        .defend("one"),
        "use seawater-scalawags",
    )


def test_salt_wife_saves_one_ironborn_a_phase():
    game = table(
        side("one", plot="war"), "salt-wife* well well ironborn* ironborn*", cards=[IRONBORN]
    ).attack("military", "one")
    game.play("kill ironborn", "kill ironborn", "use salt-wife", "choose ironborn", "spend well")
    assert game.rival.dead == ["ironborn"]
    assert not offered(table("one", "salt-wife* well").attack("military", "one"), "use salt-wife")


def test_first_mate_launches_a_warship_after_his_win():
    game = (
        table(side("first-mate", hand="hut", discard="ship"), cards=[SHIP])
        .attack("power", "first-mate")
        .play("use first-mate", "choose ship")
    )
    assert game.me.play == ["first-mate", "ship"]
    assert not offered(
        table(side("first-mate one", hand="ship"), cards=[SHIP]).attack("power", "one"),
        "use first-mate",
    )


def test_to_be_a_kraken_stands_a_greyjoy_to_cancel():
    game = revealing(
        "",
        side(hand="boon"),
        side("greyjoy*", hand="to-be-a-kraken", plot="battle"),
        cards=[BATTLE, GREYJOY],
    ).play("play boon", "play to-be-a-kraken")
    assert (game.me.gold, game["greyjoy"].kneeling) == (0, False)
    assert (
        table(side(hand="boon"), side("greyjoy*", hand="to-be-a-kraken"), cards=[GREYJOY])
        .play("play boon")
        .me.gold
        == 1
    )


def test_herald_of_the_sea_shows_a_greyjoy_and_leaves_it_on_top():
    game = marshalling(
        side(hand="herald-of-the-sea", deck="one greyjoy", gold=4), cards=[GREYJOY]
    ).play("marshal herald-of-the-sea", "use herald-of-the-sea")
    assert game.moves == ["choose greyjoy"]
    assert game.play("choose greyjoy").view(1)["players"][0]["known_top"] == ["greyjoy"]


def test_the_battle_of_deepwood_motte_lets_the_winner_raze_a_location_of_the_loser():
    game = epic("one hut", "well", event="the-battle-of-deepwood-motte")
    assert game.moves == ["challenge military 1", "done"]
    assert (game.attack("military", "one").play("yes").rival.discard, game.me.play) == (
        ["well"],
        ["one", "hut"],
    )


def test_besieged_shipyard_costs_any_house_a_power():
    game = (
        table("one besieged-shipyard", "", side(power=2))
        .attack("intrigue", "one")
        .play("use besieged-shipyard", "seat 2")
    )
    assert (game.player(2).power, game.me.hand_size) == (1, 0)
    assert (
        epic("one besieged-shipyard", "")
        .attack("intrigue", "one")
        .play("use besieged-shipyard", "seat 1")
        .me.hand_size
        == 3
    )


def test_fishwhiskers_kneels_without_a_warship_of_yours():
    assert table("fishwhiskers", "ship", cards=[SHIP])["fishwhiskers"].kneeling
    assert not table("fishwhiskers ship", cards=[SHIP])["fishwhiskers"].kneeling
    assert table("fishwhiskers*").until("plot")["fishwhiskers"].kneeling


def test_compelled_by_the_sea_stands_a_common_location_and_bannered_greyjoys():
    game = table(
        side("hut* hornvale* greyjoy*+banner one*+banner", hand="compelled-by-the-sea"),
        cards=[BANNER, GREYJOY],
    ).play("play compelled-by-the-sea")
    assert [game[each].kneeling for each in ("hut", "hornvale", "greyjoy", "one")] == [
        False,
        True,
        False,
        True,
    ]


def test_banner_for_the_kraken_becomes_a_banner_from_play_or_from_hand():
    for play, hand, move in (
        ("banner-for-the-kraken", "", "use banner-for-the-kraken 1"),
        ("", "banner-for-the-kraken", "use banner-for-the-kraken 2"),
    ):
        me = side(f"one greyjoy {play}", hand=hand)
        game = table(me, cards=[GREYJOY]).attack("military", "one").play(move)
        assert (
            game["banner-for-the-kraken"].type,
            game["greyjoy"].keywords,
            game["one"].keywords,
        ) == ("attachment", ["intimidate"], [])
        assert not offered(table(me, cards=[GREYJOY]).attack("power", "one"), move)


def test_ten_towers_acoa_plays_the_top_of_an_opponents_discards_once_a_round():
    rival = side(discard="one two")
    game = marshalling("ten-towers-acoa", rival)
    assert game.moves == ["marshal two@1", "done"]
    assert game.play("marshal two@1").me.play[-1] == "two"
    assert marshalling("ten-towers-acoa hut", rival).moves == ["done"]
    game = table("ten-towers-acoa", side(discard="boon")).play("play boon@1")
    assert (game.me.gold, game.rival.discard, game.asked[1]) == (1, ["boon"], "challenge")


def test_drowned_prophet_ends_the_phase_in_mid_challenge():
    game = (
        table("five", "drowned-prophet well well well well")
        .attack("power", "five")
        .play("use drowned-prophet")
        .until("plot")
    )
    assert (game.results, game.rival.removed) == ([], ["drowned-prophet"])
    assert "dominance" in [entry["kind"] for entry in game.entries()]
