from tests.games.thrones.position import side
from tests.games.thrones.published.cast import revealing, table
from tests.games.thrones.published.tables import choices


def test_into_the_lists_rewards_the_strongest_who_kneels():
    for rival, answer, powers in (
        ("three", "yes", (0, 2)),
        ("two", "yes", (0, 0)),
        ("three", "no", (2, 0)),
    ):
        game = revealing("into-the-lists", "two a-army only-power", rival).play("yes", answer)
        assert ((game.me.power, game.rival.power), game["two"].kneeling) == (powers, True)


def test_the_first_snow_of_winter_sends_cheap_characters_home_at_the_first_challenge():
    me = side("the-stark the-martell a-knight", hand="do-recruit", plot="the-first-snow-of-winter")
    game = table(me, "five").attack("power", "the-stark")
    assert (sorted(game.me.hand), game.rival.hand) == (["a-knight", "do-recruit"], ["five"])
    assert (
        "a-knight"
        in game.play("play do-recruit", "choose a-knight").attack("military", "the-martell").me.play
    )


def test_called_to_court_brings_a_character_in_and_sends_one_home_for_each_player():
    game = revealing(
        "called-to-court", "five", side("one", hand="the-stark a-martell two", house="stark")
    )
    assert choices(game) == ["the-stark"]
    game.play("choose the-stark", "choose one")
    assert (game.me.play, game.rival.play) == ([], ["the-stark"])


def test_you_swore_an_oath_has_knights_joust_and_defend_standing():
    game = (
        table(side("one", plot="you-swore-an-oath"), "a-knight two")
        .attack("power", "one")
        .defend("a-knight two")
    )
    assert (game["a-knight"].keywords, game["a-knight"].kneeling, game["two"].kneeling) == (
        ["joust"],
        False,
        True,
    )


def test_twist_of_fate_lets_whoever_beats_you_choose_the_claim():
    game = table("one", side("five*", power=1, plot="twist-of-fate")).attack("power", "one")
    assert (game.asked[0], game.play("option 1").rival.dead, game.rival.power) == (0, ["five"], 1)
    assert (
        table(side("one", plot="twist-of-fate"), side(power=1)).attack("power", "one").rival.power
        == 0
    )


def test_across_the_summer_sea_keeps_you_out_of_a_melees_challenges():
    away = side("one", plot="across-the-summer-sea")
    game = table(away, "only-power", "")
    assert (game.moves, game.play("done").moves) == (["done"], ["challenge power 2", "done"])
    assert "challenge power 1" in table(away).moves


def test_the_grand_melee_counts_heads_in_challenges_only():
    game = table(side("five four", plot="the-grand-melee"), "zero two three")
    assert game.attack("power", "five").defend("zero two").settle().results == [(1, 1, 2)]
    assert game.until("plot").me.power == 1


def test_i_fight_to_win_gives_the_use_of_two_titles():
    game = revealing("i-fight-to-win", "one", "", "").play(
        "title master-of-coin", "title master-of-laws", "title hand-of-the-king"
    )
    game.play("yes", "title master-of-whispers")
    assert game.me.income == 5
    assert game.attack("intrigue", "one", 2).results == [(0, 4, 0)]
