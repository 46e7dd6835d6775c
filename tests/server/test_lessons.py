import json

from tests.support.lessons import follow, start_lesson
from tests.support.server import Seat, Server, eventually


def refusal(answer):
    assert answer.status_code == 409, answer.text
    return answer.json()["detail"]


def test_the_games_list_their_lessons(server):
    games = {game["name"]: game for game in server.http.get("/api/games").json()}
    assert [each["id"] for each in games["thrones"]["lessons"]] == ["joust", "melee"]
    answer = server.http.post(
        "/api/lessons", json={"game": "thrones", "lesson": "jost", "name": "A"}
    )
    assert answer.status_code == 422
    assert "joust" in answer.json()["detail"]


def test_a_step_that_is_read_holds_the_game_and_counts_once(server):
    seat = start_lesson(server)
    seen = seat.look()
    assert (seen["status"], seen["decision"], seen["timer_seconds"]) == ("playing", None, None)
    assert seat.get("/summary").json()["your_turn"]
    assert "press Next" in refusal(seat.post("moves", decision=0, move="end"))
    assert "only at step 0" in refusal(seat.post("next", step=1))
    assert seat.spectator().post("next", step=0).status_code == 401
    for _ in range(2):
        seat.post("next", step=0).raise_for_status()
    assert len(seat.look()["lesson"]["steps"]) == 2


def test_a_step_takes_only_its_own_move(server):
    seat = start_lesson(server)
    assert follow(seat, until_step=2)["decision"]["moves"] == ["recruit captain"]
    assert "Pick the Captain" in refusal(seat.play("recruit rogue"))
    assert "takes a move" in refusal(seat.post("next", step=2))
    assert "hints begin" in refusal(seat.post("hint"))
    assert "no timer" in refusal(seat.post("timer", seconds=60))
    seat.play("recruit captain").raise_for_status()
    seen = seat.look()
    assert (seen["undo"], seen["hints"]) == (None, False)
    assert "cannot be undone" in refusal(seat.post("undo", decision=seen["decision"]["id"]))


def test_a_spectator_is_not_told_the_steps_which_name_the_learners_cards(server):
    seat = start_lesson(server)
    follow(seat, until_step=2)
    assert "Captain" in json.dumps(seat.look()["lesson"])
    assert "Captain" not in seat.spectator().get().text


def test_an_ordinary_table_has_no_steps(server):
    host = Seat.host(server)
    assert host.look()["lesson"] is None
    assert "no lesson" in refusal(host.post("next", step=0))


def test_the_free_stretch_is_an_ordinary_game_with_a_marked_record(server, cli, tmp_path):
    seat = start_lesson(server)
    seen = follow(seat)
    assert seen["hints"]
    assert len(seen["decision"]["moves"]) > 1
    seat.play("end").raise_for_status()
    eventually(lambda: seat.look()["decision"])
    seat.post("concede").raise_for_status()
    assert "no feedback" in refusal(seat.post("feedback", fun=5))
    (path := tmp_path / "lesson.json").write_text(seat.get("/record").text)
    code, output, _ = cli("verify", path)
    assert code == 0
    assert "a lesson, not a fair deal" in output
    again = seat.post("rematch").json()
    assert again["fingerprint"] != seen["fingerprint"]
    assert Seat(server, again["table"], again["token"]).look()["lesson"] is None


def test_a_lesson_goes_on_after_the_server_is_killed(tmp_path):
    with Server(tmp_path / "t.db") as server:
        seat = start_lesson(server, "thrones", "joust")
        before = follow(seat, until_step=10)
        server.kill()
        server.start()
        assert seat.look() == before
        assert follow(seat)["view"]["players"][0]["power"] == 7
