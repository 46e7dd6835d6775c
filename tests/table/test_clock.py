import time

import pytest

from fourcrowns.table.clock import BEAT_SECONDS, LONGEST_SHOW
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
    game = Seated(preset="designer", options={"first_player": 0})
    watch(game, 0, wait)
    return game


def watch(game, seat, wait):
    """Lets the latest moves be acted out, after which the seat's time starts."""
    wait(game.table.clock.asked_at[seat] - time.time())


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
    watch(game, 1, wait)
    assert game.seen(None)["seconds_left"] == [None, 60]


def test_time_starts_once_what_happened_has_been_acted_out(wait):
    game, longest = Seated("for-a-crown", people=4, seats=4), 0
    while game.match.to_act:
        seat, told = game.match.to_act[0], len(game.match.log(None))
        wait(LONGEST_SHOW)
        game.move(seat, game.match.safe_move(seat))
        show = BEAT_SECONDS * sum(entry["beats"] for entry in game.match.log(None, told))
        for asked in game.match.to_act[:1]:
            assert game.seen(asked)["seconds_left"][asked] == round(60 + min(show, LONGEST_SHOW), 2)
            longest = max(longest, show)
    assert longest > 5


def test_at_the_deadline_exactly_one_of_the_move_and_the_time_out_counts(game, wait):
    wait(60)
    game.move(0, "end")
    assert game.do(play.time_out) == []
    watch(game, 1, wait)
    wait(60)
    game.do(play.time_out)
    with pytest.raises(Conflict, match="no longer open"):
        game.do(play.move, 1, 0, "end")


def test_undoing_and_redoing_does_not_reset_the_deadline(game, wait):
    discard(game)
    watch(game, 0, wait)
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
        watch(game, 0, wait)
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
    watch(game, seat, wait)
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


def test_a_guest_takes_over_a_lobby_whose_host_does_not_answer(wait):
    lobby = Seated(start=False)
    lobby.do(hosting.take_over, 1)
    wait(59)
    with pytest.raises(Conflict, match="1 more second to answer"):
        lobby.do(hosting.take_over, 1)
    lobby.do(seats.come_back, 0)
    wait(60)
    lobby.do(hosting.take_over, 1)  # the host answered, so this only asks again
    assert (lobby.seen(0)["host"], lobby.seen(0)["would_host"]) == (0, 1)
    wait(60)
    lobby.do(hosting.take_over, 1)
    lobby.do(hosting.start, 1)
    assert lobby.table.status == "playing"


def test_with_no_timer_a_bot_sits_in_for_a_host_who_does_not_answer(game, wait):
    with pytest.raises(Conflict, match="the timer will"):
        game.do(hosting.take_over, 1)
    game.do(hosting.set_timer, 0, None)
    game.do(hosting.take_over, 1)
    with pytest.raises(Conflict, match="5 more minutes to answer"):
        game.do(hosting.take_over, 1)
    wait(300)
    game.do(hosting.take_over, 1)
    seen = game.seen(1)
    assert (seen["host"], seen["would_host"], seen["seats"][0]["bot"]) == (0, None, "normal")
    game.do(hosting.set_timer, 1, 60)
    game.do(seats.come_back, 0)
    assert game.seen(0)["decision"]


def test_a_hosts_move_is_an_answer_and_a_slow_game_waits_longer_for_one(game, wait):
    game.do(hosting.set_timer, 0, None)
    game.do(hosting.take_over, 1)
    wait(10 * 3600)
    game.move(0, "end")
    assert game.seen(1)["would_host"] is None
    game.do(hosting.take_over, 1)
    wait(3601)
    with pytest.raises(Conflict, match="19 more hours to answer"):
        game.do(hosting.take_over, 1)


def test_only_its_own_seat_is_told_which_safe_move_was_played(game, wait):
    decision, move = game.seen(0)["decision"]["id"], game.match.safe_move(0)
    wait(100)
    game.do(play.time_out)
    told = [game.seen(seat)["safe_move"] for seat in (0, 1, None)]
    assert told == [{"decision": decision, "move": move}, None, None]
