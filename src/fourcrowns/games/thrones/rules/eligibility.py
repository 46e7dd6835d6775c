"""Which cards a step can touch, and whether it or its ability would do anything."""

from mypy_extensions import i64

from fourcrowns.games.thrones.rules.cards import PILED, Piece
from fourcrowns.games.thrones.rules.effects.index import EFFECTS
from fourcrowns.games.thrones.rules.frames import Scope
from fourcrowns.games.thrones.rules.language import (
    ANY_CARD,
    OF_X,
    PAID,
    PASSIVE,
    Ability,
    Selector,
    Step,
)
from fourcrowns.games.thrones.rules.moves import (
    ASK_PLAYER,
)
from fourcrowns.games.thrones.rules.queries import all_hold, amount_of, select_from
from fourcrowns.games.thrones.rules.seats import seats_of
from fourcrowns.games.thrones.rules.table import Table
from fourcrowns.games.thrones.rules.terms import (
    ANY_IMMUNITY,
    CANNOT_BE_TARGETED,
    CHARACTER,
    EVENT,
    IMMUNE_TO_CHARACTERS,
    IMMUNE_TO_EVENTS,
    IMMUNE_TO_RIVAL_CHARACTERS,
    IMMUNE_TO_TRIGGERED,
    NONE,
    is_hidden,
)


def is_eligible(table: Table, scope: Scope, step: Step, ref: i64) -> bool:
    piece = table.piece(ref)
    if not EFFECTS[step.verb].affects(table, scope, step, ref, piece):
        return False
    if step.is_cost:
        return ref >= PILED or piece.controller == scope.them
    if is_immune(table, scope, piece):
        return False
    if step.count is not None and _is_shielded(table, scope, piece):
        return False
    for purpose in step.purposes:
        if EFFECTS[purpose.verb].affects(table, scope, purpose, ref, piece):
            return True
    return not step.purposes


def is_immune(table: Table, scope: Scope, piece: Piece) -> bool:
    """To the scope's ability. No card is immune to its own."""
    marks = piece.marks
    if not marks & ANY_IMMUNITY or piece.slot in (scope.source, NONE):
        return False
    ability = table.box.abilities[scope.ability]
    if marks & IMMUNE_TO_TRIGGERED and ability.triggered:
        return True
    kind = table.box.cards[ability.card].kind
    if kind == EVENT:
        return marks & IMMUNE_TO_EVENTS != 0
    if kind == CHARACTER:
        from_rival = marks & IMMUNE_TO_RIVAL_CHARACTERS != 0 and scope.seat != piece.controller
        return from_rival or marks & IMMUNE_TO_CHARACTERS != 0
    return False


def _is_shielded(table: Table, scope: Scope, piece: Piece) -> bool:
    if not piece.marks & CANNOT_BE_TARGETED or piece.controller == scope.seat:
        return False
    source = table.box.cards[table.box.abilities[scope.ability].card]
    return source.kind & (EVENT | CHARACTER) != 0


def eligible_cards(table: Table, scope: Scope, step: Step, selector: Selector) -> list[i64]:
    refs = EFFECTS[step.verb].candidates(table, scope, selector)
    return [ref for ref in refs if is_eligible(table, scope, step, ref)]


def is_secret(selector: Selector) -> bool:
    return selector.pronoun == ANY_CARD and is_hidden(selector.zone)


def secret_choices(
    table: Table, scope: Scope, step: Step, selector: Selector, picked: i64
) -> list[i64]:
    """A player chooses among their own hidden cards, and those of others that have been shown."""
    refs: list[i64] = []
    seats = seats_of(table, scope, selector.controller)
    for player in table.players:
        if seats >> player.seat & 1:
            for ref in select_from(table, scope, selector, player, selector.top - picked):
                visible = player.seat == scope.them or ref in player.shown
                if visible and is_eligible(table, scope, step, ref):
                    refs.append(ref)
    return sorted(refs)


def might_do(table: Table, scope: Scope, step: Step) -> bool:
    """Whether `them` can carry out the step, as far as everyone knows."""
    effect, cards = EFFECTS[step.verb], step.cards
    if cards is None or not effect.on_cards:
        return effect.possible(table, scope, step)
    wanted = _cards_needed(table, scope, step)
    if not is_secret(cards):
        return len(eligible_cards(table, scope, step, cards)) >= wanted
    seats = seats_of(table, scope, cards.controller)
    for player in table.players:
        if seats >> player.seat & 1 and len(player.pile(cards.zone)) >= wanted:
            return True
    return False


def can_do(table: Table, scope: Scope, step: Step) -> bool:
    """The same, as far as the ability's controller knows. No other seat may learn the answer."""
    cards = step.cards
    if cards is not None and is_secret(cards) and EFFECTS[step.verb].on_cards and not cards.top:
        own = (
            scope.them == scope.seat and seats_of(table, scope, cards.controller) == 1 << scope.seat
        )
        if own:
            found: i64 = len(secret_choices(table, scope, step, cards, 0))
            return found >= _cards_needed(table, scope, step)
    return might_do(table, scope, step)


def _cards_needed(table: Table, scope: Scope, step: Step) -> i64:
    count = step.count
    if count is None or step.up_to or not step.is_cost:
        return 1
    return max(amount_of(table, scope, count), 1)


def _anyone_can_do(table: Table, scope: Scope, step: Step) -> bool:
    seats, alternative = seats_of(table, scope, step.who), step.alternative
    can = False
    for seat in range(table.seats):
        if seats >> seat & 1 and not can:
            scope.them = seat
            can = _looks_possible(table, scope, step)
            can = can or (alternative is not None and _looks_possible(table, scope, alternative))
    scope.them = scope.seat
    return can


def _looks_possible(table: Table, scope: Scope, step: Step) -> bool:
    """What is offered in a window is a secret, but everyone sees a passive ability go unused."""
    if table.box.abilities[scope.ability].kind == PASSIVE:
        return might_do(table, scope, step)
    return can_do(table, scope, step)


def is_worth_starting(table: Table, scope: Scope, ability: Ability) -> bool:
    """It has its targets, its costs can be paid, and it would do something."""
    has_target = False
    for index in range(ability.first_effect):
        step = ability.steps[index]
        if not _anyone_can_do(table, scope, step):
            return False
        has_target = has_target or not step.is_cost
    if has_target:
        return True
    for index in range(ability.first_effect, i64(len(ability.steps))):
        step = ability.steps[index]
        cards = step.cards
        if step.amount.measure == OF_X or (cards is not None and cards.pronoun == PAID):
            return True  # it depends on costs that are yet to be paid
        if step.then or EFFECTS[step.verb].question == ASK_PLAYER:
            continue
        if all_hold(table, scope, step.conditions) and _anyone_can_do(table, scope, step):
            return True
    return False
