import pytest

from tests.games.thrones.invent import make, spell
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.cast import dominance, table
from tests.games.thrones.published.tables import choices, marshalling, offered

CHAMPION = character("champion", 2, unique=True)
CREED = card("creed", "agenda")
DRAGON = character("dragon", 2, traits=["Dragon"])
EXILE = character("exile", 2, house="targaryen", cost=2)
LION = character("lion", 2, house="lannister", cost=2)
LURKER = character("lurker", 2, crests=["shadow"])
SLAY = make("slay", "event", 'action = "any"; target = "character"; effects = { do = "kill" }')
STAG = character("stag", 2, house="baratheon", cost=2)
SWORD = card("sword", "attachment", traits=["Weapon"], cost=2)
WOLF = character("wolf", 2, house="stark", cost=2)


@pytest.mark.parametrize(("guards", "drawn"), [("", 1), ("ser-arthur-dayne knight-of-flowers", 3)])
def test_ser_jaime_lannister_kr_draws_as_a_card_leaves_shadows(guards, drawn):
    game = table(f"ser-jaime-lannister-kr {guards}", side(shadows="syrio-forel"))
    assert game.play("reveal syrio-forel", "use ser-jaime-lannister-kr").me.hand_size == drawn


def test_into_the_breach_lends_a_character_for_the_phase():
    game = table(side(hand="into-the-breach stag one"), cards=[STAG]).play(
        "play into-the-breach", "choose stag"
    )
    assert game.me.play == ["stag"]
    assert game.until("plot").me.discard == ["into-the-breach", "stag"]


def test_rain_of_fire_burns_attachments_and_as_many_cards():
    game = table(
        side("dragon+bauble", hand="rain-of-fire"), "one+sword", cards=[DRAGON, SWORD]
    ).play("play rain-of-fire")
    assert (game.rival.play, game.me.deck_size) == (["one"], 8)
    assert not offered(
        table(side("one+bauble", hand="rain-of-fire"), "dragon", cards=[DRAGON]),
        "play rain-of-fire",
    )


def test_the_kingsroad_kr_23_takes_a_card_in_winter():
    for season, hand in (("winter", 1), ("summer", 2)):
        game = table(
            "the-kingsroad-kr-23 the-kingsroad-kr-23 one",
            side("the-kingsroad-kr-23", hand="hut hut"),
            season=season,
        ).attack("power", "one")
        assert (game.rival.hand_size, game["the-kingsroad-kr-23"].kneeling) == (hand, True)


def test_the_kingsroad_kr_29_draws_in_summer():
    for season, hand in (("summer", 1), ("winter", 0)):
        game = table(
            "the-kingsroad-kr-29 the-kingsroad-kr-29 one", "the-kingsroad-kr-23", season=season
        ).attack("power", "one")
        assert (game.me.hand_size, game["the-kingsroad-kr-23"].kneeling) == (hand, True)


def test_ser_barristan_selmy_kr_calls_a_brother_out_of_shadows():
    game = table(
        side("ser-barristan-selmy-kr well", shadows="ser-mandon-moore-kr lurker"), cards=[LURKER]
    ).play("use ser-barristan-selmy-kr")
    assert choices(game) == ["ser-mandon-moore-kr"]
    assert game.play("choose ser-mandon-moore-kr").me.shadows == ["lurker"]


def test_ser_meryn_trant_kr_makes_each_opponent_kneel_a_card():
    game = table(side("ser-meryn-trant-kr", shadows="lurker"), "one hut", cards=[LURKER]).play(
        "reveal lurker", "use ser-meryn-trant-kr", "choose hut"
    )
    assert (game["hut"].kneeling, game["one"].kneeling) == (True, False)


def test_ser_mandon_moore_kr_forbids_saves_with_the_most_in_shadows():
    for shadows, saved in (("lurker", False), ("", True)):
        game = table(
            side("ser-mandon-moore-kr", shadows=shadows, hand="slay"),
            "champion+champion",
            cards=[CHAMPION, LURKER, SLAY],
        ).play("play slay", "choose champion")
        assert ("save champion" in game.moves) == saved


def test_ser_preston_greenfield_kr_hides_a_brother_once_a_round():
    game = table("ser-preston-greenfield-kr ser-mandon-moore-kr lurker", cards=[LURKER]).play(
        "use ser-preston-greenfield-kr"
    )
    assert choices(game) == ["ser-mandon-moore-kr", "ser-preston-greenfield-kr"]
    assert not offered(game.play("choose ser-mandon-moore-kr"), "use ser-preston-greenfield-kr")
    assert game.me.shadows == ["ser-mandon-moore-kr"]


def test_ser_arys_oakheart_kr_stands_your_character():
    game = table("ser-arys-oakheart-kr one*", side("two*", shadows="lurker"), cards=[LURKER]).play(
        "reveal lurker", "use ser-arys-oakheart-kr"
    )
    assert (game["one"].kneeling, game["two"].kneeling) == (False, True)


def test_ser_boros_blount_rallies_your_characters():
    game = table(side("one", shadows="ser-boros-blount"), "two").play(
        "reveal ser-boros-blount", "use ser-boros-blount"
    )
    assert (game["one"].strength, game["two"].strength) == (2, 2)


def test_loyal_to_the_last_kills_the_attackers():
    game = (
        table("one two three", side("exile exile", hand="loyal-to-the-last"), cards=[EXILE])
        .attack("power", "one two")
        .play("play loyal-to-the-last")
    )
    assert game.me.play == ["three"]
    assert not offered(
        table("one", side("exile exile", hand="loyal-to-the-last"), cards=[EXILE]).attack(
            "military", "one"
        ),
        "play loyal-to-the-last",
    )


def test_lashing_out_kills_the_attackers():
    game = (
        table("one two three", side("lion lion", hand="lashing-out"), cards=[LION])
        .attack("intrigue", "one two")
        .play("play lashing-out")
    )
    assert game.me.play == ["three"]
    assert not offered(
        table("one", side("lion lion", hand="lashing-out"), cards=[LION]).attack("military", "one"),
        "play lashing-out",
    )


def test_eastwatch_envoy_sails_on_any_icon_that_he_gains():
    game = table(side("eastwatch-envoy dornish-hermitage", hand="one"))
    assert game["eastwatch-envoy"].naval == ["power"]
    assert game.play("use dornish-hermitage", "choose one", "option 1")[
        "eastwatch-envoy"
    ].naval == ["military", "power"]


def test_gendry_takes_power_while_you_trail():
    game = table("gendry", side(power=3)).attack("military", "gendry").play("use gendry")
    assert (game["gendry"].power, game.rival.power) == (1, 2)
    assert not offered(table("gendry", side(power=1)).attack("military", "gendry"), "use gendry")


def test_lady_of_the_leaves_blanks_a_character_while_you_trail():
    assert (
        table("lady-of-the-leaves", side("one", power=1))
        .play("use lady-of-the-leaves", "choose one")["one"]
        .blank
    )
    assert not offered(table("lady-of-the-leaves", "one"), "use lady-of-the-leaves")


def test_alleras_shuts_a_rival_out_of_one_type():
    game = (
        table(side("one two", agenda="creed"), "alleras", cards=[CREED])
        .attack("intrigue", "one")
        .defend()
        .play("use alleras", "option 3")
    )
    assert game.moves == ["challenge military 1", "done"]
    assert game.play("done").attack("power", "alleras").results[-1] == (1, 2, 0)
    assert not offered(table("one", "alleras*").attack("power", "one"), "use alleras")


def test_ygritte_holds_a_neutral_character_while_she_stays():
    game = marshalling(side(hand="ygritte slay", gold=3), "five wolf", cards=[SLAY, WOLF]).play(
        "marshal ygritte", "use ygritte"
    )
    assert game["five"].controller == 0
    assert game.play("play slay", "choose ygritte")["five"].controller == 1


def test_littlefinger_kr_comes_out_cheaply_against_a_leader():
    assert (
        table(side(shadows="littlefinger-kr", gold=3), side(power=8))
        .play("reveal littlefinger-kr")
        .me.gold
        == 1
    )


def test_littlefinger_kr_ignores_an_opponents_events():
    assert "play slay" not in table(side(hand="slay"), "littlefinger-kr", cards=[SLAY]).moves


def test_littlefinger_kr_raises_claim_against_a_leader():
    for power, left in ((0, 1), (3, 2)):
        assert (
            table(side("littlefinger-kr one", power=power), side(power=3))
            .attack("power", "one")
            .rival.power
            == left
        )


COLDHANDS = "coldhands-kr"


def test_coldhands_kr_keeps_characters_out_of_the_game_until_he_leaves():
    game = marshalling(
        side("one", hand=f"{COLDHANDS} {COLDHANDS}", gold=2), "five two stanniss-cavalry"
    )
    game.play(f"marshal {COLDHANDS}", f"use {COLDHANDS}", "choose one")
    assert choices(game) == ["five", "two"]
    game.play("choose two", f"marshal {COLDHANDS}")
    assert (game.me.removed, game.rival.removed) == (["one"], ["two"])
    game.until("challenge").play("done").attack("military", "five")
    assert (game.me.play, game.rival.play[-1]) == (["one"], "two")


def test_coldhands_kr_cannot_return_a_unique_that_has_died_since():
    doom = spell('{ do = "kill", cards = "character" }')
    rival = side("jojen-reed", hand="spell")
    game = marshalling(side("one", hand=COLDHANDS, gold=2), rival, cards=[doom])
    game.play(f"marshal {COLDHANDS}", f"use {COLDHANDS}", "choose one", "done")
    game.table.players[1].dead.append(game.table.players[1].removed[0])
    game.play("play spell")
    assert (game.me.play, game.rival.play, game.rival.removed) == (["one"], [], ["jojen-reed"])


def test_green_dream_finds_a_card_that_names_a_season():
    game = dominance(
        side(hand="green-dream", deck="yoren black-raven one", agenda="a-song-of-ice")
    ).play("play green-dream")
    assert choices(game) == ["yoren"]
