from tests.games.thrones.position import side
from tests.games.thrones.published.cast import dominance, marshalling, table
from tests.games.thrones.published.tables import offered, price


def test_hugor_hill_recruits_by_his_margin_in_place_of_claim():
    game = (
        table("hugor-hill", side("one", discard="a-knight the-stark", power=1))
        .attack("power", "hugor-hill")
        .defend("one")
    )
    assert (game.me.play, game.rival.power) == (["hugor-hill", "a-knight"], 1)


def test_hugor_hill_gives_way_to_your_tyrion():
    game = marshalling(side("hugor-hill", hand="tyrion-lannister", gold=9), "tyrion-lannister-lotr")
    assert (game.me.discard, game.play("marshal tyrion-lannister").me.discard) == (
        [],
        ["hugor-hill"],
    )


def test_ser_kevan_lannister_btns_as_an_agenda_kneels_a_character_after_an_intrigue():
    kevan = "ser-kevan-lannister-btns"
    sides = side(f"{kevan} one", hand="do-kill"), "no-icons"
    game = table(*sides).play("play do-kill", f"choose {kevan}").attack("intrigue", "one")
    assert game.play(f"use {kevan}")["no-icons"].kneeling
    assert not offered(table(*sides).attack("intrigue", "one"), f"use {kevan}")


def test_penny_makes_a_player_kneel_a_bare_character_or_discard():
    sides = "penny", side("one two+bauble", hand="hut")
    game = table(*sides).play("use penny")
    assert (game.asked[0], game.play("option 1")["one"].kneeling) == (1, True)
    assert table(*sides).play("use penny", "option 2", "choose hut").rival.discard == ["hut"]


def test_yezzans_grotesquerie_voids_everyone_with_a_military_icon():
    game = table("yezzans-grotesquerie one", "five only-power").attack(
        "power", "yezzans-grotesquerie one"
    )
    assert game.defend("five only-power").results == [(0, 3, 2)]


def test_watchful_servant_dies_to_remove_a_strong_participant():
    game = (
        table("two three", "watchful-servant*")
        .attack("power", "two three")
        .play("use watchful-servant")
    )
    assert (game.results, game.rival.dead) == ([(0, 2, 0)], ["watchful-servant"])


def test_volantis_inn_kneels_a_bare_character_for_one_of_yours():
    game = dominance("volantis-inn one*", "two* three*+bauble").play("use volantis-inn")
    assert [game[each].kneeling for each in ("one", "two", "three")] == [True, True, False]


def test_dockside_brothel_profits_when_an_effect_kneels_an_opponents_character():
    sides = side("dockside-brothel the-lannister", hand="do-kneel"), "one"
    assert (
        table(*sides)
        .play("play do-kneel", "choose one", "use dockside-brothel")["the-lannister"]
        .power
        == 1
    )
    assert not offered(
        table(*sides).attack("power", "the-lannister").defend("one"), "use dockside-brothel"
    )


def test_dragonbone_dagger_arms_its_host_and_is_bought_back():
    game = table(side("one+dragonbone-dagger", discard="dragonbone-dagger", gold=1)).play(
        "use dragonbone-dagger"
    )
    assert (game["one"].strength, game["one"].keywords, game.me.hand, game.me.gold) == (
        2,
        ["deadly"],
        ["dragonbone-dagger"],
        0,
    )


def test_walk_of_shame_removes_a_participant_and_costs_it_and_you_a_power():
    game = table("one five:2", side("well", hand="walk-of-shame", power=2)).attack(
        "military", "one five"
    )
    game.play("play walk-of-shame", "choose five")
    assert (game.results, game["five"].power, game.rival.power) == ([(0, 1, 0)], 1, 1)


def test_enslaved_holds_a_cheap_character_for_as_long_as_it_stays():
    game = marshalling(
        side(hand="enslaved", gold=2, house="lannister"),
        side("a-maester the-stark", hand="bought-and-paid-for", gold=2),
    )
    assert game.play("marshal enslaved")["a-maester"].controller == 0
    while "play bought-and-paid-for" not in game.moves:
        game.play("done")
    assert game.play("play bought-and-paid-for")["a-maester"].controller == 1


def test_pentoshi_manor_lets_an_attacker_leave_with_power_or_stay_weakened():
    for option, power in [(1, 1), (2, 0)]:
        game = table("a-renown three", "pentoshi-manor")
        assert not offered(game, "use pentoshi-manor")
        game.attack("power", "a-renown three").play("use pentoshi-manor", "choose a-renown")
        assert game.asked == (0, "option")
        assert game.play(f"option {option}").settle().results == [(0, 3, 0)]
        assert game["a-renown"].power == power
    assert not offered(table("one pentoshi-manor").attack("power", "one"), "use pentoshi-manor")


def test_the_second_sons_cost_less_for_unique_characters_of_their_houses():
    mine = side(
        "the-lannister the-targaryen a-lannister", hand="the-second-sons", house="lannister", gold=7
    )
    assert price(marshalling(mine), "the-second-sons") == 5


def test_the_second_sons_weaken_for_each_card_drawn_in_the_challenges_phase():
    game = table("the-second-sons", side("five", hand="do-draw")).play("play do-draw")
    assert game.play("use the-second-sons", "choose five", "choose five")["five"].strength == 3
    game = marshalling(side("the-second-sons", hand="do-draw")).play("play do-draw")
    assert not offered(game, "use the-second-sons")


def test_merchants_widow_grows_on_an_opponents_taxes():
    assert (
        table("merchants-widow", side(gold=3), phase="taxation")
        .play("use merchants-widow")["merchants-widow"]
        .strength
        == 3
    )
    assert not offered(
        table(side("merchants-widow", gold=3), phase="taxation"), "use merchants-widow"
    )


def test_selhorys_customs_officer_takes_a_payment_once():
    game = table(
        side(shadows="a-shadow", gold=2), "selhorys-customs-officer selhorys-customs-officer"
    )
    game.play("reveal a-shadow", "use selhorys-customs-officer")
    assert (game.rival.gold, offered(game, "use selhorys-customs-officer")) == (2, False)
