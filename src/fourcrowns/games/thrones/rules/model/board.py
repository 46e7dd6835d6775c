"""Everything on the table, and the small operations that all the rules share."""

from collections.abc import Iterator
from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY
from fourcrowns.engine.state import Rows, State
from fourcrowns.games.thrones.rules.model.ability import Ability
from fourcrowns.games.thrones.rules.model.box import Box
from fourcrowns.games.thrones.rules.model.cards import (
    NOTHING,
    PILED,
    Card,
    Piece,
    card_of,
    decode_piece,
)
from fourcrowns.games.thrones.rules.model.frames import (
    ABILITY_FRAME,
    AFTERMATH_FRAME,
    CANCELS_FRAME,
    FIRST_STEP,
    NO_OPPORTUNITY,
    RESCUE_FRAME,
    Challenge,
    Frame,
    Lasting,
    Opportunity,
    Scope,
    decode_challenge,
    decode_frame,
    decode_lasting,
    decode_opportunity,
)
from fourcrowns.games.thrones.rules.model.happening import Happening
from fourcrowns.games.thrones.rules.model.player import Player
from fourcrowns.games.thrones.rules.model.vocabulary import (
    COUNTS_CHANGED,
    DECK,
    DECK_BOTTOM,
    HISTORY_CHANGED,
    KNEELING_CHANGED,
    NO_SEASON,
    NONE,
    SETUP_PHASE,
)

KNELT: Final = Happening()
STOOD: Final = Happening()
MOVED: Final = Happening()
RESPONSE_WINDOW: Final = Happening()


ALL_AT_ONCE: Final = 4
"""In place of the seat that is asked, while setups or plots are chosen."""


class Board(State):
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
        self.season: i64 = NO_SEASON  # as an effect last set it
        self.noted_season: i64 = NONE  # as cards last heard of it, if any listens
        self.epic_icons: i64 = 0  # the challenges that an epic phase allows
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
        self.history: list[Opportunity] = []  # of this round, as far as any card asks
        self.phase_began: i64 = 0  # where in the history
        self.challenge_began: i64 = 0
        self.noticed: i64 = 0  # how many of them the passive abilities have seen
        self.pending: list[Frame] = []  # passive abilities that are yet to resolve
        self.answered: list[i64] = []  # which ability has answered which opportunity
        self.uses: list[i64] = []  # of abilities with a limit
        self.window_uses: list[i64] = []  # of every ability, against endless loops

        # Derived from the rest, and so not encoded.
        self.by_slot: list[Piece] = []  # made when it is first needed
        self.stale = True  # stats must be worked out again
        self.power_moved = True
        self.depends: i64 = 0
        self.layers: i64 = 0
        self.passive_timing: i64 = 0
        self.held_seasons: i64 = 0
        self.barred_seasons: i64 = 0
        self.rulings: list[Lasting] = []  # the steps in force that rule on a topic
        self.topics: i64 = 0
        self.asking: i64 = 0  # how deeply rulings are consulting each other
        self.mover: i64 = NOBODY

    def piece(self, ref: i64) -> Piece:
        """A piece by its slot, or a card out of play as it is printed."""
        if ref >= PILED:
            return self.box.printed[card_of(ref)]
        if not self.by_slot:
            self.by_slot = [self.box.gone] * (len(self.pieces) + len(self.free_slots) + 1)
            for piece in self.pieces:
                self.by_slot[piece.slot] = piece
        return self.by_slot[ref] if 0 < ref < len(self.by_slot) else self.box.gone

    def add_piece(self, card: Card, controller: i64) -> Piece:
        slot: i64 = self.free_slots.pop() if self.free_slots else len(self.pieces) + 1
        piece = Piece(card, slot, controller)
        self.pieces.append(piece)
        if slot < len(self.by_slot):
            self.by_slot[slot] = piece
        elif self.by_slot:
            self.by_slot.append(piece)
        self.stale = True
        return piece

    def remove_piece(self, index: i64) -> None:
        piece = self.pieces.pop(index)
        self.free_slots.append(piece.slot)
        if self.by_slot:
            self.by_slot[piece.slot] = self.box.gone

    def left_of(self, seat: i64) -> i64:
        return 0 if seat + 1 == self.seats else seat + 1

    def in_turn_order(self, position: i64) -> i64:
        return (self.first + position) % self.seats

    def all_seats(self) -> i64:
        return (1 << self.seats) - 1

    def title_holder(self, title: i64) -> i64:
        for player in self.players:
            if player.holds(title):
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

    def present_season(self) -> i64:
        return (self.season | self.held_seasons) & ~self.barred_seasons

    def happen(
        self, happening: Happening, seat: i64, ref: i64, amount: i64 = 0, cause: i64 = NONE
    ) -> None:
        if self.box.timing_of(happening):
            self.note(self.occasion(happening, seat, ref, amount, cause))

    def moved(self, seat: i64, ref: i64, origin: i64, destination: i64) -> None:
        """Note a change of zone. The ref is NONE if the card went face down."""
        if self.box.timing_of(MOVED):
            opportunity = self.occasion(MOVED, seat, ref, 0, NONE)
            opportunity.origin = origin
            opportunity.destination = DECK if destination >= DECK_BOTTOM else destination
            self.note(opportunity)

    def occasion(
        self, happening: Happening, seat: i64, ref: i64, amount: i64, cause: i64
    ) -> Opportunity:
        """Describe a happening. With no `cause`, it takes that of the innermost frame that has
        one."""
        opportunity = Opportunity(happening, self.box.timing_of(happening), seat, ref)
        opportunity.card = NONE if ref == NONE else self.piece(ref).card.number
        opportunity.amount = amount
        opportunity.icon = self.challenge.icon
        opportunity.attacker = self.challenge.attacker
        opportunity.defender = self.challenge.defender
        opportunity.unopposed = self.challenge.unopposed()
        for index in range(i64(len(self.stack)) - 1, -1, -1):
            frame = self.stack[index]
            if frame.cause != NONE:
                opportunity.cause = frame.cause
                opportunity.source = frame.source
                opportunity.ability = frame.ability
            if frame.cause != NONE or frame.kind == AFTERMATH_FRAME:
                break
        if cause != NONE:
            opportunity.cause = cause
        return opportunity

    def note(self, opportunity: Opportunity) -> None:
        self.opportunities.append(opportunity)
        if self.box.remembered and opportunity.happening in self.box.remembered:
            self.history.append(opportunity)
            self.changed(HISTORY_CHANGED)

    def happen_by_itself(self, happening: Happening, seat: i64, ref: i64, amount: i64 = 0) -> None:
        """Note a happening outside any action. It begins one only if some card may answer it."""
        if self.box.timing_of(happening):
            self.begin_action(self.first)
            self.happen(happening, seat, ref, amount)

    def open_cancels(self, first: i64, happening: Happening, seat: i64, ref: i64) -> None:
        """Open a window to cancel what the top frame is about to do. If that succeeds, the frame
        finds `cancelled` set."""
        if self.box.timing_of(happening):
            self.push(CANCELS_FRAME, first).index = len(self.opportunities)
            self.happen(happening, seat, ref)

    def is_contested(self, frame: Frame, happening: Happening) -> bool:
        """Let cards change who wins what the frame's seat is about to win. True until that is
        settled."""
        if frame.stage and not frame.cancelled:
            return False
        frame.stage, frame.cancelled = 1, False
        self.open_cancels(self.first, happening, frame.seat, NONE)
        return True

    def cancellable(self) -> Frame | None:
        """The frame that the innermost window for cancels is about."""
        for index in range(i64(len(self.stack)) - 1, 0, -1):
            if self.stack[index].kind == CANCELS_FRAME:
                return self.stack[index - (2 if self.stack[index - 1].kind == RESCUE_FRAME else 1)]
        return None

    def retract(self, happening: Happening, ref: i64) -> None:
        """Take back a happening, so that nothing more may answer it."""
        for index in range(i64(len(self.opportunities))):
            opportunity = self.opportunities[index]
            if opportunity.happening is happening and opportunity.ref == ref:
                self.opportunities[index] = NO_OPPORTUNITY

    def any_player_rule(self, rule: i64) -> bool:
        for player in self.players:
            if player.rules & rule:
                return True
        return False

    def push(self, kind: i64, seat: i64) -> Frame:
        frame = Frame(kind, seat)
        self.stack.append(frame)
        return frame

    def push_steps(self, scope: Scope, seat: i64, steps: Ability) -> Frame:
        """Carry out some steps as part of the scope's ability, with the seat as "you"."""
        frame = self.push(ABILITY_FRAME, seat)
        frame.adopt(scope)
        frame.source = scope.source
        frame.ability = steps.number
        frame.stage = FIRST_STEP
        return frame

    def finish(self) -> None:
        self.stack.pop()

    def begin_action(self, first_to_respond: i64) -> None:
        """What is pushed or done next is one action: passives and responses will follow it."""
        if not self.in_action:
            self.in_action = True
            self.push(AFTERMATH_FRAME, first_to_respond)
            self.happen(RESPONSE_WINDOW, NOBODY, NONE)

    def ask(self, seat: i64, question: i64, menu: list[i64]) -> None:
        """Stop until the seat has moved. The top frame then finds the move in its `answer`."""
        self.asked = seat
        self.question = question
        self.menu = menu

    def ask_unless_forced(self, frame: Frame, seat: i64, question: i64, menu: list[i64]) -> None:
        """Ask, unless there is only one move. Use it only if public facts alone decide the menu."""
        if len(menu) == 1:
            frame.answer = menu[0]
        else:
            self.ask(seat, question, menu)

    def ask_at_once(self, player: Player, question: i64) -> None:
        """Ask the player along with any others who are asked this way. Their moves are worked out
        on demand."""
        player.owes = True
        self.ask(ALL_AT_ONCE, question, NOTHING)

    def copy_into(self, copy: "Board") -> None:
        copy.pieces = [piece.clone() for piece in self.pieces]
        copy.free_slots = self.free_slots.copy()
        copy.lasting = self.lasting.copy()
        if self.challenge.icon:
            copy.challenge = decode_challenge(self.challenge.encode())
        copy.round = self.round
        copy.phase = self.phase
        copy.season = self.season
        copy.noted_season = self.noted_season
        copy.first = self.first
        copy.opener = self.opener
        copy.active = self.active
        copy.titles_taken = self.titles_taken
        copy.winners = self.winners
        copy.stack = [frame.clone() for frame in self.stack]
        copy.ask(self.asked, self.question, self.menu)
        copy.in_action = self.in_action
        copy.opportunities = self.opportunities.copy()
        copy.history = self.history.copy()
        copy.phase_began = self.phase_began
        copy.challenge_began = self.challenge_began
        copy.epic_icons = self.epic_icons
        copy.held_seasons = self.held_seasons
        copy.barred_seasons = self.barred_seasons
        copy.rulings = self.rulings
        copy.topics = self.topics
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
            i64(self.in_action), self.phase_began, self.challenge_began, self.epic_icons,
            self.noted_season,
        ]  # fmt: skip
        sizes: list[i64] = [len(self.pieces), len(self.lasting), len(self.stack)]
        sizes += [i64(len(self.pending)), i64(len(self.opportunities)), i64(len(self.history))]
        rows = [numbers, sizes, self.challenge.encode(), self.menu.copy(), self.free_slots.copy()]
        rows += [self.answered.copy(), self.uses.copy(), self.window_uses.copy()]
        for player in self.players:
            rows += player.encode()
        rows += [piece.encode() for piece in self.pieces]
        for lasting in self.lasting:
            rows += lasting.encode()
        for frame in self.stack + self.pending:
            rows += frame.encode()
        return rows + [each.encode(self.box) for each in self.opportunities + self.history]

    def read(self, rows: Iterator[list[i64]]) -> None:
        row, sizes = next(rows), next(rows)
        self.round, self.phase, self.season, self.first = row[0], row[1], row[2], row[3]
        self.opener, self.active, self.titles_taken, self.winners = row[4], row[5], row[6], row[7]
        self.asked, self.question, self.noticed = row[8], row[9], row[10]
        self.in_action = row[11] == 1
        self.phase_began, self.challenge_began, self.epic_icons = row[12], row[13], row[14]
        self.noted_season = row[15]
        self.challenge = decode_challenge(next(rows))
        self.menu, self.free_slots = next(rows), next(rows)
        self.answered, self.uses, self.window_uses = next(rows), next(rows), next(rows)
        for player in self.players:
            player.decode(rows)
        self.pieces = [decode_piece(self.box.cards, next(rows)) for _ in range(sizes[0])]
        self.by_slot = []
        self.lasting = [decode_lasting(self.box.steps, rows) for _ in range(sizes[1])]
        self.stack = [decode_frame(rows) for _ in range(sizes[2])]
        self.pending = [decode_frame(rows) for _ in range(sizes[3])]
        self.opportunities = [decode_opportunity(self.box, next(rows)) for _ in range(sizes[4])]
        self.history = [decode_opportunity(self.box, next(rows)) for _ in range(sizes[5])]
