"""Which cards a selector means just now."""

from mypy_extensions import i64

from fourcrowns.games.thrones.rules.model.ability import Selector
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import (
    PILED,
    Piece,
    card_of,
    holder_of,
    pile_ref,
    zone_of,
)
from fourcrowns.games.thrones.rules.model.frames import Scope
from fourcrowns.games.thrones.rules.model.player import Player
from fourcrowns.games.thrones.rules.model.vocabulary import PLAY


def matches(board: Board, scope: Scope, selector: Selector, ref: i64, piece: Piece) -> bool:
    """Whether the card fits, whatever zone the selector names."""
    if not piece.kind & selector.types:
        return False
    who, pronoun = selector.controller, selector.pronoun
    if pronoun is not None and not pronoun.means(board, scope, ref):
        return False
    if who is not None:
        controller = piece.controller if ref < PILED else holder_of(ref)
        if not who.seats(board, scope) >> controller & 1:
            return False
    for each in selector.filters:
        if not each.fits(board, scope, ref, piece):
            return False
    return True


def holders(board: Board, scope: Scope, selector: Selector) -> i64:
    """The seats whose cards or piles the selector looks at."""
    who = selector.controller
    return board.all_seats() if who is None else who.seats(board, scope)


def select(board: Board, scope: Scope, selector: Selector) -> list[i64]:
    """The refs of all the cards meant. A pile's are listed from the top, once for each copy."""
    refs: list[i64] = []
    pronoun = selector.pronoun
    if pronoun is not None:
        for ref in pronoun.refs(board, scope):
            if is_there(board, ref) and matches(board, scope, selector, ref, board.piece(ref)):
                refs.append(ref)
    elif selector.zone == PLAY:
        for piece in board.pieces:
            if piece.kind & selector.types and matches(board, scope, selector, piece.slot, piece):
                refs.append(piece.slot)
    else:
        seats = holders(board, scope, selector)
        for player in board.players:
            if seats >> player.seat & 1:
                refs += select_from(board, scope, selector, player, selector.top)
    return refs


def select_from(
    board: Board, scope: Scope, selector: Selector, player: Player, top: i64
) -> list[i64]:
    refs: list[i64] = []
    _select_in(board, scope, selector, player, selector.zone, top, refs)
    for zone in selector.more_zones:
        _select_in(board, scope, selector, player, zone, top, refs)
    return refs


def _select_in(
    board: Board,
    scope: Scope,
    selector: Selector,
    player: Player,
    zone: i64,
    top: i64,
    refs: list[i64],
) -> None:
    pile = player.pile(zone)
    size: i64 = len(pile)
    for depth in range(min(top, size) if selector.top else size):
        card = pile[size - 1 - depth]
        ref = pile_ref(zone, player.seat, card)
        fits = matches(board, scope, selector, ref, board.box.printed[card])
        if fits and not (board.history and _has_enough_copies(board, scope, selector, ref, refs)):
            refs.append(ref)
            if selector.topmost:
                return


def _has_enough_copies(
    board: Board, scope: Scope, selector: Selector, ref: i64, refs: list[i64]
) -> bool:
    """Whether `refs` already has as many copies of the card as the filters allow. Copies in a pile
    share a ref, but what happened to one did not happen to all."""
    for each in selector.filters:
        if refs.count(ref) >= each.copies(board, scope, ref):
            return True
    return False


def is_there(board: Board, ref: i64) -> bool:
    """A piece that has left needs no test: `box.gone` has no type, and so fits no selector."""
    return ref < PILED or card_of(ref) in board.players[holder_of(ref)].pile(zone_of(ref))


def among(board: Board, scope: Scope, selector: Selector | None, slots: list[i64]) -> list[i64]:
    if selector is None:
        return slots
    return [slot for slot in slots if matches(board, scope, selector, slot, board.piece(slot))]
