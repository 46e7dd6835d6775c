"""What a selector may ask of a card."""

from mypy_extensions import i64

from fourcrowns.games.thrones.rules.model.ability import (
    Amount,
    Condition,
    Filter,
    Players,
    Selector,
    all_hold,
    amount_of,
)
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import PILED, Piece, card_of, holder_of, zone_of
from fourcrowns.games.thrones.rules.model.frames import Scope
from fourcrowns.games.thrones.rules.model.vocabulary import HELD, NONE, PERMANENT, PLAY
from fourcrowns.games.thrones.rules.queries.selectors import matches, select
from fourcrowns.games.thrones.rules.queries.totals import participants, prized_value


class OfHouse(Filter):
    def __init__(self, houses: i64) -> None:
        self.houses = houses

    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        return piece.houses & self.houses != 0


class HasTrait(Filter):
    def __init__(self, traits: int) -> None:
        self.traits = traits

    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        if piece.traits & self.traits:
            return True
        fooled = piece.card.guise_to
        if fooled is None or piece.blank or not piece.card.guise & self.traits:
            return False
        source = board.piece(scope.source)
        return source.card.guise_to is None and matches(board, scope, fooled, scope.source, source)


class HasMark(Filter):
    def __init__(self, marks: i64) -> None:
        self.marks = marks

    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        return piece.marks & self.marks != 0


class HasTitle(Filter):
    def __init__(self, title: i64) -> None:
        self.title = title

    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        return piece.card.title == self.title


class HasNamedTitle(Filter):
    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        return piece.card.title == scope.x


class Kneeling(Filter):
    def __init__(self, kneeling: bool) -> None:
        self.kneeling = kneeling

    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        return piece.kneeling == self.kneeling


class InRole(Filter):
    def __init__(self, roles: i64) -> None:
        self.roles = roles

    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        return piece.role & self.roles != 0


class Unique(Filter):
    def __init__(self, unique: bool) -> None:
        self.unique = unique

    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        return piece.card.unique == self.unique


class HoldsPower(Filter):
    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        return piece.power > 0


class Producing(Filter):
    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        if piece.income > 0 or piece.more_influence > 0 or (ref >= PILED and piece.card.provides):
            return True
        return not piece.blank and (piece.card.income > 0 or piece.card.influence > 0)


class StrengthChanged(Filter):
    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        return piece.strength_changed


class Bounded(Filter):
    def __init__(self, bound: Amount) -> None:
        self.bound = bound


class MinStrength(Bounded):
    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        return piece.strength >= amount_of(board, scope, self.bound)


class MaxStrength(Bounded):
    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        return piece.strength <= amount_of(board, scope, self.bound)


class MaxCost(Bounded):
    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        costed = piece.card.has_cost() or board.box.version == 1
        return costed and piece.card.printed_cost() <= amount_of(board, scope, self.bound)


class Related(Filter):
    def __init__(self, others: Selector) -> None:
        self.others = others


class But(Related):
    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        return not matches(board, scope, self.others, ref, piece)


class AttachedTo(Related):
    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        return matches(board, scope, self.others, piece.host, board.piece(piece.host))


class WithAttachment(Related):
    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        for other in board.pieces:
            if other.host == ref and matches(board, scope, self.others, other.slot, other):
                return True
        return False


class FitsAny(Filter):
    def __init__(self, options: list[Selector]) -> None:
        self.options = options

    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        for option in self.options:
            if matches(board, scope, option, ref, piece):
                return True
        return False


class FitsAll(FitsAny):
    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        for option in self.options:
            if not matches(board, scope, option, ref, piece):
                return False
        return True


class Where(Filter):
    """Conditions, in which "it" is the card."""

    def __init__(self, conditions: list[Condition]) -> None:
        self.conditions = conditions

    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        outer = scope.it
        scope.it = ref
        fits = all_hold(board, scope, self.conditions)
        scope.it = outer
        return fits


class OwnedBy(Filter):
    def __init__(self, who: Players) -> None:
        self.who = who

    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        return self.who.seats(board, scope) >> piece.card.owner & 1 != 0


class PrintedType(Filter):
    def __init__(self, types: i64) -> None:
        self.types = types

    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        return piece.card.kind & self.types != 0


class PrintedTrait(HasTrait):
    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        return piece.card.traits & self.traits != 0


class HasNamedTrait(Filter):
    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        return scope.trait != NONE and piece.traits >> int(scope.trait) & 1 != 0


class SharesTrait(Related):
    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        for other in select(board, scope, self.others):
            if board.piece(other).traits & piece.traits:
                return True
        return False


class SharesTitle(Related):
    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        for other in select(board, scope, self.others):
            if board.piece(other).card.title == piece.card.title:
                return True
        return False


class HeldBy(Related):
    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        if zone_of(ref) == HELD:
            player = board.players[holder_of(ref)]
            for index in range(i64(len(player.held))):
                slot = player.holders[index]
                here = player.held[index] == card_of(ref)
                if here and matches(board, scope, self.others, slot, board.piece(slot)):
                    return True
        return False


class ForAnotherHouse(Filter):
    """Its text keeps it to Houses that are not its owner's."""

    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        card = piece.card
        return card.house_only and not card.houses & board.players[card.owner].decklist.house


class InHouse(Filter):
    """It belongs to the House of the player who has it, or else to other Houses only."""

    def __init__(self, within: bool) -> None:
        self.within = within

    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        seat = piece.controller if ref < PILED else holder_of(ref)
        within = piece.card.houses & board.players[seat].decklist.house != 0
        return piece.card.houses != 0 and within == self.within


class Neutral(Filter):
    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        return piece.houses == 0


class Alone(Filter):
    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        return piece.role != 0 and participants(board, piece.role, 0) == 1


class Leaving(Filter):
    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        return piece.fate != PLAY


class InPlay(Filter):
    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        return ref < PILED and piece.fate == PLAY


class MinCost(Bounded):
    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        return piece.card.has_cost() and piece.card.printed_cost() >= amount_of(
            board, scope, self.bound
        )


class Prized(Filter):
    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        return prized_value(board, ref, piece) > 0


class BoundFor(Filter):
    def __init__(self, zone: i64) -> None:
        self.zone = zone

    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        return piece.fate == self.zone


class PrintedMark(HasMark):
    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        return piece.card.marks & self.marks != 0


class SharesHouse(Related):
    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        for other in select(board, scope, self.others):
            if board.piece(other).houses & piece.houses:
                return True
        return False


class SharesType(Related):
    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        for other in select(board, scope, self.others):
            if board.piece(other).kind == piece.kind:
                return True
        return False


class SharesRepeatedTrait(Related):
    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        for slot in select(board, scope, self.others):
            one = board.piece(slot)
            for other in board.pieces:
                beside = other.controller == one.controller and other.kind & PERMANENT != 0
                if beside and other is not one and other.traits & one.traits & piece.traits:
                    return True
        return False


class LiesIn(BoundFor):
    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        return zone_of(ref) == self.zone


class Blank(Filter):
    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        return piece.blank


class Listed(Filter):
    def __init__(self) -> None:
        self.cards: list[i64] = []  # filled in once all are compiled

    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        return piece.card.number in self.cards and not piece.blank
