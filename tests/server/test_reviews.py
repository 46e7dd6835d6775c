import psutil
import pytest

from tests.support.reviews import careless_game, careless_review
from tests.support.server import FreshServer, two_people


@pytest.fixture(scope="module")
def match():
    return careless_game()


def ask(server, record, **body):
    return server.http.post("/api/reviews", json={"record": record, "seat": 0} | body)


def test_a_hint_says_why(server):
    host, _ = two_people(server, hints=True)
    hint = host.post("hint").json()
    assert hint["move"] in host.look()["decision"]["moves"]
    assert hint["words"].partition(" ")[2] in hint["reason"]
    assert 0 < hint["chance"] < 1


def test_the_parts_make_up_the_review_and_fit_the_replay(server, match):
    whole, record, chances, start = careless_review(), match.record(), [], 2
    while start is not None:
        part = ask(server, record, start=start).json()
        chances, start = chances + part["chances"], part["next"]
    assert chances == whole["chances"][2:]
    assert part["total"] == len(whole["chances"])
    replay = server.http.post("/api/replays", json={"record": record, "seat": 0}).json()
    assert whole["moments"][-1]["step"] == len(replay["steps"]) - 1
    assert whole["mistakes"]
    for mistake in whole["mistakes"]:
        assert replay["views"][whole["moments"][mistake["moment"]]["step"]] == mistake["view"]


def test_what_cannot_be_reviewed_is_refused_with_its_cause(server, match):
    record = match.record()
    illegal = [{"seat": 0, "move": "fly", "by": "person"}]
    for sent, body, cause in (
        (record | {"moves": record["moves"][:3]}, {}, "this game is not over"),
        (record | {"moves": illegal}, {}, "move 1 is illegal"),
        (record, {"seat": -1}, "there is no seat -1"),
        (record, {"start": 999}, "start is past the end"),
        ({}, {}, "not a Four Crowns record"),
    ):
        answer = ask(server, sent, **body)
        assert answer.status_code == 422
        assert cause in answer.json()["detail"]


def test_reviews_are_rationed_and_have_a_worker_of_their_own(tmp_path, match):
    with FreshServer(tmp_path / "t.db", "--limit=reviews_per_minute=1") as server:
        assert ask(server, match.record(), start=5).status_code == 200
        (reviewer,) = psutil.Process(server.process.pid).children()
        reviewer.suspend()  # as if it were busy
        try:
            assert two_people(server, hints=True)[0].post("hint").status_code == 200
        finally:
            reviewer.resume()
        refusals = [ask(server, {}) for _ in range(2)]  # a new minute may let one through
        assert "too many parts of reviews" in refusals[-1].text
