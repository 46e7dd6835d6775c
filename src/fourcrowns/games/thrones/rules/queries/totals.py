"""A player's numbers: power, gold, income, initiative, claim, influence and dominance."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import Piece
from fourcrowns.games.thrones.rules.model.happening import Topic
from fourcrowns.games.thrones.rules.model.player import Player
from fourcrowns.games.thrones.rules.model.vocabulary import (
    CHARACTER,
    COUNTS_NO_DOMINANCE,
    COUNTS_NO_POWER,
    GIVES_NO_INCOME,
    HAND_OF_THE_KING,
    MASTER_OF_COIN,
    NO_PLOT_INCOME,
    NONE,
    PERMANENT,
    PLOT,
)
from fourcrowns.games.thrones.rules.queries.rulings import is_ruled, is_ruled_of, ruled_number

INCOME: Final = Topic()
CANNOT_PAY: Final = Topic()
INITIATIVE: Final = Topic()
CLAIM_VALUE: Final = Topic()
DOMINANCE: Final = Topic()
POWER_TO_WIN: Final = Topic()
COMMAND: Final = Topic()
PRIZE: Final = Topic()
PLOT_INCOME: Final = Topic()
PLOT_INITIATIVE: Final = Topic()
PLOT_CLAIM: Final = Topic()
BASE_CLAIM: Final = Topic()
SPENDS_TOKENS: Final = Topic()
SPENDS_POWER: Final = Topic()

TITLE_GOLD: Final = 2
TITLE_INFLUENCE: Final = 2


def total_power(board: Board, seat: i64) -> i64:
    power = board.players[seat].power
    for piece in board.pieces:
        if piece.power and piece.controller == seat and not piece.marks & COUNTS_NO_POWER:
            power += piece.power
    return power


def hoard_of(board: Board, seat: i64, piece: Piece) -> i64:
    """What lies on the card that the seat may spend as gold."""
    gold = piece.gold if piece.controller == seat and not piece.blank else 0
    if (piece.tokens or piece.gold) and is_ruled(board, SPENDS_TOKENS, seat, piece.slot):
        gold = piece.gold + piece.tokens
    if piece.power and is_ruled(board, SPENDS_POWER, seat, piece.slot):
        gold += piece.power
    return gold


def hoarders(board: Board, seat: i64) -> list[Piece]:
    return [each for each in board.pieces if hoard_of(board, seat, each)]


def spendable_gold(board: Board, seat: i64) -> i64:
    gold = board.players[seat].gold
    if board.box.hoards:
        for piece in hoarders(board, seat):
            gold += hoard_of(board, seat, piece)
    return gold


def plot_income(board: Board, seat: i64) -> i64:
    player = board.players[seat]
    if player.plot == NONE or player.rules & NO_PLOT_INCOME:
        return 0
    return ruled_number(board, PLOT_INCOME, seat, board.box.cards[player.plot].income)


def total_income(board: Board, seat: i64) -> i64:
    player = board.players[seat]
    income = plot_income(board, seat) + player.income_change
    for piece in board.pieces:
        if piece.controller == seat and not piece.marks & GIVES_NO_INCOME:
            income += piece.income + (0 if piece.blank or piece.kind == PLOT else piece.card.income)
    if player.holds(MASTER_OF_COIN):
        income += TITLE_GOLD
    return ruled_number(board, INCOME, seat, max(income, 0))


def total_initiative(board: Board, seat: i64) -> i64:
    initiative = board.players[seat].initiative_change
    for piece in board.pieces:
        if piece.controller == seat:
            # A plot's numbers are outside its text box, which version 1 of the rules overlooked.
            printed = not piece.blank or (piece.kind == PLOT and board.box.version > 1)
            own = piece.card.initiative if printed else 0
            if piece.kind == PLOT:
                own = ruled_number(board, PLOT_INITIATIVE, seat, own)
            initiative += piece.initiative + own
    return ruled_number(board, INITIATIVE, seat, max(initiative, 0))


def plot_claim(board: Board, seat: i64) -> i64:
    """The plot's claim as printed, with any X worked out."""
    plot = board.players[seat].plot
    return 0 if plot == NONE else ruled_number(board, PLOT_CLAIM, seat, board.box.cards[plot].claim)


def claim_value(board: Board, seat: i64) -> i64:
    player = board.players[seat]
    if player.plot == NONE:
        return 0
    claim = max(
        ruled_number(board, BASE_CLAIM, seat, plot_claim(board, seat)) + player.claim_change, 0
    )
    return ruled_number(board, CLAIM_VALUE, seat, claim)


def title_influence(player: Player) -> i64:
    return TITLE_INFLUENCE if player.may_use(HAND_OF_THE_KING) else 0


def influence_of(board: Board, piece: Piece) -> i64:
    """The influence that kneeling the piece would pay."""
    influence = piece.influence()
    return 0 if influence and is_ruled_of(board, CANNOT_PAY, piece) else influence


def total_influence(board: Board, seat: i64) -> i64:
    influence = title_influence(board.players[seat])
    for piece in board.pieces:
        if piece.controller == seat:
            influence += influence_of(board, piece)
    return influence


def dominance_total(board: Board, seat: i64) -> i64:
    total = board.players[seat].gold
    for piece in board.pieces:
        if piece.controller == seat and piece.kind == CHARACTER and not piece.kneeling:
            total += 0 if piece.marks & COUNTS_NO_DOMINANCE else piece.strength
    return ruled_number(board, DOMINANCE, seat, total)


def participants(board: Board, role: i64, mark: i64) -> i64:
    """How many on that side have the mark; with no mark, how many there are."""
    count: i64 = 0
    for piece in board.pieces:
        if piece.role & role and piece.marks & mark == mark:
            count += 1
    return count


def cards_at_command(board: Board, player: Player) -> i64:
    """Those in hand, in Shadows and in play."""
    count: i64 = len(player.hand) + len(player.shadows)
    for piece in board.pieces:
        if piece.controller == player.seat and piece.kind & PERMANENT:
            count += 1
    return ruled_number(board, COMMAND, player.seat, count)


def power_to_win(board: Board, seat: i64) -> i64:
    return max(ruled_number(board, POWER_TO_WIN, seat, board.box.victory_power), 1)


def printed_prize(piece: Piece) -> i64:
    copied = piece.copied
    gained = piece.more_prized + (0 if copied is None else copied.prized)
    return (0 if piece.blank else piece.card.prized) + gained


def prized_value(board: Board, ref: i64, piece: Piece) -> i64:
    return ruled_number(board, PRIZE, piece.controller, printed_prize(piece), ref)
