import pytest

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


def test_ice_kills_another_participant():
    game = table("hodor robb-stark+ice", "five four three")
    assert "use ice" not in game.moves
    game.attack("power", "robb-stark").defend("five four").play("use ice")
    assert choices(game) == ["five", "four"]
    game.play("choose five").settle()
    assert (game.rival.dead, game.me.discard) == (["five"], ["ice"])


def test_nymeria_saves_her_host_and_favours_arya():
    game = table("five", "arya-stark+nymeria")
    assert (game["arya-stark"].strength, game["arya-stark"].keywords) == (3, ["stealth"])
    game.attack("military", "five").defend().play("use nymeria").settle()
    assert (game.rival.dead, game["nymeria"].kneeling) == ([], True)
    assert table("sansa-stark+nymeria")["sansa-stark"].strength == 2


@pytest.mark.parametrize(
    ("host", "strength", "keywords"), [("bran-stark", 3, ["stealth"]), ("sansa-stark", 4, [])]
)
def test_summer_arms_its_host_and_hides_bran(host, strength, keywords):
    piece = table(f"{host}+summer")[host]
    assert (piece.strength, piece.keywords, piece.icons[0]) == (strength, keywords, "military")


def test_ser_rodrik_cassel_defends_standing_and_stronger():
    game = table("three", "ser-rodrik-cassel").attack("power", "three")
    game.defend("ser-rodrik-cassel")
    assert game.results == [(1, 3, 4)]
    assert (game["ser-rodrik-cassel"].kneeling, game["ser-rodrik-cassel"].strength) == (False, 2)


def test_eddard_stark_enters_with_a_power():
    game = marshalling(side(hand="eddard-stark", gold=4, house="stark"))
    assert game.play("marshal eddard-stark")["eddard-stark"].power == 1


def test_catelyn_stark_discounts_a_participant():
    game = table("five one", "catelyn-stark").attack("power", "five one").defend("catelyn-stark")
    assert game.play("use catelyn-stark", "choose five").results == [(1, 1, 3)]


@pytest.mark.parametrize(
    ("victim", "keyword"), [("jhogo", "stealth"), ("robert-baratheon", "renown")]
)
def test_arya_stark_borrows_a_keyword(victim, keyword):
    game = table("arya-stark well", f"{victim} one").play("use arya-stark")
    assert (game["arya-stark"].keywords, game[victim].keywords) == ([keyword], [])
    assert game["well"].kneeling


def test_robb_stark_kills_after_a_military_win_only():
    game = table(side("robb-stark", plot="calm"), "five* four*").attack("military", "robb-stark")
    assert game.play("use robb-stark", "choose five").settle().rival.dead == ["five"]
    game = table("robb-stark", "five*").attack("power", "robb-stark")
    assert not offered(game, "use robb-stark")


def test_sansa_stark_lets_whoever_played_the_attachment_draw():
    game = marshalling(side(hand="bauble"), "sansa-stark")
    game.play("marshal bauble", "use sansa-stark")
    assert game.asked == (0, "may")
    assert (game.play("yes").me.hand, game.rival.hand) == (["filler"], [])


@pytest.mark.parametrize(("way", "result"), [("option 1", (0, 5, 0)), ("option 2", (2, 2, 3))])
def test_greatjon_umber_joins_either_side_of_anybodys_challenge(way, result):
    game = table("two", "greatjon-umber", "").attack("power", "two", target=2)
    assert game.play("use greatjon-umber", way).results == [result]


def test_greatjon_umber_stays_out_of_intrigue():
    game = table("two", "greatjon-umber").attack("intrigue", "two")
    assert not offered(game, "use greatjon-umber")


def test_shaggydog_needs_a_stark_lord_of_his_own():
    alone, led = table("shaggydog varys", "robb-stark"), table("shaggydog robb-stark")
    assert (alone["shaggydog"].strength, led["shaggydog"].strength) == (1, 4)
    assert set(led["shaggydog"].keywords) - set(alone["shaggydog"].keywords) == {"immune_to_events"}


def test_hodor_cannot_attack_or_be_bypassed():
    assert table("hodor").moves == ["done"]
    game = table("jhogo", "hodor one").attack("military", "jhogo")
    assert game.moves == ["bypass one", "done"]


def test_bran_stark_changes_the_plot():
    game = revealing("lull", "bran-stark", "").play("use bran-stark", "plot calm")
    assert game.me.plot == "calm"
    assert game["bran-stark"].kneeling


@pytest.mark.parametrize(
    ("wolf", "stark", "cost"), [("grey-wind", "robb-stark", 4), ("lady", "sansa-stark", 2)]
)
def test_a_direwolf_is_cheaper_with_its_stark_anywhere_in_play(wolf, stark, cost):
    def cost_against(rival):
        return price(marshalling(side(hand=wolf, gold=9, house="stark"), rival), wolf)

    assert (cost_against(""), cost_against(stark)) == (cost, cost - 2)


def test_lady_strengthens_sansa():
    sansa = table("lady sansa-stark")["sansa-stark"]
    assert (sansa.strength, sansa.keywords) == (3, ["renown"])


def test_kennel_master_counts_direwolves_and_flees_with_three():
    game = table("five ghost*", "kennel-master* lady* shaggydog* direwolf-pup*")
    assert game["kennel-master"].strength == 6
    game.attack("military", "five").play("kill kennel-master", "use kennel-master").settle()
    assert game.rival.hand == ["kennel-master"]
    game = table("five ghost*", "kennel-master* lady* shaggydog*").attack("military", "five")
    assert not offered(game.play("kill kennel-master"), "use kennel-master")


def test_trident_reinforcements_return_from_among_three_dead_characters():
    game = dominance(side(dead="trident-reinforcements one two"))
    assert game.play("use trident-reinforcements").me.hand == ["trident-reinforcements"]
    game = dominance(side(dead="trident-reinforcements one forever-burning"))
    assert not offered(game, "use trident-reinforcements")


def test_winterfell_reserves_put_a_top_discard_on_its_deck():
    game = table(
        side("one", discard="two three"), side("winterfell-reserves", gold=1, discard="hut")
    )
    game.attack("power", "one").defend("winterfell-reserves").play("use winterfell-reserves")
    assert choices(game) == ["hut", "three@0"]
    assert (game.play("choose three@0").me.known_top, game.rival.gold) == (["three"], 0)


def test_winterfell_kennels_fetch_a_direwolf():
    game = table(side("winterfell-kennels", gold=1, deck="one nymeria lady"))
    assert choices(game.play("use winterfell-kennels")) == ["lady", "nymeria"]
    assert (game.play("choose lady").me.known_hand, game.me.gold) == (["lady"], 0)


def test_winterfell_castle_strengthens_your_starks():
    game = table("winterfell-castle sansa-stark two", "arya-stark")
    assert [game[each].strength for each in ("sansa-stark", "two", "arya-stark")] == [3, 2, 2]


def test_bran_the_builders_legacy_builds_a_cheap_location():
    me = side(hand="bran-the-builders-legacy", gold=3, deck="godswood winterfell-castle hut")
    game = dominance(me).play("play bran-the-builders-legacy")
    assert choices(game) == ["godswood", "hut"]
    assert (game.play("choose godswood").me.play, game.me.gold) == (["godswood"], 0)


@pytest.mark.parametrize(("way", "knelt"), [("option 1", "well"), ("option 2", "robb-stark")])
def test_guilty_kills_a_non_stark_for_influence_or_a_noble(way, knelt):
    game = dominance(
        side("robb-stark well crossroads", hand="guilty forever-burning"), "hodor five"
    )
    game.play("play guilty", way)
    assert (game.rival.dead, game[knelt].kneeling) == (["five"], True)
