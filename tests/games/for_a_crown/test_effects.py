import pytest

import fourcrowns
from tests.games.for_a_crown.position import LION, Position


def test_each_icon_is_its_own_choice_in_printed_order_and_must_be_applied():
    game = Position().reveal("lion highwayman")
    assert game.moves == ["rob stag", "rob swan"]
    assert game.play("rob stag").moves == ["bandit stag", "bandit swan"]
    game.play("bandit swan")
    assert game.each("rubies") == [10, 9, 10]
    assert (game.each("bandits"), game.each("coins")) == ([0, 0, 1], [1, 0, 0])


def test_gains_need_no_decision():
    game = Position().reveal("stag jeweller")
    assert (game.each("rubies"), game.each("coins")) == ([10, 11, 10], [0, 1, 0])


def test_a_level_1_card_does_one_of_its_two_effects():
    game = Position().reveal("swan cutpurse", "swan cutpurse")
    assert game.moves == ["bandit lion", "bandit stag", "gain coin"]
    game.play("gain coin", "bandit lion")
    assert (game.each("coins"), game.each("bandits")) == ([0, 0, 1], [1, 0, 0])


def test_a_portrait_jumps_occupied_spaces():
    assert Position().reveal("swan page").play("move swan right").spaces == [9, 8, 10]


def test_a_move_with_no_free_space_is_not_offered():
    game = Position(spaces=(12, 11, 1)).reveal("lion herald")
    assert game.moves == ["move lion left", "move stag left", "move swan right"]
    with pytest.raises(fourcrowns.IllegalMove, match="no free space"):
        game.play("move stag right")


def test_the_magic_die_applies_the_face_that_comes_up():
    game = Position(dice=("ruby", "rob", "coin", "bandit", "move"))
    game.reveal("lion soothsayer", "lion soothsayer", "lion hedge-witch")
    game.play("rob swan", "bandit stag", "roll", "move lion right")
    assert (game.each("rubies"), game.each("coins")) == ([11, 10, 9], [1, 0, 0])
    assert (game.each("bandits"), game.spaces) == ([0, 1, 0], [10, 8, 7])


def test_a_lone_rival_is_the_target_without_asking():
    game = Position(spaces=(9, 8)).reveal("lion highwayman")
    assert (game.each("rubies"), game.each("bandits")) == ([10, 9], [0, 1])


def test_an_effect_with_no_target_does_nothing():
    game = Position(spaces=(9, 8), rubies=(5, 0), heirloom=(0, 0))
    game.reveal("lion highwayman", "lion cutpurse")
    assert game.told("no-target") == [LION]
    assert game.moves == ["gain coin"]
    assert game.play("gain coin").match.outcome.winners == (LION,)


def test_tokens_never_run_out():
    game = Position(coins=(60, 0, 0), rubies=(30, 9, 9), bandits=(0, 25, 0))
    game.reveal("lion jeweller", "lion cutpurse").play("bandit stag")
    assert (game.each("coins")[0], game.each("rubies")[0], game.each("bandits")[1]) == (61, 31, 26)
