"""A table's state: its entries, applied in order. Nothing here decides, waits or stores."""

from dataclasses import dataclass
from typing import Literal

from fourcrowns.engine.fairness import fingerprint
from fourcrowns.engine.match import CONCEDE, Match
from fourcrowns.engine.record import Contribution, Player
from fourcrowns.engine.setup import Json, Setup
from fourcrowns.registry import find_game
from fourcrowns.table import entries
from fourcrowns.table.refusals import NotSeated

Status = Literal["lobby", "sealing", "playing", "over"]


@dataclass
class Seat:
    name: str | None = None
    token_hash: str | None = None
    commitment: str | None = None
    contribution: str | None = None
    choice: Json = None
    answered: tuple[int, str] | None = None
    """The last decision id and move, so that a resent move gets the same answer."""


class Table:
    def __init__(self, table_id: str, opened: entries.Opened) -> None:
        self.id = table_id
        self.length = 1
        self.seed = opened.seed
        self.fingerprint = fingerprint(opened.seed)
        self.setup = Setup.from_json(opened.setup)
        self.game = find_game(self.setup.game)
        self.bot = opened.bot
        self.seats = [Seat() for _ in range(self.setup.seats)]
        self.host = 0
        self.players: list[Player] = []
        self.match: Match | None = None

    @property
    def status(self) -> Status:
        if self.match:
            return "playing" if self.match.to_act else "over"
        return "sealing" if self.players else "lobby"

    def seat_of(self, token: str | None) -> int | None:
        """None for a spectator, who has no token."""
        if token is None:
            return None
        token_hash = fingerprint(token)
        for number, seat in enumerate(self.seats):
            if seat.token_hash == token_hash:
                return number
        raise NotSeated("this token holds no seat at this table")

    def bot_in(self, seat: int) -> str | None:
        """The level of the bot that plays the seat, if one does."""
        if self.match and self.match.left_to_a_bot(seat):
            return self.bot
        return self.players[seat].bot if self.players else None

    def contributions(self) -> list[Contribution]:
        return [
            Contribution(seat=number, hash=seat.commitment, value=seat.contribution)
            for number, seat in enumerate(self.seats)
            if seat.commitment
        ]

    def apply(self, entry: entries.Entry) -> None:
        match entry:
            case entries.Joined():
                self.seats[entry.seat] = Seat(entry.name, entry.token_hash, entry.commitment)
            case entries.Chose():
                self.seats[entry.seat].choice = entry.choice
            case entries.Sealed():
                self.setup, self.players = Setup.from_json(entry.setup), entry.players
            case entries.Revealed():
                self.seats[entry.seat].contribution = entry.value
            case entries.Dealt():
                self.match = Match(
                    self.game, self.setup, self.seed, self.players, self.contributions()
                )
            case entries.Moved():
                assert self.match
                decision = self.match.decision_ids[entry.seat]
                self.match.enter(entry.seat, entry.move, entry.by)
                if entry.by == "person" and entry.move != CONCEDE:
                    self.seats[entry.seat].answered = (decision, entry.move)
        self.length += 1
