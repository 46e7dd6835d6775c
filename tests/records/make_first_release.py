"""Has release 0.1.0 write those of its golden games and pickles that are missing.

PYTHONPATH=<its wheel, unpacked> python -m tests.records.make_first_release
"""

import json
import lzma
import pickle
import sys
from pathlib import Path

import fourcrowns
from benchmarks.release_comparison.deals import PINNED, ROOT, SERIES
from benchmarks.release_comparison.recording import play
from benchmarks.release_comparison.transcript import transcribe
from tests.records.pickled import PLAY_ON, objects_in_use

GAMES = ("call-of-the-cards", "for-a-crown", "old-kings-crown", "thrones")
GOLDEN_GAMES = {
    "call-of-the-cards-pack": (0, 1, 2, 3),
    "for-a-crown-pack": (0, 1, 2, 3),
    "old-kings-crown-pack": (0, 4, 8, 9),
    # Chosen so that taking any word or field out of the pack changes the play of one of them.
    "thrones-pack": (0, 1, 2, 3, 4, 6, 8, 13, 15, 20, 25, 29, 72, 87, 113),
    # One move of game 54 takes more than MOVE_STEPS.
    "thrones-definitions": (0, 1, 2, 3, 54),
}
PICKLES = PINNED / "pickles.xz"


def games_file(series):
    return PINNED / f"games/{series}.jsonl.xz"


def make_games():
    for series in SERIES:
        if series.name in GOLDEN_GAMES and not games_file(series.name).exists():
            records = (play(series.deal(number, None)) for number in GOLDEN_GAMES[series.name])
            lines = "".join(json.dumps(transcribe(record)) + "\n" for record in records)
            games_file(series.name).parent.mkdir(exist_ok=True)
            games_file(series.name).write_bytes(lzma.compress(lines.encode(), preset=9))


def make_pickles():
    """Each object's pickle, with what a copy of it went on to do."""
    if PICKLES.exists():
        return
    saved = {}
    for game in GAMES:
        for kind, each in objects_in_use(game, PINNED / f"packs/{game}.toml").items():
            pickled = pickle.dumps(each)
            saved[game, kind] = pickled, PLAY_ON[kind](pickle.loads(pickled))
    PICKLES.write_bytes(lzma.compress(pickle.dumps(saved)))


if __name__ == "__main__":
    if Path(fourcrowns.__file__).is_relative_to(ROOT / "src"):
        sys.exit(f"This is the checkout, and not the release.\n\n{__doc__}")
    make_games()
    make_pickles()
