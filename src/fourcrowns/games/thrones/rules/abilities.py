"""Whether an ability may be used now."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.games.thrones.rules.cards import PILED, Card, Piece, pile_ref, zone_of
from fourcrowns.games.thrones.rules.effects.index import EFFECTS
from fourcrowns.games.thrones.rules.frames import Opportunity, Scope
from fourcrowns.games.thrones.rules.gold import fee_for, spendable_gold
from fourcrowns.games.thrones.rules.language import (
    ANY_CARD,
    EACH,
    OF_X,
    PAID,
    RESPONSE,
    Ability,
    Selector,
    Step,
)
from fourcrowns.games.thrones.rules.leaving import is_terminal
from fourcrowns.games.thrones.rules.moves import (
    ASK_PLAYER,
    USE,
    add_once,
    card_move,
    piece_move,
    slot_of,
    subject_of,
    verb_of,
)
from fourcrowns.games.thrones.rules.player import Player
from fourcrowns.games.thrones.rules.queries import (
    all_hold,
    amount_of,
    is_immune,
    matches,
    seat_bit,
    seats_of,
    select_from,
)
from fourcrowns.games.thrones.rules.table import Table
from fourcrowns.games.thrones.rules.terms import (
    CANNOT_BE_TARGETED,
    CHARACTER,
    DEAD,
    DISCARD,
    EVENT,
    HAND,
    LIMITED,
    NO_EVENTS,
    NONE,
    PLAY,
    SHADOWS,
    WOULD_BE_DISCARDED,
    WOULD_BE_KILLED,
    is_hidden,
)

WINDOW_CAP: Final = 20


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


def can_do(table: Table, scope: Scope, step: Step) -> bool:
    """Whether `them` can carry out the step, judged by what the ability's controller knows."""
    effect, cards, count = EFFECTS[step.verb], step.cards, step.count
    if cards is None or not effect.on_cards:
        return effect.possible(table, scope, step)
    wanted: i64 = 1
    if count is not None and (step.is_cost or step.purposes) and not step.up_to:
        wanted = max(amount_of(table, scope, count), 1)
    if not is_secret(cards):
        return len(eligible_cards(table, scope, step, cards)) >= wanted
    seats = seats_of(table, scope, cards.controller)
    if seats == 1 << scope.seat and scope.them == scope.seat and not cards.top:
        return len(secret_choices(table, scope, step, cards, 0)) >= wanted
    for player in table.players:
        if seats >> player.seat & 1 and len(player.pile(cards.zone)) >= wanted:
            return True
    return False


def anyone_can_do(table: Table, scope: Scope, step: Step) -> bool:
    seats, alternative = seats_of(table, scope, step.who), step.alternative
    can = False
    for seat in range(table.seats):
        if seats >> seat & 1 and not can:
            scope.them = seat
            can = can_do(table, scope, step)
            can = can or (alternative is not None and can_do(table, scope, alternative))
    scope.them = scope.seat
    return can


def is_worth_starting(table: Table, scope: Scope, ability: Ability) -> bool:
    """It has its targets, its costs can be paid, and it would do something."""
    has_target = False
    for index in range(ability.first_effect):
        step = ability.steps[index]
        if not anyone_can_do(table, scope, step):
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
        if all_hold(table, scope, step.conditions) and anyone_can_do(table, scope, step):
            return True
    return False


def use_key(ability: Ability, source: i64) -> i64:
    """A limit is each piece's own, but is shared by the copies of a card that acts from a pile."""
    return ability.number * PILED + (source if ability.zone == PLAY and source > 0 else 0)


def is_within_limits(table: Table, ability: Ability, seat: i64, source: i64) -> bool:
    if ability.limited and table.players[seat].used_limited_response:
        return False
    if ability.limit and table.uses.count(use_key(ability, source)) >= ability.limit:
        return False
    uses = table.window_uses
    return len(uses) < WINDOW_CAP or uses.count(ability.number) < WINDOW_CAP


def answers(table: Table, scope: Scope, ability: Ability, opportunity: Opportunity) -> bool:
    """Whether this is what the ability waits for. If so, it becomes the scope's "that"."""
    if not ability.timing & opportunity.happening:
        return False
    who, card, ref = ability.trigger_player, ability.trigger_card, opportunity.ref
    if who != EACH and not seats_of(table, scope, who) & seat_bit(opportunity.seat):
        return False
    if card is not None and not matches(table, scope, card, ref, table.piece(ref)):
        return False
    if opportunity.happening & (WOULD_BE_KILLED | WOULD_BE_DISCARDED):
        piece = table.piece(ref)
        if piece.doom == PLAY or (is_terminal(piece) and not ability.escapes):
            return False
    scope.that = ref
    scope.that_player = opportunity.seat
    return all_hold(table, scope, ability.conditions)


def answer_key(ability: Ability, source: i64, opportunity: i64) -> i64:
    return (opportunity << 40) + (ability.number << 16) + source


def next_opportunity(table: Table, scope: Scope, ability: Ability, start: i64) -> i64:
    """The first from `start` on that the response may answer, or NONE."""
    for index in range(start, i64(len(table.opportunities))):
        if (
            answers(table, scope, ability, table.opportunities[index])
            and answer_key(ability, scope.source, index) not in table.answered
            and is_worth_starting(table, scope, ability)
        ):
            return index
    return NONE


def event_toll(table: Table, ability: Ability, seat: i64) -> i64:
    toll = table.players[seat].event_toll
    return (
        toll if toll and ability.zone == HAND and table.box.cards[ability.card].kind == EVENT else 0
    )


def may_trigger(table: Table, ability: Ability, seat: i64, source: i64, start: i64) -> bool:
    scope = Scope(seat, source, ability.number)
    if not is_within_limits(table, ability, seat, source):
        return False
    scope.reserved = fee_for(table, source) + event_toll(table, ability, seat)
    if scope.reserved and scope.reserved > spendable_gold(table, seat):
        return False
    if ability.kind == RESPONSE:
        return next_opportunity(table, scope, ability, start) != NONE
    return all_hold(table, scope, ability.conditions) and is_worth_starting(table, scope, ability)


def offer_abilities(table: Table, player: Player, timing: i64, start: i64, menu: list[i64]) -> None:
    """The player's actions or responses with this timing, from opportunity `start` on."""
    if player.timing & timing:
        for piece in table.pieces:
            if piece.card.timing & timing and piece.controller == player.seat and not piece.blank:
                move = piece_move(table.box, piece.slot, USE)
                _offer_card(table, player, piece.card, piece.slot, timing, start, move, menu)
    if player.decklist.hand_timing & timing:
        _offer_pile(table, player, HAND, timing, start, menu)
    if player.decklist.pile_timing & timing:
        _offer_pile(table, player, DISCARD, timing, start, menu)
        _offer_pile(table, player, DEAD, timing, start, menu)
        _offer_pile(table, player, SHADOWS, timing, start, menu)


def _offer_pile(
    table: Table, player: Player, zone: i64, timing: i64, start: i64, menu: list[i64]
) -> None:
    for number in player.pile(zone):
        card = table.box.cards[number]
        if not card.pile_timing & timing or card.owner != player.seat:
            continue
        if zone == HAND and card.kind == EVENT and not _may_play_event(player, card):
            continue
        ref = pile_ref(zone, player.seat, number)
        _offer_card(table, player, card, ref, timing, start, card_move(number, USE), menu)


def _may_play_event(player: Player, card: Card) -> bool:
    return not (player.rules & NO_EVENTS or (card.marks & LIMITED and player.played_limited))


def _offer_card(
    table: Table,
    player: Player,
    card: Card,
    ref: i64,
    timing: i64,
    start: i64,
    move: i64,
    menu: list[i64],
) -> None:
    for ability in card.triggered:
        ready = ability.timing & timing != 0 and ability.zone == zone_of(ref)
        if ready and may_trigger(table, ability, player.seat, ref, start):
            add_once(menu, move)
        move += 1


def ability_of(table: Table, move: i64) -> Ability:
    """That of a `USE` move."""
    slot = slot_of(table.box, move)
    card = table.piece(slot).card if slot >= 0 else table.box.cards[subject_of(move)]
    return card.triggered[verb_of(move) - USE]


def source_of(table: Table, seat: i64, move: i64) -> i64:
    slot = slot_of(table.box, move)
    return slot if slot >= 0 else pile_ref(ability_of(table, move).zone, seat, subject_of(move))
