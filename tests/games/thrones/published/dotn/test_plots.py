from tests.games.thrones.position import character, side
from tests.games.thrones.published.cast import dominance, marshalling, revealing, table
from tests.games.thrones.published.tables import price

CHAMPION = character("champion", 2, unique=True)


def test_winter_festival_claims_more_in_winter():
    assert [
        revealing("winter-festival", "", "", season=each).me.power for each in ("summer", "winter")
    ] == [1, 2]


def test_valar_dohaeris_discards_all_who_stand_after_dominance():
    game = dominance(side("one two*", plot="valar-dohaeris"), "champion+champion", cards=[CHAMPION])
    assert (game.me.play, game.rival.play, game.rival.power) == (["two"], [], 1)


def test_the_minstrels_muse_adds_three_for_dominance():
    assert dominance(side("one", plot="the-minstrels-muse")).me.power == 4
    assert dominance(side(plot="the-minstrels-muse"), "one").me.power == 0


def test_fear_of_winter_counts_a_card_put_into_shadows_but_not_one_brought_out():
    mine = side(hand="meera-reed one boon", shadows="varys", gold=9, plot="fear-of-winter")
    game = marshalling(mine, side(hand="one two")).play("reveal varys", "marshal meera-reed")
    assert game.until("marshal").moves == ["done"]
    assert game.play("done", "marshal one").moves == ["done"]


def test_fear_of_winter_counts_a_replacement_and_holds_until_the_next_plot():
    game = table(side("one", plot="fear-of-winter"), side(hand="darkstar-pots darkstar-pots"))
    game.attack("intrigue", "one")
    assert (game.rival.play, game.rival.discard) == (["darkstar-pots"], ["darkstar-pots"])
    game = table(side(hand="boon boon", plot="fear-of-winter")).play("play boon")
    while game.asked[1] != "plot":
        assert "play boon" not in game.moves
        game.play(game.moves[-1])
    assert "play boon" in game.play("plot lull", "plot lull", "seat 0").moves


def test_at_the_wall_counts_as_an_agenda_of_the_north():
    game = marshalling(
        side(hand="the-wildling-horde", plot="at-the-wall", agenda="the-free-folk", gold=9)
    )
    assert price(game, "the-wildling-horde") == 5


def test_the_songs_of_bael_the_bard_gives_a_trait_until_the_next_plot():
    game = revealing(
        "the-songs-of-bael-the-bard", side("one a-noble", agenda="the-last-giants"), ""
    )
    game.play(
        next(o["move"] for o in game.view(0)["prompt"]["options"] if o["label"] == "Wildling")
    )
    assert game.until("plot")["one"].strength == 2
    assert game.play("plot calm", "plot calm")["one"].strength == 1
