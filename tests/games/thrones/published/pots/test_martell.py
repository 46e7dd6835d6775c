import pytest

from tests.games.thrones.invent import spell
from tests.games.thrones.position import character, side
from tests.games.thrones.published.tables import (
    dominance,
    marshalling,
    offered,
    price,
    table,
)


def test_the_red_viper_pots_attacks_a_larger_force_standing():
    viper = "the-red-viper-pots"
    assert not table(viper, "one two").attack("power", viper)[viper].kneeling
    assert table(viper, "one").attack("power", viper)[viper].kneeling


def test_arianne_martell_pots_raises_claim_while_she_attacks():
    for attacker, left in (("arianne-martell-pots", 3), ("one", 4)):
        game = table("arianne-martell-pots one", side(power=5)).attack("power", attacker)
        assert game.rival.power == left


def test_doran_martell_pots_makes_a_losing_attacker_pay_the_claim():
    game = table(side("one", power=3), side("doran-martell-pots", plot="war")).attack(
        "power", "one"
    )
    game.defend("doran-martell-pots")
    assert (game.me.power, game.rival.power) == (1, 2)
    assert "Blue's Doran Martell took effect." in game.log()


def test_darkstar_pots_enters_play_in_place_of_being_discarded():
    game = table("one", side(hand="darkstar-pots")).attack("intrigue", "one")
    assert (game.rival.play, game.rival.discard) == (["darkstar-pots"], [])


def test_areo_hotah_pots_kills_after_a_heavy_loss():
    game = table("four", "areo-hotah-pots").attack("intrigue", "four")
    assert game.play("use areo-hotah-pots", "choose four").settle().me.dead == ["four"]
    assert not offered(
        table("three", "areo-hotah-pots").attack("intrigue", "three"), "use areo-hotah-pots"
    )


def test_sarella_sand_stands_a_participant_after_her_attack_fails():
    game = table("sarella-sand well", "five").attack("intrigue", "sarella-sand").play("done")
    game.defend("five").play("use sarella-sand", "choose sarella-sand")
    assert (game["sarella-sand"].kneeling, game["well"].kneeling) == (False, True)


def test_ellaria_sand_pots_takes_a_power_after_a_loss():
    game = table("five:2", "ellaria-sand-pots").attack("intrigue", "five").defend()
    game.play("use ellaria-sand-pots")
    assert (game["five"].power, game["ellaria-sand-pots"].power) == (1, 1)


def test_harmen_uller_attacks_standing_with_a_full_hand():
    for size in (6, 7):
        game = table(side("harmen-uller", hand="one " * size)).attack("power", "harmen-uller")
        assert game["harmen-uller"].kneeling == (size == 6)


def test_ser_arys_oakheart_pots_discards_an_ally():
    game = marshalling(side(hand="ser-arys-oakheart-pots", gold=5), "syrio-forel one")
    game.play("marshal ser-arys-oakheart-pots", "use ser-arys-oakheart-pots")
    assert game.rival.play == ["one"]


def test_house_messenger_keeps_one_of_the_top_two():
    game = marshalling(side(hand="house-messenger", deck="one two", gold=5))
    game.play("marshal house-messenger", "choose two")
    assert (game.me.hand, game.me.known_top, game.me.deck_size) == (["two"], [], 11)


def test_house_dayne_skirmisher_dies_for_a_card_each_way():
    game = table("house-dayne-skirmisher", side(hand="one two"))
    game.play("use house-dayne-skirmisher", "choose one").settle()
    assert (game.me.dead, game.me.hand_size, game.rival.hand) == (
        ["house-dayne-skirmisher"],
        1,
        ["two"],
    )


def test_taste_for_blood_feeds_on_a_lost_defence():
    game = (
        table("five", "one*+taste-for-blood").attack("intrigue", "five").play("use taste-for-blood")
    )
    assert (game["one"].strength, game["one"].power) == (2, 1)
    game = table("one+taste-for-blood", "five").attack("intrigue", "one").defend("five")
    assert not offered(game, "use taste-for-blood")


def test_locked_away_takes_an_icon_of_your_choice():
    game = table("one+locked-away well").play("use locked-away", "option 2")
    assert game["one"].icons == ["military", "power"]


def test_the_princes_wrath_takes_every_icon():
    game = table(side("well", hand="the-princes-wrath"), "five").play("play the-princes-wrath")
    assert game["five"].icons == []


def test_red_vengeance_turns_the_claim_on_an_opponent():
    game = table("five", side("one* well", hand="red-vengeance")).attack("military", "five")
    game.play("play red-vengeance").settle()
    assert (game.me.dead, game.rival.dead) == (["five"], [])


@pytest.mark.parametrize("reducer", ["dornish-fiefdoms", "palace-fountains"])
def test_a_reducer_lowers_the_cost_of_a_martell_card(reducer):
    game = marshalling(side(reducer, hand="harmen-uller varys", gold=9, house="martell"))
    game.play(f"use {reducer}")
    assert (price(game, "harmen-uller"), price(game, "varys")) == (2, 3)


def test_lord_dorans_chambers_may_be_played_on_the_house_card():
    game = marshalling(side(hand="lord-dorans-chambers", gold=3))
    assert (
        game.play("marshal lord-dorans-chambers", "yes")["lord-dorans-chambers"].type
        == "attachment"
    )


def test_the_old_palace_leaves_stealth_to_schemers():
    for attacker, asked in (("benjen-stark", "defenders"), ("varys", "stealth")):
        assert table(attacker, "one the-old-palace").attack("power", attacker).asked[1] == asked


def test_the_spear_tower_weakens_those_without_a_military_icon():
    game = table("the-spear-tower two", "varys")
    assert (game["two"].strength, game["varys"].strength) == (2, 2)


def test_orphan_of_the_greenblood_strips_a_character_of_icons():
    game = table("orphan-of-the-greenblood", "five")
    game.play("use orphan-of-the-greenblood", "choose five")
    assert (game["five"].icons, game.me.discard) == ([], ["orphan-of-the-greenblood"])


def test_the_vipers_bannermen_bring_two_cards_as_they_come_and_go():
    army = "the-vipers-bannermen"
    game = marshalling(side(hand=army, deck="one two", gold=9)).play(
        f"marshal {army}", f"use {army}"
    )
    assert sorted(game.me.hand) == ["one", "two"]
    game = table("five", f"{army}*").attack("military", "five").play(f"use {army}")
    assert game.rival.hand_size == 2


def test_house_dayne_reserves_enter_play_for_claim_and_can_go_back():
    army = "house-dayne-reserves"
    game = table("one", side("well", hand=army)).attack("intrigue", "one")
    assert game.rival.play == ["well", army]
    assert game.play(f"use {army}").rival.hand == [army]
    loss = spell('{ do = "discard_at_random", player = "opponents" }')
    game = table(side(hand="spell"), side(hand=army), cards=[loss]).play("play spell")
    assert game.rival.discard == [army]


def test_he_calls_it_thinking_cancels_a_response_and_stays_as_a_boon():
    event = "he-calls-it-thinking"
    game = table(side("five:1 harmen-uller", hand=event), "ellaria-sand-pots")
    strength = game["harmen-uller"].strength
    game.attack("intrigue", "five").defend().play("use ellaria-sand-pots", f"play {event}")
    game.play("attach harmen-uller")
    assert (game["five"].power, game["harmen-uller"].strength) == (1, strength + 2)


def test_he_calls_it_thinking_cannot_cancel_an_action():
    game = table(side(hand="boon"), side("harmen-uller", hand="he-calls-it-thinking"))
    assert not offered(game.play("play boon"), "play he-calls-it-thinking")


def test_someone_always_tells_sends_standing_characters_home():
    game = dominance(side("well one two*", hand="someone-always-tells"), "five")
    game.play("play someone-always-tells")
    assert (game.me.play, game.rival.hand) == (["well", "two"], ["five"])


def test_scheming_on_the_sand_changes_plot_in_a_summers_challenges():
    mine = side("well well well", hand="scheming-on-the-sand", plots="rich calm")
    assert (
        table(mine, season="summer")
        .play("play scheming-on-the-sand", "spend well", "spend well", "plot rich")
        .me.plot
        == "rich"
    )
    assert not offered(table(mine), "play scheming-on-the-sand")
    assert offered(table(mine, phase="plot"), "play scheming-on-the-sand")


def test_dorne_lowers_the_cost_of_every_card_with_a_trait():
    cards = [character("monk", 1, cost=2, traits="Abbot")]
    game = marshalling(side("dorne", hand="monk monk hut", gold=5), cards=cards)
    game.play("use dorne", "option 1", "marshal monk")
    assert (game.me.gold, price(game, "monk"), price(game, "hut")) == (4, 1, 2)


def test_tower_of_the_sun_denies_renown_without_a_power_icon():
    cards = [character("brave", 1, "renown", icons="military"), character("proud", 1, "renown")]
    game = table("brave proud", "tower-of-the-sun", cards=cards).attack("military", "brave proud")
    assert (game["brave"].power, game["proud"].power) == (0, 1)


def test_red_vengeance_is_open_to_a_supporter_who_loses():
    backer = side("one", hand="red-vengeance", title="hand-of-the-king")
    game = table("five", side("two*", title="master-of-whispers"), backer)
    game.attack("military", "five").defend("one").play("play red-vengeance", "seat 0").settle()
    assert (game.me.dead, game.rival.dead) == (["five"], [])
