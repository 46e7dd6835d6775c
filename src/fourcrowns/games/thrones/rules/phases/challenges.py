"""One player's turn at challenges, from each declaration to the choice of defenders."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.games.thrones.rules.abilities.windows import open_actions
from fourcrowns.games.thrones.rules.actions.choices import choose
from fourcrowns.games.thrones.rules.actions.combat import (
    CHALLENGES_CHOSEN,
    attackers_allowed,
    can_declare,
    challenges_left,
    declare,
    defenders_allowed,
    extra_challenge_ruling,
    followers,
    is_abandoned,
    leaders,
    may_target,
    offer_challenges,
    possible_attackers,
    possible_defenders,
    retarget,
)
from fourcrowns.games.thrones.rules.actions.declaring import ask_declaration, note_undeclared
from fourcrowns.games.thrones.rules.actions.gold import pay_fee
from fourcrowns.games.thrones.rules.actions.titles import supporter_of
from fourcrowns.games.thrones.rules.effects.base import tell
from fourcrowns.games.thrones.rules.effects.framework import COUNTERATTACKS
from fourcrowns.games.thrones.rules.effects.lasting import expire, pay_tolls
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import NOTHING
from fourcrowns.games.thrones.rules.model.frames import (
    ASSISTANCE_FRAME,
    ATTACK_FRAME,
    CHALLENGES_FRAME,
    DEFENCE_FRAME,
    EARLY_DEFENCE_FRAME,
    NAMED,
    RESULT_FRAME,
    STEALTH_FRAME,
    Challenge,
    Frame,
)
from fourcrowns.games.thrones.rules.model.happening import Happening, Topic
from fourcrowns.games.thrones.rules.model.moves import (
    ASK_ATTACKERS,
    ASK_CHALLENGE,
    ASK_DEFENDERS,
    ASK_NEW_TARGET,
    ASK_REDIRECT,
    ASK_STEALTH,
    ASK_SUPPORT,
    ASK_TAKE_OVER,
    DONE,
    NO,
    SEAT_MOVES,
    YES,
    add_once,
    challenge_icon,
    challenge_seat,
    seat_moves,
)
from fourcrowns.games.thrones.rules.model.player import Player
from fourcrowns.games.thrones.rules.model.vocabulary import (
    ANY_ICON,
    ATTACKING,
    BY_RULE,
    CANNOT_ATTACK,
    CANNOT_BE_BYPASSED,
    CHALLENGE_CHANGED,
    CHARACTER,
    CROWN_REGENT,
    DEFENDING,
    LORD_COMMANDER,
    MILITARY,
    NAVAL_SHIFT,
    NONE,
    STEALTH,
    THIS_CHALLENGE,
    tally_unit,
)
from fourcrowns.games.thrones.rules.phases.accounts import announce_no_defenders
from fourcrowns.games.thrones.rules.queries.rulings import ignores_keywords, is_ruled, is_ruled_of

CHALLENGE_INITIATED: Final = Happening()
DEFENDERS_DECLARED: Final = Happening()
WAS_BYPASSED: Final = Happening()
CHALLENGE_ENDS: Final = Happening()
CANNOT_USE_STEALTH: Final = Topic()
SEES_DEFENDERS_FIRST: Final = Topic()
MAY_ASSIST: Final = Topic()
BYPASSES_STEALTH: Final = Topic()


# A turn
BEFORE_CHALLENGE: Final = 0
NAMING: Final = 1
AFTER_ATTACKERS: Final = 3
BEFORE_DEFENCE: Final = 4
AFTER_DEFENCE: Final = 5
BEFORE_RESULT: Final = 6
AFTER_RESULT: Final = 7


def challenge_menu(board: Board, player: Player) -> list[i64]:
    icons: i64 = 0
    for shift in range(i64(3)):
        if challenges_left(board, player, 1 << shift) or _can_be_led(board, player, 1 << shift):
            icons |= 1 << shift
    menu: list[i64] = []
    offer_challenges(board, player, icons, menu)
    if board.topics & CHALLENGES_CHOSEN.bit:
        more: list[i64] = []
        offer_challenges(board, player, ANY_ICON & ~icons, more)
        for move in more:
            if extra_challenge_ruling(board, player, challenge_seat(move), challenge_icon(move)):
                menu.append(move)
    menu.append(DONE)
    return menu


def _can_be_led(board: Board, player: Player, icon: i64) -> bool:
    led_by = leaders(board, player, icon)
    return len(led_by) > 0 and can_declare(
        board, player.seat, icon, followers(board, player.seat, icon, led_by)
    )


def run_challenges(board: Board, frame: Frame, ctx: Context) -> None:
    """With `second_way`, it is one challenge that was made out of turn."""
    stage = frame.stage
    frame.stage += 1
    if AFTER_ATTACKERS <= stage <= BEFORE_RESULT and is_abandoned(board):
        ctx.announce("abandoned", frame.seat)
        frame.stage = AFTER_RESULT
    elif stage in (BEFORE_CHALLENGE, AFTER_ATTACKERS):
        open_actions(board)
    elif stage == NAMING:
        board.ask(frame.seat, ASK_CHALLENGE, challenge_menu(board, board.players[frame.seat]))
    elif stage == NAMED and frame.answer == DONE:
        board.finish()
    elif stage == NAMED:
        move = frame.answer
        board.challenge = Challenge(challenge_icon(move), frame.seat, challenge_seat(move))
        board.challenge.extra = frame.second_way
        board.challenge_began = len(board.history)
        board.changed(CHALLENGE_CHANGED)
        _begin(board, ATTACK_FRAME)
        board.stack[-1].picks, frame.pool = frame.pool, NOTHING
    elif stage == BEFORE_DEFENCE:
        frame.worked = board.challenge.taken_over
        board.begin_action(board.first)
        _offer_assistance(board)
        board.push(DEFENCE_FRAME, frame.seat)
    elif stage == AFTER_DEFENCE and board.challenge.taken_over and not frame.worked:
        again = board.box.options.actions_after_takeover
        frame.stage = AFTER_ATTACKERS if again else BEFORE_DEFENCE
    elif stage == AFTER_DEFENCE:
        open_actions(board)
    elif stage == BEFORE_RESULT:
        _begin(board, RESULT_FRAME)
    elif stage == AFTER_RESULT and board.box.timing_of(CHALLENGE_ENDS):
        board.happen_by_itself(CHALLENGE_ENDS, frame.seat, NONE)
    else:
        frame.stage = BEFORE_CHALLENGE
        if frame.second_way:
            board.finish()
        end_challenge(board)
        if board.topics & COUNTERATTACKS.bit:
            _counterattack(board)


def _counterattack(board: Board) -> None:
    """Its attackers are settled already, and wait in the frame's `pool`."""
    waiting = [each for each in board.lasting if each.step.topic is COUNTERATTACKS]
    board.lasting = [each for each in board.lasting if each.step.topic is not COUNTERATTACKS]
    board.stale = True
    slots: list[i64] = []
    for each in waiting:
        piece = board.piece(each.slot)
        if (
            piece.controller == each.them
            and piece.kind == CHARACTER
            and not piece.marks & CANNOT_ATTACK
        ):
            add_once(slots, each.slot)
    if slots:
        player, move = board.players[waiting[0].them], waiting[0].amount
        if may_target(board, player, challenge_seat(move), challenge_icon(move)):
            frame = board.push(CHALLENGES_FRAME, player.seat)
            frame.stage, frame.answer, frame.second_way, frame.pool = NAMED, move, True, slots


def _begin(board: Board, kind: i64) -> None:
    board.begin_action(board.first)
    board.push(kind, board.challenge.attacker)


def end_challenge(board: Board) -> None:
    for piece in board.pieces:
        piece.role = 0
        piece.bypassed = False
    board.challenge = Challenge(0, NOBODY, NOBODY)
    board.challenge_began = len(board.history)
    board.changed(CHALLENGE_CHANGED)
    expire(board, THIS_CHALLENGE)


def _declare_all(board: Board, slots: list[i64], role: i64, ctx: Context) -> None:
    for slot in slots:
        piece = board.piece(slot)
        pay_fee(board, slot, ctx)
        declare(board, piece, role)
        tell("attack" if role == ATTACKING else "defend", piece.controller, piece, ctx)


# The attack
PICK_ATTACKERS: Final = 0
DECLARE_ATTACKERS: Final = 1
REGENT_DECIDED: Final = 2


def run_attack(board: Board, frame: Frame, ctx: Context) -> None:
    challenge, player, stage = board.challenge, board.players[frame.seat], frame.stage
    frame.stage += 1
    if stage == PICK_ATTACKERS:
        led_by = NOTHING if challenge.extra else _count_challenge(board, player)
        ctx.announce("challenge", frame.seat, challenge.icon, challenge.target)
        pay_tolls(board, ctx)
        frame.worked = len(frame.picks) > 0  # an effect has named the attackers
        if not frame.worked:
            pool = possible_attackers(board, frame.seat, challenge.icon)
            pool = followers(board, frame.seat, challenge.icon, led_by) if led_by else pool
            ask_declaration(
                board, frame.seat, ASK_ATTACKERS, pool, attackers_allowed(board), led_by
            )
        if is_ruled(board, SEES_DEFENDERS_FIRST, frame.seat):
            challenge.defended_first = True
            board.push(EARLY_DEFENCE_FRAME, challenge.target)
    elif stage == DECLARE_ATTACKERS:
        if frame.worked:
            for slot in frame.picks:
                board.piece(slot).role = ATTACKING
                tell("attack", frame.seat, board.piece(slot), ctx)
            board.changed(CHALLENGE_CHANGED)
        else:
            _declare_all(board, frame.picks, ATTACKING, ctx)
            note_undeclared(board, frame)
        board.happen(CHALLENGE_INITIATED, frame.seat, NONE)
        regent = _ready_holder(board, CROWN_REGENT)
        if regent != NOBODY and _other_targets(board):
            board.ask(regent, ASK_REDIRECT, [YES, NO])
        else:
            board.finish()
    elif stage == REGENT_DECIDED and frame.answer == YES and _other_targets(board):
        # Declaring the attackers can change constant abilities, and so leave no other target.
        regent = board.title_holder(CROWN_REGENT)
        board.players[regent].use(CROWN_REGENT)
        ctx.announce("redirect", regent)
        menu = seat_moves(_other_targets(board))
        board.ask_unless_forced(frame, frame.seat, ASK_NEW_TARGET, menu)
    else:
        board.finish()
        if stage != REGENT_DECIDED:
            retarget(board, frame.answer - SEAT_MOVES)
            ctx.announce("new-target", frame.seat, challenge.target)


def _count_challenge(board: Board, player: Player) -> list[i64]:
    """Gives the characters of whom one must lead it, if it is allowed only so."""
    challenge = board.challenge
    leave = extra_challenge_ruling(board, player, challenge.target, challenge.icon)
    if leave is not None and leave in board.lasting:
        board.lasting.remove(leave)
        board.stale = True
        return NOTHING
    led_by = leaders(board, player, challenge.icon)
    player.challenges += tally_unit(challenge.icon)
    return led_by


def _ready_holder(board: Board, title: i64) -> i64:
    """The title's holder, if they are not the attacker and have not yet used it this round."""
    seat = board.title_holder(title)
    if seat in (NOBODY, board.challenge.attacker) or not board.players[seat].may_use(title):
        return NOBODY
    return seat


def _other_targets(board: Board) -> i64:
    challenge = board.challenge
    seats: i64 = 0
    for seat in range(board.seats):
        legal = may_target(board, board.players[challenge.attacker], seat, challenge.icon)
        if legal and seat != challenge.target:
            seats |= 1 << seat
    return seats


# The defence
PICK_STEALTH: Final = 0
PICK_DEFENDERS: Final = 1
TARGET_DECLARED: Final = 2
SUPPORTER_DECLARED: Final = 3


def run_defence(board: Board, frame: Frame, ctx: Context) -> None:
    challenge, stage = board.challenge, frame.stage
    frame.stage += 1
    if stage == PICK_STEALTH:
        _stealth(board, frame)
    elif stage == PICK_DEFENDERS:
        _bypass(board, frame, ctx)
        frame.picks = NOTHING
        if not challenge.defended_first:
            _ask_defenders(board, challenge.target, ASK_DEFENDERS)
    elif stage == TARGET_DECLARED:
        _declare_all(board, frame.picks, DEFENDING, ctx)
        note_undeclared(board, frame)
        if not challenge.defended_first:
            board.happen(DEFENDERS_DECLARED, challenge.target, NONE, len(frame.picks))
        frame.picks = NOTHING
        if challenge.defended:
            board.finish()
            return
        announce_no_defenders(board, ctx)
        _ask_supporter(board, frame)
    elif stage == SUPPORTER_DECLARED:
        note_undeclared(board, frame)
        if frame.picks or not _ask_supporter(board, frame):
            _support_or_take_over(board, frame, ctx)
    else:
        board.finish()
        if frame.answer == YES:
            _take_over(board, ctx)


def _ask_supporter(board: Board, frame: Frame) -> bool:
    """`index` is the first seat that has not had its chance. False if none is left."""
    supporter = supporter_of(board, board.challenge.target, frame.index)
    if supporter != NOBODY:
        frame.index, frame.stage = supporter + 1, SUPPORTER_DECLARED
        _ask_defenders(board, supporter, ASK_SUPPORT)
    return supporter != NOBODY


def _stealth(board: Board, frame: Frame) -> None:
    """If a card cares who bypasses whom, each attacker is asked about by itself."""
    sneaks = [
        piece.slot
        for piece in board.pieces
        if piece.role == ATTACKING
        and piece.marks & STEALTH
        and not is_ruled_of(board, CANNOT_USE_STEALTH, piece)
    ]
    keen = [slot for slot in sneaks if is_ruled_of(board, BYPASSES_STEALTH, board.piece(slot))]
    if keen or board.box.timing_of(WAS_BYPASSED):
        for slot in sneaks[::-1]:
            board.push(STEALTH_FRAME, frame.seat).source = slot
    elif sneaks:
        most: i64 = len(sneaks) if board.box.options.stealth_for_each else 1
        choose(board, frame.seat, ASK_STEALTH, _worth_bypassing(board, False), 0, most)


def run_stealth(board: Board, frame: Frame, ctx: Context) -> None:
    frame.stage += 1
    if frame.stage == 1:
        frame.cause = BY_RULE
        keen = is_ruled_of(board, BYPASSES_STEALTH, board.piece(frame.source))
        pool = [slot for slot in _worth_bypassing(board, keen) if not board.piece(slot).bypassed]
        choose(board, frame.seat, ASK_STEALTH, pool, 0, 1)
        return
    _bypass(board, frame, ctx)
    board.finish()
    while (
        frame.picks
        and not board.box.options.stealth_for_each
        and board.stack[-1].kind == STEALTH_FRAME
    ):
        board.finish()


def _bypass(board: Board, frame: Frame, ctx: Context) -> None:
    for slot in frame.picks:
        piece = board.piece(slot)
        piece.bypassed = True
        tell("stealth", frame.seat, piece, ctx)
        board.happen(WAS_BYPASSED, piece.controller, slot)


def _worth_bypassing(board: Board, stealthy_too: bool) -> list[i64]:
    """Those who might defend, now or later on: a naval character may yet stand and sail in."""
    challenge = board.challenge
    able = NOTHING if challenge.defended_first else possible_defenders(board, challenge.target)
    naval = challenge.icon << NAVAL_SHIFT
    anyone = board.box.late_defenders or board.box.options.idle_moves
    anyone = anyone or board.box.timing_of(WAS_BYPASSED) != 0  # a bypass may do more
    return [
        piece.slot
        for piece in board.pieces
        if piece.controller == challenge.target
        and piece.kind == CHARACTER
        and not (piece.role or piece.marks & CANNOT_BE_BYPASSED)
        and not ignores_keywords(board, piece)
        and (stealthy_too or not piece.marks & STEALTH)
        and (piece.slot in able or piece.marks & naval != 0 or anyone)
    ]


def _ask_defenders(board: Board, seat: i64, question: i64) -> None:
    pool, most = possible_defenders(board, seat), defenders_allowed(board, seat)
    ask_declaration(board, seat, question, pool, most, NOTHING)


def _support_or_take_over(board: Board, frame: Frame, ctx: Context) -> None:
    challenge = board.challenge
    if frame.picks:
        challenge.defender = board.piece(frame.picks[0]).controller
        ctx.announce("support", challenge.defender, challenge.target)
        _declare_all(board, frame.picks, DEFENDING, ctx)
    commander = _ready_holder(board, LORD_COMMANDER)
    if challenge.defended or challenge.icon != MILITARY or commander in (NOBODY, challenge.target):
        board.finish()
    else:
        board.ask(commander, ASK_TAKE_OVER, [YES, NO])


def _take_over(board: Board, ctx: Context) -> None:
    commander = board.title_holder(LORD_COMMANDER)
    board.players[commander].use(LORD_COMMANDER)
    board.challenge.taken_over = True
    retarget(board, commander)
    ctx.announce("take-over", commander)


# Defenders out of turn


def run_early_defence(board: Board, frame: Frame, ctx: Context) -> None:
    frame.stage += 1
    if frame.stage == 1:
        _ask_defenders(board, frame.seat, ASK_DEFENDERS)
    else:
        board.finish()
        _declare_all(board, frame.picks, DEFENDING, ctx)
        note_undeclared(board, frame)
        board.happen(DEFENDERS_DECLARED, frame.seat, NONE, len(frame.picks))


def _offer_assistance(board: Board) -> None:
    """The frames wait beneath the defence. `index` is the target that they were made for."""
    if board.topics & MAY_ASSIST.bit:
        for back in range(board.seats - 1, 0, -1):
            seat = (board.challenge.attacker + back) % board.seats
            board.push(ASSISTANCE_FRAME, seat).index = board.challenge.target


def run_assistance(board: Board, frame: Frame, ctx: Context) -> None:
    """A player who is not in the challenge may add one defender."""
    challenge = board.challenge
    frame.stage += 1
    apart = challenge.target == frame.index and frame.seat not in (
        challenge.target,
        challenge.defender,
    )
    if frame.stage == 1 and apart and is_ruled(board, MAY_ASSIST, frame.seat):
        ask_declaration(
            board, frame.seat, ASK_DEFENDERS, possible_defenders(board, frame.seat), 1, NOTHING
        )
    else:
        board.finish()
        _declare_all(board, frame.picks, DEFENDING, ctx)
