"""Bringing cards out of Shadows, one a player as each phase begins."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.games.thrones.rules.abilities.eligibility import is_worth_starting
from fourcrowns.games.thrones.rules.abilities.offers import (
    CANNOT_TRIGGER,
    can_pay_for_event,
    may_play_event,
    pay_for_event,
)
from fourcrowns.games.thrones.rules.actions.entering import (
    BLOCKED,
    CANNOT_PLAY,
    OUT_OF_SHADOWS,
    can_enter,
    enter_play,
    original_of,
    play_event,
)
from fourcrowns.games.thrones.rules.actions.gold import spend_gold
from fourcrowns.games.thrones.rules.actions.marshalling import penalty_for
from fourcrowns.games.thrones.rules.actions.piles import put, take
from fourcrowns.games.thrones.rules.effects.base import CardEffect
from fourcrowns.games.thrones.rules.model.ability import Step, all_hold
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import Card, Piece, holder_of, pile_ref, zone_of
from fourcrowns.games.thrones.rules.model.frames import SHADOWS_FRAME, Frame, Scope
from fourcrowns.games.thrones.rules.model.happening import Topic
from fourcrowns.games.thrones.rules.model.moves import (
    ASK_SHADOWS,
    CARD_MOVES,
    PASS,
    PICK,
    add_once,
    card_move,
    subject_of,
)
from fourcrowns.games.thrones.rules.model.player import Player
from fourcrowns.games.thrones.rules.model.vocabulary import DISCARD, EVENT, NONE, SHADOW, SHADOWS
from fourcrowns.games.thrones.rules.queries.measures import CardMeasure
from fourcrowns.games.thrones.rules.queries.rulings import (
    is_ruled,
    ruled_number,
    ruled_price,
)
from fourcrowns.games.thrones.rules.queries.selectors import select
from fourcrowns.games.thrones.rules.queries.totals import spendable_gold

PRICE_TO_EMERGE: Final = Topic()
USUAL_PRICE_TO_EMERGE: Final = Topic()

# The ways out of Shadows.
AS_USUAL: Final = 0
BY_ABILITY: Final = 1
FOR_FREE: Final = 2


def price_to_emerge(board: Board, card: Card, holder: i64 = NOBODY, way: i64 = AS_USUAL) -> i64:
    """The gold that it takes to bring the card out of `holder`'s Shadows, by default its owner's. A
    card that comes out for free still pays what other cards add."""
    seat = card.owner if holder == NOBODY else holder
    guided = not card.marks & SHADOW  # and so put into play, which brings no penalty
    price = 0 if way == FOR_FREE else card.cost + (0 if guided else penalty_for(board, seat, card))
    ref = pile_ref(SHADOWS, seat, card.number)
    price = ruled_price(board, PRICE_TO_EMERGE, seat, price, ref)
    return (
        ruled_number(board, USUAL_PRICE_TO_EMERGE, seat, price, ref) if way == AS_USUAL else price
    )


def shadows_menu(board: Board, player: Player) -> list[i64]:
    menu: list[i64] = []
    for number in player.shadows:
        card = board.box.cards[number]
        if _may_emerge(board, player, card):
            add_once(menu, card_move(number, PICK))
    menu.append(PASS)
    return menu


def _may_emerge(
    board: Board, player: Player, card: Card, by_itself: bool = False, way: i64 = AS_USUAL
) -> bool:
    """An event must also meet every rule that it would if played from hand."""
    spare = spendable_gold(board, player.seat) - price_to_emerge(board, card, player.seat, way)
    if card.kind != EVENT:
        return spare >= 0 and original_of(board, player.seat, card, False) != BLOCKED
    ref = pile_ref(SHADOWS, player.seat, card.number)
    if is_ruled(board, CANNOT_TRIGGER, player.seat, ref) or is_ruled(
        board, CANNOT_PLAY, player.seat, ref
    ):
        return False
    if spare < player.event_toll or not may_play_event(board, player, card):
        return False
    if not can_pay_for_event(board, player.seat):
        return False
    if by_itself:
        return True
    for ability in card.passives:
        if not ability.triggered:
            continue
        scope = Scope(player.seat, ref, ability.number)
        scope.reserved = price_to_emerge(board, card, player.seat) + player.event_toll
        if all_hold(board, scope, ability.conditions) and is_worth_starting(board, scope, ability):
            return True
    return False


def open_shadows(board: Board) -> None:
    for player in board.players:
        if player.shadows:
            board.push(SHADOWS_FRAME, board.first)
            return


def run_shadows(board: Board, frame: Frame, ctx: Context) -> None:
    """Give each player a chance to bring a card out. `count` players have had theirs."""
    move = frame.answer
    frame.answer = NONE
    if move >= CARD_MOVES:
        _emerge(board, board.in_turn_order(frame.count - 1), board.box.cards[subject_of(move)], ctx)
    elif frame.count == board.seats:
        board.finish()
    else:
        player = board.players[board.in_turn_order(frame.count)]
        frame.count += 1
        if player.shadows:
            if player.seat != board.mover:
                ctx.reveal()
            menu = shadows_menu(board, player)
            if len(menu) > 1 or player.decklist.always_asked:
                board.ask(player.seat, ASK_SHADOWS, menu)


def _emerge(board: Board, seat: i64, card: Card, ctx: Context, way: i64 = AS_USUAL) -> i64:
    """Bring the card out of Shadows, and give its new ref."""
    board.begin_action(board.left_of(seat))
    price = price_to_emerge(board, card, seat, way)
    spend_gold(board, seat, price, ctx)
    take(board, pile_ref(SHADOWS, seat, card.number))
    ctx.announce("out-of-shadows", seat, card.number, price)
    if card.kind == EVENT:
        ref = play_event(board, seat, card, OUT_OF_SHADOWS, ctx)
        pay_for_event(board, seat)
        return ref
    if can_enter(board, seat, card, False):
        return enter_play(board, seat, card, SHADOWS, OUT_OF_SHADOWS, ctx)
    ctx.announce("move", seat, card.number, SHADOWS, DISCARD)  # an attachment with no host
    return put(board, card, DISCARD)


class BringOut(CardEffect):
    """Brings cards out of Shadows outside the usual window, for the usual price unless it is
    free."""

    def __init__(self, free: bool) -> None:
        super().__init__()
        self.way: i64 = FOR_FREE if free else BY_ABILITY

    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        player = board.players[holder_of(ref)]
        return zone_of(ref) == SHADOWS and _may_emerge(
            board, player, piece.card, ref == scope.source, self.way
        )

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        frame.follow(ref, _emerge(board, holder_of(ref), board.piece(ref).card, ctx, self.way))


class ShadowsPrice(CardMeasure):
    def value(self, board: Board, scope: Scope) -> i64:
        total: i64 = 0
        for ref in select(board, scope, self.cards):
            if zone_of(ref) == SHADOWS:
                total += price_to_emerge(board, board.piece(ref).card, holder_of(ref), BY_ABILITY)
        return total
