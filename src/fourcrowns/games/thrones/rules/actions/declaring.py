"""What cards may demand of a declaration as a whole: how many, and who must be among them."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.games.thrones.rules.actions.choices import choose
from fourcrowns.games.thrones.rules.actions.gold import can_pay_fee
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import NOTHING
from fourcrowns.games.thrones.rules.model.frames import Frame
from fourcrowns.games.thrones.rules.model.happening import Happening, Topic
from fourcrowns.games.thrones.rules.model.moves import ASK_ATTACKERS
from fourcrowns.games.thrones.rules.model.vocabulary import ATTACKING, DEFENDING, NONE
from fourcrowns.games.thrones.rules.queries.rulings import is_ruled, ruled_number
from fourcrowns.games.thrones.rules.queries.totals import participants

CANNOT_ATTACK_ALONE: Final = Topic()
CANNOT_DEFEND_ALONE: Final = Topic()
FEWEST_ATTACKERS: Final = Topic()
FEWEST_DEFENDERS: Final = Topic()
DECLARES_ALL: Final = Topic()
MUST_BE_DECLARED: Final = Topic()
STAYS_OUT: Final = Happening()


def _fewest(board: Board, seat: i64, role: i64, icon: i64) -> i64:
    topic = FEWEST_ATTACKERS if role == ATTACKING else FEWEST_DEFENDERS
    return ruled_number(board, topic, seat, 1, NONE, NONE, icon) - participants(board, role, 0)


def _needs_company(board: Board, seat: i64, role: i64, icon: i64, slot: i64) -> bool:
    topic = CANNOT_ATTACK_ALONE if role == ATTACKING else CANNOT_DEFEND_ALONE
    return is_ruled(board, topic, seat, slot, NONE, icon) and not participants(board, role, 0)


def declarable(
    board: Board, seat: i64, role: i64, icon: i64, pool: list[i64], most: i64
) -> list[i64]:
    """The characters of the pool that are part of some legal declaration."""
    if not board.topics:
        return pool
    room = min(most, i64(len(pool)))
    if room < _fewest(board, seat, role, icon):
        return NOTHING
    return [slot for slot in pool if room > 1 or not _needs_company(board, seat, role, icon, slot)]


def ask_declaration(
    board: Board, seat: i64, question: i64, pool: list[i64], most: i64, leaders: list[i64]
) -> None:
    """The frame that calls this finds the slots in its `picks`, and the eligible in its `pool`."""
    role: i64 = ATTACKING if question == ASK_ATTACKERS else DEFENDING
    icon, caller = board.challenge.icon, board.stack[-1]
    pool = declarable(board, seat, role, icon, pool, most)
    caller.pool = pool if most > 0 else NOTHING
    choose(board, seat, question, pool, i64(role == ATTACKING), most)
    frame = board.stack[-1]
    if frame is caller or not board.topics:
        return
    frame.paid = leaders
    frame.targets = [slot for slot in pool if _needs_company(board, seat, role, icon, slot)]
    frame.x = (
        frame.count if is_ruled(board, DECLARES_ALL, seat) else _fewest(board, seat, role, icon)
    )
    bound = [slot for slot in pool if is_ruled(board, MUST_BE_DECLARED, seat, slot)]
    frame.picks = [slot for slot in bound if can_pay_fee(board, board.piece(slot), 0)][
        : frame.count
    ]
    frame.pool = [slot for slot in pool if slot not in frame.picks]
    if frame.least or frame.picks:
        frame.least = max(frame.least, frame.x)


def is_free_choice(frame: Frame) -> bool:
    """Any picks between the declaration's `least` and `count` will do."""
    return frame.x <= max(frame.least, 1) and not (frame.paid or frame.targets)


def note_undeclared(board: Board, frame: Frame) -> None:
    if board.box.timing_of(STAYS_OUT):
        for slot in frame.pool:
            if slot not in frame.picks:
                board.happen(STAYS_OUT, board.piece(slot).controller, slot)
    frame.pool = NOTHING
