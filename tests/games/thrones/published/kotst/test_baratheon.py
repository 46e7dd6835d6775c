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


def test_renly_baratheon_kotst_lowers_costs_as_the_only_baratheon_king():
    mine = side("renly-baratheon-kotst", hand="melisandre varys", gold=9, house="baratheon")
    assert (price(marshalling(mine), "melisandre"), price(marshalling(mine), "varys")) == (3, 3)
    assert price(marshalling(mine, "robert-baratheon-kotse"), "melisandre") == 4


def test_stannis_baratheon_kotst_stops_extra_draws_as_the_only_baratheon_king():
    assert not offered(
        table("stannis-baratheon-kotst", "house-dayne-skirmisher"), "use house-dayne-skirmisher"
    )
    assert offered(
        table("stannis-baratheon-kotst robert-baratheon-kotse", "house-dayne-skirmisher"),
        "use house-dayne-skirmisher",
    )


def test_ser_emmon_cuy_kotst_and_ser_guyard_morrigen_kotst_serve_your_lords():
    game = table("ser-emmon-cuy-kotst ser-guyard-morrigen-kotst robert-baratheon melisandre")
    lord, other = game["robert-baratheon"], game["melisandre"]
    assert (lord.strength, "stealth" in lord.keywords, "stealth" in other.keywords) == (
        4,
        True,
        False,
    )


def test_ser_parmen_crane_kotst_lets_your_lords_save_themselves():
    game = table("five", "ser-parmen-crane-kotst* robert-baratheon* well").attack(
        "military", "five"
    )
    game.play("kill robert-baratheon", "use robert-baratheon 4").settle()
    assert (game.rival.dead, game["well"].kneeling) == ([], True)


def test_salladhor_saan_kotst_discards_a_location():
    assert marshalling("salladhor-saan-kotst", "hut one").play(
        "use salladhor-saan-kotst"
    ).rival.play == ["one"]


def test_ser_cortnay_penrose_is_at_his_best_in_power_challenges():
    for kind, strength in (("power", 5), ("military", 3)):
        game = table("ser-cortnay-penrose").attack(kind, "ser-cortnay-penrose")
        assert (game.results, game.asked[1] == "stand") == ([(0, strength, 0)], kind == "power")


def test_marya_seaworth_stands_a_character():
    game = table("marya-seaworth five*").play("use marya-seaworth", "choose five")
    assert (game["five"].kneeling, game["marya-seaworth"].kneeling) == (False, True)


def test_bearer_of_the_light_lowers_the_cost_of_an_asshai():
    game = marshalling(
        side("bearer-of-the-light", hand="melisandre varys", gold=9, house="baratheon")
    )
    game.play("use bearer-of-the-light")
    assert (price(game, "melisandre"), price(game, "varys")) == (3, 3)


def test_asshai_initiate_moves_a_dead_character_to_the_discard_pile():
    game = table("asshai-initiate", side(dead="one hut")).play("use asshai-initiate")
    assert (game.rival.dead, game.rival.discard, len(game.me.discard)) == (["hut"], ["one"], 2)


def test_knights_of_the_storm_make_you_the_first_player():
    game = marshalling("one", side("two", hand="knights-of-the-storm", gold=9))
    game.play("done", "marshal knights-of-the-storm", "use knights-of-the-storm")
    assert game.until("challenge").asked[0] == 1


@pytest.mark.parametrize(("pile", "number"), [("discard", 1), ("dead", 2)])
def test_lost_captain_returns_after_a_great_power_win(pile, number):
    mine, move = side("four three", **{pile: "lost-captain"}), f"use lost-captain {number}"
    assert table(mine).attack("power", "four").play(move).me.hand == ["lost-captain"]
    assert not offered(table(mine).attack("power", "three"), move)


def test_smugglers_cove_helps_in_power_challenges_only():
    game = table("one smugglers-cove").attack("power", "one").play("use smugglers-cove")
    assert (game["one"].strength, game["one"].keywords) == (3, ["stealth"])
    assert not offered(table("one smugglers-cove").attack("intrigue", "one"), "use smugglers-cove")


def test_obey_the_king_stands_or_kneels_a_character_with_power():
    mine = side("one*:1 three*", hand="obey-the-king")
    assert not table(mine, "two:1").play("play obey-the-king", "choose one")["one"].kneeling
    assert table(mine, "two:1").play("play obey-the-king", "choose two")["two"].kneeling


STAG = character("stag", 2, house="baratheon", unique=True, cost=2, traits="Asshai")


def test_robert_baratheon_kotst_gives_a_second_power_challenge_as_the_only_king_of_his_house():
    for rival, count in (("viserys-targaryen-kotse", 2), ("robert-baratheon-kotse", 1)):
        assert table("robert-baratheon-kotst", rival).me.challenges_left.count("power") == count


def test_maester_pylos_empties_shadows_when_he_attacks_alone():
    sides = "maester-pylos one", side(shadows="sister-of-truth")
    game = table(*sides).attack("intrigue", "maester-pylos").play("use maester-pylos")
    assert game.rival.discard == ["sister-of-truth"]
    assert not offered(table(*sides).attack("intrigue", "maester-pylos one"), "use maester-pylos")


def test_veteran_knight_takes_war_crests_from_those_he_fights():
    game = table("house-dayne-reserves", side("veteran-knight", hand="boon"))
    assert game.attack("military", "house-dayne-reserves")["house-dayne-reserves"].crests == ["war"]
    game.defend("veteran-knight")
    assert (game["house-dayne-reserves"].crests, game["veteran-knight"].crests) == ([], ["war"])


def test_sister_of_truth_returns_a_card_to_shadows():
    game = table(side(shadows="sister-of-truth", gold=1, house="baratheon"), "meera-reed one")
    game.play("reveal sister-of-truth", "use sister-of-truth", "choose meera-reed").settle()
    assert game.rival.shadows == ["meera-reed"]


def test_stanniss_cavalry_has_renown_beside_the_watch():
    for rival in ("one", "denys-mallister"):
        keywords = table("stanniss-cavalry", rival)["stanniss-cavalry"].keywords
        assert ("renown" in keywords) == (rival != "one")


def test_ruby_of_rhllor_wards_off_events_and_draws():
    game = table("stag+ruby-of-rhllor", side(hand="nightmares"), cards=[STAG])
    assert not offered(game, "play nightmares")
    assert game.attack("intrigue", "stag").play("use ruby-of-rhllor").me.hand == ["filler"]


def test_accepted_destiny_counts_the_power_on_your_house():
    assert table(side("one:2+accepted-destiny", power=3))["one"].strength == 4


def test_crown_of_azor_ahai_turns_summer_to_winter_by_kneeling():
    game = table("stag+crown-of-azor-ahai", cards=[STAG])
    assert game.view()["season"] == "summer"
    assert game.play("use crown-of-azor-ahai").view()["season"] == "winter"


def test_the_stormlands_make_a_power_struggle_or_sharpen_one():
    game = table("the-stormlands one+the-art-of-diplomacy", side(power=5))
    assert (game["one"].strength, game.attack("power", "one").rival.power) == (5, 4)
    game = table(side("the-stormlands one", plot="an-empty-throne"), side(power=5))
    assert game.attack("power", "one").rival.power == 3


def test_sallas_escort_ship_moves_strength_between_two_characters():
    game = table("sallas-escort-ship one", "five").play("use sallas-escort-ship", "choose five")
    assert (game["five"].strength, game["one"].strength) == (4, 2)


def test_pyre_of_the_false_gods_recovers_events_and_buries_them():
    game = marshalling(side("pyre-of-the-false-gods", discard="boon", gold=2))
    game.play("use pyre-of-the-false-gods", "play boon")
    assert (game.me.gold, game.me.discard, game.me.deck_size, game.me.known_top) == (1, [], 11, [])


def test_storms_end_may_give_dominance_to_two_characters():
    for answer, powers in (("yes", (2, 0)), ("no", (1, 1))):
        game = dominance("storms-end stag veteran-knight", cards=[STAG]).play(answer)
        assert (game.me.power, game.me.house_power) == powers


def test_bound_by_blood_swaps_for_another_of_the_same_cost():
    mine = side("stag", hand="bound-by-blood stag veteran-knight stanniss-cavalry")
    game = table(mine, cards=[STAG]).play("play bound-by-blood")
    assert game.moves == ["choose veteran-knight"]
    assert game.play("choose veteran-knight").me.play == ["veteran-knight"]


def test_direct_assault_takes_a_location_in_place_of_claim():
    game = table(side("one", hand="direct-assault"), "hut dorne two*").attack("military", "one")
    game.play("play direct-assault")
    assert (game.results, game.me.play, game.rival.dead) == ([(0, 3, 0)], ["one", "hut"], [])


@pytest.mark.parametrize("which", [1, 2])
def test_dark_prophecy_discards_one_of_five_and_orders_the_rest(which):
    sides = side("one", hand="dark-prophecy"), side(deck="one two three four five")
    game = dominance(*sides) if which == 1 else table(*sides).attack("power", "one")
    game.play(f"play dark-prophecy {which}")
    game.play(*(f"choose {name}@1" for name in ("three", "one", "two", "four", "five")))
    assert game.rival.discard == ["three"]
    assert game.view(0)["players"][1]["known_top"] == ["five", "four", "two", "one"]


def test_see_who_is_stronger_raises_a_knight_or_an_army():
    mine = side(
        "well well",
        hand="see-who-is-stronger",
        dead="veteran-knight one",
        discard="stanniss-cavalry",
    )
    game = table(mine).play("play see-who-is-stronger", "spend well")
    assert choices(game) == ["stanniss-cavalry", "veteran-knight"]
    assert game.play("choose veteran-knight").me.play[-1] == "veteran-knight"


def test_renly_baratheon_kotst_must_be_a_king_himself():
    depose = spell('{ do = "modify", cards = "character", loses_traits = "King" }')
    mine = side("renly-baratheon-kotst", hand="spell stag", gold=5, house="baratheon")
    game = marshalling(mine, cards=[depose, STAG])
    assert (price(game, "stag"), price(game.play("play spell"), "stag")) == (1, 2)


def test_stannis_baratheon_kotst_must_be_a_king_himself():
    depose = spell('{ do = "modify", cards = "character", loses_traits = "King" }')
    game = table(
        side("stannis-baratheon-kotst house-dayne-skirmisher", hand="spell"), cards=[depose]
    )
    assert offered(game.play("play spell"), "use house-dayne-skirmisher")


def test_obey_the_king_has_its_target_before_cancels():
    rival = side("hodor:1", hand="fear-cuts-deeper-than-swords")
    game = table(side(hand="obey-the-king"), rival)
    assert not game.play("play obey-the-king", "play fear-cuts-deeper-than-swords")[
        "hodor"
    ].kneeling


def test_direct_assault_follows_a_claim_that_is_turned_aside():
    game = table(side("one", hand="direct-assault"), side("well", hand="red-vengeance"), "hut")
    game.attack("military", "one").play("play direct-assault", "play red-vengeance", "seat 2")
    assert (game.me.play, game.rival.play) == (["one", "hut"], ["well"])
