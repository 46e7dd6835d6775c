from tests.games.thrones.invent import spell
from tests.games.thrones.position import character, side
from tests.games.thrones.published.cast import comes_up, marshalling, revealing, table
from tests.games.thrones.published.tables import offered, price


def test_starfall_cavalry_costs_less_for_each_dayne_of_yours():
    mine = side(
        "ser-arthur-dayne starfall-advisor one", hand="starfall-cavalry", gold=9, house="martell"
    )
    assert price(marshalling(mine, "starfall-bannerman"), "starfall-cavalry") == 3


def test_ghaston_grey_trades_a_noble_for_a_character_no_dearer():
    noble = character("noble", 1, cost=2, house="martell", crests=["noble"])
    game = table("ghaston-grey noble", "a-knight the-stark", cards=[noble]).play("use ghaston-grey")
    assert (game.me.hand, game.rival.hand) == (["noble"], ["a-knight"])
    assert not offered(table("ghaston-grey a-martell a-noble", "one"), "use ghaston-grey")


def test_ghaston_grey_needs_a_target_that_some_noble_can_reach():
    noble = character("noble", 1, cost=2, house="martell", crests=["noble"])
    assert not offered(table("ghaston-grey noble", "the-stark", cards=[noble]), "use ghaston-grey")


def test_snakeskin_veil_wards_off_opponents_cards_but_for_plots():
    assert not comes_up(table(side(hand="do-kill"), "a-sand-snake+snakeskin-veil"), "play do-kill")
    assert comes_up(table(side("a-sand-snake+snakeskin-veil", hand="do-kill")), "play do-kill")
    assert revealing("relentless-persecution", "", "a-sand-snake+snakeskin-veil")[
        "a-sand-snake"
    ].kneeling


def test_informed_acolyte_matches_an_opponents_draw_outside_the_draw_phase():
    game = table(side(hand="do-draw"), "informed-acolyte").play(
        "play do-draw", "use informed-acolyte"
    )
    assert game.rival.hand_size == 2
    assert not offered(table("", "informed-acolyte", phase="draw"), "use informed-acolyte")


def test_the_princes_plans_return_four_cards_and_leave_the_game():
    me = side("well well", hand="the-princes-plans", discard="one two three four five")
    game = table(me).play("play the-princes-plans")
    assert (game.me.discard, game.me.hand_size, game.me.removed) == (
        ["one"],
        4,
        ["the-princes-plans"],
    )


def test_oberyns_guile_shows_and_takes_the_top_card_after_a_loss():
    game = table("one", side("the-martell*+oberyns-guile", deck="five")).attack("power", "one")
    assert game.play("use oberyns-guile").view(0)["players"][1]["known_hand"] == ["five"]


def test_spear_phalanx_discards_an_attacker_who_beat_you():
    game = table("one two", "spear-phalanx well well").attack("intrigue", "one")
    game.play("use spear-phalanx", "spend well")
    assert (game.me.discard, game["spear-phalanx"].kneeling, game.rival.influence) == (
        ["one"],
        True,
        0,
    )


def test_advisors_chambers_are_stood_by_a_learned_character():
    game = table("advisors-chambers* a-learned one").play("use advisors-chambers")
    assert (game.me.influence, game["a-learned"].kneeling) == (2, True)


def test_dorans_game_cancels_an_event_and_may_keep_it():
    sage = character("sage", 1, crests="learned")
    game = table(side(hand="boon"), side("sage sage", hand="dorans-game"), cards=[sage])
    game.play("play boon", "play dorans-game", "choose sage", "yes")
    assert (game.me.gold, game.me.discard, game.rival.held) == (0, [], ["boon"])
    game.play("play boon@0")
    assert (game.rival.gold, game.me.discard, game.rival.held) == (1, ["boon"], [])


def test_hellholt_engineer_stands_a_location_after_an_opponent_kneels_one():
    game = table(side("well", hand="the-weasels-way"), "hellholt-engineer hut*").play(
        "play the-weasels-way 2", "use hellholt-engineer"
    )
    assert not game["hut"].kneeling
    game = table(
        side("hellholt-engineer hut*", hand="spell"),
        "well",
        cards=[spell('{ do = "kneel", cards = "location" }')],
    )
    assert not offered(game.play("play spell"), "use hellholt-engineer")


def test_streets_of_hellholt_answers_a_discount_with_its_own():
    game = marshalling(
        "twilight-market", side("streets-of-hellholt", hand="a-martell", gold=2, house="martell")
    )
    game.play("use twilight-market", "use streets-of-hellholt", "done")
    assert price(game, "a-martell") == 1
