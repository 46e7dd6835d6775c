"""Moves and questions as numbers. `notation.py` spells them."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.games.thrones.rules.model.box import Box
from fourcrowns.games.thrones.rules.model.cards import PILED, card_of

PASS: Final = 0
DONE: Final = 1
YES: Final = 2
NO: Final = 3
MULLIGAN: Final = 4
FIRST_WAY: Final = 5
SECOND_WAY: Final = 6
SPEND_TITLE: Final = 7
SEAT_MOVES: Final = 8
TITLE_MOVES: Final = 12
CHALLENGE_MOVES: Final = 18
NUMBER_MOVES: Final = 30
MAX_NUMBER: Final = 20
CARD_MOVES: Final = 51

# Then a few moves for each card of the box, and a few for each slot of the table.
PICK: Final = 0
MARSHAL: Final = 1  # a card
SPRING_AMBUSH: Final = 2
DESERT: Final = 0  # a piece, in a window: it sails in on the other side
SAIL: Final = 1  # a piece
SPEND_DUPLICATE: Final = 2
USE: Final = 3
MAX_TRIGGERED: Final = 3
VERBS: Final = USE + MAX_TRIGGERED

QUESTIONS: Final = (
    "action", "response", "save", "cancel", "shadows", "marshal", "setup", "plot", "first-player",
    "title", "challenge", "attackers", "redirect", "new-target", "stealth", "defenders", "support",
    "take-over", "claim", "deadly", "stand", "infamy", "influence", "host", "order", "subject",
    "cards", "search", "may", "either", "player", "number", "winner", "option",
)  # fmt: skip
ASK_ACTION: Final = 0
ASK_RESPONSE: Final = 1
ASK_SAVE: Final = 2
ASK_CANCEL: Final = 3
ASK_SHADOWS: Final = 4
ASK_MARSHAL: Final = 5  # up to here they are windows
ASK_SETUP: Final = 6
ASK_PLOT: Final = 7
ASK_FIRST_PLAYER: Final = 8
ASK_TITLE: Final = 9
ASK_CHALLENGE: Final = 10
ASK_ATTACKERS: Final = 11
ASK_REDIRECT: Final = 12
ASK_NEW_TARGET: Final = 13
ASK_STEALTH: Final = 14
ASK_DEFENDERS: Final = 15
ASK_SUPPORT: Final = 16
ASK_TAKE_OVER: Final = 17
ASK_CLAIM: Final = 18
ASK_DEADLY: Final = 19
ASK_STAND: Final = 20
ASK_INFAMY: Final = 21
ASK_INFLUENCE: Final = 22
ASK_HOST: Final = 23
ASK_ORDER: Final = 24
ASK_SUBJECT: Final = 25
ASK_CARDS: Final = 26
ASK_SEARCH: Final = 27
ASK_MAY: Final = 28
ASK_EITHER: Final = 29
ASK_PLAYER: Final = 30
ASK_NUMBER: Final = 31
ASK_WINNER: Final = 32
ASK_OPTION: Final = 33  # its moves count up from CARD_MOVES, and are about no card


def card_move(card: i64, verb: i64) -> i64:
    return CARD_MOVES + card * VERBS + verb


def piece_move(box: Box, slot: i64, verb: i64) -> i64:
    return card_move(box.card_count + slot, verb)


def pick_move(box: Box, ref: i64) -> i64:
    return piece_move(box, ref, PICK) if ref < PILED else card_move(card_of(ref), PICK)


def verb_of(move: i64) -> i64:
    return (move - CARD_MOVES) % VERBS


def subject_of(move: i64) -> i64:
    """The card of a card's move."""
    return (move - CARD_MOVES) // VERBS


def slot_of(box: Box, move: i64) -> i64:
    """The slot of a piece's move; negative for any other move."""
    slot = subject_of(move) - box.card_count
    return slot - box.slot_count if slot >= box.slot_count else slot


def granted_move(box: Box, slot: i64) -> i64:
    """The first of those that use what a piece was granted. They follow all the other moves."""
    return piece_move(box, box.slot_count + slot, USE)


def is_granted(box: Box, move: i64) -> bool:
    return subject_of(move) >= box.card_count + box.slot_count


def count_moves(box: Box) -> i64:
    moves = piece_move(box, box.slot_count * (2 if box.grants else 1), 0)
    return max(moves, CARD_MOVES + len(box.nameable_traits))


def challenge_move(icon: i64, seat: i64) -> i64:
    return CHALLENGE_MOVES + (icon >> 1) * 4 + seat


def challenge_icon(move: i64) -> i64:
    return 1 << ((move - CHALLENGE_MOVES) >> 2)


def challenge_seat(move: i64) -> i64:
    return (move - CHALLENGE_MOVES) & 3


def seat_moves(seats: i64) -> list[i64]:
    return [SEAT_MOVES + seat for seat in range(i64(4)) if seats >> seat & 1]


def add_once(moves: list[i64], move: i64) -> None:
    for listed in moves:
        if listed == move:
            return
    moves.append(move)


def is_declaration(question: i64) -> bool:
    """Such picks always end with `done`, so that a board can send them as one run."""
    return question in (ASK_ATTACKERS, ASK_DEFENDERS, ASK_SUPPORT)
