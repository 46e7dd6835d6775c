"""Setup: everyone chooses up to 5 gold of cards, face down and at once."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.games.thrones.rules.cards import Card, pile_ref
from fourcrowns.games.thrones.rules.entering import enter_play, may_attach
from fourcrowns.games.thrones.rules.frames import ROUND_FRAME, SETUP_FRAME, Frame, Scope
from fourcrowns.games.thrones.rules.leaving import remove_moribund
from fourcrowns.games.thrones.rules.marshalling import SHADOWS_COST
from fourcrowns.games.thrones.rules.moves import (
    ASK_SETUP,
    DONE,
    MULLIGAN,
    PICK,
    add_once,
    card_move,
    subject_of,
)
from fourcrowns.games.thrones.rules.piles import draw_cards, shuffle_deck, take
from fourcrowns.games.thrones.rules.player import Player
from fourcrowns.games.thrones.rules.table import Table
from fourcrowns.games.thrones.rules.terms import (
    ATTACHMENT,
    EVENT,
    HAND,
    LIMITED,
    NONE,
    SETUP,
    SHADOW,
)

HAND_SIZE: Final = 7
SETUP_GOLD: Final = 5


def deal(table: Table, ctx: Context) -> None:
    for player in table.players:
        deck = player.decklist
        player.plots = deck.plots.copy()
        player.deck = deck.cards.copy()
        if deck.agenda != NONE:
            table.add_piece(table.box.cards[deck.agenda], player.seat)
        ctx.announce("seat", player.seat)
        shuffle_deck(player, ctx)
        draw_cards(table, player, HAND_SIZE, ctx)
    table.push(ROUND_FRAME, NOBODY)
    table.push(SETUP_FRAME, NOBODY)


def setup_price(card: Card) -> i64:
    return SHADOWS_COST if card.marks & SHADOW else card.cost + card.penalty


def setup_gold(table: Table, player: Player) -> i64:
    gold: i64 = SETUP_GOLD
    for number in player.planned:
        gold -= setup_price(table.box.cards[number])
    return gold


def setup_menu(table: Table, player: Player) -> list[i64]:
    menu: list[i64] = []
    gold = setup_gold(table, player)
    for number in player.hand:
        card = table.box.cards[number]
        if setup_price(card) <= gold and _may_set_up(table, player, card):
            add_once(menu, card_move(number, PICK))
    if table.box.readings.mulligan and not (player.planned or player.mulliganed):
        menu.append(MULLIGAN)
    menu.append(DONE)
    return menu


def _may_set_up(table: Table, player: Player, card: Card) -> bool:
    planned = player.planned
    if planned and planned.count(card.number) == player.hand.count(card.number):
        return False
    if card.marks & SHADOW:
        return True
    has_host = False
    for number in planned:
        other = table.box.printed[number]
        if other.marks & SHADOW:
            continue
        if card.marks & other.marks & LIMITED or (card.unique and other.card.title == card.title):
            return False
        if card.marks & SETUP and may_attach(table, Scope(player.seat, NONE, NONE), card, other):
            has_host = True
    return has_host if card.kind == ATTACHMENT else card.kind != EVENT


def plan_setup(table: Table, player: Player, move: i64, ctx: Context) -> None:
    if move == DONE:
        player.owes = False
        ctx.announce("ready", player.seat)
    elif move == MULLIGAN:
        player.mulliganed = True
        player.deck += player.hand
        player.hand = []
        ctx.announce("mulligan", player.seat)
        shuffle_deck(player, ctx)
        draw_cards(table, player, HAND_SIZE, ctx)
    else:
        player.planned.append(subject_of(move))


def run_setup(table: Table, frame: Frame, ctx: Context) -> None:
    frame.stage += 1
    if frame.stage == 1:
        for player in table.players:
            table.ask_at_once(player, ASK_SETUP)
    elif frame.stage == 2:
        ctx.reveal()
        for player in table.players:
            _turn_over(table, player, ctx)
    else:
        table.finish()
        remove_moribund(table)
        table.opportunities.clear()  # nothing triggers in setup
        for player in table.players:
            draw_cards(table, player, HAND_SIZE - len(player.hand), ctx)


def _turn_over(table: Table, player: Player, ctx: Context) -> None:
    for number in player.planned:
        card = take(table, pile_ref(HAND, player.seat, number))
        if card.marks & SHADOW:
            player.shadows.append(number)
            ctx.confide("into-shadows", player.seat, number)
        else:
            ctx.announce("set-up", player.seat, number)
            enter_play(table, player.seat, card, 0, ctx)
    player.planned = []
