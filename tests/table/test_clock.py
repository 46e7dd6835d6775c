import time

import pytest

from fourcrowns.table.commands import hosting, play, seats
from fourcrowns.table.entries import Base
from fourcrowns.table.refusals import Conflict, NotAllowed
from tests.table.seated import Seated


@pytest.fixture
def wait(monkeypatch):
    now = [1000.0]
    monkeypatch.setattr(time, "time", lambda: now[0])
    assert Base().at == 1000
    return lambda seconds: now.append(now.pop() + seconds)


@pytest.fixture
def game(wait):
    return Seated(preset="designer", options={"first_player": 0})


def discard(game):
    game.move(0, next(move for move in game.match.moves(0) if move.startswith("discard")))


def test_each_decision_has_its_minute_and_then_the_safe_move(game, wait):
    wait(59)
    assert game.do(play.time_out) == []
    assert game.seen(None)["seconds_left"] == [1, None]
    wait(1)
    game.do(play.time_out)
    assert game.match.record()["moves"] == [{"seat": 0, "move": "end", "by": "timeout"}]
    assert "A ran out of time, so the table played the safe move." in str(game.seen(1)["log"])
    assert game.seen(None)["seconds_left"] == [None, 60]


def test_at_the_deadline_exactly_one_of_the_move_and_the_time_out_counts(game, wait):
    wait(60)
    game.move(0, "end")
    assert game.do(play.time_out) == []
    wait(60)
    game.do(play.time_out)
    with pytest.raises(Conflict, match="no longer open"):
        game.do(play.move, 1, 0, "end")


def test_undoing_and_redoing_does_not_reset_the_deadline(game, wait):
    discard(game)
    for _ in range(2):
        wait(10)
        game.do(play.undo, 0, game.seen(0)["undo"])
        discard(game)
    assert game.seen(0)["seconds_left"][0] == 40


def test_a_pause_keeps_the_time_that_was_left(game, wait):
    wait(20)
    with pytest.raises(NotAllowed):
        game.do(hosting.pause, 1, True)
    game.do(hosting.pause, 0, True)
    wait(9000)
    assert game.do(play.time_out) == []
    game.do(hosting.pause, 0, False)
    assert game.seen(0)["seconds_left"][0] == 40


def test_the_timer_can_be_turned_off_and_on(game, wait):
    game.do(hosting.set_timer, 0, None)
    wait(9000)
    assert (game.do(play.time_out), game.seen(0)["seconds_left"]) == ([], [None, None])
    game.do(hosting.set_timer, 0, 30)
    assert game.seen(0)["seconds_left"] == [30, None]


def test_a_dropout_gets_safe_moves_then_a_marked_bot_then_the_seat_back(game, wait):
    for bot in (None, "normal"):
        wait(60)
        game.do(play.time_out)
        game.move(1, "end")
        assert game.seen(1)["seats"][0]["bot"] == bot
    assert game.seen(0)["decision"] is None
    assert game.seen(1)["in_charge"]
    game.move(0, "end", "bot")
    game.move(1, "end")
    wait(500)
    game.do(seats.come_back, 0)
    assert (game.seen(0)["seats"][0]["bot"], game.seen(0)["seconds_left"][0]) == (None, 60)
    with pytest.raises(Conflict, match="player is back"):
        game.move(0, "end", "bot")
    game.move(0, "end")
    made_by = [move["by"] for move in game.match.record()["moves"] if move["seat"] == 0]
    assert made_by == ["timeout", "timeout", "bot", "person"]


def test_an_undo_after_the_turn_has_passed_gives_back_only_the_time_that_was_left(wait):
    game = Seated("for-a-crown", seats=2)
    (seat,) = game.match.to_act
    game.move(seat, game.match.safe_move(seat))
    wait(25)
    game.move(seat, game.match.safe_move(seat))
    assert game.match.to_act == (1 - seat,)
    wait(5)
    game.do(play.undo, seat, game.seen(seat)["undo"])
    assert game.seen(seat)["seconds_left"][seat] == 35


def test_a_pause_outlasts_a_new_length_but_not_a_host_who_has_left(game, wait):
    game.do(hosting.pause, 0, True)
    game.do(hosting.set_timer, 0, 30)
    with pytest.raises(NotAllowed):
        game.do(hosting.pause, 1, False)
    wait(300)
    game.do(hosting.pause, 1, False)
    assert game.seen(1)["seconds_left"] == [30, None]


@pytest.mark.parametrize(("other", "action"), [(1, "make-host"), (0, "free")])
def test_standing_in_for_the_host_does_not_reach_the_hosts_seat(game, other, action):
    game.table.seats[0].away = True
    game.do(hosting.pause, 1, True)
    with pytest.raises(NotAllowed):
        game.do(hosting.change_seat, 1, other, action)
