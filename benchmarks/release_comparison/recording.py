"""The release's side: it plays the games, and leaves their transcripts in a folder.

The comparison runs this module with the release first on Python's path.
"""

import gzip
import json
import os
import sys
from contextlib import suppress
from pathlib import Path
from random import Random

import fourcrowns
from benchmarks.release_comparison.deals import SERIES, Arguments
from benchmarks.release_comparison.transcript import Record, Transcript, transcribe

BOT_SHARES = (0.0, 0.5, 0.9)
"""How often a bot chooses. Chance finds the odd corners, and skill the end of a dungeon."""
UNDO_CHANCE = 0.02
CONCEDE_CHANCE = 0.0001
CATALOGUES = 12
"""So many of a series' first games keep their catalogue."""


def play(arguments: Arguments) -> Record:
    rng = Random(f"play {arguments['seed']}")
    match, bot = fourcrowns.new_match(**arguments), fourcrowns.bot("normal", arguments["seed"])
    bot_share = rng.choice(BOT_SHARES)
    while match.to_act:
        seat = rng.choice(match.to_act)
        by_bot = rng.random() < bot_share
        match.play(seat, bot.choose(match, seat) if by_bot else rng.choice(match.moves(seat)))
        with suppress(fourcrowns.IllegalMove):
            if rng.random() < UNDO_CHANCE:
                match.undo(seat)
            elif rng.random() < CONCEDE_CHANCE:
                match.concede(seat)
    return match.record()


def stored_at(folder: Path, series: str, number: int) -> Path:
    return folder / f"{series}-{number}.json.gz"


def load(path: Path) -> Transcript:
    transcript: Transcript = json.loads(gzip.decompress(path.read_bytes()))
    return transcript


def main(release: Path, folder: Path, cards: Path) -> None:
    """Standard input lists the games, as pairs of a series' name and a number."""
    if not Path(fourcrowns.__file__).is_relative_to(release):
        sys.exit(f"{release} holds no build of Four Crowns")
    series = {each.name: each for each in SERIES}
    for name, number in json.load(sys.stdin):
        transcript = transcribe(play(series[name].deal(number, cards)), number < CATALOGUES)
        if transcript["error"]:
            sys.exit(f"{name} {number}: the release cannot replay its own: {transcript['error']}")
        draft = folder / f"draft-{os.getpid()}"  # so that a stopped run leaves no half of a file
        draft.write_bytes(gzip.compress(json.dumps(transcript).encode(), compresslevel=3))
        draft.replace(stored_at(folder, name, number))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
