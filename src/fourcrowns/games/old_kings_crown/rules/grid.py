"""The 5 by 5 squares, from a1 = 0 to e5 = 24. A set of squares is one number, a bit each."""

from typing import Final

from mypy_extensions import i64

SIDE: Final = 5
SQUARES: Final = 25
ENTRANCE: Final = 2
NOWHERE: Final = -1
FAR: Final = 99

NORTH: Final = 0
EAST: Final = 1
SOUTH: Final = 2
WEST: Final = 3
WAYS: Final = 4

EVERYWHERE: Final = 0x1FFFFFF
NOT_FILE_A: Final = 0x1EF7BDE
NOT_FILE_E: Final = 0x0F7BDEF


def only(square: i64) -> i64:
    return i64(1) << square


def has(squares: i64, square: i64) -> bool:
    return squares >> square & 1 != 0


def members(squares: i64) -> list[i64]:
    return [square for square in range(i64(SQUARES)) if has(squares, square)]


def beside(square: i64, way: i64) -> i64:
    """The next square that way, or NOWHERE at the edge."""
    if way == NORTH:
        return square + SIDE if square + SIDE < SQUARES else NOWHERE
    if way == EAST:
        return square + 1 if has(NOT_FILE_E, square) else NOWHERE
    if way == SOUTH:
        return square - SIDE if square >= SIDE else NOWHERE
    return square - 1 if has(NOT_FILE_A, square) else NOWHERE


def spread(squares: i64) -> i64:
    """The squares, and all that join them."""
    sideways = (squares & NOT_FILE_E) << 1 | (squares & NOT_FILE_A) >> 1
    return (squares | sideways | squares << SIDE | squares >> SIDE) & EVERYWHERE


def within(laid: i64, square: i64, steps: i64) -> i64:
    """The rooms at most so many steps away."""
    reached = only(square)
    for _ in range(steps):
        reached = spread(reached) & laid
    return reached


def distance(laid: i64, square: i64, goals: i64) -> i64:
    """Steps through laid rooms to the nearest goal."""
    reached = only(square)
    steps: i64 = 0
    while reached & goals == 0:
        further = spread(reached) & laid
        if further == reached:
            return FAR
        reached = further
        steps += 1
    return steps


def towards(laid: i64, square: i64, goal: i64) -> i64:
    """The next room on a shortest way to another room. Ties go north, east, south, west."""
    nearer = within(laid, goal, distance(laid, square, only(goal)) - 1)
    for way in range(i64(WAYS)):
        room = beside(square, way)
        if room != NOWHERE and has(nearer, room):
            return room
    return square
