"""Everything on the table, and the small operations that all the rules share."""

from collections.abc import Iterator
from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY
from fourcrowns.engine.state import Rows, State
from fourcrowns.games.thrones.rules.box import Box
from fourcrowns.games.thrones.rules.cards import NOTHING, PILED, Card, Piece, card_of, decode_piece
from fourcrowns.games.thrones.rules.frames import (
    AFTERMATH_FRAME,
    Challenge,
    Frame,
    Lasting,
    Opportunity,
    decode_challenge,
    decode_frame,
    decode_lasting,
)
from fourcrowns.games.thrones.rules.player import Player
from fourcrowns.games.thrones.rules.terms import (
    COUNTS_CHANGED,
    KNEELING_CHANGED,
    KNELT,
    NONE,
    SETUP_PHASE,
    STOOD,
)

ALL_AT_ONCE: Final = 4
"""In place of the seat that is asked, while setups or plots are chosen."""


class Table(State):
    def __init__(self, box: Box, players: list[Player]) -> None:
        self.box = box
        self.players = players
        self.seats: i64 = len(players)
        self.pieces: list[Piece] = []  # oldest first
        self.free_slots: list[i64] = []
        self.lasting: list[Lasting] = []
        self.challenge = Challenge(0, NOBODY, NOBODY)
        self.round: i64 = 0
        self.phase: i64 = SETUP_PHASE
        self.season: i64 = 0
        self.first: i64 = 0
        self.opener: i64 = 0  # the first player of the first round
        self.active: i64 = NOBODY
        self.titles_taken: i64 = 0
        self.winners: i64 = 0

        self.stack: list[Frame] = []
        self.asked: i64 = NOBODY
        self.question: i64 = 0
        self.menu = NOTHING
        self.in_action = False  # an action window is open, so moribund cards stay
        self.opportunities: list[Opportunity] = []
        self.noticed: i64 = 0  # how many of them the passive abilities have seen
        self.pending: list[Frame] = []  # passive abilities that are yet to resolve
        self.answered: list[i64] = []  # which ability has answered which opportunity
        self.uses: list[i64] = []  # of abilities with a limit
        self.window_uses: list[i64] = []  # of every ability, against endless loops

        # Derived from the rest, and so not encoded.
        self.stale = True  # stats must be worked out again
        self.power_moved = True
        self.depends: i64 = 0
        self.layers: i64 = 0
        self.passive_timing: i64 = 0
        self.mover: i64 = NOBODY

    def piece(self, ref: i64) -> Piece:
        """A piece by its slot, or a card out of play as it is printed."""
        if ref >= PILED:
            return self.box.printed[card_of(ref)]
        for piece in self.pieces:
            if piece.slot == ref:
                return piece
        return self.box.gone

    def add_piece(self, card: Card, controller: i64) -> Piece:
        slot: i64 = self.free_slots.pop() if self.free_slots else len(self.pieces) + 1
        piece = Piece(card, slot, controller)
        self.pieces.append(piece)
        self.stale = True
        return piece

    def left_of(self, seat: i64) -> i64:
        return 0 if seat + 1 == self.seats else seat + 1

    def in_turn_order(self, position: i64) -> i64:
        return (self.first + position) % self.seats

    def all_seats(self) -> i64:
        return (1 << self.seats) - 1

    def title_holder(self, title: i64) -> i64:
        for player in self.players:
            if player.title == title:
                return player.seat
        return NOBODY

    def changed(self, what: i64) -> None:
        if self.depends & what:
            self.stale = True

    def change_gold(self, seat: i64, amount: i64) -> None:
        self.players[seat].gold += amount
        self.changed(COUNTS_CHANGED)

    def kneel(self, piece: Piece) -> None:
        piece.kneeling = True
        self.changed(KNEELING_CHANGED)
        self.happen(KNELT, piece.controller, piece.slot)

    def stand(self, piece: Piece) -> None:
        piece.kneeling = False
        self.changed(KNEELING_CHANGED)
        self.happen(STOOD, piece.controller, piece.slot)

    def happen(self, happening: i64, seat: i64, ref: i64) -> None:
        if self.box.timing & happening:
            self.opportunities.append(Opportunity(happening, seat, ref))

    def retract(self, happening: i64, ref: i64) -> None:
        """It is no longer so, and nothing more may answer it."""
        for index in range(i64(len(self.opportunities))):
            opportunity = self.opportunities[index]
            if opportunity.happening == happening and opportunity.ref == ref:
                self.opportunities[index] = Opportunity(0, NOBODY, NONE)

    def any_player_rule(self, rule: i64) -> bool:
        for player in self.players:
            if player.rules & rule:
                return True
        return False

    def push(self, kind: i64, seat: i64) -> Frame:
        frame = Frame(kind, seat)
        self.stack.append(frame)
        return frame

    def finish(self) -> None:
        self.stack.pop()

    def begin_action(self, first_to_respond: i64) -> None:
        """What is pushed or done next is one action: passives and responses will follow it."""
        if not self.in_action:
            self.in_action = True
            self.push(AFTERMATH_FRAME, first_to_respond)

    def ask(self, seat: i64, question: i64, menu: list[i64]) -> None:
        """Stop until the seat has moved. The top frame then finds the move in its `answer`."""
        self.asked = seat
        self.question = question
        self.menu = menu

    def ask_unless_forced(self, frame: Frame, seat: i64, question: i64, menu: list[i64]) -> None:
        """For a menu that public facts alone decide."""
        if len(menu) == 1:
            frame.answer = menu[0]
        else:
            self.ask(seat, question, menu)

    def ask_at_once(self, player: Player, question: i64) -> None:
        """Along with any others who are asked so. Their moves are worked out on demand."""
        player.owes = True
        self.ask(ALL_AT_ONCE, question, NOTHING)

    def copy_into(self, copy: "Table") -> None:
        copy.pieces = [piece.clone() for piece in self.pieces]
        copy.free_slots = self.free_slots.copy()
        copy.lasting = self.lasting.copy()
        if self.challenge.icon:
            copy.challenge = decode_challenge(self.challenge.encode())
        copy.round = self.round
        copy.phase = self.phase
        copy.season = self.season
        copy.first = self.first
        copy.opener = self.opener
        copy.active = self.active
        copy.titles_taken = self.titles_taken
        copy.winners = self.winners
        copy.stack = [frame.clone() for frame in self.stack]
        copy.ask(self.asked, self.question, self.menu)
        copy.in_action = self.in_action
        copy.opportunities = self.opportunities.copy()
        copy.noticed = self.noticed
        copy.pending = [frame.clone() for frame in self.pending]
        copy.answered = self.answered.copy()
        copy.uses = self.uses.copy()
        copy.window_uses = self.window_uses.copy()
        copy.stale = self.stale
        copy.power_moved = self.power_moved
        copy.depends = self.depends
        copy.layers = self.layers
        copy.passive_timing = self.passive_timing

    def encode(self) -> Rows:
        numbers = [
            self.round, self.phase, self.season, self.first, self.opener, self.active,
            self.titles_taken, self.winners, self.asked, self.question, self.noticed,
            i64(self.in_action),
        ]  # fmt: skip
        sizes: list[i64] = [len(self.pieces), len(self.lasting), len(self.stack)]
        sizes += [i64(len(self.pending)), i64(len(self.opportunities))]
        rows = [numbers, sizes, self.challenge.encode(), self.menu.copy(), self.free_slots.copy()]
        rows += [self.answered.copy(), self.uses.copy(), self.window_uses.copy()]
        for player in self.players:
            rows += player.encode()
        rows += [piece.encode() for piece in self.pieces]
        for lasting in self.lasting:
            rows += lasting.encode()
        for frame in self.stack + self.pending:
            rows += frame.encode()
        return rows + [[each.happening, each.seat, each.ref] for each in self.opportunities]

    def read(self, rows: Iterator[list[i64]]) -> None:
        row, sizes = next(rows), next(rows)
        self.round, self.phase, self.season, self.first = row[0], row[1], row[2], row[3]
        self.opener, self.active, self.titles_taken, self.winners = row[4], row[5], row[6], row[7]
        self.asked, self.question, self.noticed = row[8], row[9], row[10]
        self.in_action = row[11] == 1
        self.challenge = decode_challenge(next(rows))
        self.menu, self.free_slots = next(rows), next(rows)
        self.answered, self.uses, self.window_uses = next(rows), next(rows), next(rows)
        for player in self.players:
            player.decode(rows)
        self.pieces = [decode_piece(self.box.cards, next(rows)) for _ in range(sizes[0])]
        self.lasting = [decode_lasting(self.box.steps, rows) for _ in range(sizes[1])]
        self.stack = [decode_frame(rows) for _ in range(sizes[2])]
        self.pending = [decode_frame(rows) for _ in range(sizes[3])]
        happened = [next(rows) for _ in range(sizes[4])]
        self.opportunities = [Opportunity(each[0], each[1], each[2]) for each in happened]
