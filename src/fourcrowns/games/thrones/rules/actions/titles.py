"""The titles of a melee."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.games.thrones.rules.actions.power import gain_power
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import Piece
from fourcrowns.games.thrones.rules.model.frames import Frame, Scope
from fourcrowns.games.thrones.rules.model.happening import Happening
from fourcrowns.games.thrones.rules.model.moves import (
    ASK_TITLE,
    CARD_MOVES,
    TITLE_MOVES,
    pick_move,
    slot_of,
)
from fourcrowns.games.thrones.rules.model.player import Player
from fourcrowns.games.thrones.rules.model.vocabulary import (
    BY_TITLE,
    CROWN_REGENT,
    INTRIGUE,
    LORD_COMMANDER,
    MASTER_OF_LAWS,
    MASTER_OF_WHISPERS,
    MILITARY,
    NONE,
    PHASE_CHANGED,
    TITLE_CARD,
)
from fourcrowns.games.thrones.rules.queries.players import PlayersWho

TITLES_CHOSEN: Final = Happening()

TITLE_STRENGTH: Final = 3
CARD_TAKEN: Final = 64
"""Among the titles taken, a card that has become one."""


def supported_title(title: i64) -> i64:
    """The Hand supports Whispers, which supports Coin, then Laws, then the Hand."""
    return (title + 1) % 4 if 0 <= title <= MASTER_OF_LAWS else NONE


def opposes(title: i64, other: i64) -> bool:
    if title == MASTER_OF_WHISPERS and other == CROWN_REGENT:
        return True
    return 0 <= title <= MASTER_OF_LAWS and other == (title + 2) % 4


def supports(board: Board, seat: i64, other: i64) -> bool:
    player, theirs = board.players[seat], board.players[other]
    first, second = supported_title(player.title), supported_title(player.second_title)
    return seat != other and (theirs.holds(first) or theirs.holds(second))


def is_opposed_to(player: Player, other: Player) -> bool:
    for title in [player.title, player.second_title]:
        if opposes(title, other.title) or opposes(title, other.second_title):
            return player is not other
    return False


def strength_by_title(player: Player, icon: i64) -> i64:
    return title_strength(player.title, icon) + title_strength(player.second_title, icon)


def supporter_of(board: Board, seat: i64, start: i64 = 0) -> i64:
    """The first seat from `start` on that supports this one. A seat with two titles may have two
    supporters."""
    for other in range(start, board.seats):
        if supports(board, other, seat):
            return other
    return NOBODY


def title_strength(title: i64, icon: i64) -> i64:
    if icon == MILITARY:
        return TITLE_STRENGTH if title == LORD_COMMANDER else 0
    if icon == INTRIGUE:
        return TITLE_STRENGTH if title == MASTER_OF_WHISPERS else 0
    return TITLE_STRENGTH if title == CROWN_REGENT else 0


def _title_card(board: Board) -> Piece | None:
    for piece in board.pieces:
        if piece.kind == TITLE_CARD:
            return piece
    return None


def free_titles(board: Board) -> list[i64]:
    menu = [TITLE_MOVES + free for free in range(i64(6)) if not board.titles_taken >> free & 1]
    card = _title_card(board)
    if card is not None and not board.titles_taken & CARD_TAKEN:
        menu.append(pick_move(board.box, card.slot))
    return menu


def return_titles(board: Board) -> None:
    """Three players go through the titles before any comes back."""
    if board.seats != 3 or len(free_titles(board)) < 3:
        board.titles_taken = 0
    if (card := _title_card(board)) is not None:
        card.kneeling, board.stale = True, True


def run_titles(board: Board, frame: Frame, ctx: Context) -> None:
    """Ask each player for a title. `count` players have chosen."""
    if frame.answer != NONE:
        take_title(board, board.in_turn_order(frame.count), frame.answer, ctx)
        frame.count += 1
    free = free_titles(board)
    if frame.count == board.seats or not free:  # cards can take titles out of turn
        board.finish()
        board.happen_by_itself(TITLES_CHOSEN, NOBODY, NONE)
    else:
        board.ask_unless_forced(frame, board.in_turn_order(frame.count), ASK_TITLE, free)


def take_title(board: Board, seat: i64, move: i64, ctx: Context) -> None:
    if move < CARD_MOVES:
        player = board.players[seat]
        if player.title == NONE:
            player.title = move - TITLE_MOVES
        else:
            player.second_title = move - TITLE_MOVES
        board.titles_taken |= 1 << (move - TITLE_MOVES)
        board.changed(PHASE_CHANGED)
        ctx.announce("title", seat, move - TITLE_MOVES)
    else:
        card = board.piece(slot_of(board.box, move))
        card.controller, card.kneeling, board.stale = seat, False, True
        board.titles_taken |= CARD_TAKEN
        ctx.announce("card-title", seat, card.card.number, card.slot)


def exchange_titles(board: Board, one: Player, other: Player, ctx: Context) -> None:
    """A title that has been used this round stays used."""
    one.title, other.title = other.title, one.title
    one.used_title, other.used_title = other.used_title, one.used_title
    card = _title_card(board)
    if card is not None and not card.kneeling and card.controller in (one.seat, other.seat):
        card.controller = one.seat + other.seat - card.controller
    board.stale = True
    ctx.announce("exchange-titles", one.seat, other.seat)


class Opposed(PlayersWho):
    """Those whose title yours opposes, or else whose title opposes yours."""

    def __init__(self, by_you: bool) -> None:
        self.by_you = by_you

    def includes(self, board: Board, scope: Scope, player: Player) -> bool:
        you = board.players[scope.seat]
        return is_opposed_to(you, player) if self.by_you else is_opposed_to(player, you)


class Supported(PlayersWho):
    def includes(self, board: Board, scope: Scope, player: Player) -> bool:
        return supports(board, scope.seat, player.seat)


def reward_opposition(board: Board, winner: i64, loser: i64, ctx: Context) -> None:
    player = board.players[winner]
    if not player.took_title_bonus and is_opposed_to(player, board.players[loser]):
        player.took_title_bonus = True
        gain_power(board, winner, 1, BY_TITLE, ctx)
