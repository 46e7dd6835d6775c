"""Further corners of the same sample of cards, again from the printed text alone."""

from tests.games.thrones.invent import make, spell
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.cast import (
    comes_up,
    dominance,
    drawing,
    marshalling,
    revealing,
    table,
)
from tests.games.thrones.published.sample.test_first_a1 import pick, reach
from tests.games.thrones.published.tables import price

ALOOF = character("aloof", 2, "immune_to_character_abilities", cost=2, traits=["Ally"])


def test_across_the_summer_sea_bars_a_challenge_out_of_turn():
    rival = side("lucas-blackwood five", hand="do-kill")
    game = table(side(plot="across-the-summer-sea"), rival, "")
    game.play("play do-kill", "choose lucas-blackwood", "use lucas-blackwood")
    assert comes_up(game, "challenge military 2")
    assert "challenge military 0" not in game.moves


def test_dorne_loyalist_cancels_a_save():
    game = table(side("dorne-loyalist", hand="do-kill"), "tarle-the-thrice-drowned")
    game.play("play do-kill", "choose tarle-the-thrice-drowned", "use tarle-the-thrice-drowned")
    assert game.play("use dorne-loyalist").rival.dead == ["tarle-the-thrice-drowned"]


def test_double_bluff_leaves_the_type_of_the_challenge_alone():
    for option in (0, 1):
        me = side("only-military+tokar well", hand="double-bluff")
        game = table(me, side("one", power=1, hand="hut")).attack("military", "only-military")
        game.defend("one").play("play double-bluff")
        game.play(game.moves[option]).settle()
        assert (game["only-military"].power, game.rival.dead) == (0, [])
        assert game.me.challenges_left == ["intrigue", "power"]


def test_eastern_market_lapses_with_the_phase():
    me = side("eastern-market", hand="a-dothraki", plots="rich rich", house="targaryen")
    game = marshalling(me).play("use eastern-market").until("plot")
    game.play("plot rich", "plot lull", "seat 0").until("marshal")
    assert price(game, "a-dothraki") == 2


def test_field_spikes_kills_after_a_loss_too():
    dead = []
    for option in (0, 1):
        game = table("two three", "field-spikes five four").attack("power", "two three")
        game.play("use field-spikes")
        dead += game.play(game.moves[option]).defend("five four").me.dead
    assert dead == ["two"]


def test_heavy_taxes_caps_before_a_raven_and_spares_gained_gold():
    me = side(hand="heavy-taxes black-raven", gold=5)
    game = marshalling(me, side(plot="rich", hand="boon"))
    game.play("marshal heavy-taxes", "marshal black-raven", "done").until("marshal")
    assert game.rival.gold == 5
    assert game.play("play boon").rival.gold == 6


def test_horn_of_dragons_cannot_take_a_second_copy_of_a_unique():
    game = table("rhaegal the-stark+horn-of-dragons", "rhaegal")
    if comes_up(game, "use horn-of-dragons"):
        game.play("use horn-of-dragons")
    assert game.rival.play == ["rhaegal"]


def test_house_florent_scouts_start_afresh_each_round():
    name = "house-florent-scouts"
    game = table(f"{name} one").attack("power", "one").until("plot")
    game.play("plot lull", "plot lull", "seat 0").attack("military", name)
    assert game[name].power == 1


def test_lucas_blackwood_may_start_a_challenge_in_another_phase():
    game = dominance(side("lucas-blackwood five", hand="do-kill"), "one*")
    game.play("play do-kill", "choose lucas-blackwood", "use lucas-blackwood")
    assert game.play("challenge military 1", "attack five", "done").settle().rival.dead == ["one"]


def test_magister_illyrio_soo_still_pays_the_penalty():
    spear = card("spear", "attachment", cost=1, house="martell")
    me = side("magister-illyrio-soo", gold=3, house="targaryen")
    game = marshalling(me, side(discard="spear", house="martell"), cards=[spear])
    assert game.play("marshal spear@1").me.gold == 0


def test_marbrand_outrider_answers_a_cost():
    game = table("marbrand-outrider", side("a-clansman+tyrions-thug", hand="hut"))
    pick(game.play("use tyrions-thug"), "hut")
    assert comes_up(game, "use marbrand-outrider")


def test_old_bear_mormont_ignores_a_plots_other_passives():
    game = marshalling("old-bear-mormont", side(plot="the-kings-law", shadows="a-shadow"))
    assert not comes_up(game.play("done", "done"), "use old-bear-mormont")


def test_podrick_payne_lowers_the_cap_after_he_has_gone_but_only_that_round():
    me = side("podrick-payne", hand="do-rob do-rob do-kill")
    rival = side("one fountain", hand="hut hut")
    fountain = make(
        "fountain", "location", 'action = "dominance"; effects = { do = "draw", amount = 3 }'
    )
    game = table(me, rival, cards=[fountain]).play("play do-rob", "play do-rob")
    reach(game.play("play do-kill", "choose podrick-payne"), "dominance").play("use fountain")
    assert game.rival.hand_size == 1
    game.until("plot").play("plot lull", "plot lull", "seat 0")
    assert reach(game, "dominance").play("use fountain").rival.hand_size == 6


def test_robbs_favor_counts_an_attacker_left_alone():
    game = table(side("a-stark+robbs-favor one", hand="do-kill"), side(power=5))
    game.attack("power", "a-stark one").play("play do-kill", "choose one").settle()
    assert (game.rival.power, game.me.play) == (2, [])


def test_sellsword_deserter_spares_the_immune():
    assert table("sellsword-deserter", "aloof", cards=[ALOOF])["aloof"].strength == 2


def test_stannis_baratheon_kotst_stops_an_agendas_extra_card():
    game = drawing("stannis-baratheon-kotst", side(agenda="kings-of-summer"), season="summer")
    assert game.rival.hand_size == 2


def test_stormlands_bastard_gives_nothing_for_a_later_challenge():
    game = table("stormlands-bastard the-baratheon")
    if comes_up(game, "use stormlands-bastard"):
        game.play("use stormlands-bastard")
    assert game.attack("power", "the-baratheon").settle()["the-baratheon"].power == 0


def test_the_aftermath_pays_its_prize_when_it_is_used():
    assert revealing("", side(plot="the-aftermath"), "").rival.power == 1


def test_the_bastard_of_godsgrace_cad_counts_an_event_from_before_he_came():
    name = "the-bastard-of-godsgrace-cad"
    game = table(side("one", hand=f"do-recruit {name}"), side(hand="boon do-draw"))
    pick(game.play("play boon", "play do-recruit"), name)
    assert (game.play("play do-draw").me.power, name in game.me.play) == (0, True)


def test_the_mad_mouse_must_still_be_the_same_card_in_play():
    name = "the-mad-mouse"
    bounce = spell('{ do = "to_hand" }', 'target = "character"; ')
    game = marshalling(side(hand=f"{name} spell do-kill", gold=6), "one two", cards=[bounce])
    game.play(f"marshal {name}", f"use {name}", "choose one", "play spell", f"choose {name}")
    game.play(f"marshal {name}", f"use {name}", "choose two", "play do-kill", "choose one")
    assert game[name].power == 0


def test_titans_daughter_needs_no_icon_and_searches_only_after_a_win():
    cards = [character("sailor", 1, naval=["power"])]
    game = table("five sailor", side("titans-daughter no-icons", deck="three"), cards=cards)
    game.attack("power", "five").play("naval sailor", "use titans-daughter")
    assert (game.results, game.asked) == ([(0, 6, 2)], (0, "challenge"))


def test_tommen_baratheon_ator_is_stopped_by_his_own_double():
    name = "tommen-baratheon-ator"
    assert f"use {name}" not in marshalling(name, name).moves


def test_unburnt_saves_from_claim():
    game = table("five", "two*+unburnt").attack("military", "five").play("use unburnt")
    assert (game.rival.hand, game.rival.dead) == (["two"], [])


def test_vhagar_ignores_a_change_of_control():
    game = table(side("vhagar well", hand="do-steal", discard="bauble"), "one")
    assert not comes_up(game.play("play do-steal"), "use vhagar")


def test_wintertime_marauders_kneel_only_for_their_own_plots():
    name = "wintertime-marauders"
    turn = spell('{ do = "reveal_new_plot" }')
    for seat in (0, 1):
        hands = ["spell" if each == seat else "" for each in (0, 1)]
        game = table(side(name, hand=hands[0]), side(hand=hands[1]), season="summer", cards=[turn])
        game.play("play spell")
        if "plot lull" in game.moves:
            game.play("plot lull")
        assert game[name].kneeling == (seat == 0)
