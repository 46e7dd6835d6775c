"""Asking the effects in force about a topic: whether something is so, or how much.

A ruling is tested when it is asked, so nothing here is cached and nothing can go stale.
"""

from typing import Final

from mypy_extensions import i64

from fourcrowns.games.thrones.rules.model.ability import (
    CONSTANT,
    Ability,
    Selector,
    Step,
    all_hold,
    amount_of,
)
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import PILED, Piece, pile_ref, zone_of
from fourcrowns.games.thrones.rules.model.frames import Lasting, Scope
from fourcrowns.games.thrones.rules.model.happening import Topic
from fourcrowns.games.thrones.rules.model.vocabulary import (
    ANY_IMMUNITY,
    CHARACTER,
    DISCARD,
    EVENT,
    IMMUNE_TO_CHARACTERS,
    IMMUNE_TO_EVENTS,
    IMMUNE_TO_RIVAL_CHARACTERS,
    IMMUNE_TO_TRIGGERED,
    NONE,
    PLAY,
)
from fourcrowns.games.thrones.rules.queries.selectors import matches

IMMUNE: Final = Topic()
IMMUNE_TO_TRIGGERS: Final = Topic()
IMMUNE_TO_KEYWORDS: Final = Topic()
IMMUNITIES: Final = (IMMUNE, IMMUNE_TO_TRIGGERS, IMMUNE_TO_KEYWORDS)
LOSES_IMMUNITIES: Final = Topic()

# A number is set, then added to, then capped. One that is fixed stays as it is.
SETTING: Final = 0
ADDING: Final = 1
CAPPING: Final = 2
FIXING: Final = 3

ANY_CARD: Final = -2
"""In place of a ref, to find rulings whichever cards they are about."""

MAX_ASKING: Final = 3
"""Rulings whose conditions consult each other more deeply than this count for nothing."""


def use_key(ability: Ability, source: i64) -> i64:
    """What an ability's uses are counted under. Each piece has its own limit, but copies of a card
    that acts from a pile share one."""
    own = ability.zone == PLAY and 0 < source < PILED and not ability.limits_copies
    return ability.number * PILED + (source if own else 0)


def rulings_on(
    board: Board, topic: Topic, seat: i64, ref: i64 = NONE, source: i64 = NONE, icon: i64 = 0
) -> list[Lasting]:
    """The rulings on the topic that apply to this seat, card, source and type of challenge."""
    found: list[Lasting] = []
    if board.topics & topic.bit and board.asking < MAX_ASKING:
        board.asking += 1
        for ruling in board.rulings:
            step = ruling.step
            typed = not step.icons or step.icons & (icon or board.challenge.icon) != 0
            if step.topic is topic and typed and _applies(board, ruling, seat, ref, source):
                found.append(ruling)
        board.asking -= 1
    return found


def is_ruled(
    board: Board, topic: Topic, seat: i64, ref: i64 = NONE, source: i64 = NONE, icon: i64 = 0
) -> bool:
    if not board.topics & topic.bit:
        return False
    return len(rulings_on(board, topic, seat, ref, source, icon)) > 0


def is_ruled_of(board: Board, topic: Topic, piece: Piece, source: i64 = NONE) -> bool:
    return is_ruled(board, topic, piece.controller, piece.slot, source)


def ruled_number(
    board: Board,
    topic: Topic,
    seat: i64,
    number: i64,
    ref: i64 = NONE,
    source: i64 = NONE,
    icon: i64 = 0,
) -> i64:
    if not board.topics & topic.bit:
        return number
    rulings = rulings_on(board, topic, seat, ref, source, icon)
    board.asking += 1
    for turn in range(FIXING + 1):
        for ruling in rulings:
            amount = ruling.amount
            if board.box.abilities[ruling.ability].kind == CONSTANT:
                amount = amount_of(board, scope_of(ruling, seat, ref), ruling.step.amount)
            number = ruling.step.effect.adjust(number, amount, turn)
    board.asking -= 1
    return max(number, 0)


def use_up(board: Board, topic: Topic, seat: i64, ref: i64 = NONE, icon: i64 = 0) -> None:
    """The seat has done the thing, which counts against rulings that hold only so many times."""
    if not board.topics & topic.bit:
        return
    for ruling in rulings_on(board, topic, seat, ref, NONE, icon):
        ability = board.box.abilities[ruling.ability]
        if ability.kind == CONSTANT:
            if ability.limit:
                board.uses.append(use_key(ability, ruling.source))
        elif ruling.step.once:  # with any others by which its ability offered the same once
            board.lasting = [each for each in board.lasting if not _is_used_up_with(each, ruling)]
            board.stale = True


def _is_used_up_with(one: Lasting, other: Lasting) -> bool:
    same_use = one.ability == other.ability and one.source == other.source
    return one is other or (one.step.once and same_use and one.step is not other.step)


def scope_of(ruling: Lasting, seat: i64, ref: i64) -> Scope:
    scope = Scope(ruling.seat, ruling.source, ruling.ability)
    scope.adopt(ruling)
    scope.them = seat
    scope.it = ref
    return scope


def _applies(board: Board, ruling: Lasting, seat: i64, ref: i64, source: i64) -> bool:
    step, scope = ruling.step, scope_of(ruling, seat, ref)
    ability = board.box.abilities[ruling.ability]
    if ability.kind == CONSTANT:
        if not _constant_applies(board, scope, ability, step, ref):
            return False
    elif ruling.slot != ref if step.effect.on_cards else ruling.them != seat:
        return False
    what, by = step.what, step.by
    if what is not None and ref != ANY_CARD and not _is_among(board, scope, what, ref):
        return False
    if by is not None and not matches(board, scope, by, source, board.piece(source)):
        return False
    return all_hold(board, scope, step.whilst)


def _is_among(board: Board, scope: Scope, cards: Selector, ref: i64) -> bool:
    """A selector that names no pile means such cards wherever they are."""
    if cards.zone != PLAY and zone_of(ref) != cards.zone and zone_of(ref) not in cards.more_zones:
        return False
    return matches(board, scope, cards, ref, board.piece(ref))


def _constant_applies(board: Board, scope: Scope, ability: Ability, step: Step, ref: i64) -> bool:
    cards = step.cards
    if cards is None:
        if not step.who.seats(board, scope) >> scope.them & 1:
            return False
    else:
        piece = board.piece(ref)
        if ref >= PILED or not matches(board, scope, cards, ref, piece):
            return False
        if not step.beats_immunity and is_immune(board, scope, piece):
            return False
    if ability.limit and board.uses.count(use_key(ability, scope.source)) >= ability.limit:
        return False
    return all_hold(board, scope, ability.conditions) and all_hold(board, scope, step.conditions)


def is_immune(board: Board, scope: Scope, piece: Piece) -> bool:
    """Whether the piece is immune to the scope's ability. No card is immune to its own."""
    if not (piece.marks & ANY_IMMUNITY or board.topics) or piece.slot in (scope.source, NONE):
        return False
    return _has_immunity(board, scope, piece) and not _has_lost_immunities(board, piece)


def ignores_keywords(board: Board, piece: Piece) -> bool:
    return is_ruled_of(board, IMMUNE_TO_KEYWORDS, piece) and not _has_lost_immunities(board, piece)


def immunities_of(board: Board, piece: Piece) -> list[Step]:
    """The rulings that now make it immune to anything."""
    steps: list[Step] = []
    for ruling in board.rulings:
        step, ability = ruling.step, board.box.abilities[ruling.ability]
        if step.topic in IMMUNITIES and not _has_lost_immunities(board, piece):
            scope = scope_of(ruling, piece.controller, piece.slot)
            constant = ability.kind == CONSTANT
            if (
                _constant_applies(board, scope, ability, step, piece.slot)
                if constant
                else ruling.slot == piece.slot
            ):
                steps.append(step)
    return steps


def _has_immunity(board: Board, scope: Scope, piece: Piece) -> bool:
    ability, source = board.box.abilities[scope.ability], scope.source
    if _is_immune_by_keyword(board, scope, ability, piece):
        return True
    if source == NONE:  # its card has gone, and left this effect behind
        source = pile_ref(DISCARD, scope.seat, ability.card)
    if ability.triggered and is_ruled_of(board, IMMUNE_TO_TRIGGERS, piece, source):
        return True
    return is_ruled_of(board, IMMUNE, piece, source)


def _has_lost_immunities(board: Board, piece: Piece) -> bool:
    """A constant ability cannot take the immunities of a card that is immune to it."""
    for ruling in rulings_on(board, LOSES_IMMUNITIES, piece.controller, piece.slot):
        constant = board.box.abilities[ruling.ability].kind == CONSTANT
        if not (constant and ruling.source != piece.slot and _has_immunity(board, ruling, piece)):
            return True
    return False


def _is_immune_by_keyword(board: Board, scope: Scope, ability: Ability, piece: Piece) -> bool:
    marks = piece.marks
    if not marks & ANY_IMMUNITY:
        return False
    if marks & IMMUNE_TO_TRIGGERED and ability.triggered:
        return True
    kind = board.box.cards[ability.card].kind
    if board.box.version > 1 and 0 <= scope.source < PILED:  # it is the type that the card has now
        kind = board.piece(scope.source).kind
    if kind == EVENT:
        return marks & IMMUNE_TO_EVENTS != 0
    if kind == CHARACTER:
        from_rival = marks & IMMUNE_TO_RIVAL_CHARACTERS != 0 and scope.seat != piece.controller
        return from_rival or marks & IMMUNE_TO_CHARACTERS != 0
    return False


def ruled_price(board: Board, topic: Topic, seat: i64, price: i64, ref: i64) -> i64:
    """As `ruled_number`, but first applies the card's own constants that work from its pile."""
    for ability in board.piece(ref).card.constants:
        if ability.zone == zone_of(ref):
            scope = Scope(seat, ref, ability.number)
            for step in ability.steps:
                if step.topic is topic and all_hold(
                    board, scope, ability.conditions + step.conditions
                ):
                    for turn in range(FIXING + 1):
                        price = step.effect.adjust(
                            price, amount_of(board, scope, step.amount), turn
                        )
    return max(ruled_number(board, topic, seat, price, ref), 0)
