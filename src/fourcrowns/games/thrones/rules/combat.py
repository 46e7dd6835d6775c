"""Who may take part in a challenge, and how strong each side is."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.games.thrones.rules.cards import NOTHING, PILED, Piece
from fourcrowns.games.thrones.rules.gold import can_pay_fee, pay_fee
from fourcrowns.games.thrones.rules.moves import SAIL, piece_move
from fourcrowns.games.thrones.rules.player import Player
from fourcrowns.games.thrones.rules.table import Table
from fourcrowns.games.thrones.rules.terms import (
    ATTACKING,
    ATTACKS,
    ATTACKS_STANDING,
    CANNOT_ATTACK,
    CANNOT_DEFEND,
    CHALLENGE_CHANGED,
    CHARACTER,
    COUNTS_NO_STRENGTH,
    DECLARES_NO_DEFENDERS,
    DEFENDING,
    DEFENDS,
    DEFENDS_STANDING,
    INTIMIDATE,
    JOUST,
    NAVAL_SHIFT,
    tallied,
)
from fourcrowns.games.thrones.rules.titles import supports, title_strength
from fourcrowns.games.thrones.rules.totals import participants

MAX_CHALLENGES: Final = 10
"""Of one type in a round, whatever the cards say, so that a turn always ends."""


def can_attack(piece: Piece, icon: i64) -> bool:
    ready = piece.kind == CHARACTER and piece.marks & icon != 0 and not piece.kneeling
    return ready and not (piece.role or piece.marks & CANNOT_ATTACK)


def possible_attackers(table: Table, seat: i64, icon: i64) -> list[i64]:
    return [
        piece.slot for piece in table.pieces if piece.controller == seat and can_attack(piece, icon)
    ]


def challenges_left(player: Player, icon: i64) -> i64:
    allowed = min(1 + tallied(player.extra_challenges, icon), MAX_CHALLENGES)
    return max(allowed - tallied(player.challenges, icon), 0)


def may_target(table: Table, player: Player, target: i64, icon: i64) -> bool:
    barred = (player.barred >> (target * 3)) & icon != 0
    return target != player.seat and not barred and not supports(table, player.seat, target)


def intimidation(table: Table) -> i64:
    """The STR of the strongest attacker with Intimidate."""
    strength: i64 = 0
    for piece in table.pieces:
        if piece.role == ATTACKING and piece.marks & INTIMIDATE:
            strength = max(strength, piece.strength)
    return strength


def intimidation_bar(table: Table) -> i64:
    return intimidation(table) if table.box.readings.intimidate_bars_defenders else 0


def can_defend(piece: Piece, icon: i64) -> bool:
    ready = piece.kind == CHARACTER and piece.marks & icon != 0 and not piece.kneeling
    return ready and not (piece.role or piece.bypassed or piece.marks & CANNOT_DEFEND)


def possible_defenders(table: Table, seat: i64) -> list[i64]:
    if table.players[seat].rules & DECLARES_NO_DEFENDERS:
        return NOTHING
    icon, least = table.challenge.icon, intimidation_bar(table)
    return [
        piece.slot
        for piece in table.pieces
        if piece.controller == seat
        and can_defend(piece, icon)
        and piece.strength >= least
        and can_pay_fee(table, piece, 0)
    ]


def defenders_allowed(table: Table) -> i64:
    """How many more may be declared, given Joust."""
    jousting = participants(table, ATTACKING, JOUST) > 0
    if jousting and table.box.readings.joust_only_alone:
        jousting = participants(table, ATTACKING, 0) == 1
    return 1 - participants(table, DEFENDING, 0) if jousting else PILED


def declare(table: Table, piece: Piece, role: i64) -> None:
    piece.role = role
    table.changed(CHALLENGE_CHANGED)
    tireless = piece.marks & (ATTACKS_STANDING if role == ATTACKING else DEFENDS_STANDING) != 0
    if not (tireless or piece.kneeling):
        table.kneel(piece)
    table.happen(ATTACKS if role == ATTACKING else DEFENDS, piece.controller, piece.slot)
    if role == DEFENDING:
        table.challenge.defended = True


def offer_naval(table: Table, seat: i64, menu: list[i64]) -> None:
    challenge = table.challenge
    for piece in table.pieces:
        if not (piece.marks & challenge.icon << NAVAL_SHIFT and piece.controller == seat):
            continue
        if seat == challenge.attacker:
            may = can_attack(piece, challenge.icon) and can_pay_fee(table, piece, 0)
        else:
            may = seat == challenge.defender and defenders_allowed(table) > 0
            may = may and piece.slot in possible_defenders(table, seat)
        if may:
            menu.append(piece_move(table.box, piece.slot, SAIL))


def sail(table: Table, piece: Piece, ctx: Context) -> None:
    role = ATTACKING if piece.controller == table.challenge.attacker else DEFENDING
    pay_fee(table, piece.slot, ctx)
    table.kneel(piece)  # the cost of sailing, even for one that need not kneel to be declared
    declare(table, piece, role)
    ctx.announce("naval", piece.controller, piece.card.number, piece.slot, role)


def side_strength(table: Table, role: i64) -> i64:
    challenge = table.challenge
    least = 0 if table.box.readings.intimidate_bars_defenders else intimidation(table)
    total: i64 = 0
    present = False
    for piece in table.pieces:
        if piece.role == role:
            present = True
            if piece.strength >= least and not piece.marks & COUNTS_NO_STRENGTH:
                total += piece.strength
    seat = challenge.attacker if role == ATTACKING else challenge.defender
    return total + title_strength(table.players[seat].title, challenge.icon) if present else 0


def winner_of(table: Table, attack: i64, defence: i64) -> i64:
    if defence > attack:
        return table.challenge.defender
    if attack == 0 and table.box.readings.winning_needs_strength:
        return NOBODY
    return table.challenge.attacker


def is_abandoned(table: Table) -> bool:
    """A challenge with no participants left ends at once."""
    return table.challenge.icon != 0 and participants(table, ATTACKING | DEFENDING, 0) == 0
