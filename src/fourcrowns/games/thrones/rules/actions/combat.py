"""Who may take part in a challenge, and how strong each side is."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.games.thrones.rules.actions.declaring import declarable
from fourcrowns.games.thrones.rules.actions.gold import can_pay_fee, pay_fee
from fourcrowns.games.thrones.rules.actions.titles import (
    strength_by_title,
    supports,
)
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import NOTHING, PILED, Piece
from fourcrowns.games.thrones.rules.model.frames import CHALLENGES_FRAME, NAMED, Lasting
from fourcrowns.games.thrones.rules.model.happening import Happening, Topic
from fourcrowns.games.thrones.rules.model.moves import (
    DESERT,
    SAIL,
    challenge_icon,
    challenge_move,
    piece_move,
)
from fourcrowns.games.thrones.rules.model.player import Player
from fourcrowns.games.thrones.rules.model.vocabulary import (
    ANY_ICON,
    ATTACKING,
    ATTACKS_STANDING,
    CANNOT_ATTACK,
    CANNOT_DEFEND,
    CANNOT_KNEEL,
    CHALLENGE_CHANGED,
    CHARACTER,
    COUNTS_NO_STRENGTH,
    DECLARES_NO_DEFENDERS,
    DEFENDING,
    DEFENDS_STANDING,
    EPIC_PHASE,
    FIGHTS_KNEELING,
    INTIMIDATE,
    JOUST,
    KNEELING_ATTACK_SHIFT,
    KNEELING_DEFENCE_SHIFT,
    NAVAL_SHIFT,
    NONE,
    tallied,
)
from fourcrowns.games.thrones.rules.queries.rulings import (
    ignores_keywords,
    is_ruled,
    ruled_number,
    rulings_on,
    use_up,
)
from fourcrowns.games.thrones.rules.queries.totals import participants, spendable_gold

ATTACKS: Final = Happening()
DEFENDS: Final = Happening()
SAILS: Final = Happening()


CANNOT_INITIATE: Final = Topic()
CANNOT_DECLARE_DEFENDERS: Final = Topic()
CANNOT_WIN_CHALLENGE: Final = Topic()
MAY_CHALLENGE: Final = Topic()
SIDE_STRENGTH: Final = Topic()
MOST_ATTACKERS: Final = Topic()
MOST_DEFENDERS: Final = Topic()
MOST_CHALLENGES: Final = Topic()
LEADS_CHALLENGE: Final = Topic()
CHALLENGES_CHOSEN: Final = Topic()

MAX_CHALLENGES: Final = 10
"""Of one type in a round, whatever the cards say, so that a turn always ends."""


def _usable_icons(piece: Piece, tireless: i64, kneeling_shift: i64) -> i64:
    marks = piece.marks
    if piece.kind != CHARACTER:
        return 0
    if not piece.kneeling:
        return 0 if marks & CANNOT_KNEEL and not marks & tireless else marks & ANY_ICON
    return marks & ANY_ICON & (ANY_ICON if marks & FIGHTS_KNEELING else marks >> kneeling_shift)


def can_attack(piece: Piece, icon: i64) -> bool:
    ready = _usable_icons(piece, ATTACKS_STANDING, KNEELING_ATTACK_SHIFT) & icon != 0
    return ready and not (piece.role or piece.marks & CANNOT_ATTACK)


def possible_attackers(board: Board, seat: i64, icon: i64) -> list[i64]:
    return [
        piece.slot for piece in board.pieces if piece.controller == seat and can_attack(piece, icon)
    ]


def challenges_left(board: Board, player: Player, icon: i64) -> i64:
    if board.phase == EPIC_PHASE:
        return i64(board.epic_icons & icon != 0 and player.challenges == 0)
    allowed = min(1 + tallied(player.extra_challenges, icon), MAX_CHALLENGES)
    allowed = ruled_number(board, MOST_CHALLENGES, player.seat, allowed, NONE, NONE, icon)
    return max(allowed - tallied(player.challenges, icon), 0)


def has_room_for_extra_challenge(board: Board, player: Player, icon: i64) -> bool:
    """Whether a card may still allow the player a challenge of this type beyond the usual ones."""
    most = ruled_number(board, MOST_CHALLENGES, player.seat, MAX_CHALLENGES, NONE, NONE, icon)
    return board.phase != EPIC_PHASE and tallied(player.challenges, icon) < most


def leaders(board: Board, player: Player, icon: i64) -> list[i64]:
    """The characters that could lead one more challenge, once the usual ones are spent."""
    if not board.topics & LEADS_CHALLENGE.bit or challenges_left(board, player, icon):
        return NOTHING
    able = (
        possible_attackers(board, player.seat, icon)
        if has_room_for_extra_challenge(board, player, icon)
        else NOTHING
    )
    return [
        slot for slot in able if is_ruled(board, LEADS_CHALLENGE, player.seat, slot, slot, icon)
    ]


def followers(board: Board, seat: i64, icon: i64, led_by: list[i64]) -> list[i64]:
    return [
        slot
        for slot in possible_attackers(board, seat, icon)
        if slot in led_by or is_ruled(board, LEADS_CHALLENGE, seat, led_by[0], slot, icon)
    ]


def extra_challenge_ruling(board: Board, player: Player, target: i64, icon: i64) -> Lasting | None:
    """The ruling that allows one more challenge against this target, if there is one."""
    for ruling in rulings_on(board, CHALLENGES_CHOSEN, player.seat, NONE, NONE, icon):
        if ruling.chosen == target and has_room_for_extra_challenge(board, player, icon):
            return ruling
    return None


def retarget(board: Board, seat: i64) -> None:
    if board.challenge.defended_first:  # the new target declares at the usual time
        board.challenge.defended_first = board.challenge.defended = False
        for piece in board.pieces:
            piece.role &= ATTACKING
    board.challenge.target = seat
    board.challenge.defender = seat
    board.changed(CHALLENGE_CHANGED)


def may_target(board: Board, player: Player, target: i64, icon: i64) -> bool:
    return may_target_ignoring_titles(board, player, target, icon) and not supports(
        board, player.seat, target
    )


def may_target_ignoring_titles(board: Board, player: Player, target: i64, icon: i64) -> bool:
    """Whether the player may challenge the target, if titles are ignored."""
    barred = (player.barred >> (target * 3)) & icon != 0
    barred = barred or is_ruled(board, CANNOT_INITIATE, player.seat, NONE, NONE, icon)
    return target != player.seat and not barred


def intimidation(board: Board) -> i64:
    """The STR of the strongest attacker with Intimidate."""
    strength: i64 = 0
    for piece in board.pieces:
        if piece.role == ATTACKING and piece.marks & INTIMIDATE:
            strength = max(strength, piece.strength)
    return strength


def intimidation_bar(board: Board) -> i64:
    return intimidation(board) if board.box.options.intimidate_bars_defenders else 0


def can_defend(piece: Piece, icon: i64) -> bool:
    ready = _usable_icons(piece, DEFENDS_STANDING, KNEELING_DEFENCE_SHIFT) & icon != 0
    return ready and not (piece.role or piece.bypassed or piece.marks & CANNOT_DEFEND)


def possible_defenders(board: Board, seat: i64) -> list[i64]:
    if board.players[seat].rules & DECLARES_NO_DEFENDERS or is_ruled(
        board, CANNOT_DECLARE_DEFENDERS, seat
    ):
        return NOTHING
    icon, least = board.challenge.icon, intimidation_bar(board)
    return [
        piece.slot
        for piece in board.pieces
        if piece.controller == seat
        and can_defend(piece, icon)
        and not is_intimidated(board, piece, least)
        and not is_ruled(board, CANNOT_DECLARE_DEFENDERS, seat, piece.slot)
        and can_pay_fee(board, piece, 0)
    ]


def attackers_allowed(board: Board) -> i64:
    return max(ruled_number(board, MOST_ATTACKERS, board.challenge.attacker, PILED), 1)


def defenders_allowed(board: Board, seat: i64) -> i64:
    """How many more the seat may declare, given Joust."""
    jousting = participants(board, ATTACKING, JOUST) > 0
    if jousting and board.box.options.joust_only_alone:
        jousting = participants(board, ATTACKING, 0) == 1
    most = ruled_number(board, MOST_DEFENDERS, seat, 1 if jousting else PILED)
    return most - participants(board, DEFENDING, 0) if most < PILED else PILED


def declare(board: Board, piece: Piece, role: i64) -> None:
    piece.role = role
    board.changed(CHALLENGE_CHANGED)
    tireless = piece.marks & (ATTACKS_STANDING if role == ATTACKING else DEFENDS_STANDING) != 0
    if not (tireless or piece.kneeling):
        board.kneel(piece)
    board.happen(ATTACKS if role == ATTACKING else DEFENDS, piece.controller, piece.slot)
    if role == DEFENDING:
        board.challenge.defended = True


def offer_naval(board: Board, seat: i64, menu: list[i64]) -> None:
    challenge = board.challenge
    if seat not in (challenge.attacker, challenge.defender):
        return
    own: i64 = ATTACKING if seat == challenge.attacker else DEFENDING
    for piece in board.pieces:
        if piece.marks & challenge.icon << NAVAL_SHIFT and piece.controller == seat:
            if _may_sail(board, piece, own):
                menu.append(piece_move(board.box, piece.slot, SAIL))
            if board.box.options.idle_moves and _may_sail(
                board, piece, ATTACKING + DEFENDING - own
            ):
                menu.append(piece_move(board.box, piece.slot, DESERT))


def _may_sail(board: Board, piece: Piece, role: i64) -> bool:
    if piece.kneeling or piece.marks & CANNOT_KNEEL:
        return False
    if not declarable(board, piece.controller, role, board.challenge.icon, [piece.slot], 1):
        return False
    if role == ATTACKING:
        room = participants(board, ATTACKING, 0) < attackers_allowed(board)
        return room and can_attack(piece, board.challenge.icon) and can_pay_fee(board, piece, 0)
    room = defenders_allowed(board, piece.controller) > 0
    return room and piece.slot in possible_defenders(board, piece.controller)


def sail(board: Board, piece: Piece, deserts: bool, ctx: Context) -> None:
    role = ATTACKING if (piece.controller == board.challenge.attacker) != deserts else DEFENDING
    pay_fee(board, piece.slot, ctx)
    board.kneel(piece)  # the cost of sailing, even for one that need not kneel to be declared
    declare(board, piece, role)
    board.happen(SAILS, piece.controller, piece.slot)
    ctx.announce("naval", piece.controller, piece.card.number, piece.slot, role)
    if deserts:
        kind = "join-attack" if role == ATTACKING else "join-defence"
        ctx.announce(kind, piece.controller, piece.card.number, piece.slot)


def least_counted(board: Board) -> i64:
    return 0 if board.box.options.intimidate_bars_defenders else intimidation(board)


def is_intimidated(board: Board, piece: Piece, least: i64) -> bool:
    if piece.strength >= least:
        return False
    return piece.controller == board.challenge.attacker or not ignores_keywords(board, piece)


def counts_strength(board: Board, piece: Piece, least: i64) -> bool:
    return not (is_intimidated(board, piece, least) or piece.marks & COUNTS_NO_STRENGTH)


def side_strength(board: Board, role: i64) -> i64:
    challenge = board.challenge
    least = least_counted(board)
    total: i64 = 0
    present = False
    for piece in board.pieces:
        if piece.role == role:
            present = True
            if counts_strength(board, piece, least):
                total += piece.strength
    seat = challenge.attacker if role == ATTACKING else challenge.defender
    if not present:
        return 0
    total = ruled_number(board, SIDE_STRENGTH, seat, total)
    return total + strength_by_title(board.players[seat], challenge.icon)


def winner_of(board: Board, attack: i64, defence: i64) -> i64:
    if attack == defence == 0 and board.box.options.winning_needs_strength:
        return NOBODY
    winner = board.challenge.defender if defence > attack else board.challenge.attacker
    return NOBODY if is_ruled(board, CANNOT_WIN_CHALLENGE, winner) else winner


def is_abandoned(board: Board) -> bool:
    """A challenge with no participants left ends at once."""
    return board.challenge.icon != 0 and participants(board, ATTACKING | DEFENDING, 0) == 0


def offer_challenges(board: Board, player: Player, allowed: i64, menu: list[i64]) -> None:
    icons: i64 = 0
    for piece in board.pieces:
        if piece.controller == player.seat and can_attack(piece, ANY_ICON):
            icons |= _usable_icons(piece, ATTACKS_STANDING, KNEELING_ATTACK_SHIFT) & allowed
    for shift in range(i64(3)):
        icon: i64 = 1 << shift
        if (
            icons & icon
            and _can_afford(board, player, icon)
            and _has_legal_attack(board, player.seat, icon)
        ):
            for target in range(board.seats):
                if may_target(board, player, target, icon):
                    menu.append(challenge_move(icon, target))


def offer_extra_challenges(board: Board, player: Player, menu: list[i64]) -> None:
    """Offer the challenges that a ruling lets the player make as an action, outside any other
    challenge."""
    if board.topics & MAY_CHALLENGE.bit and not board.challenge.icon:
        for shift in range(i64(3)):
            if is_ruled(board, MAY_CHALLENGE, player.seat, NONE, NONE, 1 << shift):
                offer_challenges(board, player, 1 << shift, menu)


def begin_extra_challenge(board: Board, seat: i64, move: i64) -> None:
    use_up(board, MAY_CHALLENGE, seat, NONE, challenge_icon(move))
    frame = board.push(CHALLENGES_FRAME, seat)
    frame.stage, frame.answer, frame.second_way = NAMED, move, True


def _has_legal_attack(board: Board, seat: i64, icon: i64) -> bool:
    return not board.topics or can_declare(board, seat, icon, possible_attackers(board, seat, icon))


def can_declare(board: Board, seat: i64, icon: i64, pool: list[i64]) -> bool:
    most = max(ruled_number(board, MOST_ATTACKERS, seat, PILED, NONE, NONE, icon), 1)
    return len(declarable(board, seat, ATTACKING, icon, pool, most)) > 0


def _can_afford(board: Board, player: Player, icon: i64) -> bool:
    toll = tallied(player.tolls, icon)
    if toll and toll > spendable_gold(board, player.seat):
        return False
    if board.box.fees:
        for slot in possible_attackers(board, player.seat, icon):
            if can_pay_fee(board, board.piece(slot), toll):
                return True
    return not board.box.fees
