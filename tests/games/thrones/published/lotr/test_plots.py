from tests.games.thrones.position import side
from tests.games.thrones.published.tables import dominance, revealing, table


def test_frey_hospitality_kills_for_the_loser_of_an_intrigue_challenge():
    game = table(side("one two", plot="frey-hospitality"), "five*").attack("power", "two")
    assert game.rival.dead == []
    assert game.attack("intrigue", "one").rival.dead == ["five"]


def test_all_the_gold_in_casterly_rock_counts_your_lannister_locations():
    assert (
        table(
            side("casterly-rock coin-mint hut", plot="all-the-gold-in-casterly-rock"), "coin-mint"
        ).me.income
        == 5
    )


def test_breaking_and_entering_gives_the_winner_a_discarded_location():
    game = (
        table("one", side(hand="hut", plot="breaking-and-entering"))
        .attack("intrigue", "one")
        .play("yes")
    )
    assert (game.me.play, game.rival.discard) == (["one", "hut"], [])
    assert table("one", side(hand="two", plot="breaking-and-entering")).attack(
        "intrigue", "one"
    ).rival.discard == ["two"]


def test_the_art_of_seduction_holds_an_opponent_to_their_plot_for_one_round():
    game = revealing("the-art-of-seduction war", "", "").until("plot").play("plot calm", "seat 0")
    assert (game.me.plot, game.rival.plot) == ("calm", "war")
    assert game.until("plot").play("plot calm").rival.plot == "calm"


def test_game_of_thrones_keeps_your_characters_standing_in_intrigue():
    game = table(side("one", plot="game-of-thrones"), "two").attack("intrigue", "one").defend("two")
    assert (game["one"].kneeling, game["two"].kneeling) == (False, True)
    assert game.attack("power", "one")["one"].kneeling


def test_edict_of_the_rock_skips_standing_only_if_you_win_dominance():
    for gold, kneeling in ((1, True), (0, False)):
        assert (
            dominance(side(plot="edict-of-the-rock", gold=gold), "one*")
            .until("plot")["one"]
            .kneeling
            == kneeling
        )


def test_shadows_and_spiders_wants_an_intrigue_win_first():
    game = table("one two", side(plot="shadows-and-spiders")).until("challenge")
    assert game.moves == ["challenge intrigue 1", "done"]
    assert game.attack("intrigue", "one").moves == [
        "challenge military 1",
        "challenge power 1",
        "done",
    ]
