import json
import signal
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
import sqlalchemy as sa
from websockets.exceptions import ConnectionClosed

from benchmarks.table_kills import kill_during_play
from fourcrowns.engine.fairness import fingerprint
from fourcrowns.table.storage.database import open_database
from fourcrowns.table.storage.schema import entries
from tests.support.server import FreshServer, Seat, Server, eventually, two_people


def change(database, statement):
    engine = open_database(database)
    with engine.begin() as link:
        link.execute(statement)
    engine.dispose()


def test_kills_in_play_lose_no_acknowledged_move(database):
    groups = kill_during_play(database, 2, ("call-of-the-cards", "for-a-crown"), seats=3)
    assert all(group.moves > 0 for group in groups)


def test_after_a_long_outage_there_is_fresh_time_and_a_damaged_table_fails_alone(database):
    with Server(database, "--limit", "lease_seconds=1") as server:
        damaged, other = two_people(server)
        host, guest = two_people(server, timer_seconds=3)
        before = host.look()
        server.kill()
        at_the_deal = (entries.c.table_id == damaged.table) & (entries.c.number == 4)
        change(database, sa.update(entries).where(at_the_deal).values(body="{"))
        time.sleep(before["seconds_left"][0])
        server.start()
        after = host.look()
        assert (after["view"], after["decision"]) == (before["view"], before["decision"])
        assert "fresh time" in after["log"][-1]["text"]
        assert guest.told("timeout") == []

        assert (other.look()["status"], other.look()["seed"]) == ("damaged", None)
        damaged.post("close").raise_for_status()
        exported = other.get("/export").json()["entries"]
        assert fingerprint(exported[0]["seed"]) == other.look()["fingerprint"]


def test_a_clean_shutdown_and_logs_without_secrets(tmp_path):
    with (tmp_path / "log").open("w") as log:
        server = FreshServer(tmp_path / "t.db", "--log-level", "info", errors=log)
    with server:
        host = Seat.host(server, options={"first_player": 1}, preset="tournament")
        host.post("start")
        host.post("hint")
        workers = psutil.Process(server.process.pid).children()
        host.post("close")
        seed = host.look()["seed"]
        with host.pushes() as snapshots:
            next(snapshots)
            server.process.send_signal(signal.SIGTERM)
            with pytest.raises(ConnectionClosed, match="1012"):
                next(snapshots)
        assert server.process.wait(60) in (0, -signal.SIGTERM)
    assert workers
    assert psutil.wait_procs(workers, 60)[1] == []
    assert not (tmp_path / "t.db-wal").exists()
    text = (tmp_path / "log").read_text()
    lines = [json.loads(line) for line in text.splitlines() if not line.startswith("note:")]
    assert [(line["message"], line["table"]) for line in lines] == [("table opened", host.table)]
    assert seed not in text
    assert host.token not in text
    assert host.token.encode() not in (tmp_path / "t.db").read_bytes()


def test_abandoned_tables_sleep_and_wake_as_they_were(tmp_path):
    with Server(tmp_path / "t.db", "--limit", "idle_seconds=0.3") as server:
        kept, _ = two_people(server)
        with kept.pushes():
            left = [two_people(server, timer_seconds=600)[0] for _ in range(30)]
            view = left[-1].look()["view"]
            awake = {"ok": True, "tables": 1, "clocks": 1, "sockets": 1}
            eventually(lambda: server.http.get("/api/health").json() == awake)
            assert left[0].get("/summary").json()["your_turn"]
            assert server.http.get("/api/health").json() == awake
        assert left[-1].look()["view"] == view


def test_a_game_goes_on_when_the_node_that_runs_its_clock_is_killed(postgres):
    quick = ("--limit", "lease_seconds=2")
    with Server(postgres, *quick) as one, Server(postgres, *quick) as other:
        host, guest = two_people(one, timer_seconds=600, preset="designer")
        guest = guest.at(other)
        with guest.pushes() as snapshots:
            next(snapshots)
            assert [node.http.get("/api/health").json()["clocks"] for node in (one, other)] == [
                1,
                0,
            ]
            with ThreadPoolExecutor() as threads:  # the same move, sent to both nodes at once
                both = threads.map(
                    lambda node: host.at(node).post("moves", decision=0, move="end"), (one, other)
                )
                assert [answer.status_code for answer in both] == [200, 200]
            assert next(snapshots)["view"]["turn"] == 2
            guest.play("end")
            host.play("end")
            assert next(each for each in snapshots if each["view"]["turn"] == 4)["decision"]
            one.kill()
            host.at(other).post("timer", seconds=0.2)
            next(each for each in snapshots if each["outcome"])
        moves = guest.get("/record").json()["moves"]
    assert [(move["seat"], move["by"]) for move in moves[:5]] == [
        (0, "person"), (1, "person"), (0, "person"), (1, "timeout"), (0, "timeout"),
    ]  # fmt: skip


def test_backup_restore_clean_and_feedback(database, cli, tmp_path):
    with Server(database) as server:
        host, guest = two_people(server)
        old, _ = two_people(server)
        assert host.post("feedback", fun=3).status_code == 409
        host.post("concede")
        assert host.post("feedback", fun=3, broken=["Dice"]).status_code == 422
        host.post("feedback", fun=1).raise_for_status()
        host.post("feedback", fun=2, balanced=False, broken=["Gold"], change="=1+1, é")
        guest.post("feedback", fun=5, balanced=True).raise_for_status()
        assert cli("tables", "backup", tmp_path / "copy.db", "--database", database)[0] == 0
    code, _, errors = cli("tables", "restore", tmp_path / "copy.db", "--database", database)
    assert (code, "name a new one with --database" in errors) == (2, True)

    change(database, sa.update(entries).where(entries.c.table_id == old.table).values(at=0))
    assert cli("tables", "clean", "--days", 30, "--database", database)[1] == "Deleted 1 table.\n"
    assert cli("tables", "list", "--database", database)[1].split()[::4] == [host.table, "over"]

    restored = tmp_path / "restored.db"
    cli("tables", "restore", tmp_path / "copy.db", "--database", restored)
    cli("tables", "close", old.table, "--database", restored)
    assert "closed" in cli("tables", "list", "--database", restored)[1]
    cli("tables", "export", old.table, "--output", tmp_path / "old.json", "--database", restored)
    assert json.loads((tmp_path / "old.json").read_text())["entries"][-1]["kind"] == "closed"

    said = cli("feedback", "--database", restored, "--csv", tmp_path / "slips.csv")[1]
    assert "2 slips from 1 game" in said
    assert "Fun: 3.5 of 5" in said
    assert "Gold (1)" in said
    assert '''"'=1+1, é"''' in (tmp_path / "slips.csv").read_text("utf-8-sig")
