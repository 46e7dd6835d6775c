"""Resolving a challenge: the winner, claim, unopposed, Renown, then the passive keywords."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.games.thrones.rules.abilities.passives import (
    notice_passives,
    passives_to_order,
    resolve_passive,
)
from fourcrowns.games.thrones.rules.actions.choices import choose
from fourcrowns.games.thrones.rules.actions.claim import OFFER_CANCELS, begin_claim, killable
from fourcrowns.games.thrones.rules.actions.combat import (
    SAILS,
    is_intimidated,
    least_counted,
    side_strength,
    winner_of,
)
from fourcrowns.games.thrones.rules.actions.leaving import doom
from fourcrowns.games.thrones.rules.actions.power import (
    claim_power_on_card,
    gain_power,
    lose_power,
    move_power,
)
from fourcrowns.games.thrones.rules.actions.titles import reward_opposition
from fourcrowns.games.thrones.rules.effects.base import tell
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import NOTHING, PILED, Piece
from fourcrowns.games.thrones.rules.model.frames import Frame
from fourcrowns.games.thrones.rules.model.happening import TO_CANCEL, Happening, Topic
from fourcrowns.games.thrones.rules.model.moves import ASK_DEADLY, ASK_ORDER, ASK_STAND
from fourcrowns.games.thrones.rules.model.vocabulary import (
    ATTACKING,
    BY_DEADLY,
    BY_RENOWN,
    BY_TITLE,
    BY_UNOPPOSED,
    CANNOT_STAND,
    CHALLENGE_CHANGED,
    DEAD,
    DEADLY,
    DEFENDING,
    LOCATION,
    NONE,
    PLAY,
    RENOWN,
    VENGEFUL,
    VIGILANT,
)
from fourcrowns.games.thrones.rules.phases.accounts import announce_bonuses
from fourcrowns.games.thrones.rules.queries.rulings import (
    ignores_keywords,
    is_ruled,
    ruled_number,
    rulings_on,
)
from fourcrowns.games.thrones.rules.queries.totals import participants

WON_CHALLENGE: Final = Happening()
LOST_CHALLENGE: Final = Happening()
GAINED_RENOWN: Final = Happening()
WOULD_WIN_CHALLENGE: Final = Happening(TO_CANCEL)
CHALLENGE_RESOLVED: Final = Happening()
WAS_INTIMIDATED: Final = Happening()
NAVAL_VICTORY: Final = Happening()
COUNTS_AS_UNOPPOSED: Final = Topic()
PAYS_CLAIM_ON_LOSING: Final = Topic()
UNOPPOSED_POWER: Final = Topic()
RENOWN_POWER: Final = Topic()


FIND_WINNER: Final = 0
DECIDE: Final = 1
CLAIM: Final = 2
REWARDS: Final = 3
GIVE_RENOWN: Final = 4
PICK_DEADLY: Final = 5
KILL_FOR_DEADLY: Final = 6
PICK_VIGILANT: Final = 7
PICK_VENGEFUL: Final = 8


def run_result(board: Board, frame: Frame, ctx: Context) -> None:
    stage, picks = frame.stage, frame.picks
    frame.stage += 1
    frame.picks = NOTHING
    frame.cause = BY_DEADLY if stage == KILL_FOR_DEADLY else NONE
    if stage == FIND_WINNER:
        _count_strength(board)
        _offer_to_overturn(board)
    elif stage == DECIDE and frame.cancelled:  # somebody else now stands to win
        frame.stage, frame.cancelled = DECIDE, False
        _offer_to_overturn(board)
    elif stage == DECIDE:
        _decide(board, ctx)
    elif stage == CLAIM:
        _claim(board, ctx)
    elif stage == KILL_FOR_DEADLY:
        if picks:
            doom(board, picks, DEAD, board.first)
    elif stage == REWARDS:
        _rewards(board, ctx)
    elif stage == GIVE_RENOWN:
        _renown(board, ctx)
    elif stage in (PICK_DEADLY, PICK_VIGILANT) and _gives_way(board, frame, stage, picks):
        frame.stage = stage
    elif stage == PICK_DEADLY:
        _deadly(board, ctx)
    elif stage == PICK_VIGILANT:
        _pick_standing(board, board.challenge.attacker, VIGILANT)
    else:
        for slot in picks:
            piece = board.piece(slot)
            board.stand(piece)
            tell("stand", piece.controller, piece, ctx)
        if stage == PICK_VENGEFUL:
            _pick_standing(board, board.challenge.defender, VENGEFUL)
        else:
            board.finish()


def _count_strength(board: Board) -> None:
    challenge = board.challenge
    challenge.attack = side_strength(board, ATTACKING)
    challenge.defence = side_strength(board, DEFENDING)
    challenge.winner = winner_of(board, challenge.attack, challenge.defence)


def _offer_to_overturn(board: Board) -> None:
    if board.challenge.winner != NOBODY:
        board.open_cancels(board.first, WOULD_WIN_CHALLENGE, board.challenge.winner, NONE)


def _decide(board: Board, ctx: Context) -> None:
    challenge = board.challenge
    challenge.opposed = challenge.defence > 0 and not is_ruled(
        board, COUNTS_AS_UNOPPOSED, challenge.attacker
    )
    ctx.announce("result", challenge.winner, challenge.icon, challenge.attack, challenge.defence)
    announce_bonuses(board, ctx)
    challenge.decided = True
    board.changed(CHALLENGE_CHANGED)
    board.happen(CHALLENGE_RESOLVED, challenge.attacker, NONE)
    _note_participants(board)
    if challenge.winner != NOBODY:
        margin = abs(challenge.attack - challenge.defence)
        board.happen(WON_CHALLENGE, challenge.winner, NONE, margin)
        board.happen(LOST_CHALLENGE, challenge.loser(), NONE, margin)


def _note_participants(board: Board) -> None:
    challenge = board.challenge
    if board.box.timing_of(WAS_INTIMIDATED):
        for piece in board.pieces:
            if piece.role and is_intimidated(board, piece, least_counted(board)):
                board.happen(WAS_INTIMIDATED, piece.controller, piece.slot)
    if board.box.timing_of(NAVAL_VICTORY) and challenge.winner == challenge.attacker:
        for each in board.history[board.challenge_began :]:
            if each.happening is SAILS and board.piece(each.ref).role == ATTACKING:
                board.happen(NAVAL_VICTORY, challenge.winner, NONE)
                return


def _claim(board: Board, ctx: Context) -> None:
    challenge = board.challenge
    if challenge.winner == challenge.attacker:
        begin_claim(board, challenge.target, challenge.winner, challenge.icon, OFFER_CANCELS)
    elif challenge.winner != NOBODY:
        for ruling in rulings_on(board, PAYS_CLAIM_ON_LOSING, challenge.attacker)[:1]:
            card = board.box.abilities[ruling.ability].card
            ctx.announce("ability", ruling.seat, card, NONE, ruling.ability)
            begin_claim(board, challenge.attacker, challenge.winner, challenge.icon, OFFER_CANCELS)


def _rewards(board: Board, ctx: Context) -> None:
    challenge = board.challenge
    winner = challenge.winner
    if challenge.unopposed():
        gain_power(
            board, winner, ruled_number(board, UNOPPOSED_POWER, winner, 1), BY_UNOPPOSED, ctx
        )
    if winner != NOBODY and board.seats > 2:
        reward_opposition(board, winner, challenge.loser(), ctx)
        held = challenge.taken_over and winner == challenge.defender
        if held and board.box.options.commander_takes_power:
            move_power(board, winner, lose_power(board, challenge.attacker, 1, ctx), BY_TITLE, ctx)


def _renown(board: Board, ctx: Context) -> None:
    for piece in board.pieces:
        if piece.role and piece.marks & RENOWN and piece.controller == board.challenge.winner:
            amount = ruled_number(board, RENOWN_POWER, piece.controller, 1, piece.slot)
            if not amount:
                continue
            claim_power_on_card(board, piece, amount, BY_RENOWN, ctx)
            board.happen(GAINED_RENOWN, piece.controller, piece.slot)


def _gives_way(board: Board, frame: Frame, stage: i64, picks: list[i64]) -> bool:
    """Keywords are passive effects, so the first player may put another before them. `worked`
    while that is being asked. In version 1 of the rules, the keywords always came first."""
    if frame.worked:
        frame.worked = False
        waiting = picks[0] in [each.source for each in board.pending]
        if waiting:
            resolve_passive(board, picks[0])
        return waiting
    if board.box.version == 1 or not board.passive_timing:
        return False
    bearers = _deadly_attackers(board) if stage == PICK_DEADLY else _about_to_stand(board)
    if bearers:
        notice_passives(board)
        passives = passives_to_order(board)
        bearers = [slot for slot in bearers if slot not in [each.source for each in board.pending]]
        if passives and bearers:
            frame.worked = True
            choose(board, board.first, ASK_ORDER, [bearers[0], *passives], 1, 1)
    return frame.worked


def _deadly_attackers(board: Board) -> list[i64]:
    """If they are about to kill."""
    if not _deadly_victims(board):
        return NOTHING
    return [each.slot for each in board.pieces if each.role == ATTACKING and each.marks & DEADLY]


def _deadly_victims(board: Board) -> list[i64]:
    deadly = participants(board, ATTACKING, DEADLY)
    if not deadly or deadly <= participants(board, DEFENDING, DEADLY):
        return NOTHING
    pool = killable(board, board.challenge.defender, board.box.options.deadly_kills_defenders)
    return [slot for slot in pool if not ignores_keywords(board, board.piece(slot))]


def _deadly(board: Board, ctx: Context) -> None:
    if pool := _deadly_victims(board):
        ctx.announce("deadly", board.challenge.defender)
        choose(board, board.challenge.defender, ASK_DEADLY, pool, 1, 1)


def _about_to_stand(board: Board) -> list[i64]:
    challenge = board.challenge
    return _may_stand(board, challenge.attacker, VIGILANT) + _may_stand(
        board, challenge.defender, VENGEFUL
    )


def _may_stand(board: Board, seat: i64, keyword: i64) -> list[i64]:
    """Vigilant and Vengeful both follow a win for the attacker."""
    if board.challenge.winner != board.challenge.attacker:
        return NOTHING
    anywhere = not board.box.options.only_participants_stand
    return [
        piece.slot
        for piece in board.pieces
        if piece.marks & keyword
        and piece.controller == seat
        and piece.kneeling
        and piece.fate == PLAY
        and not piece.marks & CANNOT_STAND
        and (anywhere or _took_part(board, piece))
    ]


def _took_part(board: Board, piece: Piece) -> bool:
    """A location never could, and so is not asked to. In version 1 it was."""
    exempt = piece.kind == LOCATION and board.box.version > 1
    return exempt or piece.role != 0 or board.piece(piece.host).role != 0


def _pick_standing(board: Board, seat: i64, keyword: i64) -> None:
    least = PILED if board.box.options.only_participants_stand else 0
    choose(board, seat, ASK_STAND, _may_stand(board, seat, keyword), least, PILED)
