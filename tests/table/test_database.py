from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from fourcrowns.table import schema
from fourcrowns.table.database import open_database


def test_the_migrations_give_the_schema_and_sqlite_is_durable(tmp_path):
    engine = open_database(str(tmp_path / "t.db"))
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
    engine.dispose()
