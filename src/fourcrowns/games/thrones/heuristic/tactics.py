"""Choosing challenges, attackers and defenders."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.games.thrones.heuristic.worth import POWER_WORTH, piece_worth
from fourcrowns.games.thrones.rules.actions.combat import (
    can_attack,
    can_defend,
    intimidation,
    possible_defenders,
    side_strength,
)
from fourcrowns.games.thrones.rules.actions.titles import opposes, title_strength
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import PILED, Piece
from fourcrowns.games.thrones.rules.model.moves import PICK, piece_move
from fourcrowns.games.thrones.rules.model.vocabulary import (
    ANY_ICON,
    ATTACKING,
    ATTACKS_STANDING,
    CANNOT_BE_BYPASSED,
    CHARACTER,
    DEADLY,
    DEFENDING,
    DEFENDS_STANDING,
    INTIMIDATE,
    INTRIGUE,
    JOUST,
    POWER,
    RENOWN,
    STEALTH,
    VENGEFUL,
    VIGILANT,
    bit_count,
)
from fourcrowns.games.thrones.rules.queries.totals import claim_value, participants, total_power

UNOPPOSED_WORTH: Final = 30


def claim_worth(board: Board, attacker: i64, target: i64, icon: i64) -> i64:
    """To the attacker, of winning; to the target, of not losing."""
    claim, victim = claim_value(board, attacker), board.players[target]
    if icon == INTRIGUE:
        return min(claim, i64(len(victim.hand))) * 18
    if icon == POWER:
        taken = min(claim, victim.power)
        return taken * 20 + (claim if board.box.options.claim_from_reserve else taken) * 30
    cheapest: i64 = 0
    for piece in board.pieces:
        if piece.controller == target and piece.kind == CHARACTER:
            worth = piece_worth(piece)
            cheapest = worth if cheapest == 0 else min(cheapest, worth)
    return cheapest * claim


def best_defence(board: Board, target: i64, icon: i64, attackers: list[Piece]) -> i64:
    """The most STR that the target could set against these attackers."""
    options = board.box.options
    stealth: i64 = 0
    least: i64 = 0
    jousting = False
    for attacker in attackers:
        stealth += i64(attacker.marks & STEALTH != 0)
        if attacker.marks & INTIMIDATE:
            least = max(least, attacker.strength)
        if attacker.marks & JOUST and (len(attackers) == 1 or not options.joust_only_alone):
            jousting = True
    total: i64 = 0
    strongest: i64 = 0
    strongest_seen: i64 = 0  # of those that Stealth could bypass
    for piece in board.pieces:
        if piece.controller == target and can_defend(piece, icon) and piece.strength >= least:
            total += piece.strength
            strongest = max(strongest, piece.strength)
            if not piece.marks & (STEALTH | CANNOT_BE_BYPASSED):
                strongest_seen = max(strongest_seen, piece.strength)
    if stealth:
        total -= strongest_seen
    if jousting:
        total = min(total, strongest)
    return total + title_strength(board.players[target].title, icon) if total else 0


def effort(piece: Piece, icon: i64, standing_mark: i64) -> i64:
    """What is given up by kneeling it: its other challenges, its defence and dominance."""
    if piece.marks & standing_mark:
        return 0
    return piece.strength * (1 + bit_count(piece.marks & ANY_ICON & ~icon)) + 1


class Plan:
    def __init__(self, pieces: list[Piece], worth: i64) -> None:
        self.pieces = pieces
        self.worth = worth


def plan_attack(board: Board, seat: i64, target: i64, icon: i64) -> Plan:
    """Add the handiest attackers until the target could not win, then drop any not needed."""
    ready = [p for p in board.pieces if p.controller == seat and can_attack(p, icon)]
    chosen: list[Piece] = []
    strength = title_strength(board.players[seat].title, icon)
    while ready and not (chosen and strength >= max(best_defence(board, target, icon, chosen), 1)):
        piece = _handiest(ready, icon)
        ready.remove(piece)
        chosen.append(piece)
        strength += piece.strength
    defence = best_defence(board, target, icon, chosen)
    if strength < max(defence, 1):
        return Plan(chosen[:1], -1)
    for piece in chosen.copy():
        rest = [other for other in chosen if other is not piece]
        spare = len(rest) > 0 and not piece.marks & RENOWN
        if spare and strength - piece.strength >= max(best_defence(board, target, icon, rest), 1):
            chosen = rest
            strength -= piece.strength
    chosen += [piece for piece in ready if effort(piece, icon, ATTACKS_STANDING | VIGILANT) == 0]
    worth = claim_worth(board, seat, target, icon) + (0 if defence else UNOPPOSED_WORTH)
    if board.seats > 2:
        worth += total_power(board, target)
        if opposes(board.players[seat].title, board.players[target].title):
            worth += 0 if board.players[seat].took_title_bonus else POWER_WORTH
    for piece in chosen:
        worth += POWER_WORTH if piece.marks & RENOWN else 0
        worth += 12 if piece.marks & DEADLY else 0
        worth -= effort(piece, icon, ATTACKS_STANDING | VIGILANT)
    return Plan(chosen, worth)


def _handiest(pieces: list[Piece], icon: i64) -> Piece:
    best, best_rank = pieces[0], i64(-PILED)
    for piece in pieces:
        rank = piece.strength * 3 - effort(piece, icon, ATTACKS_STANDING | VIGILANT)
        rank += bit_count(piece.marks & (STEALTH | RENOWN | INTIMIDATE | JOUST | DEADLY)) * 4
        if rank > best_rank:
            best, best_rank = piece, rank
    return best


def plan_defence(board: Board, seat: i64, most: i64) -> list[Piece]:
    """Win if that is possible; else deny the unopposed power, if that comes cheap."""
    challenge = board.challenge
    icon, attack = challenge.icon, side_strength(board, ATTACKING)
    least = max(intimidation(board), 1)
    ready = [board.piece(slot) for slot in possible_defenders(board, seat)]
    ready = [piece for piece in ready if piece.strength >= least]
    needed = attack + 1 - side_strength(board, DEFENDING)
    needed -= 0 if challenge.defended else title_strength(board.players[seat].title, icon)
    chosen: list[Piece] = []
    left = ready.copy()
    while left and len(chosen) < most and (needed > 0 or not chosen):
        piece = _best_defender(left, icon, needed)
        left.remove(piece)
        chosen.append(piece)
        needed -= piece.strength
    if needed <= 0:
        return chosen
    deadly = participants(board, ATTACKING, DEADLY) > 0
    if (
        not ready
        or seat != challenge.target
        or (deadly and board.box.options.deadly_kills_defenders)
    ):
        return []
    cheapest = ready[0]
    for piece in ready:
        if _cost_to_defend(piece, icon) < _cost_to_defend(cheapest, icon):
            cheapest = piece
    urgent = total_power(board, challenge.attacker) >= board.box.victory_power - 4
    has_attacked = board.players[seat].challenges != 0
    return [cheapest] if urgent or has_attacked or _cost_to_defend(cheapest, icon) <= 7 else []


def _cost_to_defend(piece: Piece, icon: i64) -> i64:
    return effort(piece, icon, DEFENDS_STANDING | VENGEFUL)


def _best_defender(pieces: list[Piece], icon: i64, needed: i64) -> Piece:
    """The cheapest that is enough alone, or else the strongest."""
    best, best_rank = pieces[0], i64(-PILED)
    for piece in pieces:
        rank = piece.strength
        if rank >= needed:
            rank = (
                PILED - effort(piece, icon, DEFENDS_STANDING) + i64(piece.marks & RENOWN != 0) * 9
            )
        if rank > best_rank:
            best, best_rank = piece, rank
    return best


def follow_plan(board: Board, pieces: list[Piece], moves: list[i64]) -> i64:
    for piece in pieces:
        move = piece_move(board.box, piece.slot, PICK)
        if move in moves:
            return move
    return moves[-1]
