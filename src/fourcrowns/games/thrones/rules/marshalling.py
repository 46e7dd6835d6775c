"""Playing cards from hand: income, costs, Limited, and Ambush."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.rules.cards import Card, pile_ref
from fourcrowns.games.thrones.rules.entering import BLOCKED, can_enter, enter_play, original_of
from fourcrowns.games.thrones.rules.frames import AMBUSH_FRAME, Frame, Lasting, Scope
from fourcrowns.games.thrones.rules.gold import spend_gold, spendable_gold
from fourcrowns.games.thrones.rules.influence import pay_influence
from fourcrowns.games.thrones.rules.language import COST_LAYER, Step
from fourcrowns.games.thrones.rules.moves import MARSHAL, SPRING_AMBUSH, add_once, card_move
from fourcrowns.games.thrones.rules.piles import may_use_keyword, show, take, take_unseen
from fourcrowns.games.thrones.rules.player import Player
from fourcrowns.games.thrones.rules.queries import all_hold, amount_of, matches
from fourcrowns.games.thrones.rules.seats import seats_of
from fourcrowns.games.thrones.rules.table import Table
from fourcrowns.games.thrones.rules.terms import (
    AMBUSH,
    HAND,
    LIMITED,
    NONE,
    PERMANENT,
    PLAY,
    PLAYED,
    SHADOW,
    TARGARYEN,
)
from fourcrowns.games.thrones.rules.totals import total_income, total_influence

SHADOWS_COST: Final = 2


def count_income(table: Table, seat: i64, ctx: Context) -> None:
    income = total_income(table, seat)
    table.change_gold(seat, income)
    ctx.announce("income", seat, income)


def price_of(table: Table, card: Card) -> i64:
    """The gold that its owner would pay to play it now."""
    if card.marks & SHADOW:
        return SHADOWS_COST
    if original_of(table, card.owner, card, False) >= 0:
        return 0
    price = card.cost + card.penalty
    if (table.layers | card.layers) & COST_LAYER:
        price -= _discount(table, card)
    return max(price, 0)


def _discount(table: Table, card: Card) -> i64:
    discount = _constant_discount(table, card, card, card.owner, HAND, _in_hand(card))
    for lasting in table.lasting:
        if _lowers(table, lasting, card):
            discount += lasting.amount
    for piece in table.pieces:
        if piece.card.layers & COST_LAYER and not piece.blank:
            seat = piece.controller
            discount += _constant_discount(table, card, piece.card, seat, PLAY, piece.slot)
    return discount


def _in_hand(card: Card) -> i64:
    return pile_ref(HAND, card.owner, card.number)


def _covers(table: Table, scope: Scope, step: Step, card: Card) -> bool:
    cards = step.cards
    if not step.layers & COST_LAYER or cards is None:
        return False
    return matches(table, scope, cards, _in_hand(card), table.box.printed[card.number])


def _lowers(table: Table, lasting: Lasting, card: Card) -> bool:
    return lasting.them == card.owner and _covers(table, lasting, lasting.step, card)


def _constant_discount(
    table: Table, card: Card, source: Card, seat: i64, zone: i64, ref: i64
) -> i64:
    discount: i64 = 0
    for ability in source.constants:
        scope = Scope(seat, ref, ability.number)
        if ability.zone == zone and all_hold(table, scope, ability.conditions):
            for step in ability.steps:
                mine = seats_of(table, scope, step.who) >> card.owner & 1 != 0
                if mine and _covers(table, scope, step, card):
                    discount += amount_of(table, scope, step.amount)
    return discount


def may_marshal(table: Table, player: Player, card: Card) -> bool:
    if card.marks & SHADOW:
        return spendable_gold(table, player.seat) >= SHADOWS_COST
    if not card.kind & PERMANENT:
        return False
    original = original_of(table, player.seat, card, False)
    if original != NONE:
        return original != BLOCKED
    if card.marks & LIMITED and player.played_limited:
        return False
    affordable = price_of(table, card) <= spendable_gold(table, player.seat)
    return affordable and can_enter(table, player.seat, card, False)


def offer_marshalling(table: Table, player: Player, menu: list[i64]) -> None:
    for number in player.hand:
        if may_marshal(table, player, table.box.cards[number]):
            add_once(menu, card_move(number, MARSHAL))


def marshal(table: Table, player: Player, card: Card, ctx: Context) -> None:
    price = price_of(table, card)
    spend_gold(table, player.seat, price, ctx)
    if card.marks & SHADOW:
        player.shadows.append(take_unseen(table, _in_hand(card), SHADOW).number)
        ctx.confide("into-shadows", player.seat, card.number)
        return
    take(table, _in_hand(card))
    if original_of(table, player.seat, card, False) == NONE:
        ctx.announce("marshal", player.seat, card.number, price)
        player.played_limited = player.played_limited or card.marks & LIMITED != 0
        if table.lasting:
            table.lasting = [each for each in table.lasting if not _lowers(table, each, card)]
    enter_play(table, player.seat, card, PLAYED, ctx)


def offer_ambushes(table: Table, player: Player, menu: list[i64]) -> None:
    for number in player.hand:
        card = table.box.cards[number]
        if (
            card.marks & AMBUSH
            and may_use_keyword(table, player.seat, TARGARYEN)
            and card.printed_cost() <= total_influence(table, player.seat)
            and can_enter(table, player.seat, card, False)
        ):
            add_once(menu, card_move(number, SPRING_AMBUSH))


def begin_ambush(table: Table, player: Player, card: Card, ctx: Context) -> None:
    """The card is shown and paid for before it enters play, so it cannot pay for itself."""
    ctx.announce("ambush", player.seat, card.number, card.printed_cost())
    show(table, _in_hand(card))
    table.push(AMBUSH_FRAME, player.seat).source = _in_hand(card)
    pay_influence(table, player.seat, card.printed_cost(), NONE)


def run_ambush(table: Table, frame: Frame, ctx: Context) -> None:
    table.finish()
    enter_play(table, frame.seat, take(table, frame.source), 0, ctx)
