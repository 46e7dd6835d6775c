from tests.games.thrones.position import character, side
from tests.games.thrones.published.tables import revealing, table

RAVEN = character("raven", 2, traits=["Raven"], cost=2)


def test_a_song_of_summer_strengthens_your_characters_in_summer():
    game = table(side("one", plot="a-song-of-summer"), "two", season="summer")
    assert (game["one"].strength, game["two"].strength) == (2, 2)
    assert table(side("one", plot="a-song-of-summer"))["one"].strength == 1


def test_the_winds_of_winter_weaken_opponents_in_winter():
    game = table(side("one", plot="the-winds-of-winter"), "two", season="winter")
    assert (game["one"].strength, game["two"].strength) == (1, 1)
    assert table(side(plot="the-winds-of-winter"), "two")["two"].strength == 2


def test_a_time_for_ravens_finds_a_raven():
    game = revealing("a-time-for-ravens", side(deck="one raven"), "", cards=[RAVEN])
    assert game.moves == ["choose raven"]
    assert "raven" in game.play("choose raven").me.hand


def test_unconventional_warfare_buys_a_trait():
    for option, roused in (("option 1", True), ("option 2", False)):
        game = table(side("dacey-mormont", plot="unconventional-warfare", gold=1)).play(
            "use unconventional-warfare", option
        )
        assert ("intrigue" in game["dacey-mormont"].icons) == roused


def test_the_ravens_song_suspends_both_seasons():
    for season in ("summer", "winter"):
        champion = table("summers-champion", side(plot="the-ravens-song"), season=season)[
            "summers-champion"
        ]
        assert (champion.strength, champion.keywords) == (4, [])


def test_the_tides_of_war_turn_after_a_win_in_either_season():
    me = side("one", plot="the-tides-of-war", plots="lull war")
    assert table(me, season="winter").attack("power", "one").play("plot war").me.plot == "war"
    assert table(me).attack("power", "one").asked == (0, "challenge")


def test_desolate_passage_lets_one_attack_and_one_defend():
    game = table(side("one two", plot="desolate-passage"), "three four").play(
        "challenge power 1", "attack one"
    )
    assert game.moves == ["done"]
    assert game.play("done", "defend three").moves == ["done"]
