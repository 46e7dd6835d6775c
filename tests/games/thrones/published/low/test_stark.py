import pytest

from tests.games.thrones.invent import spell
from tests.games.thrones.position import character, side
from tests.games.thrones.published.tables import (
    choices,
    dominance,
    marshalling,
    offered,
    price,
    table,
)


def test_frozen_solid_blanks_a_location_that_is_not_limited():
    game = marshalling(side(hand="frozen-solid", gold=3), "well godswood")
    assert game.play("marshal frozen-solid").rival.influence == 0


def test_eddard_stark_low_voids_the_claim_while_he_defends():
    for defenders, power in (("eddard-stark-low", 3), ("", 2)):
        game = table("five", side("eddard-stark-low", power=3)).attack("power", "five")
        assert game.defend(defenders).rival.power == power


def test_catelyn_stark_low_leaps_to_the_defence_and_goes_home():
    game = table("two", side(hand="catelyn-stark-low")).attack("power", "two")
    assert game.play("use catelyn-stark-low").settle().results == [(1, 2, 3)]
    assert game.until("plot").rival.hand == ["catelyn-stark-low"]
    game = table("two", side(hand="catelyn-stark-low")).attack("military", "two")
    assert not offered(game, "use catelyn-stark-low")


@pytest.mark.parametrize(("season", "strength"), [("neither", 4), ("winter", 5)])
def test_robb_stark_low_rallies_a_trait(season, strength):
    game = table("robb-stark-low one", season=season).play("use robb-stark-low", "option 1")
    assert (game["robb-stark-low"].strength, game["one"].strength) == (strength, 1)


def test_house_tully_septon_only_defends_and_does_so_standing():
    game = table("one", "house-tully-septon").attack("intrigue", "one").defend("house-tully-septon")
    assert not game["house-tully-septon"].kneeling
    assert game.play("done").until("challenge").moves == ["done"]


def test_guard_at_riverrun_defends_well_and_draws_if_unbeaten():
    game = table("two", "guard-at-riverrun").attack("military", "two").defend("guard-at-riverrun")
    assert (game.results, game.until("plot").rival.hand_size) == ([(1, 2, 3)], 1)
    game = table("two", "guard-at-riverrun* one*").attack("military", "two").play("kill one")
    assert game.until("plot").rival.hand_size == 0


def test_edmures_host_costs_less_for_each_tully_of_yours():
    mine = side("house-tully-septon one", hand="edmures-host", gold=9, house="stark")
    assert price(marshalling(mine, "guard-at-riverrun"), "edmures-host") == 5


def test_ser_edmure_tully_low_turns_weak_attackers_away():
    game = table("one two", "ser-edmure-tully-low").attack("power", "one two")
    game.defend("ser-edmure-tully-low").play("use ser-edmure-tully-low").settle()
    assert game.results == [(1, 2, 3)]


def test_hoster_tully_low_strengthens_every_tully():
    game = table("hoster-tully-low one", "house-tully-septon")
    assert (game["house-tully-septon"].strength, game["one"].strength) == (4, 1)


def test_the_blackfish_low_draws_for_battles_and_with_power_attacks_standing():
    fish = "the-blackfish-low"
    game = table(f"{fish}:3").attack("military", fish).play(f"use {fish}")
    assert (game[fish].kneeling, game.me.hand_size) == (False, 1)
    game = table(f"{fish}:1").attack("power", fish)
    assert (game[fish].kneeling, offered(game, f"use {fish}")) == (True, False)


@pytest.mark.parametrize(("kind", "power"), [("military", 2), ("intrigue", 1)])
def test_winterfell_low_rewards_a_defence(kind, power):
    game = table("one", "two winterfell-low").attack(kind, "one").defend("two")
    assert game.play("use winterfell-low").rival.power == power


def test_riverrun_rewards_an_unbeaten_round():
    sides = "five", "riverrun house-tully-septon*"
    assert table(*sides).until("plot")["house-tully-septon"].power == 1
    assert table(*sides).attack("power", "five").until("plot")["house-tully-septon"].power == 0


@pytest.mark.parametrize(("defender", "strength"), [("three", 5), ("jory-cassel", 7)])
def test_frozen_outpost_stands_and_strengthens_a_defender(defender, strength):
    game = table("four", f"{defender} frozen-outpost").attack("power", "four").defend(defender)
    game.play("use frozen-outpost").settle()
    assert (game.results, game[defender].kneeling) == ([(1, 4, strength)], False)


def test_wolfswood_hides_your_direwolves():
    game = table("wolfswood wolf-pack", "direwolf-pup")
    assert ["stealth" in game[each].keywords for each in ("wolf-pack", "direwolf-pup")] == [
        True,
        False,
    ]


def test_routing_the_charge_kills_a_beaten_attacker_past_saving():
    game = table("hodor sansa-stark+bodyguard", side("five", hand="routing-the-charge"))
    game.attack("power", "sansa-stark").defend("five").play("play routing-the-charge")
    assert (offered(game, "use bodyguard"), game.me.dead) == (False, ["sansa-stark"])


def test_endless_endurance_strengthens_a_stark_and_comes_back_after_a_rout():
    game = table(side("jory-cassel", hand="endless-endurance")).attack("military", "jory-cassel")
    game.play("play endless-endurance 1", "use endless-endurance 2")
    assert (game.results, game.me.hand) == ([(0, 5, 0)], ["endless-endurance"])


def test_knight_of_the_red_fork_kneels_all_but_tullys_and_needs_dominance_to_stand():
    knight = "knight-of-the-red-fork"
    game = marshalling(side("one riverrun", hand=knight, gold=3)).play(f"marshal {knight}")
    assert (game["one"].kneeling, game["riverrun"].kneeling) == (True, False)
    assert dominance(f"{knight}*", "one").until("plot")[knight].kneeling
    assert not dominance(f"{knight}* one").until("plot")[knight].kneeling


NORTHMAN = character("northman", 2, house="stark", unique=True)


def test_crown_of_winter_guards_its_wearer_and_brings_winter():
    doom = spell('{ do = "kill", cards = "character" }')
    game = table(side("one", hand="spell"), "northman+crown-of-winter", cards=[NORTHMAN, doom])
    assert (game.play("play spell")["northman"].strength, game.view()["season"]) == (4, "winter")
    game = marshalling(
        side("northman+crown-of-winter", hand="black-raven", gold=1), cards=[NORTHMAN]
    )
    assert game.play("marshal black-raven").view()["season"] == "summer"


def test_grey_wind_low_kills_more_for_robb():
    game = table("northman+grey-wind-low", "one two", cards=[NORTHMAN]).play("use grey-wind-low")
    assert game.rival.dead == ["one"]
    game = table("robb-stark-low+grey-wind-low", "one two three").play("use grey-wind-low")
    assert choices(game) == ["one", "two"]


def test_shaggydog_low_weakens_an_attacker_and_stands_after_a_win():
    game = table("three", "northman+shaggydog-low", cards=[NORTHMAN]).attack("power", "three")
    assert game.play("use shaggydog-low")["shaggydog-low"].kneeling
    game.defend("northman")
    assert (game.results, game["shaggydog-low"].kneeling) == ([(1, 1, 2)], False)


def test_jojen_reed_claims_power_for_each_named_card_discarded():
    game = marshalling("jojen-reed well", side(deck="one two one one"))
    game.play("use jojen-reed", "choose one@1", "seat 1")
    assert (game["jojen-reed"].power, game.rival.discard) == (2, ["one", "two", "one"])


def test_summer_low_is_cheaper_with_bran_and_shields_him():
    mine = side(hand="summer-low", gold=5, house="stark")
    assert [price(marshalling(mine, other), "summer-low") for other in ("", "bran-stark-low")] == [
        3,
        1,
    ]
    snare = spell('{ do = "kneel" }', 'target = "character"; ')
    game = table(side("one", hand="spell"), "summer-low bran-stark-low", cards=[snare])
    assert choices(game.play("play spell")) == ["one", "summer-low"]


def test_bran_stark_low_stakes_his_life_on_intrigue():
    assert table("one", "bran-stark-low").attack("intrigue", "one").rival.dead == ["bran-stark-low"]
    game = table("one", "bran-stark-low two").attack("intrigue", "one").defend("two")
    assert game.play("use bran-stark-low")["bran-stark-low"].power == 5


def test_deepwood_mercenary_strips_another_participant():
    game = table("one+bauble two+knighted", "deepwood-mercenary+court-advisor").attack(
        "power", "one"
    )
    assert game.defend("deepwood-mercenary").play("use deepwood-mercenary").me.discard == ["bauble"]


def test_host_of_the_bear_leaves_at_low_initiative():
    assert table("host-of-the-bear").me.discard == ["host-of-the-bear"]
    assert table(side("host-of-the-bear", plot="the-red-wedding")).me.discard == []


def test_king_robbs_companions_take_influence_for_gold():
    army = "king-robbs-companions"
    game = marshalling(side("well well", hand=army, gold=3, house="stark")).play(f"marshal {army}")
    assert game.moves == ["pay 1", "pay 2", "pay 3"]
    game.play("pay 1")
    assert (game.me.gold, game.me.influence, game.me.play[-1]) == (2, 0, army)
    assert marshalling(side("well", hand=army, gold=2, house="stark")).moves == ["done"]


def test_mole_town_brothel_stands_a_defender_until_wildlings_prevail():
    game = table("one", "two well mole-town-brothel").attack("power", "one").defend("two")
    assert not game.play("use mole-town-brothel")["two"].kneeling
    assert table("mole-town-brothel", "mag-the-mighty").me.discard == ["mole-town-brothel"]
    assert table("mole-town-brothel denys-mallister", "mag-the-mighty").me.discard == []


def test_they_shall_not_cross_saves_a_location_and_stays_as_a_boon():
    raid = spell('{ do = "discard", cards = "location" }')
    game = table(
        side(hand="spell"),
        side("hut northman", hand="they-shall-not-cross"),
        cards=[raid, NORTHMAN],
    )
    game.play("play spell", "play they-shall-not-cross")
    assert (game.rival.discard, game["northman"].strength) == ([], 4)


def test_catelyn_stark_low_is_not_offered_if_she_cannot_enter_play():
    rival = side(hand="catelyn-stark-low", dead="catelyn-stark-low")
    assert not offered(table("two", rival).attack("power", "two"), "use catelyn-stark-low")
