"""A table with no server, no store and no waiting."""

from fourcrowns.registry import find_game
from fourcrowns.table.commands import hosting, play, seats
from fourcrowns.table.entries import Opened
from fourcrowns.table.snapshot import snapshot
from fourcrowns.table.table import Table


class Seated:
    def __init__(self, game="call-of-the-cards", people=2, seed="table", start=True, **wishes):
        setup = find_game(game).prepare(**wishes).to_json()
        opened = Opened(setup=setup, seed=seed, bot="normal", timer_seconds=60, hints=False)
        self.table = Table("t", opened)
        for number in range(people):
            self.do(seats.join, "AB"[number % 2], f"token {number}", None)
        if start:
            self.do(hosting.start, 0)
        self.match = self.table.match

    def do(self, command, *arguments):
        entries = command(self.table, *arguments)
        for entry in entries:
            self.table.apply(entry)
        assert not self.table.damaged
        return entries

    def move(self, seat, text, by="person"):
        return self.do(play.move, seat, self.match.decision_ids[seat], text, by)

    def seen(self, seat):
        return snapshot(self.table, seat)
