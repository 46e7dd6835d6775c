import asyncio

import pytest

from fourcrowns.table.hall import Hall
from fourcrowns.table.settings import Limits, Settings
from fourcrowns.table.storage.database import open_database
from fourcrowns.table.storage.store import Store


@pytest.fixture
def in_a_hall(tmp_path):
    """Runs a scene in a hall. Each call is a new server on the same database."""

    def run(scene, database=str(tmp_path / "t.db"), **limits):
        async def main():
            chosen = Limits(**limits)
            hall = Hall(
                Store(open_database(database), chosen.database_seconds), Settings(0, chosen)
            )
            keeping_house = asyncio.create_task(hall.run())
            try:
                return await asyncio.wait_for(scene(hall), 120)
            finally:
                keeping_house.cancel()
                await asyncio.gather(keeping_house, return_exceptions=True)
                await hall.store.close()

        return asyncio.run(main())

    return run
