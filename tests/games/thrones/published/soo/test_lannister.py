from tests.games.thrones.position import side
from tests.games.thrones.published.cast import dominance, marshalling, table
from tests.games.thrones.published.tables import offered


def test_deep_den_passes_on_the_first_turn_at_challenges():
    assert table("deep-den").play("use deep-den").asked == (1, "challenge")
    assert not offered(table("", "deep-den"), "use deep-den")


def test_maester_creylen_buys_a_power_whoever_wins_an_intrigue():
    game = (
        table("one two", side("maester-creylen*", gold=2))
        .attack("intrigue", "one")
        .play("use maester-creylen")
    )
    assert (game["maester-creylen"].power, game.rival.gold) == (1, 1)
    assert not offered(game.attack("power", "two"), "use maester-creylen")


def test_black_ears_remove_a_participant_if_your_hand_is_then_the_smallest():
    for hand, defence in (("one two", 0), ("one", 5)):
        game = table(side("black-ears", hand="one two"), side("five", hand=hand))
        game.attack("power", "black-ears").defend("five").play("use black-ears", "choose one")
        assert game.results[0][1:] == (4, defence)


def test_lady_genna_tries_again_after_a_failed_intrigue():
    game = table("lady-genna one", "five").attack("intrigue", "one").defend("five")
    assert "challenge intrigue 1" in game.play("use lady-genna").moves
    assert not offered(table("one", "lady-genna*").attack("intrigue", "one"), "use lady-genna")


def test_the_regents_spy_sees_the_top_of_the_losers_deck():
    game = (
        table("the-regents-spy", side(deck="five"))
        .attack("intrigue", "the-regents-spy")
        .play("use the-regents-spy")
    )
    assert [game.view(seat)["players"][1]["known_top"] for seat in (0, 1)] == [["five"], []]


def test_spidercraft_turns_a_lone_attackers_claim_into_a_chosen_discard():
    sides = "one+spidercraft two", side(hand="three four", power=1)
    game = table(*sides).attack("power", "one").play("choose four@1")
    assert (game.rival.hand, game.rival.power) == (["three"], 1)
    assert table(*sides).attack("power", "one two").rival.power == 0
    game = marshalling(side("only-power", hand="spidercraft", gold=4), "one")
    assert "marshal spidercraft" not in game.moves


def test_corrupt_contender_wins_big_and_is_discarded():
    game = (
        table("corrupt-contender")
        .attack("military", "corrupt-contender")
        .play("use corrupt-contender")
    )
    assert (game.results, game.me.discard) == ([(0, 12, 0)], ["corrupt-contender"])


def test_daven_lannister_buys_his_power_again_after_a_wide_dominance():
    game = dominance(side("daven-lannister:2", gold=3), "two").play("done", "use daven-lannister")
    assert game["daven-lannister"].power == 4
    for gold, rival in [(3, "three"), (1, "")]:
        game = dominance(side("daven-lannister:2", gold=gold), rival).play("done")
        assert not offered(game, "use daven-lannister")


def test_without_his_beard_may_replace_the_cards_that_it_shows():
    for answer, hand in [("yes", ["one", "three", "two"]), ("no", ["five"] * 3)]:
        game = table(
            side("one", hand="without-his-beard"), side(hand="five " * 4, deck="two three one")
        )
        game.attack("intrigue", "one").play("play without-his-beard", "option 3", answer)
        assert sorted(game.rival.hand) == hand
        assert not any("Three" in line for line in game.log(0))
    game = table(side("one", hand="without-his-beard"), side(hand="five five"))
    assert not offered(game.attack("power", "one"), "play without-his-beard")


def test_restrict_and_restrain_keeps_the_unchosen_out():
    game = table(side("a-learned one two", hand="restrict-and-restrain"), "three walder-frey")
    game.play("play restrict-and-restrain", "choose two", "done", "choose three", "done").until(
        "challenge"
    )
    assert game.play("challenge power 1").moves == ["attack two"]
    assert game.play("attack two", "done").defend("three").results == [(1, 2, 3)]


def test_slander_and_lies_spends_the_hosts_power():
    game = marshalling(side(hand="slander-and-lies hut", gold=1, house="lannister"), "one:3").play(
        "marshal slander-and-lies", "marshal hut"
    )
    assert (game["one"].power, game.rival.power) == (1, 1)
