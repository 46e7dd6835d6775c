"""Choosing cards that everyone can see, one pick at a time."""

from mypy_extensions import i64

from fourcrowns.games.thrones.rules.actions.gold import can_pay_fee, fee_for
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import NOTHING
from fourcrowns.games.thrones.rules.model.frames import CHOICE_FRAME, Frame
from fourcrowns.games.thrones.rules.model.moves import (
    ASK_CARDS,
    CARD_MOVES,
    DONE,
    add_once,
    is_declaration,
    pick_move,
)
from fourcrowns.games.thrones.rules.model.vocabulary import NONE


def choose(board: Board, seat: i64, question: i64, pool: list[i64], least: i64, most: i64) -> None:
    """The frame that calls this finds the refs in its `picks` when it next runs."""
    size: i64 = len(pool)
    if size == 0 or most <= 0:
        board.stack[-1].picks = NOTHING
    elif least >= size and not is_declaration(question):
        board.stack[-1].picks = pool
    else:
        frame = board.push(CHOICE_FRAME, seat)
        frame.question = question
        frame.pool = pool
        frame.least = min(least, size)
        frame.count = min(most, size)


def run_choice(board: Board, frame: Frame) -> None:
    """Ask for one more pick, or finish. `count` is the most that may be picked.

    For a choice within a total cost, `worked` is set and `x` is what is left of that cost.

    For a declaration, `x` is the fewest characters unless none is declared. Those in `targets`
    cannot be declared alone, and one of those in `paid` must be picked before any other.
    """
    if frame.answer >= CARD_MOVES:
        picked = picked_ref(board, frame.pool, frame.answer)
        frame.picks = [*frame.picks, picked]
        frame.pool = frame.pool.copy()
        frame.pool.remove(picked)
        if frame.worked:
            frame.x -= board.piece(picked).card.printed_cost()
            frame.pool = [r for r in frame.pool if board.piece(r).card.printed_cost() <= frame.x]
    if frame.picks and is_declaration(frame.question):
        frame.least = max(frame.least, frame.x, 2 if frame.picks[0] in frame.targets else 0)
    full = len(frame.picks) == frame.count
    if frame.answer == DONE or (full and not is_declaration(frame.question)):
        board.finish()
        board.stack[-1].picks = frame.picks if len(frame.picks) >= frame.least else NOTHING
        return
    menu: list[i64] = []
    if not full:
        for ref in _affordable(board, frame) if board.box.fees else frame.pool:
            if not frame.paid or ref in frame.paid or _is_led(frame):
                add_once(menu, pick_move(board.box, ref))
    if len(frame.picks) >= frame.least or not menu:  # fees may leave a declaration short
        menu.append(DONE)
    if is_declaration(frame.question):
        board.ask(frame.seat, frame.question, menu)
    else:
        board.ask_unless_forced(frame, frame.seat, frame.question, menu)


def _is_led(frame: Frame) -> bool:
    return len([slot for slot in frame.picks if slot in frame.paid]) > 0


def _affordable(board: Board, frame: Frame) -> list[i64]:
    if not is_declaration(frame.question):
        return frame.pool
    promised: i64 = 0
    for slot in frame.picks:
        promised += fee_for(board, slot)
    return [slot for slot in frame.pool if can_pay_fee(board, board.piece(slot), promised)]


def picked_ref(board: Board, pool: list[i64], move: i64) -> i64:
    for ref in pool:
        if pick_move(board.box, ref) == move:
            return ref
    return NONE


def choose_within(board: Board, seat: i64, pool: list[i64], most: i64, total_cost: i64) -> None:
    """Up to so many cards, whose printed costs come to no more than the total."""
    pool = [ref for ref in pool if board.piece(ref).card.has_cost()]
    pool = [ref for ref in pool if board.piece(ref).card.printed_cost() <= total_cost]
    choose(board, seat, ASK_CARDS, pool, 0, most)
    if board.stack[-1].kind == CHOICE_FRAME:
        board.stack[-1].worked, board.stack[-1].x = True, total_cost
