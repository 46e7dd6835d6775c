"""Why a challenge went as it did. Only the log and forecasts use this, and it changes nothing."""

from typing import Final, cast

from mypy_extensions import i64

from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.rules.abilities.modifiers import strength_changes
from fourcrowns.games.thrones.rules.actions.combat import (
    counts_strength,
    defenders_allowed,
    intimidation_bar,
    is_intimidated,
    least_counted,
    possible_defenders,
)
from fourcrowns.games.thrones.rules.actions.titles import title_strength
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import Piece
from fourcrowns.games.thrones.rules.model.vocabulary import ATTACKING, CHARACTER, DEFENDING
from fourcrowns.games.thrones.rules.queries.totals import participants

# What kept a player's characters from defending, as bits.
NO_CHARACTERS: Final = 1
LACKS_ICON: Final = 2
KNEELS: Final = 4
BYPASSED: Final = 8
INTIMIDATED: Final = 16
FORBIDDEN: Final = 32

UNNAMED_SOURCE: Final = -2
"""Of a bonus that neither one card nor Melee accounts for."""


def announce_no_defenders(board: Board, ctx: Context) -> None:
    """With no obstacles, it was the player's choice."""
    if not ctx.listening:
        return
    seat = board.challenge.target
    obstacles: i64 = 0
    if not (possible_defenders(board, seat) and defenders_allowed(board, seat) > 0):
        for piece in board.pieces:
            if piece.controller == seat and piece.kind == CHARACTER:
                obstacles |= _obstacle(board, piece)
        obstacles = obstacles or NO_CHARACTERS
    ctx.announce("no-defenders", seat, obstacles, board.challenge.icon)


def _obstacle(board: Board, piece: Piece) -> i64:
    if not piece.marks & board.challenge.icon:
        return LACKS_ICON
    if piece.kneeling:
        return KNEELS
    if piece.bypassed:
        return BYPASSED
    return INTIMIDATED if is_intimidated(board, piece, intimidation_bar(board)) else FORBIDDEN


def announce_bonuses(board: Board, ctx: Context) -> None:
    """All that makes the totals differ from the participants' printed STR."""
    if not ctx.listening:
        return
    least = least_counted(board)
    changed: list[Piece] = []
    for piece in board.pieces:
        if piece.role and not counts_strength(board, piece, least):
            intimidated = least if is_intimidated(board, piece, least) else 0
            ctx.announce("uncounted", piece.controller, piece.card.number, piece.slot, intimidated)
        elif piece.role and piece.strength != piece.card.strength:
            changed.append(piece)
    if changed:
        changes = strength_changes(cast(Board, board.clone()))
        for piece in changed:
            _announce_changes(piece, changes, ctx)
    _announce_title(board, board.challenge.attacker, ATTACKING, ctx)
    _announce_title(board, board.challenge.defender, DEFENDING, ctx)


def _announce_changes(piece: Piece, changes: list[tuple[i64, i64, i64]], ctx: Context) -> None:
    rest = piece.strength - piece.card.strength
    for slot, amount, source in changes:
        if slot == piece.slot:
            rest -= amount
            ctx.announce("bonus", piece.controller, piece.card.number, slot, amount, source)
    if rest and piece.strength:  # STR stops at 0, which needs no word
        ctx.announce("bonus", piece.controller, piece.card.number, piece.slot, rest, UNNAMED_SOURCE)


def _announce_title(board: Board, seat: i64, role: i64, ctx: Context) -> None:
    for title in [board.players[seat].title, board.players[seat].second_title]:
        strength = title_strength(title, board.challenge.icon)
        if strength and participants(board, role, 0):
            ctx.announce("title-bonus", seat, title, strength)
