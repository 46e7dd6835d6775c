"""fourcrowns verify"""

from fourcrowns.cli import common
from fourcrowns.cli.terminal import one_line
from fourcrowns.engine import replay
from fourcrowns.engine.log import count
from fourcrowns.engine.record import read_record
from fourcrowns.registry import find_game


def verify(file: common.RecordFile) -> None:
    """Check a record's fingerprint, shuffles, dice, moves and result."""
    record = read_record(file)
    match = replay.verify(find_game(record.game), record)
    print(f"Verified: {match.game.title}, {count(len(record.moves), 'move')}.")
    print(one_line(match.log(None)[-1]["text"]) if match.outcome else "The game is unfinished.")
    if record.lesson:
        print("This was a lesson, not a fair deal: its cards and dice were chosen beforehand.")
        return
    print(f"Fingerprint: {record.fingerprint}")
    print("Compare it with the one that you were shown before the deal.")
    for part in record.contributions:
        if part.value is None:
            print(f"Seat {part.seat} did not reveal its contribution, which was left out.")
    if record.generator == "fast":
        print("This is a simulated game: it used the fast generator, not the verifiable one.")
