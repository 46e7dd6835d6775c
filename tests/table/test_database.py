import asyncio

from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from fourcrowns.table.entries import Said
from fourcrowns.table.storage import schema
from fourcrowns.table.storage.database import open_database
from fourcrowns.table.storage.store import Store


def test_the_migrations_give_the_schema(database):
    engine = open_database(database)
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
    engine.dispose()


def test_sqlite_is_durable(tmp_path):
    engine = open_database(str(tmp_path / "t.db"))
    with engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
    engine.dispose()


def test_the_key_picks_one_winner_and_the_loser_spoils_nobody_else(database):
    def said(*texts):
        return [Said(seat=0, text=text) for text in texts]

    async def race():
        store = Store(open_database(database))
        stored = await asyncio.gather(
            store.append("a", 0, said("first")),
            store.append("a", 0, said("second", "third")),
            store.append("b", 0, said("other")),
        )
        lengths = [len(await store.read(table)) for table in "ab"]
        await store.close()
        return stored, lengths

    assert asyncio.run(race()) == ([True, False, True], [1, 1])
