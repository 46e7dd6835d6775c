from tests.games.thrones.invent import make
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.tables import choices, dominance, marshalling, offered, table

BRUTE = character("brute", 2, icons=["military"])
CHAMPION = character("champion", 2, unique=True)
EXILE = character("exile", 2, house="targaryen", cost=2)
FAMINE = make("famine", "plot", 'effects = { do = "modify", cards = "character", strength = -1 }')
GALLEY = card("galley", "location", traits=["Warship"], cost=2)
KEEP = card("keep", "location", cost=4)
SQUID = character("squid", 2, house="greyjoy", cost=2)
VIPER = character("viper", 2, house="martell", cost=2)
YEOMAN = character("yeoman", 2, cost=3)
JEWEL = character("jewel", 2, prized=2)
SAILOR = character("sailor", 2, naval=["power"], cost=3)
TROPHY = character("trophy", 2, prized=1)


def test_enraged_crewman_makes_a_big_win_unopposed():
    for defender, power in (("two", 1), ("three", 0)):
        assert (
            table("enraged-crewman brute", defender, cards=[BRUTE])
            .attack("military", "enraged-crewman brute")
            .defend(defender)
            .me.power
            == power
        )


def test_the_reavers_song_razes_all_and_builds_no_more():
    game = dominance(side("one hut", hand="the-reavers-song well two"), "keep", cards=[KEEP]).play(
        "play the-reavers-song"
    )
    assert (game.me.play, game.rival.play) == (["one"], [])
    assert choices(game.play("plot lull", "plot lull", "seat 0").until("marshal")) == ["two"]


def test_orkmont_reaver_kills_a_newcomer():
    game = marshalling(side(hand="five"), "orkmont-reaver").play(
        "marshal five", "use orkmont-reaver"
    )
    assert (game.me.dead, game.rival.discard) == (["five"], ["orkmont-reaver"])
    assert not offered(
        marshalling(side("orkmont-reaver", hand="five")).play("marshal five"), "use orkmont-reaver"
    )


def test_iron_islands_marines_come_ashore_for_a_card():
    game = table(side("iron-islands-marines", hand="one one")).play(
        "use iron-islands-marines", "choose one"
    )
    assert (
        game["iron-islands-marines"].strength,
        game["iron-islands-marines"].icons,
        game["iron-islands-marines"].keywords,
    ) == (3, ["military", "power"], ["deadly"])
    assert not offered(game, "use iron-islands-marines")


def test_longship_iron_victory_cad_rams_a_participant():
    assert table("champion+champion one", "longship-iron-victory-cad", cards=[CHAMPION]).attack(
        "power", "champion"
    ).play("use longship-iron-victory-cad").me.dead == ["champion"]


def test_great_wyk_kneels_or_stands_another_location():
    assert table("great-wyk", "hut").play("use great-wyk")["hut"].kneeling
    assert not table("great-wyk", "hut*").play("use great-wyk")["hut"].kneeling


def test_set_sail_finds_a_warship():
    game = (
        table(side("one", hand="set-sail", deck="hut galley"), cards=[GALLEY])
        .attack("power", "one")
        .play("play set-sail")
    )
    assert choices(game) == ["galley"]
    assert game.play("choose galley").me.hand == ["galley"]


def test_lonely_light_envoy_gains_from_each_house_that_you_field():
    assert (
        "intrigue" in table("lonely-light-envoy viper", cards=[VIPER])["lonely-light-envoy"].icons
    )
    assert (
        table(side("lonely-light-envoy exile", plot="famine"), cards=[EXILE, FAMINE])[
            "lonely-light-envoy"
        ].strength
        == 2
    )
    assert (
        table(side("lonely-light-envoy", plot="famine"), cards=[FAMINE])[
            "lonely-light-envoy"
        ].strength
        == 1
    )
    game = table("lonely-light-envoy", "viper exile", cards=[EXILE, VIPER])
    assert (
        game["lonely-light-envoy"].strength,
        game["lonely-light-envoy"].keywords,
        len(game["lonely-light-envoy"].icons),
    ) == (2, [], 2)


def test_farwynd_explorer_cancels_for_the_first_player():
    game = table(side(shadows="farwynd-explorer", house="greyjoy"), side(hand="boon")).play(
        "play boon", "use farwynd-explorer"
    )
    assert (game.rival.gold, game.me.play) == (0, ["farwynd-explorer"])
    assert not offered(
        table(side(hand="boon"), side(shadows="farwynd-explorer", house="greyjoy")).play(
            "play boon"
        ),
        "use farwynd-explorer",
    )


def test_longship_iron_wind_lands_a_cheap_character():
    game = table(side("longship-iron-wind", hand="squid yeoman"), cards=[SQUID, YEOMAN]).play(
        "use longship-iron-wind"
    )
    assert choices(game) == ["squid"]
    assert game.play("choose squid").me.play == ["longship-iron-wind", "squid"]


def test_raider_from_orkwood_silences_characters_with_several_icons():
    assert table("raider-from-orkwood one", "five").attack(
        "military", "raider-from-orkwood one"
    ).defend("five").results == [(0, 2, 0)]
    assert table("raider-from-orkwood one").attack("military", "one").results == [(0, 1, 0)]


def test_orkwood_captain_kneels_the_defenders_locations():
    game = (
        table("orkwood-captain hut", "well")
        .attack("power", "orkwood-captain")
        .play("use orkwood-captain")
    )
    assert (game["well"].kneeling, game["hut"].kneeling) == (True, False)


def test_ten_towers_cad_discards_the_margin():
    assert (
        len(
            table("ten-towers-cad four")
            .attack("power", "four")
            .play("use ten-towers-cad")
            .rival.discard
        )
        == 4
    )
    assert not offered(
        table("ten-towers-cad four", "one").attack("power", "four").defend("one"),
        "use ten-towers-cad",
    )


def test_wex_pyke_cad_recovers_a_prized_card():
    assert table(
        side("wex-pyke-cad", dead="trophy one", discard="jewel"), cards=[JEWEL, TROPHY]
    ).attack("power", "wex-pyke-cad").play("use wex-pyke-cad", "option 1").me.hand == ["trophy"]


def test_every_captain_is_a_king_launches_a_warship():
    assert table(
        "one sailor", side(hand="every-captain-is-a-king galley"), cards=[GALLEY, SAILOR]
    ).attack("power", "one").play(
        "naval sailor", "play every-captain-is-a-king", "choose galley"
    ).rival.play == ["galley"]


def test_king_of_the_isles_gains_a_cancel_for_the_round():
    game = marshalling(
        side(hand="king-of-the-isles", gold=2, house="greyjoy"), side(hand="boon boon")
    ).play(
        "marshal king-of-the-isles",
        "use king-of-the-isles",
        "play boon",
        "use king-of-the-isles 4",
        "done",
        "play boon",
    )
    assert game.rival.gold == 1
