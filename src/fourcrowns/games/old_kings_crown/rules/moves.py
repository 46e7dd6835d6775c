"""A move is a verb, a target and a die, in one number. Each verb has a run of numbers."""

from typing import Final

from mypy_extensions import i64

FACES: Final = 6
MAX_TARGETS: Final = 25
"""A target is a way, a hero, a monster or a square."""

# These cost no die.
THROW: Final = 0
END: Final = 1
TAKE: Final = 2
PASS: Final = 3  # + the hero

# These have six numbers for each target.
STEP: Final = PASS + 4
EXPLORE: Final = STEP + 4 * FACES
SEARCH: Final = EXPLORE + 4 * FACES
LIFT: Final = SEARCH + FACES
GIVE_UP: Final = LIFT + FACES
REVIVE: Final = GIVE_UP + FACES
FIGHT: Final = REVIVE + 4 * FACES
SKILL: Final = FIGHT + MAX_TARGETS * FACES

USE: Final = SKILL + MAX_TARGETS * FACES  # + MAX_TARGETS for each item, + the target
MAX_ITEMS: Final = 30
AIM: Final = USE + MAX_ITEMS * MAX_TARGETS  # + the target of an effect that follows another

VERBS: Final = (THROW, END, TAKE, PASS, STEP, EXPLORE, SEARCH, LIFT, GIVE_UP, REVIVE, FIGHT, SKILL)
VERB_OF: Final[list[i64]] = [max([v for v in VERBS if v <= move]) for move in range(USE)]


def paid(verb: i64, target: i64, die: i64) -> i64:
    return verb + target * FACES + die - 1


def use_of(item: i64, target: i64) -> i64:
    return USE + item * MAX_TARGETS + target


def verb_of(move: i64) -> i64:
    if move < USE:
        return VERB_OF[move]
    return USE if move < AIM else AIM


def die_of(move: i64) -> i64:
    """0 for a move that costs none."""
    return (move - STEP) % FACES + 1 if STEP <= move < USE else 0


def target_of(move: i64) -> i64:
    if move >= USE:
        return (move - USE) % MAX_TARGETS
    return (move - verb_of(move)) // FACES if move >= STEP else move - verb_of(move)


def item_of(move: i64) -> i64:
    return (move - USE) // MAX_TARGETS
