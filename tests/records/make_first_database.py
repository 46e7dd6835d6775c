"""Has release 0.1.0 leave its golden database: python -m tests.records.make_first_database"""

import os
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.release_comparison import release
from benchmarks.release_comparison.__main__ import FIRST_RELEASE
from benchmarks.release_comparison.deals import PINNED
from tests.games.thrones.published.invented import CORE_DECK, card_file
from tests.records.live_tables import live_tables, make_database

SERVE = ("-m", "fourcrowns", "serve", "--no-browser", "--pace", "0")

if __name__ == "__main__":
    os.environ["PYTHONPATH"] = str(release.build(FIRST_RELEASE))  # for the server alone
    with tempfile.TemporaryDirectory() as folder:
        tables = partial(live_tables, packs=PINNED / "packs", deck=CORE_DECK)
        cards = ("--cards", str(card_file(Path(folder))))
        make_database(PINNED / "database.sql.xz", tables, *cards, program=SERVE)
