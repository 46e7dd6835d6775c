import random

import pytest

from fourcrowns.engine import replay
from fourcrowns.engine.record import parse_record
from fourcrowns.registry import all_games
from fourcrowns.table.commands import hosting, play, seats
from tests.table.seated import Seated

GAMES = [(game.name, game.seat_counts[-1]) for game in all_games()]


def someone_can_act(game):
    asked = game.match.to_act
    return all(game.table.bot_in(seat) or game.seen(seat)["decision"]["moves"] for seat in asked)


@pytest.mark.parametrize(("name", "size"), GAMES)
def test_after_conceding_or_leaving_at_any_prompt_someone_can_act(name, size):
    for seed in range(6):
        game, rng = Seated(name, people=size, seed=str(seed), seats=size), random.Random(seed)
        for _ in range(150):
            if game.table.ended:
                break
            seat = game.match.to_act[0]
            if rng.random() < 0.04 and not game.table.bot_in(seat):
                if seat and rng.random() < 0.5:
                    game.do(hosting.change_seat, 0, seat, "free")
                else:
                    game.do(play.concede, seat)
            else:
                by = "bot" if game.table.bot_in(seat) else "person"
                game.move(seat, rng.choice(game.match.moves(seat)), by)
            assert game.match.outcome or (game.match.to_act and someone_can_act(game))


def test_with_more_than_two_seats_a_marked_bot_plays_on_for_whoever_concedes():
    game = Seated("for-a-crown", people=3, seats=3)
    game.do(play.concede, 1)
    assert [seat["bot"] for seat in game.seen(0)["seats"]] == [None, "normal", None]
    assert game.table.status == "playing"


def test_a_team_gives_up_when_all_its_people_who_are_there_agree():
    game = Seated("old-kings-crown", people=3, seats=4)
    game.do(hosting.change_seat, 0, 2, "free")
    game.do(play.concede, 0)
    assert game.table.status == "playing"
    game.do(play.concede, 1)
    assert game.seen(0)["outcome"] == {"winners": [], "returns": [-1] * 4, "reason": "conceded"}


def test_a_vote_sent_again_is_counted_again_and_nobody_absent_is_said_to_have_voted():
    game = Seated("old-kings-crown", people=2, seats=2)
    game.do(play.concede, 0)
    game.do(hosting.change_seat, 0, 1, "free")
    game.do(play.concede, 0)
    assert [entry["text"] for entry in game.seen(0)["log"][-2:]] == [
        "The bot in B's seat went along with giving up.",
        "The team gave up.",
    ]


def test_a_newcomer_is_named_only_from_the_moment_they_sit_down():
    game = Seated(options={"first_player": 1})
    game.do(hosting.change_seat, 0, 1, "free")
    game.do(seats.join, "You", "new token", None)
    game.move(1, "end")
    game.move(0, "end")
    told = [entry["text"] for entry in game.seen(None)["log"]]
    assert told[0] == "B went first."
    assert "You 2 took the free seat." in told
    assert game.match.log(None, len(told) - 1)[0]["text"] == "You 2 drew a card."


def test_the_record_credits_a_newcomer_and_its_replay_tells_who_played_when():
    game = Seated(options={"first_player": 1})
    game.move(1, "end")
    game.do(hosting.change_seat, 0, 1, "free")
    game.do(seats.join, "Cleo", "new token", None)
    game.do(play.concede, 0)
    record = game.match.record()
    assert [player["name"] for player in record["players"]] == ["A", "Cleo"]
    replayed = replay.verify(game.table.game, parse_record(record))
    told = [entry["text"] for entry in replayed.log(None)]
    assert (told[0], told[-1]) == ("B went first.", "Cleo won by concession.")
    assert replayed.record() == record
