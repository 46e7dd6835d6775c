"""What a seat sees, as numbers. `views/observation.py` names them, in the same order."""

from typing import Final, cast

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY
from fourcrowns.engine.observer import Numbers, Observer
from fourcrowns.engine.state import State
from fourcrowns.games.thrones.rules.actions.combat import challenges_left, side_strength
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import PILED, Piece, card_of, zone_of
from fourcrowns.games.thrones.rules.model.frames import CHOICE_FRAME, PLOTS_FRAME
from fourcrowns.games.thrones.rules.model.moves import ASK_SUPPORT
from fourcrowns.games.thrones.rules.model.player import Player
from fourcrowns.games.thrones.rules.model.vocabulary import (
    ATTACKING,
    CHARACTER,
    DEFENDING,
    HAND,
    NONE,
    SHADOWS,
)
from fourcrowns.games.thrones.rules.queries.totals import (
    claim_value,
    total_income,
    total_influence,
    total_power,
)

ICON_COUNT: Final = 3
CHALLENGE_NUMBERS: Final = 6
PIECE_NUMBERS: Final = 13

# Each card's entries: its copies that the seat knows to be in these places.
IN_HAND: Final = 0
IN_SHADOWS: Final = 1
PLANNED: Final = 2
IN_PLOTS_OR_DISCARD: Final = 3
IN_DEAD: Final = 4
CARD_NUMBERS: Final = 5


class BoardObserver(Observer):
    def __init__(self, twins: list[list[i64]]) -> None:
        self.twins = twins  # for each seat and card, that seat's card with the same id, or NONE

    def write(self, state: State, seat: i64, out: Numbers) -> None:
        board = cast(Board, state)
        asked = seat in board.to_act()
        out.put(board.round)
        out.put(board.phase)
        out.put(board.present_season())
        out.put(place(board, seat, board.first) if has_first_player(board) else 0)
        out.put(place(board, seat, board.active))
        out.put(1 + board.question if asked else 0)
        write_challenge(board, seat, out)
        for offset in range(board.seats):
            write_player(board, board.players[(seat + offset) % board.seats], out)
        cards = out.reserve(board.box.card_count * CARD_NUMBERS)
        for player in board.players:
            self.write_piles(player, seat, cards, out)
        slots = out.reserve(board.box.slot_count * PIECE_NUMBERS)
        end = out.next
        picks = board.stack[-1].picks if asked and board.stack[-1].kind == CHOICE_FRAME else []
        for piece in board.pieces:
            out.next = slots + piece.slot * PIECE_NUMBERS
            write_piece(board, seat, piece, out)
        for ref in picks:
            if ref < PILED and board.piece(ref) is not board.box.gone:
                out.store(slots + (ref + 1) * PIECE_NUMBERS - 1, 1)
        out.next = end

    def write_piles(self, player: Player, seat: i64, first: i64, out: Numbers) -> None:
        twins = self.twins[player.seat]
        if player.seat == seat:
            count(player.hand, twins, first + IN_HAND, out)
            count(player.shadows, twins, first + IN_SHADOWS, out)
            count(player.planned, twins, first + PLANNED, out)
        elif player.shown or player.glimpsed:
            count(shown_in(player, HAND, seat), twins, first + IN_HAND, out)
            count(shown_in(player, SHADOWS, seat), twins, first + IN_SHADOWS, out)
        count(player.plots, twins, first + IN_PLOTS_OR_DISCARD, out)
        count(player.discard, twins, first + IN_PLOTS_OR_DISCARD, out)
        count(player.dead, twins, first + IN_DEAD, out)


def count(pile: list[i64], twins: list[i64], first: i64, out: Numbers) -> None:
    for card in pile:
        twin = twins[card]
        if twin != NONE:
            out.add(first + twin * CARD_NUMBERS, 1)


def shown_in(player: Player, zone: i64, viewer: i64) -> list[i64]:
    return [card_of(ref) for ref in player.known_to(viewer) if zone_of(ref) == zone]


def place(board: Board, seat: i64, other: i64) -> i64:
    """1 for the seat itself, 2 for the one on its left, and so on. 0 is nobody."""
    return 0 if other == NOBODY else 1 + (other - seat + board.seats) % board.seats


def has_first_player(board: Board) -> bool:
    if board.round == 1:
        for frame in board.stack:
            if frame.kind == PLOTS_FRAME:
                return False
    return board.round > 0


def write_challenge(board: Board, seat: i64, out: Numbers) -> None:
    challenge = board.challenge
    if not challenge.icon:
        out.reserve(CHALLENGE_NUMBERS)
        return
    offered = board.question == ASK_SUPPORT and board.asked != NOBODY
    out.put(1 + (challenge.icon >> 1))
    out.put(challenge.attack if challenge.decided else side_strength(board, ATTACKING))
    out.put(challenge.defence if challenge.decided else side_strength(board, DEFENDING))
    out.put(place(board, seat, challenge.attacker))
    out.put(place(board, seat, challenge.target))
    out.put(place(board, seat, board.asked if offered else challenge.defender))


def write_player(board: Board, player: Player, out: Numbers) -> None:
    out.put(total_power(board, player.seat))
    out.put(player.power)
    out.put(player.gold)
    out.put(total_income(board, player.seat))
    out.put(claim_value(board, player.seat))
    out.put(total_influence(board, player.seat))
    out.put(len(player.hand))
    out.put(len(player.deck))
    out.put(len(player.shadows))
    out.put(0 if player.title == NONE else 1 + player.title)
    for icon in range(i64(ICON_COUNT)):
        out.put(challenges_left(board, player, 1 << icon))


def write_piece(board: Board, seat: i64, piece: Piece, out: Numbers) -> None:
    """All but its last entry, which says whether it is picked."""
    out.put(1 + piece.card.number)
    out.put(place(board, seat, piece.controller))
    out.flag(piece.kneeling)
    out.put(piece.strength if piece.kind == CHARACTER else 0)
    out.put(piece.power)
    out.put(piece.gold + piece.tokens)
    out.put(len(piece.duplicates))
    for icon in range(i64(ICON_COUNT)):
        out.put(piece.marks >> icon & 1)
    out.put(1 if piece.role == ATTACKING else 2 if piece.role else 0)
    out.put(0 if piece.host == NONE else board.piece(piece.host).slot)
