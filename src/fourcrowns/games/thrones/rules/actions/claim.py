"""Satisfying the claim of a challenge.

The frame's `seat` pays, `them` is the winner, `index` is the challenge type and `count` the claim.
"""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.rules.actions.choices import choose
from fourcrowns.games.thrones.rules.actions.leaving import can_leave, doom
from fourcrowns.games.thrones.rules.actions.piles import discard_at_random
from fourcrowns.games.thrones.rules.actions.power import CANNOT_CLAIM_POWER, lose_power, move_power
from fourcrowns.games.thrones.rules.actions.replacing import (
    is_being_replaced,
    is_replaced,
    rival_replacements,
)
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.frames import CLAIM_FRAME, Frame
from fourcrowns.games.thrones.rules.model.happening import TO_CANCEL, Happening, Topic
from fourcrowns.games.thrones.rules.model.moves import ASK_CLAIM, ASK_ORDER
from fourcrowns.games.thrones.rules.model.vocabulary import (
    BY_CLAIM,
    DEAD,
    DEFENDING,
    INTRIGUE,
    MILITARY,
    NONE,
    POWER,
)
from fourcrowns.games.thrones.rules.queries.rulings import is_ruled, is_ruled_of
from fourcrowns.games.thrones.rules.queries.totals import claim_value

WOULD_SATISFY_CLAIM: Final = Happening(TO_CANCEL)
SATISFIES_CLAIM: Final = Happening()
MUST_PAY_CLAIM: Final = Topic()
CANNOT_PAY_CLAIM: Final = Topic()

OFFER_CANCELS: Final = 0
PAY_CLAIM: Final = 1
KILL_FOR_CLAIM: Final = 2
REPLACE_CLAIM: Final = 4


def begin_claim(board: Board, payer: i64, winner: i64, icon: i64, stage: i64) -> None:
    frame = board.push(CLAIM_FRAME, payer)
    frame.them, frame.index, frame.stage, frame.cause = winner, icon, stage, BY_CLAIM


def run_claim(board: Board, frame: Frame, ctx: Context) -> None:
    stage = frame.stage
    frame.stage += 1
    if stage == OFFER_CANCELS:
        board.open_cancels(board.first, WOULD_SATISFY_CLAIM, frame.seat, NONE)
    elif stage == PAY_CLAIM and not frame.cancelled:
        frame.count = claim_value(board, frame.them)
        if not _is_replaced(board, frame):
            board.happen(SATISFIES_CLAIM, frame.seat, NONE, frame.count)
            _pay(board, frame, ctx)
    elif stage == REPLACE_CLAIM:
        for rival in rival_replacements(board, SATISFIES_CLAIM, frame.seat, frame.count):
            if rival.source in frame.picks:
                board.stack.append(rival)
    elif stage == KILL_FOR_CLAIM and (frame.pool or frame.picks):
        doom(board, frame.pool + frame.picks, DEAD, board.first)
    else:
        board.finish()


def _is_replaced(board: Board, frame: Frame) -> bool:
    """A claim is replaced only once. If several cards would do it, the winner picks one."""
    if is_being_replaced(board, SATISFIES_CLAIM):
        return False
    rivals = rival_replacements(board, SATISFIES_CLAIM, frame.seat, frame.count)
    if len({board.piece(rival.source).card.number for rival in rivals}) < 2:
        return is_replaced(board, SATISFIES_CLAIM, frame.seat, NONE, frame.count)
    frame.stage = REPLACE_CLAIM
    choose(board, frame.them, ASK_ORDER, [rival.source for rival in rivals], 1, 1)
    return True


def _pay(board: Board, frame: Frame, ctx: Context) -> None:
    payer, winner, claim = board.players[frame.seat], board.players[frame.them], frame.count
    options = board.box.options
    if frame.index == MILITARY:
        _choose_victims(board, frame)
    elif frame.index == INTRIGUE:
        discard_at_random(
            board, payer, winner if options.attacker_keeps_discards else payer, claim, ctx
        )
    else:
        assert frame.index == POWER
        taken = lose_power(board, payer.seat, claim, ctx)
        topped_up = options.claim_from_reserve and not is_ruled(
            board, CANNOT_CLAIM_POWER, winner.seat
        )
        move_power(board, winner.seat, claim if topped_up else taken, BY_CLAIM, ctx)


def _choose_victims(board: Board, frame: Frame) -> None:
    """Ask who dies. Characters that must be chosen need no asking, and go straight into `pool`."""
    pool, claim = killable(board, frame.seat, False), frame.count
    pool = [slot for slot in pool if not is_ruled_of(board, CANNOT_PAY_CLAIM, board.piece(slot))]
    forced = [slot for slot in pool if is_ruled_of(board, MUST_PAY_CLAIM, board.piece(slot))]
    if len(forced) >= claim:
        pool = forced
    elif forced:
        frame.pool, claim = forced, claim - len(forced)
        pool = [slot for slot in pool if slot not in forced]
    choose(board, frame.seat, ASK_CLAIM, pool, claim, claim)


def killable(board: Board, seat: i64, only_defenders: bool) -> list[i64]:
    return [
        piece.slot
        for piece in board.pieces
        if piece.controller == seat
        and can_leave(piece, DEAD)
        and (piece.role == DEFENDING or not only_defenders)
    ]
