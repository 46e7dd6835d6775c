"""What an ability's words mean just now: which cards, how many, and whether."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.games.thrones.rules.cards import PILED, Piece, card_of, holder_of, pile_ref, zone_of
from fourcrowns.games.thrones.rules.frames import Scope
from fourcrowns.games.thrones.rules.gold import spendable_gold
from fourcrowns.games.thrones.rules.language import (
    ANY_CARD,
    EACH,
    HAS_POWER,
    HOST,
    IS_ATTACKING,
    IS_DEFENDING,
    IS_KNEELING,
    IS_NON_UNIQUE,
    IS_PARTICIPATING,
    IS_PRODUCING,
    IS_STANDING,
    IS_UNIQUE,
    OF_CARDS,
    OF_CHOSEN_PLOTS,
    OF_CLAIM,
    OF_COST,
    OF_GOLD,
    OF_HAND,
    OF_INCOME,
    OF_MARGIN,
    OF_NUMBER,
    OF_POWER,
    OF_SHADOWS,
    OF_SPENDABLE_GOLD,
    OF_STRENGTH,
    OF_USED_PLOTS,
    OF_X,
    STRENGTH_CHANGED,
    TARGET,
    THAT,
    THIS,
    Amount,
    Condition,
    Selector,
)
from fourcrowns.games.thrones.rules.player import Player
from fourcrowns.games.thrones.rules.seats import seats_of
from fourcrowns.games.thrones.rules.table import ALL_AT_ONCE, Table
from fourcrowns.games.thrones.rules.terms import (
    ATTACKING,
    NONE,
    PLAY,
    PLOT_PHASE,
)
from fourcrowns.games.thrones.rules.totals import claim_value, plot_income, total_power

MAX_AMOUNT: Final = 99


def matches(table: Table, scope: Scope, selector: Selector, ref: i64, piece: Piece) -> bool:
    """Whether the card fits, whatever zone the selector names."""
    if not piece.kind & selector.types:
        return False
    if selector.traits and not piece.traits & selector.traits:
        return False
    if selector.marks and not piece.marks & selector.marks:
        return False
    if selector.houses and not piece.card.houses & selector.houses:
        return False
    if selector.title != NONE and piece.card.title != selector.title:
        return False
    if selector.states and _states(piece) & selector.states != selector.states:
        return False
    if selector.controller != EACH:
        controller = piece.controller if ref < PILED else holder_of(ref)
        if not seats_of(table, scope, selector.controller) >> controller & 1:
            return False
    if selector.pronoun != ANY_CARD and not _is_meant(table, scope, selector.pronoun, ref):
        return False
    return selector.plain or _matches_further(table, scope, selector, ref, piece)


def _states(piece: Piece) -> i64:
    states: i64 = IS_KNEELING if piece.kneeling else IS_STANDING
    states |= IS_UNIQUE if piece.card.unique else IS_NON_UNIQUE
    if piece.role:
        states |= IS_PARTICIPATING | (IS_ATTACKING if piece.role == ATTACKING else IS_DEFENDING)
    if piece.power:
        states |= HAS_POWER
    if not piece.blank and (piece.card.income > 0 or piece.card.influence > 0):
        states |= IS_PRODUCING
    if piece.strength_changed:
        states |= STRENGTH_CHANGED
    return states


def _is_meant(table: Table, scope: Scope, pronoun: i64, ref: i64) -> bool:
    return ref == scope.source if pronoun == THIS else ref in _meant(table, scope, pronoun)


def _meant(table: Table, scope: Scope, pronoun: i64) -> list[i64]:
    if pronoun == THIS:
        return [scope.source]
    if pronoun == HOST:
        return [table.piece(scope.source).host]
    if pronoun == THAT:
        return [scope.that]
    return scope.targets if pronoun == TARGET else scope.paid


def _matches_further(
    table: Table, scope: Scope, selector: Selector, ref: i64, piece: Piece
) -> bool:
    if selector.named and piece.card.title != scope.x:
        return False
    least, most, dearest = selector.min_strength, selector.max_strength, selector.max_cost
    if least is not None and piece.strength < amount_of(table, scope, least):
        return False
    if most is not None and piece.strength > amount_of(table, scope, most):
        return False
    if dearest is not None and piece.card.printed_cost() > amount_of(table, scope, dearest):
        return False
    but, host, attachment = selector.but, selector.attached_to, selector.with_attachment
    if but is not None and matches(table, scope, but, ref, piece):
        return False
    if host is not None and not matches(table, scope, host, piece.host, table.piece(piece.host)):
        return False
    if attachment is not None and not _has_attachment(table, scope, attachment, ref):
        return False
    for option in selector.any_of:
        if matches(table, scope, option, ref, piece):
            return True
    return not selector.any_of


def _has_attachment(table: Table, scope: Scope, selector: Selector, host: i64) -> bool:
    for piece in table.pieces:
        if piece.host == host and matches(table, scope, selector, piece.slot, piece):
            return True
    return False


def select(table: Table, scope: Scope, selector: Selector) -> list[i64]:
    """The refs of all the cards meant. A pile's are listed from the top, once for each copy."""
    refs: list[i64] = []
    if selector.pronoun != ANY_CARD:
        for ref in _meant(table, scope, selector.pronoun):
            if is_there(table, ref) and matches(table, scope, selector, ref, table.piece(ref)):
                refs.append(ref)
    elif selector.zone == PLAY:
        for piece in table.pieces:
            if matches(table, scope, selector, piece.slot, piece):
                refs.append(piece.slot)
    else:
        seats = seats_of(table, scope, selector.controller)
        for player in table.players:
            if seats >> player.seat & 1:
                refs += select_from(table, scope, selector, player, selector.top)
    return refs


def select_from(
    table: Table, scope: Scope, selector: Selector, player: Player, top: i64
) -> list[i64]:
    refs: list[i64] = []
    pile = player.pile(selector.zone)
    size: i64 = len(pile)
    for depth in range(min(top, size) if selector.top else size):
        card = pile[size - 1 - depth]
        ref = pile_ref(selector.zone, player.seat, card)
        if matches(table, scope, selector, ref, table.box.printed[card]):
            refs.append(ref)
    return refs


def is_there(table: Table, ref: i64) -> bool:
    """A piece that has left needs no test: `box.gone` has no type, and so fits no selector."""
    return ref < PILED or card_of(ref) in table.players[holder_of(ref)].pile(zone_of(ref))


def amount_of(table: Table, scope: Scope, amount: Amount) -> i64:
    if amount.measure == OF_NUMBER:
        return amount.plus
    number = _measure(table, scope, amount) * amount.times + amount.plus
    return max(-MAX_AMOUNT, min(number, MAX_AMOUNT))


def _measure(table: Table, scope: Scope, amount: Amount) -> i64:
    measure, cards = amount.measure, amount.cards
    if measure == OF_X:
        return scope.x
    if measure == OF_MARGIN:
        return abs(table.challenge.attack - table.challenge.defence)
    total: i64 = -scope.reserved if measure == OF_SPENDABLE_GOLD else 0
    if cards is not None:
        for ref in select(table, scope, cards):
            total += 1 if measure == OF_CARDS else _measure_card(table.piece(ref), measure)
        return total
    seats = seats_of(table, scope, amount.who)
    for player in table.players:
        if seats >> player.seat & 1:
            total += _measure_player(table, player, measure)
    return total


def _measure_card(piece: Piece, measure: i64) -> i64:
    if measure == OF_STRENGTH:
        return piece.strength
    return piece.card.printed_cost() if measure == OF_COST else piece.power


def _measure_player(table: Table, player: Player, measure: i64) -> i64:
    if measure == OF_GOLD:
        return player.gold
    if measure == OF_POWER:
        return total_power(table, player.seat)
    if measure == OF_HAND:
        return len(player.hand)
    if measure == OF_SHADOWS:
        return len(player.shadows)
    if measure == OF_USED_PLOTS:
        return len(player.used_plots)
    if measure == OF_CLAIM:
        return claim_value(table, player.seat)
    if measure == OF_INCOME:
        return plot_income(table, player.seat)
    if measure == OF_SPENDABLE_GOLD:
        return spendable_gold(table, player.seat)
    if measure == OF_CHOSEN_PLOTS:
        all_chosen = table.phase == PLOT_PHASE and table.asked != ALL_AT_ONCE
        return i64(all_chosen and len(player.planned) > 0)
    return 1


def all_hold(table: Table, scope: Scope, conditions: list[Condition]) -> bool:
    for condition in conditions:
        if _is_so(table, scope, condition) == condition.negated:
            return False
    return True


def _is_so(table: Table, scope: Scope, condition: Condition) -> bool:
    challenge = table.challenge
    if condition.season != NONE and table.season != condition.season:
        return False
    if condition.phase != NONE and table.phase != condition.phase:
        return False
    if condition.challenge and not challenge.icon & condition.challenge:
        return False
    if condition.role:
        seat = challenge.attacker if condition.role == ATTACKING else challenge.defender
        if seat != scope.seat:
            return False
    if condition.unopposed and not challenge.unopposed():
        return False
    amount, least, most = condition.amount, condition.at_least, condition.at_most
    if amount is not None:
        number = amount_of(table, scope, amount)
        if least is not None and number < amount_of(table, scope, least):
            return False
        if most is not None and number > amount_of(table, scope, most):
            return False
    for option in condition.any_of:
        if _is_so(table, scope, option) != option.negated:
            return True
    return not condition.any_of
