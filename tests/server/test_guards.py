import json
import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus

from fourcrowns.registry import NAMES
from fourcrowns.server.app import routes
from tests.support.needs import THOROUGH
from tests.support.server import Seat, Server, two_people

SCHEMA = routes().openapi()
POSTS = sorted(path for path, verbs in SCHEMA["paths"].items() if "post" in verbs)
FIELDS = sorted(
    {key for part in SCHEMA["components"]["schemas"].values() for key in part.get("properties", ())}
)
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(FIELDS), inner, max_size=3)
    ),
    max_leaves=6,
)
SENSIBLE = {
    "name": "A", "decision": 0, "move": "end", "text": "hi", "seat": 1, "action": "mute",
    "choice": None, "code": "x", "contribution": "x", "paused": True, "seconds": 600, "fun": 3,
    "record": {"format": 1}, "seats": 2, "preset": None, "options": {}, "pack": None, "bot": None,
}  # fmt: skip


def fields_of(path):
    body = json.dumps(SCHEMA["paths"][path]["post"].get("requestBody"))
    models = re.findall(r"schemas/([\w-]+)", body)
    return sorted(key for m in models for key in SCHEMA["components"]["schemas"][m]["properties"])


@pytest.mark.parametrize("path", POSTS)
def test_a_field_that_a_route_does_not_know_is_refused(server, path):
    host = Seat.host(server, timer_seconds=None)
    body = {key: part for key, part in SENSIBLE.items() if key in fields_of(path)}
    url = path.replace("{table}", host.table)
    answer = server.http.post(url, json=body | {"bots": "hard"}, headers=host.headers)
    assert answer.status_code == 422
    assert "unknown field 'bots'" in answer.json()["detail"]


@pytest.mark.parametrize("path", POSTS)
@settings(
    max_examples=15 if THOROUGH else 4,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
@given(game=st.sampled_from(NAMES), started=st.booleans(), value=ANYTHING, data=st.data())
def test_no_body_yields_a_500(server, path, game, started, value, data):
    host = Seat.host(server, game, timer_seconds=None, bot="random")
    if started:
        host.post("start")
    known = fields_of(path) or ["name"]
    field = data.draw(st.sampled_from(known))
    sensible = {key: part for key, part in {**SENSIBLE, "game": game}.items() if key in known}
    body = json.dumps({**sensible, field: value})
    headers = host.headers | {"Content-Type": "application/json"}
    url = path.replace("{table}", host.table).replace("{game}", game)
    answer = server.http.post(url, content=body, headers=headers)
    assert answer.status_code < 500
    assert host.get().status_code < 500
    host.post("close")


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"{", 422, "not valid JSON"),
        (b"\xff\xfe", 422, "not valid JSON"),
        (b'{"name": "\\ud800"}', 422, "not valid JSON"),
        (b'{"seats": NaN}', 422, "not valid JSON"),
        (b'{"seats": ' + b"9" * 9000 + b"}", 422, "not valid JSON"),
        (b"[" * 50 + b"]" * 50, 422, "nested more than 40"),
        (b"[" * 100_000, 422, "nested more than 40"),
        (b" " * (4 * 2**20 + 1), 413, "larger than the limit"),
        (b"[]", 422, "body"),
    ],
    ids=range(9),
)
def test_a_hostile_body_gets_a_clear_refusal(server, body, status, cause):
    answer = server.http.post(
        "/api/tables", content=body, headers={"Content-Type": "application/json"}
    )
    assert answer.status_code == status
    assert cause in answer.json()["detail"]


@pytest.mark.parametrize(
    "path",
    [
        "/api/tables/%00",
        "/api/tables/%ff",
        "/api/tables/" + "a" * 5000,
        "/api/nothing",
        "/assets/..%2f..",
        "/assets/%00",
        "/api/games/x/catalogue",
    ],
    ids=range(7),
)
def test_no_address_yields_a_500(server, path):
    assert server.http.get(path).status_code != 500


def test_a_body_of_another_type_is_told_which_to_send(server):
    host = Seat.host(server)
    headers = host.headers | {"Content-Type": "application/x-www-form-urlencoded"}  # curl's
    for path in ("/api/tables", f"/api/tables/{host.table}/chat"):
        answer = server.http.post(path, content='{"text": "hi"}', headers=headers)
        assert answer.json() == {"detail": "body: send it as application/json"}


def test_only_our_own_pages_may_open_a_socket(server):
    host = Seat.host(server)
    with pytest.raises(InvalidStatus, match="403"), host.socket(origin="http://elsewhere.invalid"):
        pass
    with host.socket(origin=server.url) as socket:
        socket.send("{}")
        assert json.loads(socket.recv(60))["seat"] is None


@pytest.mark.parametrize("hello", ["nonsense", b"bytes", '{"since": -1}', '{"token": "\\ud800"}'])
def test_a_socket_must_begin_with_its_hello(server, hello):
    with Seat.host(server).socket() as socket:
        socket.send(hello)
        with pytest.raises(ConnectionClosed, match="4400"):
            socket.recv(60)


def test_answers_carry_a_content_security_policy(server):
    assert server.http.get("/").headers["content-security-policy"].startswith("default-src 'self'")


def test_the_host_can_set_the_limits(tmp_path):
    limits = (
        "open_tables=2",
        "chat_per_minute=1",
        "sockets=1",
        "entries=6",
        "requests_per_minute=60",
    )
    with Server(tmp_path / "t.db", *(f"--limit={limit}" for limit in limits)) as server:
        host, guest = two_people(server)
        Seat.host(server)
        full = server.http.post("/api/tables", json={"game": "call-of-the-cards", "name": "A"})
        assert (full.status_code, "open tables" in full.text) == (429, True)
        assert [host.post("chat", text="hi").status_code for _ in range(2)] == [200, 429]
        assert "limit of entries" in guest.post("chat", text="hi").text
        assert host.play("end").status_code == 200
        with host.pushes() as first:
            next(first)
            with pytest.raises(ConnectionClosed, match="4429"), guest.pushes() as second:
                next(second)
        assert 429 in {host.get().status_code for _ in range(61)}


@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        ("/api/tables", {f"key{n}": 1 for n in range(10_000)}, 422, "unknown field 'key0'"),
        ("/api/tables/{table}/join", {f"{n}": 1 for n in range(2000)}, 422, "1,000 values"),
        ("/api/tables/{table}/chat", [0] * 20_000, 413, "32,768 bytes"),
        ("/api/games/thrones/decks/check", {"cards": ["a"] * 250_000}, 413, "32,768 bytes"),
        ("/api/games/thrones/decks/read", {"text": "a" * 2**20}, 413, "1,048,576 bytes"),
        ("/api/tables", {"game": "thrones", "name": "A", "pack": "a." * 20_000}, 422, "20 parts"),
        ("/api/nothing", [0] * 10**6, 405, "Not Allowed"),
    ],
    ids=range(7),
)
def test_each_route_has_a_limit_that_fits_it(server, path, body, status, cause):
    host = Seat.host(server)
    answer = server.http.post(path.format(table=host.table), json=body, headers=host.headers)
    assert (answer.status_code, cause in answer.json()["detail"]) == (status, True)
