"""Bringing cards out of Shadows, one a player as each phase begins."""

from mypy_extensions import i64

from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.rules.abilities import may_play_event
from fourcrowns.games.thrones.rules.cards import Card, pile_ref
from fourcrowns.games.thrones.rules.eligibility import is_worth_starting
from fourcrowns.games.thrones.rules.entering import (
    BLOCKED,
    can_enter,
    enter_play,
    original_of,
    play_event,
)
from fourcrowns.games.thrones.rules.frames import SHADOWS_FRAME, Frame, Scope
from fourcrowns.games.thrones.rules.gold import spend_gold, spendable_gold
from fourcrowns.games.thrones.rules.moves import (
    ASK_SHADOWS,
    CARD_MOVES,
    PASS,
    PICK,
    add_once,
    card_move,
    subject_of,
)
from fourcrowns.games.thrones.rules.piles import put, take
from fourcrowns.games.thrones.rules.player import Player
from fourcrowns.games.thrones.rules.queries import all_hold
from fourcrowns.games.thrones.rules.table import Table
from fourcrowns.games.thrones.rules.terms import (
    DISCARD,
    EVENT,
    NONE,
    OUT_OF_SHADOWS,
    SHADOWS,
)


def price_to_emerge(card: Card) -> i64:
    return card.cost + card.penalty


def shadows_menu(table: Table, player: Player) -> list[i64]:
    menu: list[i64] = []
    for number in player.shadows:
        card = table.box.cards[number]
        if _may_emerge(table, player, card):
            add_once(menu, card_move(number, PICK))
    menu.append(PASS)
    return menu


def _may_emerge(table: Table, player: Player, card: Card) -> bool:
    """An event is held to all that one played from hand is."""
    spare = spendable_gold(table, player.seat) - price_to_emerge(card)
    if card.kind != EVENT:
        return spare >= 0 and original_of(table, player.seat, card, False) != BLOCKED
    if spare < player.event_toll or not may_play_event(player, card):
        return False
    for ability in card.passives:
        if not ability.triggered:
            continue
        scope = Scope(player.seat, pile_ref(SHADOWS, player.seat, card.number), ability.number)
        scope.reserved = price_to_emerge(card) + player.event_toll
        if all_hold(table, scope, ability.conditions) and is_worth_starting(table, scope, ability):
            return True
    return False


def open_shadows(table: Table) -> None:
    for player in table.players:
        if player.shadows:
            table.push(SHADOWS_FRAME, table.first)
            return


def run_shadows(table: Table, frame: Frame, ctx: Context) -> None:
    """`count` players have had their chance."""
    move = frame.answer
    frame.answer = NONE
    if move >= CARD_MOVES:
        _emerge(table, table.box.cards[subject_of(move)], ctx)
    elif frame.count == table.seats:
        table.finish()
    else:
        player = table.players[table.in_turn_order(frame.count)]
        frame.count += 1
        if player.shadows:
            if player.seat != table.mover:
                ctx.reveal()
            menu = shadows_menu(table, player)
            if len(menu) > 1 or player.decklist.always_asked:
                table.ask(player.seat, ASK_SHADOWS, menu)


def _emerge(table: Table, card: Card, ctx: Context) -> None:
    seat = card.owner
    table.begin_action(table.left_of(seat))
    spend_gold(table, seat, price_to_emerge(card), ctx)
    take(table, pile_ref(SHADOWS, seat, card.number))
    ctx.announce("out-of-shadows", seat, card.number, price_to_emerge(card))
    if card.kind == EVENT:
        play_event(table, card, OUT_OF_SHADOWS, ctx)
    elif can_enter(table, seat, card, False):
        enter_play(table, seat, card, OUT_OF_SHADOWS, ctx)
    else:  # an attachment with no host never comes into play
        put(table, card, DISCARD)
        ctx.announce("move", seat, card.number, SHADOWS, DISCARD)
