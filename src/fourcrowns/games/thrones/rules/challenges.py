"""One player's turn at challenges, from each declaration to the choice of defenders."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.games.thrones.rules.cards import NOTHING, PILED
from fourcrowns.games.thrones.rules.choices import choose
from fourcrowns.games.thrones.rules.combat import (
    can_attack,
    challenges_left,
    declare,
    defenders_allowed,
    is_abandoned,
    may_target,
    possible_attackers,
    possible_defenders,
)
from fourcrowns.games.thrones.rules.effects.base import tell
from fourcrowns.games.thrones.rules.effects.lasting import expire
from fourcrowns.games.thrones.rules.frames import (
    ATTACK_FRAME,
    DEFENCE_FRAME,
    RESULT_FRAME,
    Challenge,
    Frame,
)
from fourcrowns.games.thrones.rules.gold import can_pay_fee, pay_fee, pay_tolls, spendable_gold
from fourcrowns.games.thrones.rules.moves import (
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
    challenge_icon,
    challenge_move,
    challenge_seat,
    seat_moves,
)
from fourcrowns.games.thrones.rules.player import Player
from fourcrowns.games.thrones.rules.table import Table
from fourcrowns.games.thrones.rules.terms import (
    ANY_ICON,
    ATTACKING,
    CANNOT_BE_BYPASSED,
    CHALLENGE_CHANGED,
    CHALLENGE_INITIATED,
    CHARACTER,
    CROWN_REGENT,
    DEFENDING,
    LORD_COMMANDER,
    MILITARY,
    NAVAL_SHIFT,
    NONE,
    STEALTH,
    THIS_CHALLENGE,
    tallied,
    tally_unit,
)
from fourcrowns.games.thrones.rules.titles import supporter_of
from fourcrowns.games.thrones.rules.totals import participants
from fourcrowns.games.thrones.rules.windows import open_actions

# A turn
BEFORE_CHALLENGE: Final = 0
NAMING: Final = 1
NAMED: Final = 2
AFTER_ATTACKERS: Final = 3
BEFORE_DEFENCE: Final = 4
AFTER_DEFENCE: Final = 5
BEFORE_RESULT: Final = 6
AFTER_RESULT: Final = 7


def challenge_menu(table: Table, player: Player) -> list[i64]:
    icons: i64 = 0
    for piece in table.pieces:
        if piece.controller == player.seat and can_attack(piece, ANY_ICON):
            icons |= piece.marks
    menu: list[i64] = []
    for shift in range(i64(3)):
        icon: i64 = 1 << shift
        if icons & icon and challenges_left(player, icon) and _can_afford(table, player, icon):
            for target in range(table.seats):
                if may_target(table, player, target, icon):
                    menu.append(challenge_move(icon, target))
    menu.append(DONE)
    return menu


def _can_afford(table: Table, player: Player, icon: i64) -> bool:
    toll = tallied(player.tolls, icon)
    if toll and toll > spendable_gold(table, player.seat):
        return False
    if table.box.fees:
        for slot in possible_attackers(table, player.seat, icon):
            if can_pay_fee(table, table.piece(slot), toll):
                return True
    return not table.box.fees


def run_challenges(table: Table, frame: Frame, ctx: Context) -> None:
    stage = frame.stage
    frame.stage += 1
    if AFTER_ATTACKERS <= stage <= BEFORE_RESULT and is_abandoned(table):
        ctx.announce("abandoned", frame.seat)
        frame.stage = AFTER_RESULT
    elif stage in (BEFORE_CHALLENGE, AFTER_ATTACKERS):
        open_actions(table)
    elif stage == NAMING:
        table.ask(frame.seat, ASK_CHALLENGE, challenge_menu(table, table.players[frame.seat]))
    elif stage == NAMED and frame.answer == DONE:
        table.finish()
    elif stage == NAMED:
        move = frame.answer
        table.challenge = Challenge(challenge_icon(move), frame.seat, challenge_seat(move))
        table.changed(CHALLENGE_CHANGED)
        _begin(table, ATTACK_FRAME)
    elif stage == BEFORE_DEFENCE:
        frame.worked = table.challenge.taken_over
        _begin(table, DEFENCE_FRAME)
    elif stage == AFTER_DEFENCE and table.challenge.taken_over and not frame.worked:
        again = table.box.readings.actions_after_takeover
        frame.stage = AFTER_ATTACKERS if again else BEFORE_DEFENCE
    elif stage == AFTER_DEFENCE:
        open_actions(table)
    elif stage == BEFORE_RESULT:
        _begin(table, RESULT_FRAME)
    else:
        _end_challenge(table)
        frame.stage = BEFORE_CHALLENGE


def _begin(table: Table, kind: i64) -> None:
    table.begin_action(table.first)
    table.push(kind, table.challenge.attacker)


def _end_challenge(table: Table) -> None:
    for piece in table.pieces:
        piece.role = 0
        piece.bypassed = False
    table.challenge = Challenge(0, NOBODY, NOBODY)
    table.changed(CHALLENGE_CHANGED)
    expire(table, THIS_CHALLENGE)


def _declare_all(table: Table, slots: list[i64], role: i64, ctx: Context) -> None:
    for slot in slots:
        piece = table.piece(slot)
        pay_fee(table, slot, ctx)
        declare(table, piece, role)
        tell("attack" if role == ATTACKING else "defend", piece.controller, piece, ctx)


# The attack
PICK_ATTACKERS: Final = 0
DECLARE_ATTACKERS: Final = 1
REGENT_DECIDED: Final = 2


def run_attack(table: Table, frame: Frame, ctx: Context) -> None:
    challenge, player, stage = table.challenge, table.players[frame.seat], frame.stage
    frame.stage += 1
    if stage == PICK_ATTACKERS:
        player.challenges += tally_unit(challenge.icon)
        ctx.announce("challenge", frame.seat, challenge.icon, challenge.target)
        pay_tolls(table, ctx)
        pool = possible_attackers(table, frame.seat, challenge.icon)
        choose(table, frame.seat, ASK_ATTACKERS, pool, 1, PILED)
    elif stage == DECLARE_ATTACKERS:
        _declare_all(table, frame.picks, ATTACKING, ctx)
        table.happen(CHALLENGE_INITIATED, frame.seat, NONE)
        regent = _ready_holder(table, CROWN_REGENT)
        if regent != NOBODY and _other_targets(table):
            table.ask(regent, ASK_REDIRECT, [YES, NO])
        else:
            table.finish()
    elif stage == REGENT_DECIDED and frame.answer == YES:
        regent = table.title_holder(CROWN_REGENT)
        table.players[regent].used_title = True
        ctx.announce("redirect", regent)
        menu = seat_moves(_other_targets(table))
        table.ask_unless_forced(frame, frame.seat, ASK_NEW_TARGET, menu)
    else:
        table.finish()
        if stage != REGENT_DECIDED:
            _retarget(table, frame.answer - SEAT_MOVES)
            ctx.announce("new-target", frame.seat, challenge.target)


def _ready_holder(table: Table, title: i64) -> i64:
    """The title's holder, if they are not the attacker and have not yet used it this round."""
    seat = table.title_holder(title)
    if seat in (NOBODY, table.challenge.attacker) or table.players[seat].used_title:
        return NOBODY
    return seat


def _other_targets(table: Table) -> i64:
    challenge = table.challenge
    seats: i64 = 0
    for seat in range(table.seats):
        legal = may_target(table, table.players[challenge.attacker], seat, challenge.icon)
        if legal and seat != challenge.target:
            seats |= 1 << seat
    return seats


def _retarget(table: Table, seat: i64) -> None:
    table.challenge.target = seat
    table.challenge.defender = seat
    table.changed(CHALLENGE_CHANGED)


# The defence
PICK_STEALTH: Final = 0
PICK_DEFENDERS: Final = 1
TARGET_DECLARED: Final = 2
SUPPORTER_DECLARED: Final = 3


def run_defence(table: Table, frame: Frame, ctx: Context) -> None:
    challenge, stage = table.challenge, frame.stage
    frame.stage += 1
    if stage == PICK_STEALTH:
        _stealth(table, frame)
    elif stage == PICK_DEFENDERS:
        for slot in frame.picks:
            table.piece(slot).bypassed = True
            tell("stealth", frame.seat, table.piece(slot), ctx)
        _ask_defenders(table, challenge.target, ASK_DEFENDERS)
    elif stage == TARGET_DECLARED:
        _declare_all(table, frame.picks, DEFENDING, ctx)
        frame.picks = NOTHING
        if challenge.defended:
            table.finish()
            return
        ctx.announce("no-defenders", challenge.target)
        supporter = supporter_of(table, challenge.target)
        if supporter != NOBODY:
            _ask_defenders(table, supporter, ASK_SUPPORT)
    elif stage == SUPPORTER_DECLARED:
        _support_or_take_over(table, frame, ctx)
    else:
        table.finish()
        if frame.answer == YES:
            _take_over(table, ctx)


def _stealth(table: Table, frame: Frame) -> None:
    count = participants(table, ATTACKING, STEALTH)
    if count:
        most = count if table.box.readings.stealth_for_each else 1
        choose(table, frame.seat, ASK_STEALTH, _worth_bypassing(table), 0, most)


def _worth_bypassing(table: Table) -> list[i64]:
    """Those who might defend, now or later on: a naval character may yet stand and sail in."""
    challenge = table.challenge
    able = possible_defenders(table, challenge.target)
    naval = challenge.icon << NAVAL_SHIFT
    return [
        piece.slot
        for piece in table.pieces
        if piece.controller == challenge.target
        and piece.kind == CHARACTER
        and not (piece.role or piece.marks & (STEALTH | CANNOT_BE_BYPASSED))
        and (piece.slot in able or piece.marks & naval != 0 or table.box.late_defenders)
    ]


def _ask_defenders(table: Table, seat: i64, question: i64) -> None:
    choose(table, seat, question, possible_defenders(table, seat), 0, defenders_allowed(table))


def _support_or_take_over(table: Table, frame: Frame, ctx: Context) -> None:
    challenge = table.challenge
    if frame.picks:
        challenge.defender = table.piece(frame.picks[0]).controller
        ctx.announce("support", challenge.defender, challenge.target)
        _declare_all(table, frame.picks, DEFENDING, ctx)
    commander = _ready_holder(table, LORD_COMMANDER)
    if challenge.defended or challenge.icon != MILITARY or commander in (NOBODY, challenge.target):
        table.finish()
    else:
        table.ask(commander, ASK_TAKE_OVER, [YES, NO])


def _take_over(table: Table, ctx: Context) -> None:
    commander = table.title_holder(LORD_COMMANDER)
    table.players[commander].used_title = True
    table.challenge.taken_over = True
    _retarget(table, commander)
    ctx.announce("take-over", commander)
