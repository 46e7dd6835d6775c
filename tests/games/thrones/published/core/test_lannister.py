import pytest

from tests.games.thrones.position import side
from tests.games.thrones.published.tables import (
    choices,
    dominance,
    marshalling,
    offered,
    revealing,
    table,
)


def test_gutter_rats_cunning():
    piece = table("one+gutter-rats-cunning")["one"]
    assert (piece.strength, piece.keywords) == (3, ["stealth"])


def test_gilded_plate_saves_for_a_gold():
    game = table("five", side("one*+gilded-plate", gold=1)).attack("military", "five")
    game.play("use gilded-plate").settle()
    assert (game.rival.play, game.rival.discard, game.rival.gold) == (["one"], ["gilded-plate"], 0)


def test_joffrey_baratheon_claims_for_three_dead_lords_and_ladies_a_round():
    lords = "joffrey-baratheon+bodyguard sansa-stark arya-stark robb-stark bran-stark"
    game = revealing("valar-morghulis", lords, "").play("use bodyguard")
    for _ in range(3):
        game.play("use joffrey-baratheon")

    assert not offered(game, "use joffrey-baratheon")
    assert game["joffrey-baratheon"].power == 3


@pytest.mark.parametrize(("kind", "kneels"), [("military", False), ("intrigue", True)])
def test_ser_jaime_lannister_fights_standing_in_military_challenges(kind, kneels):
    jaime = "ser-jaime-lannister"
    assert table(jaime).attack(kind, jaime)[jaime].kneeling == kneels
    assert table("one", jaime).attack(kind, "one").defend(jaime)[jaime].kneeling == kneels


@pytest.mark.parametrize(
    ("kind", "attacker", "draws"),
    [("intrigue", "one", True), ("power", "tyrion-lannister", True), ("power", "one", False)],
)
def test_tyrion_buys_a_card_after_intrigue_or_his_own_win(kind, attacker, draws):
    game = table(side("tyrion-lannister one", gold=1)).attack(kind, attacker)
    assert offered(game, "use tyrion-lannister") == draws
    if draws:
        assert (game.play("use tyrion-lannister").me.hand, game.me.gold) == (["filler"], 0)


@pytest.mark.parametrize("victim", ["five", "five*"])
def test_cersei_lannister_keeps_a_character_down_whether_or_not_it_stood(victim):
    game = dominance(side("cersei-lannister", gold=2), victim)
    game.play("use cersei-lannister", "choose five").until("plot")
    assert (game["five"].kneeling, game["cersei-lannister"].kneeling) == (True, False)


def test_tywin_lannister_holds_gold_that_is_spent_like_the_pools_but_is_no_part_of_it():
    game = marshalling(side("tywin-lannister littlefinger*", hand="hut hut"))
    assert (game.me.gold, game["littlefinger"].strength) == (2, 5)
    game.play("marshal hut")
    assert game.moves == ["pay 0", "pay 1", "pay 2"]
    game.play("pay 1")
    assert (game.me.gold, game["tywin-lannister"].gold) == (1, 1)
    game.play("marshal hut")
    assert (game.me.gold, game["tywin-lannister"].gold, game.me.hand) == (0, 0, [])


def test_tywin_lannister_holds_gold_that_outlasts_taxation():
    game = marshalling("tywin-lannister").until("plot")
    game.play("plot lull", "plot lull", "seat 0")
    assert game["tywin-lannister"].gold == 4


def test_ser_ilyn_payne_kills_the_weak():
    game = marshalling("ser-ilyn-payne", "two three").play("use ser-ilyn-payne")
    assert choices(game) == ["ser-ilyn-payne", "two"]
    assert game.play("choose two").rival.dead == ["two"]


def test_the_hound_is_discarded_when_killed():
    game = table("five", "the-hound*").attack("military", "five")
    assert (game.rival.dead, game.rival.discard) == ([], ["the-hound"])


@pytest.mark.parametrize(("way", "lost"), [("option 1", "one"), ("option 2", "the-hound")])
def test_the_hound_must_be_fed(way, lost):
    assert dominance(side("the-hound", deck="one")).play(way).me.discard == [lost]


def test_chella_daughter_of_cheyk_returns_a_location_that_she_can_pay_for():
    chella = "chella-daughter-of-cheyk"
    game = table(side(chella, gold=2), "hut well winterfell-castle").attack("military", chella)
    assert choices(game.play(f"use {chella}")) == ["hut", "well"]
    assert (game.play("choose hut").rival.hand, game.me.gold) == (["hut"], 0)


@pytest.mark.parametrize(("bronn", "dead"), [("bronn*", []), ("bronn", ["one"])])
def test_bronn_stands_in_place_of_a_kill(bronn, dead):
    game = table("five", side(f"{bronn} one", gold=2)).play("use bronn", "choose one")
    game.attack("military", "five").defend().play("kill one")
    assert (game.rival.dead, game["bronn"].kneeling) == (dead, False)


def test_bronn_is_no_save_and_so_works_against_wildfire():
    game = table(
        "dragonstone-port", side("bronn* one", gold=2, plots="wildfire-assault calm"), phase="plot"
    )
    game.play("plot lull", "plot wildfire-assault", "use bronn", "choose one", "seat 0")
    assert game.play("choose bronn", "done").rival.play == ["bronn", "one"]
    assert (
        "Blue will see to it that each time this phase, if the chosen card would be killed, "
        "if Bronn is kneeling, instead stand Bronn."
    ) in game.log()


def test_grand_maester_pycelle_answers_an_opponents_reveal_once():
    game = revealing(
        "summoning-season", side(deck="one"), side("grand-maester-pycelle", deck="two")
    )
    game.play("choose one", "choose two", "use grand-maester-pycelle")
    assert game.rival.known_hand == ["two", "filler"]
    assert not offered(game, "use grand-maester-pycelle")


@pytest.mark.parametrize(("answer", "top"), [("yes", []), ("no", ["five"])])
def test_raff_the_sweetling_looks_at_a_top_card_and_may_bury_it(answer, top):
    game = table(side("raff-the-sweetling", gold=1), side(deck="five"))
    game.play("use raff-the-sweetling", answer)
    assert (game.view(0)["players"][1]["known_top"], game.rival.known_top) == (top, [])
    deck = game.table.players[1].deck
    assert game.rules.compiled.cards[deck[-1 if top else 0]].id == "five"


def test_ser_jacelyn_bywater_dying_costs_each_opponent_a_card():
    game = table(
        side("five", hand="one"), side("ser-jacelyn-bywater*", hand="two"), side(hand="three")
    )
    game.attack("military", "five").play("use ser-jacelyn-bywater")
    assert [game.player(seat).hand for seat in range(3)] == [[], ["two"], []]


def test_enemy_informer_kneels_a_character():
    game = marshalling(side(hand="enemy-informer", gold=5), "five")
    assert game.play("marshal enemy-informer", "use enemy-informer", "choose five")["five"].kneeling


def test_qyburns_informers_draw_two():
    game = table("qyburns-informers").attack("intrigue", "qyburns-informers")
    assert game.play("use qyburns-informers").me.hand == ["filler"] * 2


@pytest.mark.parametrize(
    ("victim", "answers"), [("cersei-lannister", True), ("cerseis-attendant", True), ("one", False)]
)
def test_cerseis_attendant_avenges_herself_or_cersei(victim, answers):
    game = table("five four", "cersei-lannister* cerseis-attendant* one*")
    game.attack("military", "five").play(f"kill {victim}")
    assert offered(game, "use cerseis-attendant") == answers
    if answers:
        assert game.play("use cerseis-attendant")["four"].kneeling


def test_lannisport_buys_one_power_an_intrigue_win():
    game = table(side("lannisport one", gold=2)).attack("intrigue", "one").play("use lannisport")
    assert not offered(game, "use lannisport")
    assert (game.me.power, game.me.gold) == (2, 1)


def test_lannisport_brothel_kneels_a_character_that_has_just_stood():
    game = table("lannisport-brothel", "five* four", phase="standing").play(
        "use lannisport-brothel"
    )
    assert [game[each].kneeling for each in ("five", "four", "lannisport-brothel")] == [
        True,
        False,
        True,
    ]


def test_golden_tooth_mines_draw_for_your_plot_alone():
    game = revealing("lull", "golden-tooth-mines", "")
    assert (game.me.hand_size, game.rival.hand_size) == (3, 2)


def test_the_lions_will():
    game = table(side(hand="the-lions-will", gold=2), "five").play("play the-lions-will")
    assert (game["five"].kneeling, game.me.gold) == (True, 0)


def test_call_their_bluff_discards_a_title_from_every_opponent():
    me = side(hand="call-their-bluff one", gold=2)
    game = dominance(me, side(hand="one one two", deck="five"), side(hand="one three"))
    assert "five@1" in choices(game.play("play call-their-bluff"))
    game.play("choose one@1")
    assert [game.player(seat).hand for seat in range(3)] == [["one"], ["two"], ["three"]]
    assert game.rival.known_hand == ["two"]


def test_im_you_writ_small_stays_as_a_boon():
    game = table(side("one cersei-lannister", hand="im-you-writ-small"), "captain-groleo")
    game.play("play im-you-writ-small", "choose one")
    assert not offered(game, "use captain-groleo")
    assert game["one"].keywords == ["deadly"]
    game.until("plot")
    assert (game["one"].keywords, game["cersei-lannister"].strength) == ([], 5)
    assert game["im-you-writ-small"].type == "attachment"


def test_im_you_writ_small_is_discarded_with_no_lannister_to_take_it():
    game = table(side("one bronn", hand="im-you-writ-small"))
    assert game.play("play im-you-writ-small", "choose one").me.discard == ["im-you-writ-small"]


def test_youve_killed_the_wrong_dwarf_kneels_a_standing_commoner_who_then_claims_power():
    dwarf = "youve-killed-the-wrong-dwarf"
    game = table(side(hand=dwarf), "one two three* robb-stark").play(f"play {dwarf}")
    assert choices(game) == ["one", "two"]
    assert (game.play("choose one")["one"].kneeling, game["one"].power) == (True, 1)
