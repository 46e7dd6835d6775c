"""Whether an ability may be used now."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.games.thrones.rules.cards import PILED, Card, pile_ref, zone_of
from fourcrowns.games.thrones.rules.eligibility import (
    is_worth_starting,
)
from fourcrowns.games.thrones.rules.frames import Opportunity, Scope
from fourcrowns.games.thrones.rules.gold import fee_for, spendable_gold
from fourcrowns.games.thrones.rules.language import (
    EACH,
    RESPONSE,
    Ability,
)
from fourcrowns.games.thrones.rules.leaving import is_terminal
from fourcrowns.games.thrones.rules.moves import (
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
    matches,
)
from fourcrowns.games.thrones.rules.seats import seat_bit, seats_of
from fourcrowns.games.thrones.rules.table import Table
from fourcrowns.games.thrones.rules.terms import (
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
)

WINDOW_CAP: Final = 20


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


def may_trigger(table: Table, ability: Ability, seat: i64, source: i64, start: i64) -> bool:
    scope = Scope(seat, source, ability.number)
    if not is_within_limits(table, ability, seat, source):
        return False
    scope.reserved = fee_for(table, source)
    if ability.zone == HAND and table.box.cards[ability.card].kind == EVENT:
        scope.reserved += table.players[seat].event_toll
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
        if zone == HAND and card.kind == EVENT and not may_play_event(player, card):
            continue
        ref = pile_ref(zone, player.seat, number)
        _offer_card(table, player, card, ref, timing, start, card_move(number, USE), menu)


def may_play_event(player: Player, card: Card) -> bool:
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
