"""The database fails, or is tended, beside a live server."""

import asyncio
import secrets
from contextlib import closing, suppress

import psycopg
import pytest
import sqlalchemy as sa

from fourcrowns import BadInput
from fourcrowns.table.commands import seats
from fourcrowns.table.refusals import NotFound, Unavailable
from fourcrowns.table.storage import upkeep
from fourcrowns.table.storage.database import open_database, read_database
from fourcrowns.table.storage.peers import Peers
from fourcrowns.table.storage.schema import entries
from tests.support.relay import Relay
from tests.table.scenes import end_turn, started, until


def test_a_table_that_is_cleaned_away_takes_no_more_entries(in_a_hall, database):
    async def scene(hall):
        gone, kept, engine = await started(hall), await started(hall), hall.store.engine
        old = sa.update(entries).where(entries.c.table_id == gone.table.id).values(at=0)
        await hall.store.transact(lambda link: link.execute(old))
        assert upkeep.clean(engine, days=1) == 1
        answers = await asyncio.gather(gone.do(end_turn), kept.do(end_turn), return_exceptions=True)
        assert [type(answer) for answer in answers] == [NotFound, type(None)]
        assert await hall.store.read(gone.table.id) == []

    in_a_hall(scene, database)


def test_players_hear_of_a_table_that_a_command_closes_or_deletes(in_a_hall, database):
    async def scene(hall):
        live = await started(hall)
        snapshots = live.watch("a", 0)
        await anext(snapshots)
        await hall.store.transact(lambda link: upkeep.close(link, live.table.id))
        assert '"status":"closed"' in await anext(snapshots)
        await hall.store.transact(lambda link: link.execute(sa.delete(entries)))
        with pytest.raises(NotFound):
            await anext(snapshots)

    in_a_hall(scene, database, lease_seconds=0.4)


def test_backups_beside_writes_and_restoring_from_a_read_only_file(in_a_hall, tmp_path, cli):
    folder = tmp_path / "backups"
    folder.mkdir()

    async def scene(hall):
        live = await started(hall)

        def back_up():
            return [
                cli("tables", "backup", folder / str(n), "--database", tmp_path / "t.db")[0]
                for n in range(8)
            ]

        codes = asyncio.create_task(asyncio.to_thread(back_up))
        while not codes.done():
            await live.do(lambda table: seats.say(table, 0, "hello"))
        assert codes.result() == [0] * 8
        with hall.store.engine.begin():  # those that only read do not wait for a writer
            assert live.table.id in cli("tables", "list", "--database", tmp_path / "t.db")[1]
        return live.table.id

    table = in_a_hall(scene, entries=10**7)
    (folder / "7").chmod(0o444)
    before = {path: path.read_bytes() for path in folder.iterdir()}
    assert cli("tables", "restore", folder / "7", "--database", tmp_path / "new.db")[0] == 0
    assert table in cli("tables", "list", "--database", tmp_path / "new.db")[1]
    assert ({path: path.read_bytes() for path in folder.iterdir()}, len(before)) == (before, 8)


def test_a_connection_that_is_cut_or_goes_silent_is_replaced(in_a_hall, postgres):
    async def scene(hall):
        live = await started(hall)
        relay.cut()
        await live.do(end_turn)
        relay.silence()
        with pytest.raises(Unavailable):
            await live.do(end_turn)
        assert not await hall.store.can_write()
        while live.table.match.to_act == (1,):
            with suppress(Unavailable):
                await live.do(end_turn)
        assert await hall.store.can_write()
        relay.silence()  # and the server can still stop

    with closing(Relay(postgres)) as relay:
        in_a_hall(scene, relay.url, database_seconds=2, lease_seconds=600, idle_seconds=600)


@pytest.mark.parametrize(
    "form", ["{host}/{name}?options=-c%20statement_timeout%3D5000", "{host},{host}/{name}"]
)
def test_hints_reach_other_nodes_with_any_form_of_url(in_a_hall, postgres, form):
    start, _, rest = postgres.partition("@")
    host, name = rest.split("/")

    async def scene(hall):
        heard = []

        async def hear(*hint):
            heard.append(hint)

        listening = asyncio.create_task(Peers(hall.store, 6).exchange_hints(hear))
        live = await started(hall)
        while not heard:
            await live.do(lambda table: seats.say(table, 0, "hello"))
            await asyncio.sleep(0.05)
        await until(lambda: (live.table.id, live.table.length) in heard)
        listening.cancel()

    in_a_hall(scene, f"{start}@{form.format(host=host, name=name)}")


@pytest.mark.parametrize("encoding", ["LATIN1", "SQL_ASCII"])
def test_a_database_that_cannot_hold_every_name_is_refused(postgres, encoding):
    name = f"test_{secrets.token_hex(6)}"
    with psycopg.connect(postgres, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name} ENCODING {encoding} LOCALE 'C' TEMPLATE template0")
        with pytest.raises(BadInput, match=f"is in {encoding}"):
            open_database(f"{postgres.rpartition('/')[0]}/{name}")
        admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://me:hunter2@/db?host={folder}",
        "postgresql://me@/db?host={folder}&password=hunter2",
        "postgresql://me:a@hunter2@/db?host={folder}",
    ],
)
@pytest.mark.parametrize("connect", [open_database, read_database])
def test_a_refusal_holds_no_password(url, connect, tmp_path):
    with pytest.raises(BadInput) as refusal:
        connect(url.format(folder=tmp_path))
    assert "hunter2" not in str(refusal.value)
