"""STR as it would be in a challenge, since many bonuses hold only while attacking or defending."""

from fourcrowns.games.thrones.rules.combat import can_attack, can_defend, side_strength
from fourcrowns.games.thrones.rules.state import Struggle
from fourcrowns.games.thrones.rules.stats import refresh
from fourcrowns.games.thrones.rules.terms import ATTACKING, DEFENDING


def strength_if_declared(table: Struggle, slot: int, role: int) -> int:
    """Of one character, in the challenge that is under way."""
    trial = table.clone()
    trial.piece(slot).role = role
    refresh(trial)
    return trial.piece(slot).strength


def full_strengths(table: Struggle, attacker: int, target: int, icon: int) -> list[int]:
    """Each side's, if every character that can take part did."""
    trial = table.clone()
    challenge = trial.challenge
    challenge.icon, challenge.attacker = icon, attacker
    challenge.target = challenge.defender = target
    for piece in trial.pieces:
        if piece.controller == attacker and can_attack(piece, icon):
            piece.role = ATTACKING
        elif piece.controller == target and can_defend(piece, icon):
            piece.role = DEFENDING
    refresh(trial)
    return [side_strength(trial, ATTACKING), side_strength(trial, DEFENDING)]
