from tests.games.thrones.position import side
from tests.games.thrones.published.cast import revealing, table


def test_retaliation_makes_its_winner_choose_an_opponent():
    game = table(side(plots="retaliation calm"), "", "", phase="plot")
    game.play("plot retaliation", "plot lull", "plot lull")
    assert (game.asked, game.moves) == ((0, "first-player"), ["seat 1", "seat 2"])


def test_many_powers_long_asleep_raises_a_holy_character_of_yours():
    game = revealing("many-powers-long-asleep", side(dead="a-holy one"), side(dead="a-holy"))
    assert (game.me.play, game.rival.play) == (["a-holy"], [])


def test_stoic_resolve_leaves_only_standing_characters_to_die():
    game = table(side("five", plot="stoic-resolve"), "one two").attack("military", "five")
    assert game.defend("one").rival.dead == ["two"]


def test_bungled_orders_makes_a_loser_reveal_a_new_plot():
    game = table(side("one", plot="bungled-orders"), side(plots="war calm")).attack("power", "one")
    assert (game.play("plot war").me.plot, game.rival.plot) == ("bungled-orders", "war")


def test_relentless_persecution_kneels_all_but_unique_characters():
    game = revealing("relentless-persecution", "one the-stark", "two")
    assert [game[each].kneeling for each in ("one", "the-stark", "two")] == [True, False, True]


def test_the_prince_that_was_promised_keeps_the_best_equipped_standing():
    plot = "the-prince-that-was-promised"
    game = table(side("one+bauble two", plot=plot), "five+bauble+a-weapon")
    game.attack("power", "one two").defend("five")
    assert [game[each].kneeling for each in ("one", "two", "five")] == [True, True, False]
    game = table(side("one+bauble", plot=plot), "five")
    assert not game.attack("power", "one")["one"].kneeling
    game = table(side("one+bauble", plot=plot), "five+bauble").attack("power", "one").defend("five")
    assert (game["one"].kneeling, game["five"].kneeling) == (True, True)
