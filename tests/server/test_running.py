"""A real server, as a monitor, a proxy and a host meet it."""

import http.client
import json
import os
import resource
import signal
import sqlite3
import time
from contextlib import closing

import httpx
import psutil
import pytest

from fourcrowns.server.pages import STATIC
from tests.support.server import FreshServer, Seat, Server, eventually, two_people


def test_health_says_whether_a_move_could_be_stored(tmp_path, cli):
    with FreshServer(tmp_path / "t.db", "--limit", "database_seconds=1") as server:

        def health_becomes(status):
            eventually(lambda: server.http.get("/api/health").status_code == status)

        host, _ = two_people(server)
        with closing(sqlite3.connect(tmp_path / "t.db")) as frozen:
            frozen.execute("BEGIN IMMEDIATE")
            health_becomes(503)
        health_becomes(200)

        process, unlimited = psutil.Process(server.process.pid), resource.RLIM_INFINITY
        process.rlimit(resource.RLIMIT_FSIZE, (1, unlimited))  # as on a full disk
        health_becomes(503)
        assert (host.play("end").status_code, host.look()["view"]["turn"]) == (503, 1)
        process.rlimit(resource.RLIMIT_FSIZE, (unlimited, unlimited))
        assert host.play("end").status_code == 200
        health_becomes(200)

        (tmp_path / "link.db").symlink_to(tmp_path / "t.db")
        code, _, errors = cli("serve", "--port", 0, "--database", tmp_path / "link.db")
        assert (code, "another server is using" in errors) == (2, True)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_stopping_while_a_bot_thinks_stores_nothing(tmp_path, stop):
    with (tmp_path / "log").open("w") as log:
        server = FreshServer(tmp_path / "t.db", errors=log)
    with server:
        Seat.host(server, options={"first_player": 1}, bot="hard").post("start")
        workers = eventually(psutil.Process(server.process.pid).children)
        for worker in workers:
            worker.suspend()  # so that it is still thinking
        for pid in (server.process.pid, *(worker.pid for worker in workers)):
            os.kill(pid, stop)
        server.process.wait(60)
    with closing(sqlite3.connect(tmp_path / "t.db")) as stored:
        assert not stored.execute("SELECT * FROM entries WHERE body LIKE '%moved%'").fetchall()
    assert "Traceback" not in (tmp_path / "log").read_text()
    assert psutil.wait_procs(workers, 60)[1] == []


def test_a_move_that_the_stop_cuts_short_is_worth_sending_again(tmp_path):
    with (tmp_path / "log").open("w") as log:
        server = FreshServer(tmp_path / "t.db", errors=log)
    with server, closing(sqlite3.connect(tmp_path / "t.db")) as frozen:
        host, _ = two_people(server)
        move = json.dumps({"decision": host.look()["decision"]["id"], "move": "end"})
        frozen.execute("BEGIN IMMEDIATE")
        with closing(http.client.HTTPConnection("127.0.0.1", server.port)) as connection:
            connection.request("HEAD", "/api/address")
            connection.getresponse().read()  # so that the server has accepted the connection
            headers = host.headers | {"Content-Type": "application/json"}
            connection.request("POST", f"/api/tables/{host.table}/moves", move, headers)
            host.look()  # by which time the server has the move in hand
            server.process.terminate()
            answer = connection.getresponse()
            assert (answer.status, "try again" in json.load(answer)["detail"]) == (503, True)
        server.process.wait(60)
    assert "Traceback" not in (tmp_path / "log").read_text()


@pytest.mark.parametrize("seconds", [0, pytest.param(5.5, marks=pytest.mark.thorough)])
def test_a_connection_stays_open_between_a_proxys_requests(server, seconds):
    with closing(http.client.HTTPConnection("127.0.0.1", server.port)) as connection:
        for pause, path in ((0, "/"), (seconds, "/api/health")):
            time.sleep(pause)
            connection.request("HEAD", path)
            answer = connection.getresponse()
            assert (answer.status, answer.read()) == (200, b"")


def test_visitors_behind_a_proxy_are_told_apart_and_its_faults_are_logged(tmp_path):
    def visit(proxy, visitor):
        transport = httpx.HTTPTransport(local_address=proxy, verify=False)
        with httpx.Client(transport=transport, headers={"X-Forwarded-For": visitor}) as client:
            wish = {"game": "call-of-the-cards", "name": "Ann"}
            return client.post(f"{server.url}/api/tables", json=wish).status_code

    def logged():
        return [json.loads(line) for line in log.read_text().splitlines() if line.startswith("{")]

    log, visitors = tmp_path / "log", ["192.0.2.1", "192.0.2.2", "192.0.2.1"]
    with log.open("w") as errors:
        server = FreshServer(tmp_path / "t.db", "--limit", "new_tables_per_minute=1", errors=errors)
    with server:
        assert [visit("127.0.0.1", visitor) for visitor in visitors] == [200, 200, 429]
        assert server.http.get("/api/tables/any/live").status_code == 404
        assert logged() == []
        assert [visit("127.0.0.2", visitor) for visitor in visitors] == [200, 429, 429]
        server.http.get("/api/tables/any/live", headers={"Sec-WebSocket-Key": "any"})
        untrusted, not_upgraded = logged()
    assert "FORWARDED_ALLOW_IPS" in untrusted["message"]
    assert untrusted["address"] == "127.0.0.2"
    assert "Upgrade" in not_upgraded["message"]


def test_the_script_is_compressed(server):
    script = next(STATIC.glob("assets/index-*.js"))
    answer = server.http.get(f"/assets/{script.name}")
    assert answer.content == script.read_bytes()
    assert int(answer.headers["content-length"]) < len(answer.content) / 2
    plain = server.http.get(f"/assets/{script.name}", headers={"Accept-Encoding": "identity"})
    assert "content-encoding" not in plain.headers


def test_what_browsers_keep_for_good_has_a_hash_in_its_name():
    names = [path.stem for path in STATIC.glob("assets/*")]
    assert names
    assert [name for name in names if name[-9:-8] != "-"] == []


def test_a_timer_among_people_has_a_least_length(tmp_path):
    with Server(tmp_path / "t.db", "--limit", "least_timer_seconds=5") as server:
        assert Seat.host(server).post("timer", seconds=1e-6).status_code == 200
        answer = two_people(server)[0].post("timer", seconds=1e-6)
        assert (answer.status_code, "the least is 5" in answer.text) == (422, True)
