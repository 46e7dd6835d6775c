"""The publisher's FAQ 4.0, by section. More of its examples are in the cards' own tests."""

import pytest

from fourcrowns.engine.chance import FastChance, seeded_rng
from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.content.deck import DeckEntry
from fourcrowns.games.thrones.content.seat_decks import SeatDeck
from fourcrowns.games.thrones.game import ThronesRules
from fourcrowns.games.thrones.options import PRESETS, Options
from fourcrowns.games.thrones.rules.phases.setup import deal
from tests.games.thrones.position import PACK, PROPS, Game, side
from tests.games.thrones.published.tables import (
    dominance,
    marshalling,
    offered,
    published_cards,
    revealing,
    table,
)


def test_the_draw_cap_cuts_a_draw_short():
    game = revealing("counting-favors", "golden-tooth-mines", "")
    assert game.me.hand_size == 3 + 2


def test_when_revealed_goes_before_other_passives():
    """2.2"""
    me = side("golden-tooth-mines", hand="one two three four five")
    game = revealing("lull rule-by-decree", me, "")
    assert (game.asked, game.me.hand_size) == ((0, "search"), 5)


def test_nothing_triggers_in_setup():
    """2.1"""
    deck = {"name": "Stark", "house": "stark", "plots": ["lull"] * 7, "cards": {"eddard-stark": 20}}
    seat_deck = SeatDeck(DeckEntry(**deck), False, [*PROPS, *published_cards().values()], None)
    rules = ThronesRules(PACK, Options(**PRESETS["official"].options), [seat_deck] * 2)
    state = rules.blank()
    deal(state, Context(FastChance(seeded_rng("setup"))))
    game = Game(rules, state)
    assert game.play("place eddard-stark", "done", "done")["eddard-stark"].power == 0


def test_sansa_draws_once_for_each_attachment():
    """2.4"""
    game = marshalling(side("sansa-stark", hand="bauble bauble"))
    for drawn in (1, 2):
        game.play("marshal bauble", "use sansa-stark", "yes")
        assert (offered(game, "use sansa-stark"), game.me.hand.count("filler")) == (False, drawn)


def test_one_influence_moves_one_poisoned_wine():
    """3.3"""
    game = table("five+poisoned-wine+poisoned-wine well", "four").play("use poisoned-wine")
    assert (game["five"].strength, game["four"].strength) == (3, 2)
    assert not offered(game, "use poisoned-wine")


def test_a_cards_name_means_that_copy_alone():
    """3.13"""
    game = (
        table("catelyn-stark one", "catelyn-stark").attack("power", "one").defend("catelyn-stark")
    )
    assert game.asked == (1, "response")
    assert not offered(game.play("pass"), "use catelyn-stark")


def test_only_a_card_that_says_so_works_from_hand():
    """3.14"""
    game = table(side("one", hand="khal-drogo tyrion-lannister", gold=1)).attack("intrigue", "one")
    assert game.moves == ["use khal-drogo", "pass"]


@pytest.mark.parametrize(
    ("victim", "escapes"),
    [("selyse-baratheon+selyse-baratheon", False), ("viserys-targaryen", True)],
)
def test_a_save_from_flame_kissed_must_end_the_danger(victim, escapes):
    """3.21"""
    game = marshalling(side(hand="flame-kissed", gold=4), victim).play("marshal flame-kissed")
    if escapes:
        assert game.play("use viserys-targaryen").rival.hand == [victim]
    else:
        assert game.rival.dead == ["selyse-baratheon"]


def test_motley_falls_off_a_character_that_comes_over():
    """3.22"""
    me = side("four", hand="motley seductive-promise", house="baratheon")
    game = marshalling(me, "house-tully-recruiter*").play("marshal motley").attack("power", "four")
    game.play("play seductive-promise")
    assert (game.me.play, sorted(game.me.discard)) == (
        ["four", "house-tully-recruiter"],
        ["motley", "seductive-promise"],
    )


def test_a_bodyguard_is_no_use_against_wildfire():
    """4.3"""
    game = revealing("wildfire-assault", "sansa-stark+bodyguard", "").play("done")
    assert game.me.dead == ["sansa-stark"]


def test_putting_into_play_ignores_limited():
    """4.4"""
    me = side(hand="great-keep bran-the-builders-legacy", gold=3, deck="godswood", house="stark")
    game = marshalling(me).play("marshal great-keep").until("action")
    game.play("play bran-the-builders-legacy", "choose godswood")
    assert game.me.play == ["great-keep", "godswood"]


def test_then_needs_what_came_before():
    """4.9"""
    game = table(side(hand="youve-killed-the-wrong-dwarf"), "five*")
    assert not offered(game, "play youve-killed-the-wrong-dwarf")


def test_a_revealed_hand_is_not_a_revealed_card():
    """4.12"""
    rival = side("grand-maester-pycelle captain-groleo", hand="bauble one")
    game = dominance(side(hand="call-their-bluff", gold=2), rival)
    assert game.play("play call-their-bluff", "choose one@1").asked[1] == "plot"


def test_one_pycelle_does_not_answer_another():
    me = side("grand-maester-pycelle winterfell-kennels", gold=1, deck="lady")
    game = table(me, "grand-maester-pycelle").play("use winterfell-kennels", "choose lady")
    assert game.asked == (1, "response")
    assert not offered(game.play("use grand-maester-pycelle"), "use grand-maester-pycelle")


def test_changes_to_strength_are_summed():
    game = table(side("two+gutter-rats-cunning", hand="forever-burning"))
    assert game.play("play forever-burning 1")["two"].strength == 3


def test_a_moribund_joffrey_can_win_the_game():
    game = marshalling("ser-ilyn-payne", side("joffrey-baratheon", power=14))
    game.play("use ser-ilyn-payne", "choose joffrey-baratheon", "use joffrey-baratheon")
    assert game.table.ending().winners == [1]


def test_a_moribund_jaime_can_kneel_to_pay_a_debt():
    game = table("five", side("ser-jaime-lannister", hand="a-lannister-pays-his-debts"))
    game.attack("military", "five").defend("ser-jaime-lannister").play(
        "play a-lannister-pays-his-debts"
    )
    assert (game.me.dead, game.rival.dead) == (["five"], ["ser-jaime-lannister"])


def test_claim_comes_before_roberts_renown_and_his_extra_power_last():
    game = table("robert-baratheon", "one").attack("military", "robert-baratheon").defend("one")
    assert [line for line in game.log() if "killed" in line or "gained" in line] == [
        "Blue's One was killed.",
        "Red's Robert Baratheon gained 1 power for Renown.",
        "Red's Robert Baratheon gained 1 power.",
    ]


def test_a_cost_is_paid_with_your_own_cersei():
    game = dominance(side("cersei-lannister*", gold=2), "cersei-lannister")
    assert not offered(game, "use cersei-lannister")


def test_dominance_is_counted_before_its_actions():
    game = dominance(side("cersei-lannister", gold=2), side("five", gold=1))
    assert (game.moves[0], game.rival.power) == ("use cersei-lannister", 1)
