"""How long real tables took."""

import pytest

import fourcrowns
from fourcrowns.engine.record import Player
from fourcrowns.registry import find_game
from fourcrowns.table import entries, feedback
from fourcrowns.table.storage import schema
from fourcrowns.table.storage.database import open_database
from fourcrowns.table.storage.store import rows_of
from fourcrowns.table.table import restore

GAME = find_game("call-of-the-cards")
DEALT_AT = 5000


def played(minutes, pack=None, night_off=False, stop_after=None):
    """A table's entries, with its moves spread evenly over so many minutes."""
    setup, players = GAME.prepare(pack=pack), [Player(name=name, bot=None) for name in "AB"]
    opening = [
        entries.Opened.of(setup, at=0, seed="s", bot="easy", timer_seconds=None, hints=False),
        entries.Sealed.of(setup, at=DEALT_AT, players=players),
        entries.Dealt(at=DEALT_AT),
    ]
    match, bot, moves = restore("t", [e.body() for e in opening]).match, fourcrowns.bot(seed=1), []
    while match.to_act and len(moves) != stop_after:
        seat = match.to_act[0]
        moves.append((seat, bot.choose(match, seat)))
        match.play(*moves[-1])
    times = [DEALT_AT + 60 * minutes * (n + 1) / len(moves) for n in range(len(moves))]
    times[-1] = times[-2] + 86_400 if night_off else times[-1]
    return opening + [
        entries.Moved(at=at, seat=seat, move=move, by="person")
        for at, (seat, move) in zip(times, moves, strict=True)
    ]


@pytest.fixture
def said(cli, tmp_path):
    def store_and_ask(tables, slips=(), *arguments):
        engine = open_database(str(tmp_path / "t.db"), create=True)
        with engine.begin() as link:
            for number, stored in enumerate(tables):
                link.execute(schema.entries.insert(), rows_of(f"t{number}", 0, stored))
            for slip in slips:
                feedback.save(link, slip)
        engine.dispose()
        return cli("feedback", "--database", tmp_path / "t.db", *arguments)[1]

    return store_and_ask


def test_finished_tables_are_timed_by_pack_with_or_without_slips(said):
    own = {"game": GAME.name, "extends": "standard-1", "name": "Quick", "target_vp": 2}
    conceded = entries.Moved(at=DEALT_AT + 90, seat=0, move="concede", by="person")
    unfinished = played(1, stop_after=3)
    out = said(
        [played(8), played(12), played(30), played(3, own), unfinished, [*unfinished, conceded]]
    )
    assert "pack Quick, preset standard\n  Minutes: 3.0, at the one finished table" in out
    assert "Minutes: a median of 12.0 at 3 finished tables (from 8.0 to 30.0)" in out


def test_a_night_off_counts_as_ten_minutes(said):
    assert "Minutes: 10.0," in said([played(0.01, night_off=True)])


def test_a_slip_keeps_the_minutes_of_a_table_that_has_gone(said, tmp_path):
    bodies = [entry.body() for entry in played(7)]
    slips = [
        feedback.fill_in(restore(table, bodies), seat, feedback.Opinion(fun=4))
        for table, seat in (("t0", 0), ("t0", 1), ("gone", 0))
    ]
    out = said([played(7)], slips, "--csv", tmp_path / "slips.csv")
    assert "a median of 7.0 at 2 finished tables" in out
    assert (tmp_path / "slips.csv").read_text("utf-8").splitlines()[1].endswith(",7.0")
