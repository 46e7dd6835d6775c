"""A move is the first number of its verb, plus whatever it names."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.games.for_a_crown.rules import box

PASS: Final = 0
SPEND_COIN: Final = 1
SPEND_RUBY: Final = 2
GAIN_COIN: Final = 3
GAIN_RUBY: Final = 4
ROLL: Final = 5
ROB_RIVAL: Final = 6  # + the seat
SEND_BANDIT: Final = 11  # + the seat
MOVE_LEFT: Final = 16  # + the seat
MOVE_RIGHT: Final = 21  # + the seat
PAY: Final = 26  # + the Rubies; Coins make up the rest
RECRUIT_BLIND: Final = 36  # + the level
RECRUIT: Final = 42  # + the kind of card
# Only a pack with effects of its own has these.
TARGET: Final = 170  # + the seat
FIRST_OPTION: Final = 175
SECOND_OPTION: Final = 176

# What a seat can be asked
NO_QUESTION: Final = 0
ASK_RECRUIT: Final = 1
ASK_PAY: Final = 2
ASK_CHOICE: Final = 3
ASK_TARGET: Final = 4
ASK_BRIBE: Final = 5
ASK_MAGES: Final = 6
OVER: Final = 7


def effect_of(move: i64) -> i64:
    """The effect that a move from GAIN_COIN up to PAY applies."""
    if move >= MOVE_LEFT:
        return box.MOVE
    if move >= SEND_BANDIT:
        return box.BANDIT
    if move >= ROB_RIVAL:
        return box.ROB
    if move == ROLL:
        return box.DIE
    return box.COIN if move == GAIN_COIN else box.RUBY


def target_of(move: i64) -> i64:
    """The seat that an aimed move names."""
    return move - TARGET if move >= TARGET else (move - ROB_RIVAL) % box.MOST_SEATS


def verb_for(effect: box.Effect) -> i64:
    """For aiming it at a rival."""
    if effect.kind == box.ROB:
        return ROB_RIVAL
    return SEND_BANDIT if effect.kind == box.BANDIT and effect.amount > 0 else TARGET


def amount_of(move: i64, effect: box.Effect) -> i64:
    """A Portrait's steps to the left are negative."""
    return -effect.amount if MOVE_LEFT <= move < MOVE_RIGHT else effect.amount
