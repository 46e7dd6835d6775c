"""The numbers that describe each move, and the features as a whole."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.chance import Rng
from fourcrowns.engine.inputs import Features, Inputs
from fourcrowns.engine.state import State
from fourcrowns.games.thrones.features.position import (
    Forces,
    chief_rival,
    describe_position,
    lead_of,
)
from fourcrowns.games.thrones.features.talents import TALENTS, describe_talents, talents_of
from fourcrowns.games.thrones.heuristic.judgement import move_worth, passives_worth
from fourcrowns.games.thrones.heuristic.players import planned_move
from fourcrowns.games.thrones.heuristic.tactics import best_defence, claim_worth
from fourcrowns.games.thrones.heuristic.worth import piece_worth
from fourcrowns.games.thrones.rules.actions.combat import can_attack, can_defend, challenges_left
from fourcrowns.games.thrones.rules.model import moves as m
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.box import Box
from fourcrowns.games.thrones.rules.model.cards import Card, Piece
from fourcrowns.games.thrones.rules.model.vocabulary import (
    ATTACHMENT,
    ATTACKING,
    ATTACKS_STANDING,
    CHARACTER,
    DEADLY,
    DEFENDS_STANDING,
    EVENT,
    INTIMIDATE,
    LOCATION,
    NONE,
    RENOWN,
    STEALTH,
    VENGEFUL,
    VIGILANT,
)
from fourcrowns.games.thrones.rules.queries.totals import total_power

CARD_SIZE: Final = 20 + TALENTS
DECLARATION_SIZE: Final = 14 + TALENTS


class BoardFeatures(Features):
    def __init__(self, box: Box) -> None:
        self.talents = [talents_of(card) for card in box.cards]
        self.sides: list[Forces] = []  # the seat's and its chief rival's, in the last position

    def position(self, state: State, seat: i64, out: Inputs) -> None:
        assert isinstance(state, Board)
        talents, rival = self.talents, chief_rival(state, seat)
        self.sides = [Forces(state, seat, talents), Forces(state, rival, talents)]
        describe_position(state, self.sides[0], self.sides[1], talents, out)

    def moves(self, state: State, seat: i64, moves: list[i64], rng: Rng, out: Inputs) -> None:
        assert isinstance(state, Board)
        declaring = m.is_declaration(state.question)
        worths = [i64(0) if declaring else move_worth(state, seat, move) for move in moves]
        best: i64 = len(moves) - 1
        for index in range(i64(len(moves))):
            best = index if worths[index] > worths[best] else best
        planned = planned_move(state, seat, moves)
        favourite = moves[best] if planned == NONE else planned
        for index in range(i64(len(moves))):
            move, worth = moves[index], worths[index]
            out.flag(move == favourite)
            out.count(max(min(worth, 80), -80), 30.0)
            out.count(max(min(worth, 1), -1))
            out.count(max(worth - worths[best], -40), 20.0)
            out.one_of(move, m.SEAT_MOVES)
            self.describe_word(state, seat, move, out)
            self.describe_subject(state, seat, move, out)
            out.end_move()

    def describe_word(self, board: Board, seat: i64, move: i64, out: Inputs) -> None:
        if out.section(m.SEAT_MOVES <= move < m.TITLE_MOVES, 2):
            out.put(1.0 if move - m.SEAT_MOVES == seat else -1.0)
            out.count(total_power(board, move - m.SEAT_MOVES) - total_power(board, seat), 5.0)
        out.one_of(move - m.TITLE_MOVES, m.CHALLENGE_MOVES - m.TITLE_MOVES)
        if out.section(m.CHALLENGE_MOVES <= move < m.NUMBER_MOVES, 12):
            icon, target, mine = m.challenge_icon(move), m.challenge_seat(move), self.sides[0]
            chief = self.sides[1]
            theirs = chief if chief.seat == target else Forces(board, target, self.talents)
            ready = [p for p in board.pieces if p.controller == seat and can_attack(p, icon)]
            defence = best_defence(board, target, icon, ready)
            out.one_of(icon >> 1, 3)
            out.count(mine.ready.of(icon), 6.0)
            out.count(mine.ready_count.of(icon), 3.0)
            out.count(defence, 6.0)
            out.count(theirs.ready_count.of(icon), 3.0)
            out.flag(defence == 0)
            out.flag(mine.ready.of(icon) >= defence)
            out.count(mine.ready.of(icon) - defence, 5.0)
            out.count(claim_worth(board, seat, target, icon), 40.0)
            out.count(total_power(board, target) - total_power(board, chief.seat), 4.0)
        out.count(move - m.NUMBER_MOVES if m.NUMBER_MOVES <= move < m.CARD_MOVES else 0, 3.0)

    def describe_subject(self, board: Board, seat: i64, move: i64, out: Inputs) -> None:
        """The card that the move is about. What it is wanted for decides where its numbers go."""
        question, box = board.question, board.box
        has_card = move >= m.CARD_MOVES and question != m.ASK_OPTION
        slot = m.slot_of(box, move) if has_card else NONE
        piece = box.gone
        if has_card:
            piece = board.piece(slot) if slot >= 0 else box.printed[m.subject_of(move)]
        verb = min(m.verb_of(move), m.USE) if has_card else NONE
        plot = has_card and question == m.ASK_PLOT
        declared = has_card and m.is_declaration(question)
        bought = has_card and slot < 0 and verb < m.USE and question <= m.ASK_SETUP
        out.one_of(verb, m.USE + 1)
        talents = self.talents[piece.card.number] if piece is not box.gone else 0
        if out.section(plot, 10 + TALENTS):
            describe_plot(board, seat, piece.card, out)
            describe_talents(talents, 1.0, out)
        if out.section(bought, CARD_SIZE + 4):
            describe_card(piece, talents, 1.0, out)
            self.describe_purchase(board, seat, piece, out)
        if out.section(declared and question == m.ASK_ATTACKERS, DECLARATION_SIZE):
            self.describe_declared(board, seat, piece, out)
        if out.section(declared and question != m.ASK_ATTACKERS, DECLARATION_SIZE):
            self.describe_declared(board, seat, piece, out)
        if out.section(has_card and not (plot or bought or declared), CARD_SIZE + 4):
            own = (piece.controller if slot >= 0 else piece.card.owner) == seat
            describe_card(piece, talents, 1.0 if own else -1.0, out)
            out.flag(own)
            out.flag(slot < 0)
            out.flag(piece.role != 0)
            icon = board.challenge.icon
            out.count(piece.strength if icon and can_defend(piece, icon) else 0, 3.0)

    def describe_purchase(self, board: Board, seat: i64, piece: Piece, out: Inputs) -> None:
        player, mine, theirs = board.players[seat], self.sides[0], self.sides[1]
        left = player.gold - piece.card.printed_cost()
        still_affordable: i64 = 0
        for number in player.hand:
            card = board.box.cards[number]
            if card.kind == CHARACTER and card is not piece.card and card.printed_cost() <= left:
                still_affordable = max(still_affordable, card.printed_cost())
        overtakes: i64 = 0
        for shift in range(i64(3)):
            gap = theirs.strength.of(1 << shift) - mine.strength.of(1 << shift)
            overtakes += i64(piece.marks & 1 << shift != 0 and 0 <= gap < piece.strength)
        out.count(max(left, 0), 3.0)
        out.count(still_affordable, 3.0)
        out.count(overtakes)
        out.count(piece_worth(piece), 15.0 * float(piece.card.printed_cost() + 1))

    def describe_declared(self, board: Board, seat: i64, piece: Piece, out: Inputs) -> None:
        icon, theirs = board.challenge.icon, self.sides[1]
        attacking = board.challenge.attacker == seat
        lead = lead_of(board, seat)
        needed = theirs.ready.of(icon) if attacking else 0
        if attacking and board.challenge.target >= 0:
            party = [each for each in board.pieces if each.role == ATTACKING or each is piece]
            needed = best_defence(board, board.challenge.target, icon, party)
        tireless = ATTACKS_STANDING | VIGILANT if attacking else DEFENDS_STANDING | VENGEFUL
        out.count(piece.strength, 3.0)
        out.flag(lead <= needed < lead + piece.strength)
        out.flag(lead > needed)
        out.count(lead + piece.strength - needed, 4.0)
        out.flag(piece.marks & tireless != 0)
        out.flag(piece.marks & STEALTH != 0)
        out.flag(piece.marks & RENOWN != 0)
        out.flag(piece.marks & (DEADLY | INTIMIDATE) != 0)
        out.count(piece_worth(piece), 40.0)
        out.flag(bool(piece.card.triggered or piece.card.passives))
        attacks: i64 = 0  # the other challenges that it could have joined, and is needed for
        vital: i64 = 0
        defences: i64 = 0
        walls: i64 = 0
        for shift in range(i64(3)):
            other = 1 << shift
            spare = self.sides[0].ready.of(other) - theirs.ready.of(other)
            if piece.marks & other and challenges_left(board, board.players[seat], other):
                attacks, vital = attacks + 1, vital + i64(0 <= spare < piece.strength)
            if piece.marks & other and challenges_left(board, board.players[theirs.seat], other):
                defences, walls = defences + 1, walls + i64(0 < spare <= piece.strength)
        out.count(attacks)
        out.count(vital)
        out.count(defences)
        out.count(walls)
        describe_talents(self.talents[piece.card.number], 1.0, out)


def describe_plot(board: Board, seat: i64, plot: Card, out: Inputs) -> None:
    wanted: i64 = 0
    for number in board.players[seat].hand:
        wanted += board.box.cards[number].printed_cost()
    out.put(1.0)
    out.count(plot.income - 4, 2.0)
    out.count(min(plot.income, wanted), 4.0)
    out.count(plot.initiative - 4, 3.0)
    out.count(plot.claim - 1)
    out.flag(plot.claim == 0)
    out.flag(bool(plot.passives))
    out.flag(bool(plot.constants))
    out.flag(bool(plot.triggered))
    out.count(passives_worth(board, seat, plot), 60.0)


def describe_card(piece: Piece, talents: i64, side: float, out: Inputs) -> None:
    """`side` is -1 for a rival's card, so that harm to it reads as good done to one's own."""
    card, marks = piece.card, piece.marks
    out.flag(piece.kind == CHARACTER)
    out.flag(piece.kind == LOCATION)
    out.flag(piece.kind == ATTACHMENT)
    out.flag(piece.kind == EVENT)
    out.put(side * float(piece_worth(piece)) / 40.0)
    out.put(side * float(card.printed_cost()) / 3.0)
    out.put(side * float(piece.strength) / 3.0)
    for shift in range(i64(3)):
        out.put(side * float(piece.strength + 1) / 4.0 if marks & 1 << shift else 0.0)
    out.put(side if marks & STEALTH else 0.0)
    out.put(side if marks & RENOWN else 0.0)
    out.put(side if marks & (DEADLY | INTIMIDATE) else 0.0)
    out.put(side if marks & (VIGILANT | VENGEFUL | ATTACKS_STANDING) else 0.0)
    out.put(side * float(card.income))
    out.put(side * float(card.influence) / 2.0)
    out.put(side if card.triggered or card.passives or card.constants else 0.0)
    out.put(side * float(piece.power) / 2.0)
    out.put(side if piece.duplicates else 0.0)
    out.put(side if piece.kneeling else 0.0)
    describe_talents(talents, side, out)
