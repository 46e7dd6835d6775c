from tests.games.thrones.invent import make, spell
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.tables import (
    choices,
    marshalling,
    offered,
    opening,
    price,
    table,
)

BRUTE = character("brute", 2, icons=["military"])
CLERK = character("clerk", 2, icons=["intrigue"])
CURSE = card("curse", "attachment", traits=["Condition"])
DAYNE = character("dayne", 2, traits=["House Dayne"], cost=2)
MARTELL = character("martell", 2, house="martell", cost=2)
NOBLE = character("noble", 2, crests=["noble"])
SLAY = make("slay", "event", 'action = "any"; target = "character"; effects = { do = "kill" }')


def test_house_dayne_squire_lowers_the_cost_of_a_dayne():
    game = marshalling(side("house-dayne-squire", hand="ser-arthur-dayne varys", gold=9))
    game.play("use house-dayne-squire")
    assert (price(game, "ser-arthur-dayne"), price(game, "varys")) == (3, 3)


def test_starfall_advisor_spends_a_token_to_shield_a_dayne():
    mine = side("one", hand="starfall-advisor", gold=3, house="martell")
    game = marshalling(mine, side(hand="distraction the-lions-will", gold=2))
    assert game.play("marshal starfall-advisor")["starfall-advisor"].gold == 2
    game.play("done", "play the-lions-will", "choose starfall-advisor", "use starfall-advisor")
    assert (game["starfall-advisor"].gold, game["starfall-advisor"].kneeling) == (1, False)
    assert game.play("play distraction")["one"].kneeling


def test_starfall_advisor_has_his_tokens_from_setup():
    game = opening(side(deck="starfall-advisor " * 30, house="martell"))
    assert game.play("place starfall-advisor", "done", "done")["starfall-advisor"].gold == 2


def test_starfall_advisor_cancels_a_characters_passive_ability():
    mine = side("house-dayne-squire", hand="starfall-advisor", gold=3, house="martell")
    game = marshalling(mine, side(shadows="varys-kl", gold=1))
    game.play("marshal starfall-advisor", "done").until("shadows").play("reveal varys-kl")
    game.play("choose house-dayne-squire", "use starfall-advisor")
    assert (game.me.discard, game["starfall-advisor"].gold) == ([], 1)


def test_starfall_advisor_sees_a_target_that_another_player_chooses():
    decree = spell(
        '{ do = "kill", player = "opponents", '
        'choose = { type = "character", controller = "them" } }'
    )
    for victim in ("starfall-advisor", "one"):
        mine = side("one", hand="starfall-advisor", gold=3, house="martell")
        game = marshalling(mine, side(hand="spell"), cards=[decree])
        game.play("marshal starfall-advisor", "play spell", f"choose {victim}")
        if victim == "one":
            assert game.me.dead == ["one"]
        else:
            assert game.play("use starfall-advisor").me.dead == []


def test_palace_spy_finds_a_location_with_influence():
    game = marshalling(side(hand="palace-spy", deck="hut well golden-tooth-mines", gold=5)).play(
        "marshal palace-spy", "use palace-spy"
    )
    assert game.moves == ["choose well"]
    assert game.play("choose well").me.hand == ["well"]


def test_a_gentle_prison_takes_a_participant_out_of_harms_way():
    game = (
        table("one", side("well two", hand="a-gentle-prison"))
        .attack("military", "one")
        .defend("two")
        .play("play a-gentle-prison", "choose two")
    )
    assert (game.results, game["two"].kneeling, game.rival.dead) == ([(0, 1, 0)], False, [])


def test_maester_of_lemonwood_cures_any_conditions():
    game = marshalling(
        side("one+curse+bauble", hand="maester-of-lemonwood", gold=4), "two+curse", cards=[CURSE]
    ).play(
        "marshal maester-of-lemonwood", "use maester-of-lemonwood", "choose curse", "choose curse"
    )
    assert (game.me.discard, game.rival.discard) == (["curse"], ["curse"])


def test_bronze_shield_gives_its_hosts_life_to_cancel_an_event():
    for season, drawn in (("summer", 1), ("winter", 0)):
        game = table(
            side(hand="boon"), "martell+bronze-shield", season=season, cards=[MARTELL]
        ).play("play boon", "use bronze-shield")
        assert (game.me.gold, game.rival.dead, game.rival.hand_size) == (0, ["martell"], drawn)
    assert (
        table(side("martell+bronze-shield", hand="boon"), cards=[MARTELL]).play("play boon").me.gold
        == 1
    )


def test_scorpions_underfoot_takes_three_characters_in_order():
    me, three = side("the-red-keep", hand="scorpions-underfoot"), "five four three"
    game = table(me, "five four three").play(
        "play scorpions-underfoot", *(f"choose {each}" for each in three.split()[:2])
    )
    assert [game[each].icons for each in three.split()] == [
        ["intrigue", "power"],
        ["military", "power"],
        ["military", "intrigue"],
    ]
    assert not offered(table(me, "five four"), "play scorpions-underfoot")


def test_serve_obey_protect_takes_three_characters_in_order():
    me, three = side("the-red-keep", hand="serve-obey-protect"), "clerk brute skinchanger"
    game = table(me, "clerk brute skinchanger", cards=[BRUTE, CLERK]).play(
        "play serve-obey-protect", *(f"choose {each}" for each in three.split()[:2])
    )
    assert [game[each].icons for each in three.split()] == [
        ["military", "intrigue"],
        ["military", "intrigue"],
        ["power"],
    ]
    assert not offered(table(me, "five four"), "play serve-obey-protect")


def test_starfall_strengthens_a_dayne_for_each_win():
    assert (
        table("starfall dayne one", cards=[DAYNE])
        .attack("power", "dayne one")
        .play("use starfall")["dayne"]
        .strength
        == 3
    )
    assert not offered(
        table("starfall dayne one", cards=[DAYNE]).attack("power", "one"), "use starfall"
    )


def test_formal_escort_guards_your_nobles_from_opposing_events():
    assert choices(
        table(side(hand="slay"), "formal-escort noble one", cards=[NOBLE, SLAY]).play("play slay")
    ) == ["formal-escort", "one"]
    assert "noble" in choices(
        table(side("formal-escort noble", hand="slay"), cards=[NOBLE, SLAY]).play("play slay")
    )


def test_starfall_healer_spends_a_daynes_token_to_save_him():
    game = (
        table(side("starfall-healer starfall dayne", hand="slay"), cards=[DAYNE, SLAY])
        .attack("power", "dayne")
        .play("use starfall", "play slay", "choose dayne", "use starfall-healer")
    )
    assert (game["dayne"].gold, game["starfall-healer"].kneeling) == (0, True)
    assert table(side("starfall-healer dayne", hand="slay"), cards=[DAYNE, SLAY]).play(
        "play slay", "choose dayne"
    ).me.dead == ["dayne"]


def test_burning_on_the_sand_leaves_a_challenge_against_you_with_no_winner():
    game = (
        table("five", side("one*", hand="burning-on-the-sand"))
        .attack("military", "five")
        .play("play burning-on-the-sand")
    )
    assert (game.me.power, game.rival.dead) == (0, [])
    assert not offered(
        table("five", "", side(hand="burning-on-the-sand")).attack("power", "five"),
        "play burning-on-the-sand",
    )
