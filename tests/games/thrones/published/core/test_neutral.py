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


def test_benjen_stark_dying_shuffles_the_dead_back_but_not_him():
    game = table(side("five", dead="one"), side("benjen-stark*", dead="two three"))
    game.attack("military", "five").until("challenge")
    assert (game.me.dead, game.rival.dead) == ([], ["benjen-stark"])
    assert (game.me.deck_size, game.rival.deck_size) == (11, 12)


def test_jon_snow_and_ghost_shield_each_other_from_events():
    assert "play distraction" not in marshalling(side(hand="distraction"), "jon-snow ghost").moves
    assert "play distraction" in marshalling(side(hand="distraction"), "jon-snow").moves


@pytest.mark.parametrize(
    ("attacker", "claims"), [("jon-snow", True), ("ghost", True), ("one", False)]
)
def test_jon_snow_claims_for_his_wins_and_ghosts(attacker, claims):
    game = table("jon-snow ghost one").attack("military", attacker)
    assert offered(game, "use jon-snow") == claims
    if claims:
        assert game.play("use jon-snow")["jon-snow"].power == 1


@pytest.mark.parametrize("saver", ["ghost", "maester-aemon"])
def test_the_nights_watch_is_saved(saver):
    game = revealing("valar-morghulis", f"{saver} benjen-stark one", "").play(f"use {saver}")
    if game.asked[1] == "subject":
        game.play("choose benjen-stark")
    assert game.settle().me.play == ["benjen-stark"]


def test_littlefinger_is_as_strong_as_your_pool():
    assert table(side("littlefinger", gold=4), side(gold=1))["littlefinger"].strength == 7


def test_varys_borrows_a_plot_deck_for_the_round_of_a_melee():
    assert not offered(revealing("lull", "varys", ""), "use varys")
    sides = side("varys bran-stark", plots="lull calm"), side(plots="lull rich war"), side()
    game = table(*sides, phase="plot").play("plot lull", "plot lull", "plot lull", "seat 0")
    game.play("title crown-regent", "title master-of-coin", "title master-of-laws")
    game.play("use varys", "seat 1")
    assert (game.me.plots, game.rival.plots) == (["rich", "war"], ["calm"])
    game.play("use bran-stark", "plot rich@1").until("first-player")
    assert (game.me.plot, game.rival.plot) == ("calm", "war")
    game.play("seat 0")  # used plots go back once the last has taken effect
    assert (game.me.plots, game.rival.plots) == (["lull", "quiet"], ["lull", "quiet", "rich"])


def test_ser_barristan_selmy_shuffles_every_discard_back():
    game = marshalling(side(hand="ser-barristan-selmy", gold=4, discard="one"), side(discard="two"))
    game.play("marshal ser-barristan-selmy")
    assert [(each.discard, each.deck_size) for each in (game.me, game.rival)] == [([], 11)] * 2


@pytest.mark.parametrize(("knight", "power"), [("knight-of-flowers", 1), ("knight-of-flowers*", 0)])
def test_the_knight_of_flowers_claims_if_standing(knight, power):
    assert dominance(knight)["knight-of-flowers"].power == power


@pytest.mark.parametrize(("which", "kind"), [(1, "military"), (2, "intrigue"), (3, "power")])
def test_magister_illyrio_is_paid_for_the_named_challenge_whoever_it_is_against(which, kind):
    game = table(side("one two", gold=1), "magister-illyrio", "")
    game.play(f"use magister-illyrio {which}", "seat 0")
    game.attack("power" if kind == "military" else "military", "one", target=2)
    assert game.me.gold == 1
    game.attack(kind, "two", target=2)
    assert [game.player(seat).gold for seat in range(3)] == [0, 1, 0]
    assert game.until("plot").view()["lasting"] == []


def test_shae_kneels_a_character_of_a_player_who_is_ahead():
    game = table(side("shae", power=1), side("five", power=1), side("four", power=2))
    assert (game.play("use shae")["four"].kneeling, game["five"].kneeling) == (True, False)


def test_lordship_makes_a_lord_who_counts_for_more_in_dominance():
    game = table("ghost+lordship+bodyguard", "five")
    assert (game["ghost"].icons, game["ghost"].strength, game.me.discard) == (
        ["military", "power"],
        3,
        [],
    )
    assert "Red won dominance with 7." in game.until("plot").log()


@pytest.mark.parametrize("attachment", ["lordship", "bodyguard"])
def test_a_character_takes_only_one(attachment):
    game = marshalling(side("sansa-stark", hand=f"{attachment} {attachment}", gold=2))
    game.play(f"marshal {attachment}").settle()
    assert (game.me.play, game.moves) == (["sansa-stark", attachment], ["done"])


def test_bodyguard_saves_a_lord_or_lady():
    game = table("five", "sansa-stark+bodyguard").attack("military", "five").play("use bodyguard")
    assert (game.rival.play, game.rival.discard) == (["sansa-stark"], ["bodyguard"])
    assert marshalling(side("one", hand="bodyguard")).moves == ["done"]


def test_milk_of_the_poppy_blanks_all_but_traits():
    game = table(side("littlefinger+milk-of-the-poppy+bodyguard", gold=2))
    assert (game["littlefinger"].strength, game["littlefinger"].keywords) == (3, [])
    assert (game.me.income, game.me.discard) == (0, [])


def test_distraction_kneels_a_soldier():
    game = marshalling(side(hand="distraction"), "ghost shae").play("play distraction")
    assert (game["ghost"].kneeling, game["shae"].kneeling) == (True, False)


def test_winter_is_coming_raises_every_stark_players_claim_once_a_round():
    me = side("five", hand="winter-is-coming winter-is-coming", house="stark")
    game = table(me, side("one", power=5), side(house="stark")).attack("power", "five")
    game.play("play winter-is-coming")
    assert [game.player(seat).claim for seat in range(3)] == [2, 1, 2]
    assert not offered(game, "play winter-is-coming")
    assert (game.defend().rival.power, game.me.claim) == (3, 1)


def test_kings_in_the_north():
    game = dominance(side("hodor lady five", hand="kings-in-the-north")).play(
        "play kings-in-the-north"
    )
    assert [game[each].power for each in ("hodor", "lady", "five")] == [1, 1, 0]


def test_lethal_counterattack_kills_every_military_attacker():
    def attacked(kind):
        return table("five four one", side("hodor lady", hand="lethal-counterattack")).attack(
            kind, "five four"
        )

    assert attacked("military").play("play lethal-counterattack").me.dead == ["five", "four"]
    assert not offered(attacked("power"), "play lethal-counterattack")


def test_i_never_bet_against_my_family_lowers_a_claim_by_what_is_paid():
    bet = "i-never-bet-against-my-family"
    game = table(side("five", plot="war"), side("the-hound", hand=bet, gold=3, power=5))
    game.attack("power", "five").play(f"play {bet}", "pay 1")
    assert (game.rival.power, game.rival.gold, game["the-hound"].kneeling) == (4, 2, True)


@pytest.mark.parametrize(("defender", "drawn"), [("five", 2), ("littlefinger", 0)])
def test_insidious_ways_draws_if_the_challenge_is_won(defender, drawn):
    game = table(side("cersei-lannister", hand="insidious-ways"), side(defender, gold=3))
    game.attack("power", "cersei-lannister").defend(defender).play("play insidious-ways")
    assert (game["cersei-lannister"].strength, game.me.hand_size) == (5, drawn)


def test_a_lannister_pays_his_debts():
    debts = "a-lannister-pays-his-debts"
    game = (
        table("five four", side("the-hound", hand=debts))
        .attack("power", "five")
        .play(f"play {debts}")
    )
    assert (game.me.dead, game["the-hound"].kneeling) == (["five"], True)


def test_muster_kneels_a_knight_to_fetch_one():
    game = marshalling(side("bronn", hand="muster", deck="one knight-of-flowers")).play(
        "play muster"
    )
    assert game.moves == ["choose knight-of-flowers"]
    assert (game.play(*game.moves).me.hand, game["bronn"].kneeling) == (["knight-of-flowers"], True)


def test_retreat_brings_a_killed_unique_home():
    game = (
        table("five", side("shae", hand="retreat")).attack("military", "five").play("play retreat")
    )
    assert (game.rival.hand, game.rival.dead) == (["shae"], [])
    game = table("five", side("one*", hand="retreat")).attack("military", "five")
    assert not offered(game, "play retreat")


def test_support_of_the_kingdom_takes_a_producing_location():
    game = table(side("one", hand="support-of-the-kingdom"), "hut well great-keep").attack(
        "power", "one"
    )
    assert choices(game.play("play support-of-the-kingdom")) == ["great-keep", "well"]
    assert game.play("choose great-keep").me.income == 1


def test_dance_with_dragons():
    game = table(side("well", hand="dance-with-dragons", deck="one drogon")).play(
        "play dance-with-dragons"
    )
    assert game.moves == ["choose drogon"]
    assert game.play("choose drogon").me.known_hand == ["drogon"]


@pytest.mark.parametrize(("attacker", "works"), [("four", True), ("three", False)])
def test_seductive_promise_needs_a_win_by_four(attacker, works):
    game = table(side(attacker, hand="seductive-promise"), "five* shae").attack("power", attacker)
    assert offered(game, "play seductive-promise") == works
    if works:
        assert game.play("play seductive-promise").rival.play == ["shae"]


def test_westeros_bleeds_discards_every_character():
    game = dominance(side("one well well", hand="westeros-bleeds"), "two hut").play(
        "play westeros-bleeds"
    )
    assert (game.me.play, game.rival.play, game.rival.discard) == (["well"] * 2, ["hut"], ["two"])


def test_distinct_mastery_stands_a_character_with_a_crest():
    game = table(side("varys* five*", hand="distinct-mastery")).play("play distinct-mastery")
    assert (game["varys"].kneeling, game["five"].kneeling) == (False, True)
