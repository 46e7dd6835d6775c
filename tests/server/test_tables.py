import pytest
from websockets.exceptions import ConnectionClosed

from fourcrowns.engine.fairness import fingerprint
from fourcrowns.engine.record import parse_record
from fourcrowns.engine.replay import verify
from fourcrowns.registry import find_game
from tests.support.server import Seat, two_people


def test_a_whole_game_against_a_bot_keeps_its_secrets_until_the_end(server):
    host, sent = Seat.host(server, seats=2), []
    host.post("start").raise_for_status()
    assert host.get("/record").status_code == 409
    with host.pushes() as snapshots:
        for snapshot in snapshots:
            if snapshot["outcome"]:
                break
            sent.append(snapshot)
            if decision := snapshot["decision"]:
                host.post("moves", decision=decision["id"], move=decision["moves"][0])
    record = host.spectator().get("/record").json()
    match = verify(find_game(record["game"]), parse_record(record))
    assert (record["seed"], record["fingerprint"]) == (snapshot["seed"], sent[0]["fingerprint"])
    assert [entry for each in [*sent, snapshot] for entry in each["log"]] == match.log(0)
    assert {move["by"] for move in record["moves"] if move["seat"] == 1} == {"bot"}
    assert record["seed"] not in str(sent)


def test_each_viewer_sees_only_their_own_hand(server):
    host, guest = two_people(server)
    assert [len(each.look()["view"]["hand"]) for each in (host, guest)] == [6, 5]
    watched = host.spectator().look()
    assert (watched["seat"], watched["view"]["hand"], watched["decision"]) == (None, None, None)
    assert host.token not in guest.get().text


def test_the_log_can_be_asked_for_from_an_entry(server):
    host, _ = two_people(server)
    assert host.get("?since=4").json()["log"] == host.look()["log"][4:]


def test_a_resent_move_is_applied_once_with_the_same_answer(server):
    host, guest = two_people(server)
    answers = [host.post("moves", decision=0, move="end") for _ in range(2)]
    guest.play("end")
    answers.append(host.post("moves", decision=0, move="end"))
    assert {(answer.status_code, answer.text) for answer in answers} == {(200, '{"ok":true}')}
    assert host.look()["view"]["turn"] == 3


@pytest.mark.parametrize(("decision", "move"), [(5, "end"), (0, "quest coronation"), (0, "undo")])
def test_a_stale_or_illegal_move_is_refused_with_a_fresh_view(server, decision, move):
    host, _ = two_people(server)
    before = host.look()
    answer = host.post("moves", decision=decision, move=move)
    assert answer.status_code == 409
    assert answer.json()["snapshot"] == before == host.look()


def test_who_may_do_what(server):
    host = Seat.host(server)
    guest, stranger = host.guest(), Seat(server, host.table, "made-up")
    assert host.spectator().post("join", name="Late").status_code == 409
    assert guest.post("start").status_code == 403
    assert host.spectator().post("start").status_code == stranger.get().status_code == 401
    assert Seat(server, "nowhere").get().status_code == 404
    with stranger.pushes() as snapshots, pytest.raises(ConnectionClosed, match="4401"):
        next(snapshots)


def test_undo_and_concede(server):
    host, guest = two_people(server, preset="designer")
    before = host.look()
    host.play(next(move for move in before["decision"]["moves"] if move.startswith("discard")))
    host.post("undo", decision=host.look()["undo"]).raise_for_status()
    assert host.look()["view"] == before["view"]
    guest.post("concede").raise_for_status()
    assert host.look()["outcome"] == {"winners": [0], "returns": [1, -1], "reason": "conceded"}


def test_contributions_are_revealed_only_after_the_setup_is_frozen(server):
    host = Seat.host(server, commitment=fingerprint("mine"))
    guest = host.guest(commitment=fingerprint("yours"))
    assert host.post("reveal", contribution="mine").status_code == 409
    host.post("start")
    sealed = guest.look()
    assert (sealed["status"], sealed["view"], len(sealed["commitments"])) == ("sealing", None, 2)
    assert host.post("reveal", contribution="a better one").status_code == 409
    host.post("reveal", contribution="mine").raise_for_status()
    guest.post("reveal", contribution="yours").raise_for_status()
    host.post("concede")
    record = host.get("/record").json()
    assert [part["value"] for part in record["contributions"]] == ["mine", "yours"]
    assert record["setup_hash"] == sealed["setup_hash"]


def test_a_browser_that_does_not_reveal_is_left_out(impatient_server):
    host = Seat.host(impatient_server, commitment=fingerprint("mine"))
    host.post("start")
    with host.pushes() as snapshots:
        next(snapshot for snapshot in snapshots if snapshot["view"])
    host.post("concede")
    assert [part["value"] for part in host.get("/record").json()["contributions"]] == [None]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"game": "chess"}, "unknown game"),
        ({"options": {"speed": 3}}, "unknown option"),
        ({"seats": 9}, "seats 2, not 9"),
        ({"name": " "}, "name"),
        ({"bot": "clever"}, "unknown bot"),
    ],
)
def test_a_bad_request_names_its_cause(server, body, cause):
    answer = server.http.post(
        "/api/tables", json={"game": "call-of-the-cards", "name": "A", **body}
    )
    assert answer.status_code == 422
    assert cause in answer.json()["detail"]
