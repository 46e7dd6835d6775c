"""Effects that give a card what other cards have, or a new base STR."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.rules.effects.lasting import LastingOnCards, keep
from fourcrowns.games.thrones.rules.model.ability import (
    ICON_LAYER,
    STRENGTH_LAYER,
    TYPE_LAYER,
    Effect,
    Selector,
    Step,
)
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import Card, Piece
from fourcrowns.games.thrones.rules.model.frames import Frame, Lasting, Scope
from fourcrowns.games.thrones.rules.model.moves import ASK_OPTION, CARD_MOVES, add_once
from fourcrowns.games.thrones.rules.model.player import Player
from fourcrowns.games.thrones.rules.model.vocabulary import NONE
from fourcrowns.games.thrones.rules.queries.pronouns import THIS
from fourcrowns.games.thrones.rules.queries.rulings import IMMUNITIES, immunities_of
from fourcrowns.games.thrones.rules.queries.selectors import select
from fourcrowns.games.thrones.rules.queries.totals import prized_value

PRIZES: Final = 63
"""Among gained keywords, the bits that icons have elsewhere: the first is Prized 1, and so on."""

FIRST_IMMUNITY: Final = 64


def _prize_bit(prize: i64) -> i64:
    return 1 << (min(prize, 6) - 1) if prize > 0 else 0


def _lend_immunities(
    board: Board, frame: Frame, rulings: list[Step], slot: i64, ctx: Context
) -> None:
    """Give the piece these immunities, which count as keywords. Each lasts as long as its own step
    says, or for the phase if it was a constant."""
    for ruling in rulings:
        lent = Lasting(frame, ruling, slot, 0)
        lent.seat = board.piece(slot).controller  # whose opponents it means
        keep(board, lent, ctx)


def _printed_immunities(card: Card) -> list[Step]:
    steps: list[Step] = []
    for ability in card.constants:
        for step in ability.steps:
            cards = step.cards
            own = cards is not None and cards.pronoun is THIS
            if own and step.topic in IMMUNITIES and not (ability.conditions or step.conditions):
                steps.append(step)
    return steps


def _gain(piece: Piece, marks: i64) -> None:
    piece.marks |= marks & ~(PRIZES | piece.lost)
    for bit in range(i64(6)):
        if marks >> bit & 1:
            piece.more_prized = max(piece.more_prized, bit + 1)


class GainTraits(LastingOnCards):
    """Cards gain the traits of others. It works only as a constant ability."""

    def __init__(self, others: Selector) -> None:
        super().__init__()
        self.others = others

    def layers(self) -> i64:
        return ICON_LAYER

    def impose(self, board: Board, scope: Scope, piece: Piece, layer: i64, amount: i64) -> None:
        for ref in select(board, scope, self.others):
            piece.change_traits(board.piece(ref).traits, 0)


class GainKeywords(LastingOnCards):
    """The marks that are gained are kept as the lasting effect's amount."""

    def __init__(self, others: Selector, among: i64) -> None:
        super().__init__()
        self.others = others
        self.among = among

    def layers(self) -> i64:
        return STRENGTH_LAYER

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        marks: i64 = 0
        for other in select(board, frame, self.others):
            piece = board.piece(other)
            marks |= piece.marks & self.among | _prize_bit(prized_value(board, other, piece))
            _lend_immunities(board, frame, immunities_of(board, piece), ref, ctx)
        keep(board, Lasting(frame, step, ref, marks), ctx)

    def modify(self, piece: Piece, layer: i64, amount: i64) -> None:
        _gain(piece, amount)


class GainPrintedMark(Effect):
    """The ability's own card gains a mark that is printed on another, which the player picks.

    An option's number is the mark's bit, or for an immunity FIRST_IMMUNITY plus its card's number.
    """

    def __init__(self, others: Selector, among: i64) -> None:
        super().__init__()
        self.others = others
        self.among = among
        self.question = ASK_OPTION

    def layers(self) -> i64:
        return ICON_LAYER | STRENGTH_LAYER

    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        return len(self.offer(board, scope, step)) > 0

    def offer(self, board: Board, scope: Scope, step: Step) -> list[i64]:
        marks: i64 = 0
        more: list[i64] = []
        for other in select(board, scope, self.others):
            card = board.piece(other).card
            marks |= card.marks & self.among | _prize_bit(card.prized)
            if _printed_immunities(card):
                add_once(more, CARD_MOVES + FIRST_IMMUNITY + card.number)
        return [CARD_MOVES + bit for bit in range(i64(62)) if marks >> bit & 1] + more

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        option = frame.answer - CARD_MOVES
        if board.piece(frame.source).slot == NONE:
            return
        if option < FIRST_IMMUNITY:
            keep(board, Lasting(frame, step, frame.source, 1 << option), ctx)
        else:
            card = board.box.cards[option - FIRST_IMMUNITY]
            _lend_immunities(board, frame, _printed_immunities(card), frame.source, ctx)

    def hold(self, board: Board, scope: Scope, step: Step, player: Player, amount: i64) -> None:
        piece = board.piece(scope.source)
        _gain(piece, amount)


class SetBaseStrength(LastingOnCards):
    def layers(self) -> i64:
        return TYPE_LAYER  # which comes before every modifier

    def modify(self, piece: Piece, layer: i64, amount: i64) -> None:
        piece.strength = amount
