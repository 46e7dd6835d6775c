import pytest

from tests.support.server import two_people


@pytest.fixture
def record(server):
    host, guest = two_people(server)
    host.play("end")
    guest.post("concede")
    return host.get("/record").json()


def verdict(server, record):
    return server.http.post("/api/records/verify", json={"record": record}).json()


def test_an_honest_record_has_no_fault(server, record):
    assert verdict(server, record) == {"fault": None, "result": "Host won by concession."}


def test_a_changed_winner_cut_moves_and_an_illegal_move_are_each_found(server, record):
    stolen = record["outcome"] | {"winners": [1]}
    illegal = [{"seat": 1, "move": "end", "by": "person"}]
    for change, fault in (
        ({"outcome": stolen}, "the result is not"),
        ({"moves": record["moves"][:1]}, "the result is not"),
        ({"moves": illegal}, "move 1 is illegal"),
    ):
        assert verdict(server, record | change)["fault"].startswith(fault)


def test_what_is_not_a_record_is_refused_and_not_called_a_forgery(server, record):
    assert "not a Four Crowns record" in verdict(server, {})["detail"]
    stray = [{"after": 0, "seat": 2, "left": "A", "came": "B"}]
    assert "a handover names a seat" in verdict(server, record | {"handovers": stray})["detail"]
