"""A move is a verb and a card or quest, in one number."""

from typing import Final

from mypy_extensions import i64

# These three take no card, so each is a whole move.
END: Final = 0
PEEK: Final = 1
DONE: Final = 2

PLAY: Final = 3
DISCARD: Final = 4
QUEST: Final = 5
MULLIGAN: Final = 6
CHOOSE: Final = 7  # a card that an ability asks for

VERB_BITS: Final = 3


def move_of(verb: i64, subject: i64) -> i64:
    return subject << VERB_BITS | verb


def verb_of(move: i64) -> i64:
    return move & 7


def subject_of(move: i64) -> i64:
    return move >> VERB_BITS
