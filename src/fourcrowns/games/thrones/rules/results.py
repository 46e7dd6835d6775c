"""Resolving a challenge: the winner, claim, unopposed, Renown, then the passive keywords."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.games.thrones.rules.cards import NOTHING, PILED
from fourcrowns.games.thrones.rules.choices import choose
from fourcrowns.games.thrones.rules.combat import side_strength, winner_of
from fourcrowns.games.thrones.rules.effects.base import tell
from fourcrowns.games.thrones.rules.frames import Frame
from fourcrowns.games.thrones.rules.leaving import can_leave, doom
from fourcrowns.games.thrones.rules.moves import ASK_CLAIM, ASK_DEADLY, ASK_STAND
from fourcrowns.games.thrones.rules.piles import discard_at_random
from fourcrowns.games.thrones.rules.power import (
    BY_CLAIM,
    BY_RENOWN,
    BY_TITLE,
    BY_UNOPPOSED,
    empower,
    gain_power,
    lose_power,
)
from fourcrowns.games.thrones.rules.table import Table
from fourcrowns.games.thrones.rules.terms import (
    ATTACKING,
    CANNOT_STAND,
    CHALLENGE_CHANGED,
    DEAD,
    DEADLY,
    DEFENDING,
    GAINED_RENOWN,
    INTRIGUE,
    LOST_CHALLENGE,
    MILITARY,
    NONE,
    PLAY,
    RENOWN,
    VENGEFUL,
    VIGILANT,
    WON_CHALLENGE,
)
from fourcrowns.games.thrones.rules.titles import reward_opposition
from fourcrowns.games.thrones.rules.totals import claim_value, participants

FIND_WINNER: Final = 0
CLAIM: Final = 1
KILL_FOR_CLAIM: Final = 2
REWARDS: Final = 3
GIVE_RENOWN: Final = 4
PICK_DEADLY: Final = 5
KILL_FOR_DEADLY: Final = 6
PICK_VIGILANT: Final = 7
PICK_VENGEFUL: Final = 8


def run_result(table: Table, frame: Frame, ctx: Context) -> None:
    stage, picks = frame.stage, frame.picks
    frame.stage += 1
    frame.picks = NOTHING
    if stage == FIND_WINNER:
        _find_winner(table, ctx)
    elif stage == CLAIM:
        if table.challenge.winner == table.challenge.attacker:
            _claim(table, ctx)
    elif stage in (KILL_FOR_CLAIM, KILL_FOR_DEADLY):
        if picks:
            doom(table, picks, DEAD, table.first)
    elif stage == REWARDS:
        _rewards(table, ctx)
    elif stage == GIVE_RENOWN:
        _renown(table, ctx)
    elif stage == PICK_DEADLY:
        _deadly(table, ctx)
    elif stage == PICK_VIGILANT:
        _pick_standing(table, table.challenge.attacker, VIGILANT)
    else:
        for slot in picks:
            piece = table.piece(slot)
            table.stand(piece)
            tell("stand", piece.controller, piece, ctx)
        if stage == PICK_VENGEFUL:
            _pick_standing(table, table.challenge.defender, VENGEFUL)
        else:
            table.finish()


def _find_winner(table: Table, ctx: Context) -> None:
    challenge = table.challenge
    challenge.attack = side_strength(table, ATTACKING)
    challenge.defence = side_strength(table, DEFENDING)
    challenge.winner = winner_of(table, challenge.attack, challenge.defence)
    challenge.decided = True
    table.changed(CHALLENGE_CHANGED)
    ctx.announce("result", challenge.winner, challenge.icon, challenge.attack, challenge.defence)
    if challenge.winner != NOBODY:
        table.happen(WON_CHALLENGE, challenge.winner, NONE)
        table.happen(LOST_CHALLENGE, challenge.loser(), NONE)


def _claim(table: Table, ctx: Context) -> None:
    challenge, readings = table.challenge, table.box.readings
    attacker, target = table.players[challenge.attacker], table.players[challenge.target]
    claim = claim_value(table, attacker.seat)
    if challenge.icon == MILITARY:
        choose(table, target.seat, ASK_CLAIM, _killable(table, target.seat, False), claim, claim)
    elif challenge.icon == INTRIGUE:
        keeper = attacker if readings.attacker_keeps_discards else target
        for _ in range(min(claim, i64(len(target.hand)))):
            discard_at_random(table, target, keeper, ctx)
    else:
        taken = lose_power(table, target.seat, claim, ctx)
        gained = claim if readings.claim_from_reserve else taken
        gain_power(table, attacker.seat, gained, BY_CLAIM, ctx)


def _killable(table: Table, seat: i64, only_defenders: bool) -> list[i64]:
    return [
        piece.slot
        for piece in table.pieces
        if piece.controller == seat
        and can_leave(piece, DEAD)
        and (piece.role == DEFENDING or not only_defenders)
    ]


def _rewards(table: Table, ctx: Context) -> None:
    challenge = table.challenge
    winner = challenge.winner
    if challenge.unopposed():
        gain_power(table, winner, 1, BY_UNOPPOSED, ctx)
    if winner != NOBODY and table.seats > 2:
        reward_opposition(table, winner, challenge.loser(), ctx)
        held = challenge.taken_over and winner == challenge.defender
        if held and table.box.readings.commander_takes_power:
            gain_power(table, winner, lose_power(table, challenge.attacker, 1, ctx), BY_TITLE, ctx)


def _renown(table: Table, ctx: Context) -> None:
    for piece in table.pieces:
        if piece.role and piece.marks & RENOWN and piece.controller == table.challenge.winner:
            empower(table, piece, 1, BY_RENOWN, ctx)
            table.happen(GAINED_RENOWN, piece.controller, piece.slot)


def _deadly(table: Table, ctx: Context) -> None:
    deadly = participants(table, ATTACKING, DEADLY)
    if deadly and deadly > participants(table, DEFENDING, DEADLY):
        seat = table.challenge.defender
        pool = _killable(table, seat, table.box.readings.deadly_kills_defenders)
        if pool:
            ctx.announce("deadly", seat)
            choose(table, seat, ASK_DEADLY, pool, 1, 1)


def _pick_standing(table: Table, seat: i64, keyword: i64) -> None:
    """Vigilant and Vengeful both follow a win for the attacker."""
    if table.challenge.winner != table.challenge.attacker:
        return
    anywhere = not table.box.readings.only_participants_stand
    pool = [
        piece.slot
        for piece in table.pieces
        if piece.marks & keyword
        and piece.controller == seat
        and piece.kneeling
        and piece.fate == PLAY
        and not piece.marks & CANNOT_STAND
        and (anywhere or piece.role != 0 or table.piece(piece.host).role != 0)
    ]
    choose(table, seat, ASK_STAND, pool, 0 if anywhere else PILED, PILED)
