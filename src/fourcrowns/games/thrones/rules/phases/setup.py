"""Setup: everyone chooses up to 5 gold of cards, face down and at once."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.games.thrones.rules.actions.entering import enter_play, may_attach
from fourcrowns.games.thrones.rules.actions.leaving import remove_moribund
from fourcrowns.games.thrones.rules.actions.marshalling import SHADOWS_COST, penalty_for
from fourcrowns.games.thrones.rules.actions.piles import DREW, draw_cards, put, shuffle_deck, take
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import BUYS_MULLIGAN, NOTHING, Card, pile_ref
from fourcrowns.games.thrones.rules.model.frames import ROUND_FRAME, SETUP_FRAME, Frame, Scope
from fourcrowns.games.thrones.rules.model.happening import Happening, Topic
from fourcrowns.games.thrones.rules.model.moves import (
    ASK_SETUP,
    DONE,
    MULLIGAN,
    PICK,
    add_once,
    card_move,
    subject_of,
)
from fourcrowns.games.thrones.rules.model.player import Player
from fourcrowns.games.thrones.rules.model.vocabulary import (
    ATTACHMENT,
    EVENT,
    HAND,
    LIMITED,
    NONE,
    REMOVED,
    SETUP,
    SHADOW,
)
from fourcrowns.games.thrones.rules.queries.rulings import is_ruled, ruled_number

SETUP_BEGINS: Final = Happening()
SETUP_HAND: Final = Topic()
SETUP_BUDGET: Final = Topic()
CANNOT_SET_UP: Final = Topic()

HAND_SIZE: Final = 7
SETUP_GOLD: Final = 5


def deal(board: Board, ctx: Context) -> None:
    for player in board.players:
        deck = player.decklist
        player.plots = deck.plots.copy()
        player.deck = deck.cards.copy()
        for card in deck.agendas + ([] if deck.house_card == NONE else [deck.house_card]):
            board.add_piece(board.box.cards[card], player.seat)
        ctx.announce("seat", player.seat)
        shuffle_deck(player, ctx)
        if not _cards_shape_setup(board):
            draw_cards(board, player, HAND_SIZE, ctx)
    board.push(ROUND_FRAME, NOBODY)
    board.push(SETUP_FRAME, NOBODY)
    board.happen_by_itself(SETUP_BEGINS, NOBODY, NONE)


def _cards_shape_setup(board: Board) -> bool:
    """Then hands are drawn only once their abilities have resolved."""
    return board.box.timing_of(SETUP_BEGINS) != 0 or board.box.rules_setup


def _draw_setup_hand(board: Board, player: Player, ctx: Context) -> None:
    draw_cards(board, player, ruled_number(board, SETUP_HAND, player.seat, HAND_SIZE), ctx)


def setup_price(board: Board, card: Card) -> i64:
    return SHADOWS_COST if card.marks & SHADOW else card.cost + penalty_for(board, card.owner, card)


def setup_gold(board: Board, player: Player) -> i64:
    gold = ruled_number(board, SETUP_BUDGET, player.seat, SETUP_GOLD)
    for number in player.planned:
        gold -= setup_price(board, board.box.cards[number])
    return gold


def setup_menu(board: Board, player: Player) -> list[i64]:
    menu: list[i64] = []
    gold = setup_gold(board, player)
    for number in player.hand:
        card = board.box.cards[number]
        if setup_price(board, card) <= gold and _may_set_up(board, player, card):
            add_once(menu, card_move(number, PICK))
    another = player.mulliganed and price_of_mulligan(board, player) != NONE
    if board.box.options.mulligan and not player.planned and (another or not player.mulliganed):
        menu.append(MULLIGAN)
    menu.append(DONE)
    return menu


def price_of_mulligan(board: Board, player: Player) -> i64:
    """The card in hand that could leave the game for a second one, or NONE."""
    for number in NOTHING if player.removed else player.hand:
        if board.box.cards[number].quirks & BUYS_MULLIGAN:
            return number
    return NONE


def _may_set_up(board: Board, player: Player, card: Card) -> bool:
    if is_ruled(board, CANNOT_SET_UP, player.seat, pile_ref(HAND, player.seat, card.number)):
        return False
    planned = player.planned
    if planned and planned.count(card.number) == player.hand.count(card.number):
        return False
    if card.marks & SHADOW:
        return True
    has_host = False
    for number in planned:
        other = board.box.printed[number]
        if other.marks & SHADOW:
            continue
        if card.marks & other.marks & LIMITED or (card.unique and other.card.title == card.title):
            return False
        if card.marks & SETUP and may_attach(board, Scope(player.seat, NONE, NONE), card, other):
            has_host = True
    return has_host if card.kind == ATTACHMENT else card.kind != EVENT


def plan_setup(board: Board, player: Player, move: i64, ctx: Context) -> None:
    if move == DONE:
        player.owes = False
        ctx.announce("ready", player.seat)
    elif move == MULLIGAN:
        if player.mulliganed:
            card = take(board, pile_ref(HAND, player.seat, price_of_mulligan(board, player)))
            put(board, card, REMOVED)
            ctx.announce("move", player.seat, card.number, HAND, REMOVED)
        player.mulliganed = True
        player.deck += player.hand
        player.hand = []
        ctx.announce("mulligan", player.seat)
        shuffle_deck(player, ctx)
        _draw_setup_hand(board, player, ctx)
    else:
        player.planned.append(subject_of(move))


def run_setup(board: Board, frame: Frame, ctx: Context) -> None:
    frame.stage += 1
    if frame.stage == 1:
        for player in board.players:
            if _cards_shape_setup(board):
                _draw_setup_hand(board, player, ctx)
            board.ask_at_once(player, ASK_SETUP)
    elif frame.stage == 2:
        ctx.reveal()
        for player in board.players:
            _turn_over(board, player, ctx)
    else:
        board.finish()
        remove_moribund(board, ctx)
        board.opportunities.clear()  # nothing triggers in setup
        for player in board.players:
            draw_cards(board, player, HAND_SIZE - len(player.hand), ctx)
        board.retract(DREW, NONE)


def _turn_over(board: Board, player: Player, ctx: Context) -> None:
    for number in player.planned:
        card = take(board, pile_ref(HAND, player.seat, number))
        if card.marks & SHADOW:
            player.shadows.append(number)
            ctx.confide("into-shadows", player.seat, number)
        else:
            ctx.announce("set-up", player.seat, number)
            enter_play(board, player.seat, card, HAND, None, ctx)
    player.planned = []
