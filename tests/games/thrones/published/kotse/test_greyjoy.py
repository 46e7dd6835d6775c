import pytest

from tests.games.thrones.invent import spell
from tests.games.thrones.position import side
from tests.games.thrones.published.tables import (
    choices,
    dominance,
    marshalling,
    offered,
    price,
    revealing,
    table,
)


def test_balon_greyjoy_kotse_cows_weaker_defenders_as_the_only_king():
    for king, defenders in (("", ["three"]), ("robert-baratheon-kotse*", ["three", "two"])):
        game = table("balon-greyjoy-kotse", f"two three {king}")
        assert choices(game.attack("power", "balon-greyjoy-kotse")) == defenders


def test_asha_greyjoy_kotse_cannot_be_saved():
    game = table("five", "asha-greyjoy-kotse*+bodyguard").attack("military", "five")
    assert not offered(game, "use bodyguard")
    assert game.rival.dead == ["asha-greyjoy-kotse"]


def test_theon_greyjoy_kotse_kneels_one_location_a_round():
    game = table(side("theon-greyjoy-kotse", gold=2), "hut well")
    game.play("use theon-greyjoy-kotse", "choose well")
    assert (game["well"].kneeling, game.me.gold) == (True, 1)
    assert not offered(game, "use theon-greyjoy-kotse")


def test_euron_crows_eye_kotse_gives_stealth_while_he_stands():
    for euron, keywords in (("euron-crows-eye-kotse", ["stealth"]), ("euron-crows-eye-kotse*", [])):
        game = table(f"{euron} ironborn-marauder one")
        assert (game["ironborn-marauder"].keywords, game["one"].keywords) == (keywords, [])


def test_victarion_greyjoy_kotse_claims_with_each_plot_if_he_has_a_ship():
    game = revealing("", "victarion-greyjoy-kotse scouting-vessel", "")
    assert game.play("use victarion-greyjoy-kotse")["victarion-greyjoy-kotse"].power == 1
    assert not offered(revealing("", "victarion-greyjoy-kotse", ""), "use victarion-greyjoy-kotse")


def test_aeron_damphair_kotse_is_replaced_by_a_priest():
    theirs = side("aeron-damphair-kotse*", deck="drowned-disciple one")
    game = table("five", theirs).attack("military", "five")
    assert choices(game) == ["drowned-disciple"]
    game.play("choose drowned-disciple").settle()
    assert (game.rival.play, game.rival.dead, game.rival.deck_size) == (
        ["drowned-disciple"],
        [],
        12,
    )


def test_maester_wendamyr_saves_a_greyjoy_and_may_stand_them():
    theirs = "maester-wendamyr ironborn-marauder* one* well"
    game = table("five", theirs).attack("military", "five").play("kill ironborn-marauder")
    game.play("use maester-wendamyr", "yes").settle()
    assert (game.rival.dead, game["ironborn-marauder"].kneeling) == ([], False)
    game = table("five", theirs).attack("military", "five").play("kill one")
    assert not offered(game, "use maester-wendamyr")


def test_wex_pyke_kotse_is_opposed_only_by_crests():
    for attacker, defenders in (
        ("wex-pyke-kotse", ["jory-cassel"]),
        ("one", ["jory-cassel", "two"]),
    ):
        game = table("wex-pyke-kotse one", "two jory-cassel").attack("military", attacker)
        assert choices(game) == defenders


def test_stowaway_gives_an_ironborn_an_intrigue_icon():
    game = table("stowaway theon-greyjoy-kotse hodor").play("use stowaway")
    assert ("intrigue" in game["theon-greyjoy-kotse"].icons, game.me.discard) == (True, ["filler"])


def test_priest_of_the_drowned_god_strengthens_the_holy_twice():
    priest = "priest-of-the-drowned-god"
    game = table(f"{priest} one").play(f"use {priest}", f"use {priest}")
    assert (game[priest].strength, offered(game, f"use {priest}")) == (5, False)


def test_drowned_disciple_sinks_into_the_deck_and_drags_three_cards_down():
    game = table("five", "drowned-disciple*").attack("military", "five").settle()
    assert (game.rival.dead, game.rival.deck_size, len(game.me.discard)) == ([], 11, 3)


def test_dagmer_cleftjaw_counts_your_warships_for_dominance():
    game = dominance("dagmer-cleftjaw scouting-vessel hut", "four scouting-vessel").settle()
    assert (game.me.power, game.rival.power) == (1, 0)


def test_scurvy_cutthroat_takes_an_opponents_attachment_with_him():
    game = marshalling(side("one", hand="bauble"), "scurvy-cutthroat").play(
        "marshal bauble", "attach one"
    )
    game.play("use scurvy-cutthroat").settle()
    assert (game.me.discard, game.rival.discard) == (["bauble"], ["scurvy-cutthroat"])


def test_kingsmoot_raises_a_lord_after_dominance():
    mine = side("balon-greyjoy-kotse* drowned-disciple priest-of-the-drowned-god", hand="kingsmoot")
    game = dominance(mine).play("play kingsmoot")
    assert (game["balon-greyjoy-kotse"].power, game.me.hand_size) == (2, 2)


def test_support_of_harlaw_hides_its_host_and_stands_it_when_unopposed():
    game = table("ironborn-marauder+support-of-harlaw").attack("power", "ironborn-marauder")
    host = game.play("use support-of-harlaw")["ironborn-marauder"]
    assert (host.keywords, host.kneeling) == (["stealth"], False)


@pytest.mark.parametrize(("reducer", "saving"), [("iron-island-fiefdoms", 1), ("bloody-keep", 2)])
def test_a_reducer_lowers_the_cost_of_a_greyjoy(reducer, saving):
    game = marshalling(side(reducer, hand="dagmer-cleftjaw varys", gold=9, house="greyjoy"))
    game.play(f"use {reducer}")
    assert (price(game, "dagmer-cleftjaw"), price(game, "varys")) == (3 - saving, 3)


def test_aerons_chambers_may_be_played_on_the_house_card():
    game = marshalling(side(hand="aerons-chambers", gold=3)).play("marshal aerons-chambers", "yes")
    assert (game["aerons-chambers"].type, game.me.income) == ("attachment", 1)


def test_the_iron_mines_are_spent_to_save_anyone():
    game = table("five", "one* the-iron-mines").attack("military", "five")
    game.play("use the-iron-mines").settle()
    assert (game.rival.play, game.rival.discard) == (["one"], ["the-iron-mines"])


def test_longship_iron_victory_kotse_needs_a_greyjoy_and_draws_on_a_win():
    ship = "longship-iron-victory-kotse"
    assert marshalling(f"{ship} one").until("challenge")[ship].kneeling
    game = marshalling(f"{ship} ironborn-marauder", "three").attack("power", "ironborn-marauder")
    game.play(f"use {ship}").defend("three").settle()
    assert (game.results, game.me.hand_size) == ([(0, 4, 3)], 1)


def test_scouting_vessel_discounts_a_defender():
    game = table("one scouting-vessel", "five").attack("power", "one")
    assert "use scouting-vessel" not in game.moves
    assert game.defend("five").play("use scouting-vessel").settle().results == [(0, 1, 0)]


def test_assertion_of_might_claims_three_for_an_unopposed_win():
    mine = side("five dagmer-cleftjaw", hand="assertion-of-might")
    assert table(mine).attack("intrigue", "five").play("play assertion-of-might").me.power == 4
    game = table(mine, "one").attack("intrigue", "five").defend("one")
    assert not offered(game, "play assertion-of-might")


@pytest.mark.parametrize(("defender", "winner"), [("", 0), ("one", -1)])
def test_assault_of_the_kraken_repeats_a_challenge_that_must_stay_unopposed(defender, winner):
    game = table(side("three four five", hand="assault-of-the-kraken"), "one")
    game.attack("power", "three").defend().play("play assault-of-the-kraken")
    assert choices(game.until("challenge")) == ["power"]
    assert game.attack("power", "four").defend(defender).results[-1][0] == winner
    assert choices(game.until("challenge")) == ["intrigue", "military"]


@pytest.mark.parametrize(("defender", "power"), [("one", 1), ("two", 0)])
def test_drumbeater_makes_a_win_by_four_unopposed(defender, power):
    game = table("five drumbeater", defender).attack("intrigue", "five").play("use drumbeater")
    assert game.defend(defender).settle().me.power == power


@pytest.mark.parametrize(("answer", "gold"), [("yes", 1), ("no", 0)])
def test_seasick_cancels_unless_it_is_bought_off(answer, gold):
    game = table(side("well", hand="boon"), side(hand="seasick"))
    assert game.play("play boon", "play seasick", answer).me.gold == gold


def test_ten_towers_honor_guard_comes_home_once_it_has_won_for_its_host():
    guard = "ten-towers-honor-guard"
    game = table("one", side(hand=guard)).play(f"use {guard}").attack("power", "one").settle()
    assert game[guard].controller == 0
    assert game.attack("military", guard).settle()[guard].controller == 1


def test_veteran_marauder_sneaks_in_and_then_blanks_a_location():
    game = table("one+veteran-marauder", "well")
    assert game["one"].keywords == ["stealth"]
    game.attack("power", "one").play("use veteran-marauder")
    assert (game["one"].keywords, game.rival.influence) == ([], 0)


def test_balon_greyjoy_kotse_must_be_a_king_himself():
    depose = spell('{ do = "modify", cards = "character", loses_traits = "King" }')
    game = table(side("balon-greyjoy-kotse", hand="spell"), "two", cards=[depose]).play(
        "play spell"
    )
    assert choices(game.attack("power", "balon-greyjoy-kotse")) == ["two"]
