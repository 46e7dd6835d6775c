"""What it is worth to change characters' STR, icons, keywords and traits for a while."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY
from fourcrowns.games.thrones.heuristic.tactics import claim_worth
from fourcrowns.games.thrones.heuristic.worth import (
    BAD_RULES,
    CARD_WORTH,
    GOOD_KEYWORDS,
    POWER_WORTH,
    change_worth,
    for_me,
    piece_worth,
)
from fourcrowns.games.thrones.rules.actions.combat import (
    can_attack,
    can_defend,
    challenges_left,
    side_strength,
)
from fourcrowns.games.thrones.rules.effects.lasting import Modify
from fourcrowns.games.thrones.rules.model.ability import (
    BLANK_LAYER,
    PASSIVE,
    RESPONSE,
    Step,
    amount_of,
)
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import Piece
from fourcrowns.games.thrones.rules.model.frames import CHALLENGES_FRAME, Scope
from fourcrowns.games.thrones.rules.model.vocabulary import (
    ANY_ICON,
    ATTACKING,
    CHALLENGES_PHASE,
    COUNTS_NO_STRENGTH,
    DEADLY,
    DEFENDING,
    DIES_AT_ZERO,
    DISCARDED_AT_ZERO,
    EPIC_PHASE,
    JOUST,
    PLAY,
    RENOWN,
    STEALTH,
    THIS_PHASE,
    VIGILANT,
    bit_count,
)
from fourcrowns.games.thrones.rules.phases.challenges import AFTER_DEFENCE
from fourcrowns.games.thrones.rules.queries.selectors import matches
from fourcrowns.games.thrones.rules.queries.totals import participants

TURNED_WORTH: Final = 35
"""Of winning a challenge that would have been lost."""

OPENING_WORTH: Final = 25
"""Of being able to win one, when the sides are yet to be declared."""

BEFORE_DEFENCE_KEYWORDS: Final = STEALTH | JOUST


def worth_of_modifying(
    board: Board, scope: Scope, step: Step, effect: Modify, refs: list[i64]
) -> i64:
    """To `them`. The cards are weighed together, since it may take all to turn a challenge."""
    total: i64 = 0
    before: list[Piece] = []
    after: list[Piece] = []
    that = scope.that
    for ref in refs:
        piece = board.piece(ref)
        scope.that = ref if step.per_card else that
        strength = amount_of(board, scope, step.amount)
        changed = _modified(piece, effect, strength)
        burns = changed.marks & (DIES_AT_ZERO | DISCARDED_AT_ZERO) != 0
        if burns and changed.strength == 0 and piece.fate == PLAY:
            worth = -piece_worth(piece)
        elif step.until > THIS_PHASE:
            worth = change_worth(step, strength)
        else:
            worth = _keywords_worth(board, step, piece, changed)
            if board.box.abilities[scope.ability].kind in (RESPONSE, PASSIVE):  # now or never
                worth += max(min(strength, 1), -1) + _icons_worth(board, piece, changed)
            before.append(piece)
            after.append(changed)
        if changed.traits != piece.traits:
            worth += _traits_worth(board, piece, changed)
        total += for_me(worth, piece.controller, scope.them)
    scope.that = that
    if before and _has_challenges(board):
        total += _challenge_worth(board, scope.them, before, after)
    return total


def _modified(piece: Piece, effect: Modify, strength: i64) -> Piece:
    changed = piece.clone()
    changed.kind = effect.kind or piece.kind
    changed.strength = max(piece.strength + strength, 0)
    changed.marks = (piece.marks | effect.gains) & ~effect.loses
    changed.traits = (piece.traits | effect.traits) & ~effect.lost_traits
    return changed


def _has_challenges(board: Board) -> bool:
    return board.phase in (CHALLENGES_PHASE, EPIC_PHASE)


def _keywords_worth(board: Board, step: Step, piece: Piece, changed: Piece) -> i64:
    """To its controller. Only what it lacked is a gain, and only what it had a loss."""
    if not _has_challenges(board) or (piece.kneeling and not piece.role):
        return 0
    gained = changed.marks & ~piece.marks & ~(ANY_ICON | COUNTS_NO_STRENGTH)
    lost = piece.marks & ~changed.marks & ~ANY_ICON
    if piece.role and not board.challenge.decided:
        gained &= ~(BEFORE_DEFENCE_KEYWORDS if defence_is_declared(board) else DEADLY)
        gained &= ~(0 if _expects_to_win(board, piece) else RENOWN | VIGILANT)
    count = bit_count(gained & GOOD_KEYWORDS) - bit_count(gained & BAD_RULES) * 2 - bit_count(lost)
    if step.layers & BLANK_LAYER and not piece.blank:
        count -= 2
    worth = count * 5 * (2 + piece.strength) // 3
    if (gained | lost) & RENOWN and _expects_to_win(board, piece):
        worth += POWER_WORTH // 2 if gained & RENOWN else -POWER_WORTH // 2
    if gained & DEADLY and piece.role == ATTACKING and not board.challenge.decided:
        even = participants(board, ATTACKING, DEADLY) == participants(board, DEFENDING, DEADLY)
        worth += CARD_WORTH if even and participants(board, DEFENDING, 0) else 0
    return worth


def _icons_worth(board: Board, piece: Piece, changed: Piece) -> i64:
    """To its controller, whether or not they decide a challenge."""
    if not _has_challenges(board) or piece.kneeling:
        return 0
    gained = bit_count(changed.marks & ANY_ICON) - bit_count(piece.marks & ANY_ICON)
    return gained * (2 + piece.strength)


def _expects_to_win(board: Board, piece: Piece) -> bool:
    challenge, seat = board.challenge, piece.controller
    if piece.role:
        return defence_is_declared(board) and (_lead(board) >= 0) == (piece.role == ATTACKING)
    if challenge.icon:
        return False
    for shift in range(i64(3)):
        icon = 1 << shift
        if can_attack(piece, icon) and challenges_left(board, board.players[seat], icon):
            attack = _force(board.pieces, seat, icon, True)
            if attack > _force(board.pieces, board.left_of(seat), icon, False):
                return True
    return False


def _traits_worth(board: Board, piece: Piece, changed: Piece) -> i64:
    """To its controller: the constant abilities that it comes under, or escapes."""
    worth: i64 = 0
    if not _has_challenges(board) or piece.kneeling:
        return 0
    for source in board.pieces:
        for ability in source.card.constants:
            scope = Scope(source.controller, source.slot, ability.number)
            for step in ability.steps:
                cards = step.cards
                if cards is not None and isinstance(step.effect, Modify):
                    now = matches(board, scope, cards, piece.slot, piece)
                    then = matches(board, scope, cards, piece.slot, changed)
                    worth += (i64(then) - i64(now)) * change_worth(step, step.amount.plus)
    return worth


def _challenge_worth(board: Board, seat: i64, before: list[Piece], after: list[Piece]) -> i64:
    """To the seat, in the challenge under way, or else in those that are about to be made."""
    challenge = board.challenge
    if not challenge.icon or challenge.decided:
        return _openings_worth(board, seat, before, after)
    change = _counted(after) - _counted(before)
    if defence_is_declared(board):
        return for_me(_turn(_lead(board), change) * TURNED_WORTH, challenge.attacker, seat)
    # What is done to the attackers can mostly wait until the defenders are known.
    target, icon = challenge.target, challenge.icon
    joining = _force(after, target, icon, False) - _force(before, target, icon, False)
    if seat == challenge.attacker and not joining:
        return 0
    lead = _lead(board) - _force(board.pieces, target, icon, False)
    worth = _turn(lead, change - joining) * OPENING_WORTH
    return for_me(worth, challenge.attacker, seat) if seat in (target, challenge.attacker) else 0


def _openings_worth(board: Board, seat: i64, before: list[Piece], after: list[Piece]) -> i64:
    attacker = board.first if board.active == NOBODY else board.active
    if seat != attacker:  # who can wait to see the attackers, unless it is to stop one
        for index in range(i64(len(before))):
            same = before[index].marks == after[index].marks
            if before[index].controller != attacker or same:
                return 0
    best: i64 = 0
    for shift in range(i64(3)):
        icon = 1 << shift
        gain = _force(after, attacker, icon, True) - _force(before, attacker, icon, True)
        for target in range(board.seats):
            if target == attacker or seat not in (attacker, target):
                continue
            wall = _force(after, target, icon, False) - _force(before, target, icon, False)
            if (gain or wall) and challenges_left(board, board.players[attacker], icon):
                attack = _force(board.pieces, attacker, icon, True)
                defence = _force(board.pieces, target, icon, False)
                stake = min(claim_worth(board, attacker, target, icon), OPENING_WORTH)
                worth = _prospect(attack + gain, defence + wall, stake)
                worth -= _prospect(attack, defence, stake)
                best = worth if abs(worth) > abs(best) else best
    return for_me(best, attacker, seat)


def _prospect(attack: i64, defence: i64, stake: i64) -> i64:
    if attack < max(defence, 1):
        return 0
    return stake if defence else stake // 2 + POWER_WORTH


def _force(pieces: list[Piece], seat: i64, icon: i64, attacks: bool) -> i64:
    """The STR that the seat could still declare."""
    total: i64 = 0
    for piece in pieces:
        if piece.controller == seat and not piece.marks & COUNTS_NO_STRENGTH:
            able = can_attack(piece, icon) if attacks else can_defend(piece, icon)
            total += piece.strength if able else 0
    return total


def _counted(pieces: list[Piece]) -> i64:
    """What they add to the attacker's lead."""
    total: i64 = 0
    for piece in pieces:
        if piece.role and not piece.marks & COUNTS_NO_STRENGTH:
            total += piece.strength if piece.role == ATTACKING else -piece.strength
    return total


def _lead(board: Board) -> i64:
    return side_strength(board, ATTACKING) - side_strength(board, DEFENDING)


def _turn(lead: i64, change: i64) -> i64:
    """1 if the change wins the challenge for the attacker, and -1 if it loses it."""
    return i64(lead + change >= 0) - i64(lead >= 0)


def swing(board: Board, piece: Piece, strength: i64) -> i64:
    """A good deal if so much STR on the piece's side would turn the challenge, else nothing."""
    challenge = board.challenge
    if not challenge.icon or challenge.decided:
        return 0
    change = strength if piece.controller == challenge.attacker else -strength
    return TURNED_WORTH if _turn(_lead(board), change) else 0


def defence_is_declared(board: Board) -> bool:
    for frame in board.stack[::-1]:
        if frame.kind == CHALLENGES_FRAME:
            return frame.stage > AFTER_DEFENCE
    return False
