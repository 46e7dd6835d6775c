"""Questions about particular cards, from the FAQ and from the card file's `faqs`."""

import pytest

from tests.games.thrones.invent import make
from tests.games.thrones.position import character, side
from tests.games.thrones.published.cast import comes_up, marshalling, revealing, table
from tests.games.thrones.published.tables import choices

SEDUCTION = "the-art-of-seduction"
CHARACTER_AGENDAS = [
    "the-kindly-man",
    "ser-kevan-lannister-btns",
    "aeron-damphair-btns",
    "shireen-baratheon-btns",
    "griff",
    "the-tattered-prince",
]


def test_red_vengeance_on_the_attacker_moves_no_power():
    game = table(side("five", power=3), side("one well", hand="red-vengeance", power=3))
    game.attack("power", "five").defend("one").play("play red-vengeance").settle()
    assert (game.me.power, game.rival.power) == (3, 3)


def test_red_vengeance_on_a_third_player_pays_the_attacker():
    game = table("five", side("one well", hand="red-vengeance", power=3), side(power=3))
    game.attack("power", "five").defend("one").play("play red-vengeance", "seat 2").settle()
    assert [game.player(seat).power for seat in range(3)] == [1, 3, 2]


def test_val_forces_a_response_that_fits_her_own_action():
    echo = make("echo", "event", 'response = "drew"; effects = { do = "gain_gold" }')
    game = table(side("val", deck="echo"), cards=[echo]).play("use val")
    assert game.moves == ["play echo"]
    assert game.play("play echo").me.gold == 1


def test_val_lets_an_opponent_act_before_her_card_must_be_played():
    game = table(side("val", deck="boon"), "minter").play("use val")
    assert game.asked == (1, "action")
    assert game.play("use minter").moves == ["play boon"]


def test_val_discards_a_card_that_has_lost_its_use_by_the_next_action():
    game = table(side("val*", deck="do-stand"), side(hand="do-stand")).play("use val")
    assert game.play("play do-stand").me.discard == ["do-stand"]


def test_jaqen_hghar_gains_nothing_from_text_that_names_the_dead_character():
    mine = side("two", hand="do-kill", shadows="jaqen-hghar-soo", gold=2)
    game = table(mine, "knight-of-flowers").play("play do-kill", "choose knight-of-flowers")
    jaqen = game.play("use jaqen-hghar-soo").until("plot")["jaqen-hghar-soo"]
    assert (jaqen.strength, jaqen.power) == (3, 0)


def test_jaqen_hghar_copies_an_immunity_with_the_rest_of_a_text():
    game = table(side("five", shadows="jaqen-hghar-soo", gold=2), "the-red-viper-pots*")
    game.attack("military", "five").play("use jaqen-hghar-soo")
    assert (
        game["jaqen-hghar-soo"].keywords
        == table("the-red-viper-pots")["the-red-viper-pots"].keywords
    )
    assert "immune_to_events" in game["jaqen-hghar-soo"].keywords


def test_jaqen_hghar_of_the_first_cycle_may_name_any_plain_keyword():
    game = table(side("jaqen-hghar-acoa", power=1)).play("use jaqen-hghar-acoa")
    gained = set()
    for option in game.moves:
        game = table(side("jaqen-hghar-acoa", power=1)).play("use jaqen-hghar-acoa", option)
        gained.update(game["jaqen-hghar-acoa"].keywords)
    named = {"stealth", "renown", "deadly", "no_attachments", "stalwart", "vigilant"}
    assert gained >= {*named, "joust", "melee"}
    assert not [each for each in gained if each.startswith(("cannot", "immune"))]


@pytest.mark.parametrize(("steel", "stays"), [("northern-steel", True), ("bauble", False)])
def test_northern_steel_outlasts_the_fortified_position_that_let_it_attach(steel, stays):
    mine = side("hodor", hand=steel, gold=2, house="stark", plot="fortified-position")
    game = marshalling(mine).play(f"marshal {steel}").until("plot")
    assert steel in game.me.play
    assert (steel in game.play("plot lull", "plot lull", "seat 0").me.play) == stays


def test_starfall_advisor_cannot_cancel_a_game_of_cyvasse():
    mine = side("five", hand="a-game-of-cyvasse do-kneel")
    game = marshalling(mine, side("ser-arthur-dayne one", hand="starfall-advisor", gold=5))
    game.play("done", "marshal starfall-advisor", "done", "play do-kneel")
    assert game.play("choose ser-arthur-dayne").moves == ["use starfall-advisor", "pass"]
    game.play("pass", "play a-game-of-cyvasse", "choose one")
    assert game.asked == (0, "may")
    assert game.play("yes", "choose ser-arthur-dayne").rival.hand == ["ser-arthur-dayne"]


def test_galbart_glover_does_not_turn_maester_luwin_to_the_discard_pile():
    game = table(side("galbart-glover maester-luwin", deck="boon", discard="do-kill"))
    game.attack("power", "maester-luwin").play("use maester-luwin")
    assert (game.asked, choices(game)) == ((0, "search"), ["boon"])


def test_meera_reed_cannot_blank_the_red_viper():
    game = table(side(shadows="meera-reed", gold=1, house="stark"), "the-red-viper-pots varys")
    assert choices(game.play("reveal meera-reed", "use meera-reed 2")) == ["meera-reed", "varys"]


def supported(mine, defender, **more):
    """Seat 2 defends an intrigue challenge for seat 1. Its title adds 3 STR."""
    target = side("two*", title="master-of-coin", hand="hut hut", gold=2)
    supporter = side(defender, title="master-of-whispers", hand="well well", gold=2)
    return table(side(mine, **more), target, supporter)


def test_war_of_attrition_strikes_the_supporter_who_defended():
    game = supported("one", "three", plot="war-of-attrition").attack("intrigue", "one")
    game.defend("three").settle()
    assert (game.rival.discard, game.player(2).discard) == ([], ["well"])


def test_reek_goes_to_the_supporter_who_defended():
    game = supported("reek five", "zero").attack("intrigue", "reek five").defend("zero")
    assert choices(game.play("use reek")) == ["reek", "zero"]
    game.play("choose zero")
    assert (game["reek"].controller, game["zero"].controller) == (2, 0)
    assert (game.rival.discard, game.player(2).discard) == (["hut"], [])


def test_pickpocket_robs_the_supporter_who_defended():
    game = supported("five+pickpocket", "zero").attack("intrigue", "five").defend("zero")
    game.play("use pickpocket", "option 1")
    assert [game.player(seat).gold for seat in range(3)] == [1, 2, 1]


def test_frozen_solid_makes_pyromancers_cache_fall_off_its_location():
    game = marshalling(side(hand="frozen-solid", gold=1, house="stark"), "hut+pyromancers-cache")
    game.play("marshal frozen-solid", "attach pyromancers-cache")
    assert (game.rival.discard, game.me.discard) == (["pyromancers-cache"], ["frozen-solid"])


def test_burning_bridges_lets_a_duplicate_save_where_a_printed_save_cannot():
    rival = side("benjen-stark*+benjen-stark maester-aemon")
    game = table(side("five", plot="burning-bridges"), rival).attack("military", "five")
    assert game.play("kill benjen-stark").moves == ["save benjen-stark", "pass"]


def test_abels_washerwoman_responds_though_a_naval_defender_may_yet_come():
    sailor = character("sailor", 5, naval=["intrigue"])
    game = table("abels-washerwoman", "sailor", cards=[sailor])
    game.attack("intrigue", "abels-washerwoman").until("defenders").play("done")
    assert game.play("use abels-washerwoman 4").me.power == 1
    assert game.play("naval sailor").results == [(1, 1, 5)]


def next_plot_is_chosen(game, seat):
    return game.until("plot").player(seat).choosing


def test_the_art_of_seduction_does_nothing_against_itself():
    game = revealing(f"{SEDUCTION} {SEDUCTION}", "", "")
    assert [next_plot_is_chosen(game, seat) for seat in (0, 1)] == [True, True]


def test_the_art_of_seduction_works_when_betrayal_at_the_wall_reveals_it():
    mine = side("a-wildling a-wildling", plots=f"betrayal-at-the-wall {SEDUCTION} calm calm")
    game = table(mine, side(plots="lull calm war"), phase="plot")
    game.play("plot betrayal-at-the-wall", "plot lull", "seat 0")
    assert not next_plot_is_chosen(game.play(f"plot {SEDUCTION}"), 1)


@pytest.mark.parametrize("heir", CHARACTER_AGENDAS)
def test_a_character_that_became_an_agenda_no_longer_blocks_a_copy(heir):
    game = marshalling(side(heir, hand=f"do-kill {heir}", gold=9)).play("play do-kill")
    assert (game[heir].type, game.me.play) == ("agenda", [])
    game.play(f"marshal {heir}")
    assert (game.me.play, game[heir].duplicates) == ([heir], 0)


@pytest.mark.parametrize("heir", CHARACTER_AGENDAS)
def test_a_character_that_becomes_an_agenda_has_left_play(heir):
    bell = make(
        "bell",
        "location",
        'passive = "leaves_play"; card = { controller = "you" }; effects = { do = "gain_gold" }',
    )
    game = table(side(f"{heir} bell", hand="do-kill"), cards=[bell]).play("play do-kill")
    assert (game[heir].type, game.me.gold) == ("agenda", 1)


@pytest.mark.parametrize("heir", CHARACTER_AGENDAS)
@pytest.mark.parametrize("agenda", ["an-agenda", "the-white-book"])
def test_a_character_dies_as_usual_if_its_player_has_an_agenda(heir, agenda):
    game = table(side(heir, hand="do-kill", agenda=agenda)).play("play do-kill")
    assert game.me.dead == [heir]


def test_a_character_agenda_keeps_out_a_second_one():
    game = table(side("the-kindly-man the-tattered-prince", hand="do-kill do-kill"))
    game.play("play do-kill", "choose the-kindly-man", "play do-kill")
    assert (game["the-kindly-man"].type, game.me.dead) == ("agenda", ["the-tattered-prince"])


def test_an_event_that_has_become_an_attachment_cannot_be_used_again():
    game = table(side("a-greyjoy", hand="do-kill do-kill risen-from-the-sea"))
    game.play("play do-kill", "play risen-from-the-sea")
    assert game["risen-from-the-sea"].host == game["a-greyjoy"].ref
    assert (game.play("play do-kill").asked[1], game.me.dead) == ("challenge", ["a-greyjoy"])


def test_a_shadow_attachment_without_a_host_is_lost_with_the_phases_turn_at_shadows():
    game = table(side("one", shadows="dragon-skull venomous-blade", gold=1, house="targaryen"))
    assert "reveal dragon-skull" in game.moves
    game.play("reveal dragon-skull")
    assert (game.me.discard, game.me.play, game.asked[1]) == (
        ["dragon-skull"],
        ["one"],
        "challenge",
    )


def test_venomous_blade_without_a_host_kills_nobody():
    game = table(side(shadows="venomous-blade", house="martell"), "one")
    game.play("reveal venomous-blade")
    assert (game.me.discard, game.rival.play) == (["venomous-blade"], ["one"])


@pytest.mark.parametrize("searcher", ["red-warlock", "harried-by-dragons"])
def test_a_search_for_a_kind_of_card_shows_what_it_found(searcher):
    mine = side(deck="bauble harried-by-dragons", hand=searcher, gold=9, house="targaryen")
    game = marshalling(mine, "five", season="summer").play(f"marshal {searcher}")
    game.play(f"use {searcher}", "choose harried-by-dragons")
    assert game.view(1)["players"][0]["known_hand"] == ["harried-by-dragons"]


def test_captain_groleo_shows_the_attachment_that_he_finds():
    game = table(side("captain-groleo-asots one", deck="bauble"))
    game.attack("power", "captain-groleo-asots one").play("use captain-groleo-asots")
    assert game.play("choose bauble").view(1)["players"][0]["known_hand"] == ["bauble"]


def test_shadow_politics_gives_no_challenge_in_the_middle_of_another():
    mine = side("one two minter", shadows="shadow-politics", gold=1)
    game = table(mine, "five").play("reveal shadow-politics", "seat 0")
    assert game.moves == ["use minter", "challenge intrigue 1", "pass"]
    assert game.attack("power", "one").moves == ["use minter", "pass"]


def test_summer_reserves_have_no_printed_strength_for_venomous_blade():
    mine = side("one", shadows="venomous-blade", house="martell")
    game = table(mine, side("two*", hand="summer-reserves", gold=1), season="summer")
    game.attack("power", "one").play("play summer-reserves").until("shadows")
    assert game.play("reveal venomous-blade").rival.play == ["summer-reserves"]


@pytest.mark.parametrize(("season", "hand"), [("summer", 3 + 2), ("winter", 1 + 3)])
def test_kings_of_summer_use_up_the_draw_cap_and_never_add_to_it(season, hand):
    mine = side(hand="do-draw do-draw", agenda="kings-of-summer")
    game = table(mine, phase="draw", season=season).play("play do-draw")
    if comes_up(game, "play do-draw"):
        game.play("play do-draw")
    assert game.me.hand.count("filler") == hand


def test_captain_groleo_sails_into_a_challenge_after_the_defenders():
    game = table("captain-groleo-asots missandei", "selyse-baratheon").attack("power", "missandei")
    game.until("defenders").defend("selyse-baratheon").play("naval captain-groleo-asots")
    assert game.settle().results == [(0, 4, 2)]


@pytest.mark.parametrize("guard", ["the-red-viper-pots", "the-stark+crown-of-winter"])
def test_stealth_bypasses_a_character_that_is_immune_only_to_abilities_and_events(guard):
    game = table("a-stealth", guard).attack("power", "a-stealth")
    assert game.moves == [f"bypass {guard.split('+')[0]}", "done"]
