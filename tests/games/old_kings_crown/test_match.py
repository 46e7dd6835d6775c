"""Taking a move back, and giving up as a team."""

import pytest

import fourcrowns
from fourcrowns.engine.match import Match
from fourcrowns.engine.record import Player
from fourcrowns.games.old_kings_crown.game import GAME
from tests.games.old_kings_crown.position import Position


def assert_final(game):
    assert not game.match.can_undo(0)
    with pytest.raises(fourcrowns.IllegalMove, match="cannot undo"):
        game.match.undo(0)


def test_steps_can_be_taken_back_as_far_as_the_throw():
    game = Position(rooms="c2 c3").throw(1, 2, 3, 4)
    before = game.view
    game.play("step 1 c2", "step 2 c3")
    game.match.undo(0)
    game.match.undo(0)
    assert game.view == before
    assert_final(game)


def test_a_throw_cannot_be_taken_back():
    assert_final(Position().throw(1, 2, 3, 4))


def test_an_explore_cannot_nor_the_step_before_it():
    assert_final(Position(rooms="c2").throw(1, 2, 3, 4).play("step 1 c2", "explore 2 c3"))


def test_a_draw_cannot():
    assert_final(Position(items="axe").chest("c1").throw(1, 2, 3, 4).play("search 4"))


def test_an_end_of_turn_that_drew_a_wanderer_cannot():
    game = Position(monsters="rat").put("archer", health=0)
    assert_final(game.set(game.delve, dread=4).throw(1, 2, 3, 4).play("end"))


def test_a_move_that_another_seats_move_has_followed_cannot():
    game = Position().put("archer", items="draught", health=1).throw(1, 2, 3, 4).play("end")
    assert game.match.can_undo(0)
    assert_final(game.play("use draught archer"))


def team(*bots):
    players = [Player(name=f"Player {n}", bot=bot) for n, bot in enumerate(bots)]
    return Match(GAME, GAME.prepare(len(bots)), "team", players)


@pytest.mark.parametrize("seats", [1, 2, 3, 4])
def test_the_team_gives_up_only_when_all_its_people_agree(seats):
    match = team(*[None] * seats)
    for seat in range(seats):
        assert match.outcome is None
        match.concede(seat)
    assert (match.outcome.winners, match.outcome.reason) == ((), "conceded")
    assert match.outcome.returns == (-1,) * seats
    assert fourcrowns.replay(match.record()).outcome == match.outcome


def test_a_seat_that_voted_to_give_up_plays_on_and_cannot_vote_twice():
    match = team(None, None, None)
    (seat,) = match.to_act
    match.concede(seat)
    with pytest.raises(fourcrowns.IllegalMove, match="already"):
        match.concede(seat)
    assert (match.moves(seat), match.left_to_a_bot(seat)) == (["throw"], False)


def test_bots_have_no_vote():
    match = team(None, "normal", None, "easy")
    match.concede(0)
    assert match.outcome is None
    match.concede(2)
    assert match.outcome.reason == "conceded"
