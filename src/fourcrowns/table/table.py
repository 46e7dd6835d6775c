"""A table's state: its entries, applied in order. Nothing here decides, waits or stores."""

import logging
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal

from typing_extensions import TypedDict

from fourcrowns.engine.fairness import fingerprint
from fourcrowns.engine.lesson import GENERATOR
from fourcrowns.engine.match import CONCEDE, UNDO, Match
from fourcrowns.engine.record import Contribution, Player
from fourcrowns.engine.ruleset import Ruleset
from fourcrowns.engine.setup import Json
from fourcrowns.registry import find_game
from fourcrowns.table import entries
from fourcrowns.table.clock import Clock
from fourcrowns.table.guide import Guide
from fourcrowns.table.refusals import NotSeated

Status = Literal["lobby", "sealing", "playing", "over", "damaged", "closed"]
CHAT_KEPT = 100
LONGEST_THINK = 600
"""In seconds. A longer wait for a move is a break, and counts as only this much play."""
logger = logging.getLogger(__name__)

SEAT_NOTICES = {
    "away": "{} is away, so a bot has the seat for now.",
    "back": "{} is back.",
    "freed": "The host freed {}'s seat. A bot has it until someone joins.",
    "muted": "The host muted {}.",
    "unmuted": "The host unmuted {}.",
    "host": "{} is now the host.",
    "would-host": "{} asked whether the host is still there.",
}
SEAT_LOSSES = {
    "claimed": "this seat has moved to another device",
    "freed": "the host freed this seat",
    "left": "this seat was given up",
}
CLOCK_NOTICES = {
    "paused": "The timer is paused.",
    "resumed": "The timer is running again.",
    "restarted": "The table was not running for a while, so everyone has fresh time.",
}


class Remark(TypedDict):
    id: int
    seat: int
    name: str
    text: str


class SafeMove(TypedDict):
    decision: int
    move: str


@dataclass
class Seat:
    name: str | None = None
    token_hash: str | None = None
    commitment: str | None = None
    contribution: str | None = None
    choice: Json = None
    offer: entries.Offered | None = None
    kept_for: str | None = None
    previous: int | None = None
    """At a rematch, the seat in the last game whose token can still fetch this one."""
    away: bool = False
    muted: bool = False
    extras: int = 0
    """Its entries that the game could have done without, such as chat."""
    missed: int = 0
    """Decisions in a row that ran out of time."""
    safe_move: SafeMove | None = None
    """What the table played at its latest time-out."""
    retracing: bool = False
    """It has undone a move, and gets no fresh time until it makes one that stands."""
    answers: dict[int, str] = field(default_factory=dict)
    """By decision id, so that a resent move gets the same answer."""


class Table:
    def __init__(self, table_id: str, opened: entries.Opened) -> None:
        self.id = table_id
        self.length = 1
        self.opened = opened
        self.fingerprint = fingerprint(opened.seed)
        self.changed_at = opened.at
        self.setup = opened.as_setup
        self.ruleset: Ruleset[Any] | None = None
        """If it was built before the deal, holding it here lets the match find it."""
        self.game = find_game(self.setup.game)
        self.seats = [Seat() for _ in range(self.setup.seats)]
        self.lost_seats: dict[str, str] = {}
        """By a token's hash, why it no longer works."""
        self.host = 0
        self.would_host: entries.SeatChanged | None = None
        """A guest's question whether the host is still there, until the host answers it."""
        self.longest_wait = 0.0
        """The longest that the table has stood still before a move, in seconds."""
        self.seconds_played = 0.0
        self._played_until = opened.at
        self.clock = Clock(opened.timer_seconds)
        self.chat: deque[Remark] = deque(maxlen=CHAT_KEPT)
        self.players: list[Player] = []
        self.match: Match | None = None
        self.guide = Guide(opened.lesson) if opened.lesson else None
        self._events_shown = 0
        self.rematch: str | None = None
        self.damaged = False
        self.closed = False

    @property
    def status(self) -> Status:
        if self.closed:
            return "closed"
        if self.damaged:
            return "damaged"
        if self.match:
            return "playing" if self.match.to_act else "over"
        return "sealing" if self.players else "lobby"

    @property
    def running(self) -> bool:
        return self.status in ("lobby", "sealing", "playing")

    @property
    def ended(self) -> bool:
        """Whether it is over for good, so that its secrets may be told."""
        return self.status in ("over", "closed")

    def seat_of(self, token: str | None) -> int | None:
        """None for a spectator, who has no token."""
        if token is None:
            return None
        token_hash = fingerprint(token)
        for number, seat in enumerate(self.seats):
            if seat.token_hash == token_hash:
                return number
        raise NotSeated(self.lost_seats.get(token_hash, "this token holds no seat at this table"))

    def bot_in(self, seat: int) -> str | None:
        """The level of the bot that plays the seat, if one does."""
        if not self.players:
            return None
        held = self.seats[seat].token_hash and not self.seats[seat].away
        given_up = self.match and self.match.left_to_a_bot(seat)
        return None if held and not given_up else self.opened.bot

    def is_free(self, seat: int) -> bool:
        """Once the game is on, only a seat that the host has freed can be joined."""
        if self.seats[seat].token_hash:
            return False
        if self.match and self.status == "playing":
            return not self.players[seat].bot and seat not in self.match.conceded
        return self.status == "lobby" and not self.seats[seat].kept_for

    def in_charge(self, seat: int) -> bool:
        """While a bot sits in for the host, any player may look after the timer and the chat."""
        return seat == self.host or bool(self.bot_in(self.host) and not self.bot_in(seat))

    @property
    def guided(self) -> bool:
        """A lesson is choosing the moves."""
        return self.guide is not None and self.guide.stage != "free"

    @property
    def hints(self) -> bool:
        alone = sum(not player.bot for player in self.players) == 1
        return (self.opened.hints or alone) and not self.guided

    def contributions(self) -> list[Contribution]:
        return [
            Contribution(seat=number, hash=seat.commitment, value=seat.contribution)
            for number, seat in enumerate(self.seats)
            if seat.commitment
        ]

    def apply(self, entry: entries.Entry | None) -> None:
        """None stands for a stored entry that cannot be read."""
        self.length += 1
        try:
            if entry is None:
                raise ValueError("unreadable")
            if isinstance(entry, entries.Moved):
                self.longest_wait = max(self.longest_wait, entry.at - self.changed_at)
            self.changed_at = entry.at
            if (asker := entries.seat_charged_for(entry)) is not None:
                self.seats[asker].extras += 1
            if isinstance(entry, entries.Seating):
                self._seat(entry, self.seats[entry.seat])
            elif not isinstance(entry, entries.Play):
                self._run(entry)
            elif not self.damaged:
                self._play(entry)
        except Exception as error:
            # Seats are still followed, so that the host can close the table and export it.
            facts = {"table": self.id, "entry": self.length - 1, "error": type(error).__name__}
            logger.error("table damaged", extra=facts)
            self.damaged, self.match = True, None

    def apply_all(self, stored: Iterable[entries.Entry | None]) -> None:
        for entry in stored:
            self.apply(entry)

    def _seat(self, entry: entries.Seating, seat: Seat) -> None:
        if seat.token_hash and entry.kind in SEAT_LOSSES:
            self.lost_seats[seat.token_hash] = SEAT_LOSSES[entry.kind]
        match entry:
            case entries.Joined() | entries.Claimed():
                seat.token_hash, seat.offer = entry.token_hash, None
                if not self.players:
                    seat.commitment = entry.commitment
                if isinstance(entry, entries.Joined):
                    seat.name, seat.kept_for = entry.name, None
                    seat.choice = None  # any was made for a bot
                    if self.match:
                        self.match.seat_newcomer(entry.seat, entry.name)
                        self.clock.ask(self.match.to_act, entry.at, afresh=entry.seat)
            case entries.Offered():
                seat.offer, seat.previous = entry, None
            case entries.Kept():
                seat.kept_for = None if seat.token_hash else entry.name
                seat.previous = entry.previous
            case entries.Chose():
                seat.choice = entry.choice
            case entries.SeatChanged():
                if entry.kind in SEAT_NOTICES:
                    self._notice(SEAT_NOTICES[entry.kind].format(seat.name))
                self._change_seat(entry, seat)

    def _change_seat(self, entry: entries.SeatChanged, seat: Seat) -> None:
        asker = self.would_host.seat if self.would_host else None
        if entry.kind in ("away", "back", "freed", "left") and entry.seat in (self.host, asker):
            self.would_host = None
        match entry.kind:
            case "would-host":
                self.would_host = entry
            case "host":
                self.host, self.would_host = entry.seat, None
            case "muted" | "unmuted":
                seat.muted = entry.kind == "muted"
            case "away" | "back":
                seat.away, seat.missed = entry.kind == "away", 0
                self.clock.ask(list(self.clock.asked_at), entry.at, afresh=entry.seat)
            case "freed" if self.players:
                kept = Seat(commitment=seat.commitment, contribution=seat.contribution)
                self.seats[entry.seat] = kept
            case "freed":
                self.seats[entry.seat] = Seat()
            case "left":  # or joining and leaving would be a way round the seat's share
                self.seats[entry.seat] = Seat(extras=seat.extras)

    def _play(self, entry: entries.Play) -> None:
        match entry:
            case entries.Sealed():
                self.setup, self.players = entry.as_setup, entry.players
                self.would_host = None
            case entries.Revealed():
                self.seats[entry.seat].contribution = entry.value
            case entries.Dealt():
                self._played_until = entry.at
                self.match = self._deal()
                self._show(self.match, entry.at)
                self.clock.ask(self.match.to_act, entry.at)
            case entries.Moved():
                self._move(entry, self.seats[entry.seat])
            case entries.StepRead():
                assert self.guide
                self.guide.note_read()

    def _deal(self) -> Match:
        game, setup, seed, lesson = self.game, self.setup, self.opened.seed, self.opened.lesson
        if lesson:
            return Match(game, setup, seed, self.players, generator=GENERATOR, lesson=lesson.id)
        return Match(game, setup, seed, self.players, self.contributions())

    def _move(self, entry: entries.Moved, seat: Seat) -> None:
        match = self.match
        assert match
        decision = match.decision_ids[entry.seat]
        match.enter(entry.seat, entry.move, entry.by)
        self.seconds_played += min(max(0.0, entry.at - self._played_until), LONGEST_THINK)
        self._played_until = entry.at
        if self.guide:
            self.guide.note_move(entry.seat, entry.move)
        seat.missed = seat.missed + 1 if entry.by == "timeout" else 0
        if entry.by == "timeout":
            seat.safe_move = {"decision": decision, "move": entry.move}
        if entry.seat == self.host:
            self.would_host = None
        if entry.by == "person" and entry.move != CONCEDE:
            seat.answers[decision] = entry.move
        seat.retracing = entry.move == UNDO or (seat.retracing and match.can_undo(entry.seat))
        if entry.move == UNDO:
            self.clock.ask_again(entry.seat, entry.at)
        self._show(match, entry.at, skipper=entry.seat if entry.by == "person" else None)
        same_time = seat.retracing or entry.move == CONCEDE
        self.clock.ask(match.to_act, entry.at, afresh=None if same_time else entry.seat)

    def _show(self, match: Match, at: float, skipper: int | None = None) -> None:
        """Give the clock the time that new events take to act out. Only public ones count, so that
        a deadline gives no secret away."""
        if self.clock.seconds:
            beats = sum(entry["beats"] for entry in match.log(None, self._events_shown))
            self.clock.show(beats, self.setup.seats, at, skipper)
        self._events_shown = len(match.events(None))

    def _run(self, entry: entries.Entry) -> None:
        match entry:
            case entries.ClockChanged():
                clock = self.clock
                steps = {"paused": clock.pause, "resumed": clock.resume, "restarted": clock.restart}
                steps[entry.kind](entry.at)
                self._notice(CLOCK_NOTICES[entry.kind])
            case entries.TimerSet():
                self.clock.set(entry.seconds, entry.at)
                if self.match:  # only the host can have set it, and a timer needs no asking
                    self.would_host = None
                seconds = f"{entry.seconds:g} seconds" if entry.seconds else "off"
                self._notice(f"The timer is now {seconds}.")
            case entries.Said():
                name = self.seats[entry.seat].name or ""
                number = self.chat[-1]["id"] + 1 if self.chat else 0
                self.chat.append(
                    {"id": number, "seat": entry.seat, "name": name, "text": entry.text}
                )
            case entries.Rematched():
                self.rematch = entry.table
            case entries.Closed():
                self._notice("The table was closed.")
                self.closed = True

    def _notice(self, text: str) -> None:
        if self.match and self.match.to_act:
            self.match.notice(text)


def parse_entry(body: str) -> entries.Entry | None:
    try:
        return entries.ENTRY.validate_json(body)
    except ValueError:
        return None


def table_from_first_entry(table_id: str, first: entries.Entry | None) -> Table:
    """A table with only its first entry. Raises ValueError if that cannot be read."""
    if not isinstance(first, entries.Opened):
        raise ValueError("its first entry cannot be read")
    try:
        return Table(table_id, first)
    except (KeyError, TypeError):
        raise ValueError("its setup cannot be read") from None


def restore(table_id: str, bodies: list[str]) -> Table:
    table = table_from_first_entry(table_id, parse_entry(bodies[0]))
    table.apply_all(map(parse_entry, bodies[1:]))
    return table
