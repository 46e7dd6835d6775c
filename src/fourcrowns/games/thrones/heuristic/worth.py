"""What cards and positions are worth, in tenths of a gold."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY
from fourcrowns.games.thrones.rules.effects.in_play import Seize
from fourcrowns.games.thrones.rules.effects.lasting import Modify
from fourcrowns.games.thrones.rules.model.ability import BLANK_LAYER, Step
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import Card, Piece
from fourcrowns.games.thrones.rules.model.player import Player
from fourcrowns.games.thrones.rules.model.vocabulary import (
    ANY_ICON,
    ANY_IMMUNITY,
    ATTACKS_STANDING,
    CANNOT_ATTACK,
    CANNOT_BE_KILLED,
    CANNOT_BE_SAVED,
    CANNOT_BE_STRENGTHENED,
    CANNOT_BE_WEAKENED,
    CANNOT_DEFEND,
    CANNOT_LOSE_ICONS,
    CANNOT_STAND,
    CHARACTER,
    COUNTS_NO_DOMINANCE,
    COUNTS_NO_POWER,
    COUNTS_NO_STRENGTH,
    DEADLY,
    DEFENDS_STANDING,
    DIES_AT_ZERO,
    DISCARDED_AT_ZERO,
    DOES_NOT_STAND,
    GIVES_NO_INCOME,
    INTIMIDATE,
    JOUST,
    MARSHALLING_PHASE,
    MELEE,
    PERMANENT,
    PLAY,
    RENOWN,
    STEALTH,
    TAXES_ITS_HOST,
    VENGEFUL,
    VIGILANT,
    bit_count,
)
from fourcrowns.games.thrones.rules.queries.totals import total_income, total_power

POWER_WORTH: Final = 25
CARD_WORTH: Final = 15
GOOD_KEYWORDS: Final = (
    STEALTH | DEADLY | VIGILANT | VENGEFUL | INTIMIDATE | MELEE | JOUST | ANY_IMMUNITY
    | CANNOT_BE_KILLED | ATTACKS_STANDING | DEFENDS_STANDING | RENOWN | ANY_ICON
    | CANNOT_BE_WEAKENED | CANNOT_LOSE_ICONS
)  # fmt: skip
BAD_RULES: Final = (
    CANNOT_ATTACK | CANNOT_DEFEND | CANNOT_BE_SAVED | DOES_NOT_STAND | COUNTS_NO_STRENGTH
    | COUNTS_NO_POWER | DIES_AT_ZERO | GIVES_NO_INCOME | CANNOT_STAND | TAXES_ITS_HOST
    | DISCARDED_AT_ZERO | COUNTS_NO_DOMINANCE | CANNOT_BE_STRENGTHENED
)  # fmt: skip


def piece_worth(piece: Piece) -> i64:
    card = piece.card
    worth = piece.power * POWER_WORTH + card.income * 16 + card.influence * 5 - card.prized * 8
    if card.triggered or card.passives or card.constants:
        worth += 8 + card.printed_cost() * 2
    if piece.kind == CHARACTER:
        worth += 5 + piece.strength * 6 + bit_count(piece.marks & GOOD_KEYWORDS) * 4
        worth += 8 if piece.marks & RENOWN else 0
    return worth


def change_worth(step: Step, strength: i64) -> i64:
    """Of a lasting step, to the card's controller."""
    worth, effect = strength * 5, step.effect
    if isinstance(effect, Modify):
        worth += bit_count(effect.gains & GOOD_KEYWORDS) * 5
        worth -= (bit_count(effect.gains & BAD_RULES) * 2 + bit_count(effect.loses)) * 5
    return worth - 10 if step.layers & BLANK_LAYER else worth


def constants_worth(card: Card) -> i64:
    """Of an attachment, to its host's controller."""
    worth: i64 = 0
    for ability in card.constants:
        for step in ability.steps:
            worth += (
                change_worth(step, step.amount.plus)
                if step.topic is None and not isinstance(step.effect, Seize)
                else step.worth
            )
    return worth


def is_curse(card: Card) -> bool:
    """An attachment that belongs on an opponent's card."""
    return constants_worth(card) < 0


def has_good_host(board: Board, seat: i64, card: Card, hosts: list[i64]) -> bool:
    for slot in hosts:
        if (board.piece(slot).controller != seat) == is_curse(card):
            return True
    return False


def card_worth(player: Player) -> i64:
    """Of one more card in hand, or one fewer."""
    return CARD_WORTH + 2 * max(min(4 - i64(len(player.hand)), 3), -2)


def for_me(worth: i64, beneficiary: i64, seat: i64) -> i64:
    return worth if beneficiary == seat else -worth


def position_worth(board: Board, seat: i64) -> i64:
    """Power counts for more as the end nears, and the board for less."""
    player = board.players[seat]
    power = total_power(board, seat)
    worth: i64 = (len(player.hand) + 2 * len(player.shadows)) * 8
    for piece in board.pieces:
        if piece.controller == seat and piece.kind & PERMANENT and piece.fate == PLAY:
            worth += piece_worth(piece) - piece.power * POWER_WORTH + len(piece.duplicates) * 12
    if board.phase <= MARSHALLING_PHASE:
        worth += player.gold * 8
        yet_to_marshal = board.phase < MARSHALLING_PHASE or (
            board.active != NOBODY
            and (seat - board.first + board.seats) % board.seats
            > (board.active - board.first + board.seats) % board.seats
        )
        worth += total_income(board, seat) * 8 if yet_to_marshal else 0
    return worth + power * (POWER_WORTH + power * 15 // board.box.victory_power)
