"""Choosing cards that everyone can see, one pick at a time."""

from mypy_extensions import i64

from fourcrowns.games.thrones.rules.cards import NOTHING
from fourcrowns.games.thrones.rules.frames import CHOICE_FRAME, Frame
from fourcrowns.games.thrones.rules.gold import can_pay_fee, fee_for
from fourcrowns.games.thrones.rules.moves import (
    CARD_MOVES,
    DONE,
    add_once,
    is_declaration,
    pick_move,
)
from fourcrowns.games.thrones.rules.table import Table
from fourcrowns.games.thrones.rules.terms import NONE


def choose(table: Table, seat: i64, question: i64, pool: list[i64], least: i64, most: i64) -> None:
    """The frame that calls this finds the refs in its `picks` when it next runs."""
    size: i64 = len(pool)
    if size == 0 or most <= 0:
        table.stack[-1].picks = NOTHING
    elif least >= size and not is_declaration(question):
        table.stack[-1].picks = pool
    else:
        frame = table.push(CHOICE_FRAME, seat)
        frame.question = question
        frame.pool = pool
        frame.least = min(least, size)
        frame.count = min(most, size)


def run_choice(table: Table, frame: Frame) -> None:
    """`count` is the most that may be picked."""
    if frame.answer >= CARD_MOVES:
        picked = picked_ref(table, frame.pool, frame.answer)
        frame.picks = [*frame.picks, picked]
        frame.pool = frame.pool.copy()
        frame.pool.remove(picked)
    full = len(frame.picks) == frame.count
    if frame.answer == DONE or (full and not is_declaration(frame.question)):
        table.finish()
        table.stack[-1].picks = frame.picks
        return
    menu: list[i64] = []
    if not full:
        for ref in _affordable(table, frame) if table.box.fees else frame.pool:
            add_once(menu, pick_move(table.box, ref))
    if len(frame.picks) >= frame.least:
        menu.append(DONE)
    if is_declaration(frame.question):
        table.ask(frame.seat, frame.question, menu)
    else:
        table.ask_unless_forced(frame, frame.seat, frame.question, menu)


def _affordable(table: Table, frame: Frame) -> list[i64]:
    if not is_declaration(frame.question):
        return frame.pool
    promised: i64 = 0
    for slot in frame.picks:
        promised += fee_for(table, slot)
    return [slot for slot in frame.pool if can_pay_fee(table, table.piece(slot), promised)]


def picked_ref(table: Table, pool: list[i64], move: i64) -> i64:
    for ref in pool:
        if pick_move(table.box, ref) == move:
            return ref
    return NONE
