"""Moving cards between piles, and keeping track of who knows them."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.chance import Stream
from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.rules.cards import Card, card_of, holder_of, pile_ref, zone_of
from fourcrowns.games.thrones.rules.player import EVERYONE, Player
from fourcrowns.games.thrones.rules.table import Table
from fourcrowns.games.thrones.rules.terms import (
    COUNTS_CHANGED,
    DECK,
    DISCARD,
    DISCARDED_FROM_DECK,
    DISCARDED_FROM_HAND,
    HAND,
    STALWART,
    STARK,
    is_hidden,
)

DECK_STREAMS: Final = [Stream(f"deck-{seat}", seat) for seat in range(4)]
DISCARD_STREAM: Final = Stream("discards", 4)
DRAW_CAP: Final = 3


def shuffle_deck(player: Player, ctx: Context) -> None:
    ctx.shuffle(DECK_STREAMS[player.seat], player.deck)
    player.seen = [i64(0)] * len(player.deck)
    player.undisturbed = len(player.deck)


def draw_cards(table: Table, player: Player, count: i64, ctx: Context) -> None:
    for _ in range(min(count, i64(len(player.deck)))):
        card = player.deck.pop()
        player.hand.append(card)
        if player.seen.pop() == EVERYONE:
            player.shown.append(pile_ref(HAND, player.seat, card))
        ctx.confide("draw", player.seat, card)
        _cite_top(player, card, ctx)
    table.changed(COUNTS_CHANGED)


def _cite_top(player: Player, card: i64, ctx: Context) -> None:
    """The last event shows the card that has just come off the deck."""
    beneath: i64 = len(player.deck)
    if beneath < player.undisturbed:
        player.undisturbed = beneath
        ctx.cite_card(DECK_STREAMS[player.seat], card, beneath)
    ctx.reveal()


def extra_draws_left(player: Player) -> i64:
    return min(DRAW_CAP - player.extra_draws, i64(len(player.deck)))


def take(table: Table, ref: i64) -> Card:
    """Lift the topmost copy out of its pile, in everyone's sight."""
    player, zone, card = table.players[holder_of(ref)], zone_of(ref), card_of(ref)
    pile = player.pile(zone)
    index: i64 = len(pile) - 1
    while pile[index] != card:
        index -= 1
    pile.pop(index)
    if zone == DECK:
        player.seen.pop(index)
        player.undisturbed = min(player.undisturbed, index)
    elif player.shown and ref in player.shown:
        player.shown.remove(ref)
    table.changed(COUNTS_CHANGED)
    return table.box.cards[card]


def take_unseen(table: Table, ref: i64, mark: i64) -> Card:
    """From hand, face down: others lose track of every card with the mark, as it may be this."""
    player = table.players[holder_of(ref)]
    player.shown = [
        known
        for known in player.shown
        if zone_of(known) != HAND or table.piece(known).marks & mark != mark
    ]
    return take(table, ref)


def put(table: Table, card: Card, zone: i64) -> i64:
    """Into its owner's pile, or on top of the deck, in everyone's sight. Gives its new ref."""
    player = table.players[card.owner]
    ref = pile_ref(zone, card.owner, card.number)
    player.pile(zone).append(card.number)
    if zone == DECK:
        player.seen.append(EVERYONE)
    elif is_hidden(zone):
        player.shown.append(ref)
    table.changed(COUNTS_CHANGED)
    return ref


def show(table: Table, ref: i64) -> None:
    """Let everyone know of one copy in a hand or in Shadows."""
    player = table.players[holder_of(ref)]
    if ref not in player.shown:
        player.shown.append(ref)


def discard_at_random(table: Table, player: Player, keeper: Player, ctx: Context) -> None:
    rolled = ctx.roll(DISCARD_STREAM, len(player.hand))
    card = take(table, pile_ref(HAND, player.seat, player.hand[rolled]))
    keeper.discard.append(card.number)
    ctx.announce("random-discard", player.seat, card.number, keeper.seat)
    ctx.cite_roll(DISCARD_STREAM, rolled)
    table.happen(DISCARDED_FROM_HAND, player.seat, pile_ref(DISCARD, keeper.seat, card.number))


def discard_top(table: Table, player: Player, ctx: Context) -> None:
    card = table.box.cards[player.deck.pop()]
    player.seen.pop()
    ctx.announce("mill", player.seat, card.number)
    _cite_top(player, card.number, ctx)
    table.happen(DISCARDED_FROM_DECK, player.seat, put(table, card, DISCARD))


def return_stalwart_discards(table: Table, player: Player, count: i64, ctx: Context) -> None:
    """Those among the cards that were just discarded from the deck go back on top."""
    if table.box.readings.stalwart_from_deck and may_use_keyword(table, player.seat, STARK):
        for card in player.discard[len(player.discard) - count :]:
            if table.box.cards[card].marks & STALWART:
                put(table, take(table, pile_ref(DISCARD, player.seat, card)), DECK)
                ctx.announce("stalwart", player.seat, card)


def may_use_keyword(table: Table, seat: i64, house: i64) -> bool:
    """Ambush, Infamy and Stalwart may each be kept for one House."""
    return not table.box.readings.house_keywords or table.players[seat].decklist.house == house
