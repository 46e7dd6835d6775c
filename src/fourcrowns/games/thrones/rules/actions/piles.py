"""Moving cards between piles, and keeping track of who knows them."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.chance import Stream
from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.rules.actions.replacing import is_replaced
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import (
    PILED,
    Card,
    Piece,
    card_of,
    holder_of,
    pile_ref,
    zone_of,
)
from fourcrowns.games.thrones.rules.model.frames import GROUPED, decode_opportunity
from fourcrowns.games.thrones.rules.model.happening import Happening, Topic
from fourcrowns.games.thrones.rules.model.player import EVERYONE, Player
from fourcrowns.games.thrones.rules.model.vocabulary import (
    COUNTS_CHANGED,
    DEAD,
    DECK,
    DECK_BOTTOM,
    DISCARD,
    HAND,
    HELD,
    LIFTED,
    NONE,
    SHADOWS,
    STALWART,
    STARK,
    is_hidden,
)
from fourcrowns.games.thrones.rules.queries.rulings import is_ruled, ruled_number

DREW: Final = Happening()
DISCARDS_AT_RANDOM: Final = Happening()
EXTRA_DRAWS: Final = Topic()
KEEPS_HAND: Final = Topic()
NO_EXTRA_DRAWS: Final = Topic()
CANNOT_DRAW: Final = Topic()
DRAWS_FROM_BOTTOM: Final = Topic()
SHOWS_TOP: Final = Topic()
KEEPS_PILES: Final = Topic()
EXTRA_MILLED: Final = Topic()
MILLS_EMPTY_DECK: Final = Happening()
DISCARDED_FROM_HAND: Final = Happening()
DISCARDED_FROM_DECK: Final = Happening()


DECK_STREAMS: Final = [Stream(f"deck-{seat}", seat) for seat in range(4)]
DISCARD_STREAM: Final = Stream("discards", 4)
DRAW_CAP: Final = 3


def shuffle_deck(player: Player, ctx: Context) -> None:
    ctx.shuffle(DECK_STREAMS[player.seat], player.deck)
    player.seen = [i64(0)] * len(player.deck)
    player.undisturbed = len(player.deck)


def draw_cards(board: Board, player: Player, count: i64, ctx: Context) -> None:
    count = min(count, drawable(board, player))
    if count > 0:
        board.happen(DREW, player.seat, NONE, count)
    for _ in range(count):
        show_top(board, player, ctx)
        index = next_draw_index(board, player)
        if index == 0 and len(player.deck) > 1:
            player.undisturbed = 0
        card = player.deck.pop(index)
        player.hand.append(card)
        if player.seen.pop(index) == EVERYONE:
            player.shown.append(pile_ref(HAND, player.seat, card))
        ctx.confide("draw", player.seat, card)
        _cite_top(player, card, ctx)
    board.changed(COUNTS_CHANGED)


def drawable(board: Board, player: Player) -> i64:
    return 0 if is_ruled(board, CANNOT_DRAW, player.seat) else len(player.deck)


def next_draw_index(board: Board, player: Player) -> i64:
    """The index in the deck of the card that the player draws next."""
    return 0 if is_ruled(board, DRAWS_FROM_BOTTOM, player.seat) else len(player.deck) - 1


def show_top(board: Board, player: Player, ctx: Context) -> None:
    """Reveal the top card of the deck, if the player must keep it face up."""
    if is_ruled(board, SHOWS_TOP, player.seat) and player.deck and player.seen[-1] != EVERYONE:
        player.seen[-1] = EVERYONE
        ctx.announce("reveal", player.seat, player.deck[-1])
        ctx.reveal()


def is_sealed(board: Board, ref: i64) -> bool:
    """It lies in a discard or dead pile that no card may leave."""
    return zone_of(ref) in (DISCARD, DEAD) and is_ruled(board, KEEPS_PILES, holder_of(ref))


def discard_more(board: Board, player: Player, ctx: Context) -> i64:
    """After an effect has discarded from the deck, discard the further cards that rulings demand.
    Gives how many."""
    count = min(ruled_number(board, EXTRA_MILLED, player.seat, 0), i64(len(player.deck)))
    for _ in range(count):
        discard_top(board, player, ctx)
    return count


def _cite_top(player: Player, card: i64, ctx: Context) -> None:
    """The last event shows the card that has just come off the deck."""
    beneath: i64 = len(player.deck)
    if beneath < player.undisturbed:
        player.undisturbed = beneath
        ctx.cite_card(DECK_STREAMS[player.seat], card, beneath)
    ctx.reveal()


def extra_draws_left(board: Board, player: Player) -> i64:
    if is_ruled(board, NO_EXTRA_DRAWS, player.seat):
        return 0
    cap = ruled_number(board, EXTRA_DRAWS, player.seat, DRAW_CAP)
    return max(min(cap - player.extra_draws, drawable(board, player)), 0)


def take(board: Board, ref: i64) -> Card:
    """Lift the topmost copy out of its pile, in everyone's sight."""
    player, zone, card = board.players[holder_of(ref)], zone_of(ref), card_of(ref)
    pile = player.pile(zone)
    index: i64 = len(pile) - 1
    while pile[index] != card:
        index -= 1
    pile.pop(index)
    if zone == DECK:
        player.seen.pop(index)
        player.undisturbed = min(player.undisturbed, index)
    elif zone == HELD:
        player.holders.pop(index)
    elif player.shown and ref in player.shown:
        player.shown.remove(ref)
    if player.glimpsed:
        for viewer in range(board.seats):
            if ref * 4 + viewer in player.glimpsed:
                player.glimpsed.remove(ref * 4 + viewer)
    if board.history:
        rewrite_history(board, ref, NONE)
    if board.answered and board.box.version > 1:
        _forget_answers(board, ref)
    board.changed(COUNTS_CHANGED)
    return board.box.cards[card]


def _forget_answers(board: Board, ref: i64) -> None:
    """The copy that leaves a pile is taken to be one that has used its responses."""
    keys: list[i64] = []
    for key in board.answered:
        if key % GROUPED == ref and key not in keys:
            keys.append(key)
    for key in keys:
        board.answered.remove(key)


def rewrite_history(board: Board, old: i64, new: i64) -> None:
    """Make the history follow a card that has moved. Of copies in a pile, it follows the one that
    came last."""
    rewritten: list[Happening] = []
    for index in range(i64(len(board.history)) - 1, -1, -1):
        happened = board.history[index]
        if happened.ref == old and (old < PILED or happened.happening not in rewritten):
            rewritten.append(happened.happening)
            board.history[index] = decode_opportunity(board.box, happened.encode(board.box))
            board.history[index].ref = new


def take_unseen(board: Board, ref: i64, mark: i64) -> Card:
    """Take a card from hand, face down. It could be any card with the mark, so the other seats
    forget all of those that they knew."""
    player = board.players[holder_of(ref)]
    player.shown = [
        known
        for known in player.shown
        if zone_of(known) != HAND or board.piece(known).marks & mark != mark
    ]
    player.glimpsed = [
        each for each in player.glimpsed if board.piece(each >> 2).marks & mark != mark
    ]
    return take(board, ref)


def put(board: Board, card: Card, zone: i64) -> i64:
    """Put the card on top of its owner's pile, in everyone's sight, and give its new ref."""
    player = board.players[card.owner]
    if zone >= DECK_BOTTOM:
        put(board, card, DECK)
        bury_top(player)
        return NONE
    ref = pile_ref(zone, card.owner, card.number)
    player.pile(zone).append(card.number)
    if zone == DECK:
        player.seen.append(EVERYONE)
    elif is_hidden(zone):
        player.shown.append(ref)
    board.changed(COUNTS_CHANGED)
    return ref


def hold(board: Board, card: Card, holder: Piece) -> i64:
    player = board.players[holder.controller]
    player.held.append(card.number)
    player.holders.append(holder.slot)
    board.changed(COUNTS_CHANGED)
    return pile_ref(HELD, player.seat, card.number)


def bury_top(player: Player) -> None:
    player.deck.insert(0, player.deck.pop())
    player.seen.insert(0, player.seen.pop())
    player.undisturbed = 0


def lift_top(player: Player, count: i64, viewers: i64, viewer: i64, ctx: Context) -> None:
    """Lift cards off the deck. They lie apart, seen by `viewers`, until they are moved or put
    back."""
    put_back_lifted(player)
    player.lifted_seen = viewers
    for _ in range(min(count, i64(len(player.deck)))):
        card = player.deck.pop()
        player.seen.pop()
        player.lifted.insert(0, card)
        if viewers == EVERYONE:
            ctx.announce("reveal", player.seat, card)
        else:
            ctx.confide("look", viewer, card, player.seat)
        _cite_top(player, card, ctx)


def put_back_lifted(player: Player) -> None:
    for card in player.lifted:
        player.deck.append(card)
        player.seen.append(player.lifted_seen)
    player.lifted.clear()
    player.lifted_seen = 0


def note_discard(board: Board, seat: i64, ref: i64, origin: i64) -> None:
    """Note a discard from a hidden pile. The card is already in the discard pile, where a
    replacement can find it."""
    if origin == SHADOWS and board.box.version > 1:
        board.moved(seat, ref, origin, DISCARD)
        return
    happening = DISCARDED_FROM_DECK if origin in (DECK, LIFTED) else DISCARDED_FROM_HAND
    from_hand = i64(happening is DISCARDED_FROM_HAND)  # for a replacement that answers both
    if not is_replaced(board, happening, seat, ref, from_hand):
        board.happen(happening, seat, ref)
        board.moved(seat, ref, origin, DISCARD)


def show(board: Board, ref: i64) -> None:
    """Let everyone know of one copy in a hand or in Shadows."""
    player = board.players[holder_of(ref)]
    if ref not in player.shown:
        player.shown.append(ref)


def discardable(board: Board, player: Player) -> i64:
    """How many cards could be discarded from the hand."""
    return 0 if is_ruled(board, KEEPS_HAND, player.seat) else len(player.hand)


def discard_at_random(
    board: Board, player: Player, keeper: Player, count: i64, ctx: Context
) -> None:
    count = min(count, discardable(board, player))
    if count > 0 and not is_replaced(board, DISCARDS_AT_RANDOM, player.seat, NONE, count):
        board.happen(DISCARDS_AT_RANDOM, player.seat, NONE, count)
        for _ in range(count):
            rolled = ctx.roll(DISCARD_STREAM, len(player.hand))
            card = take(board, pile_ref(HAND, player.seat, player.hand[rolled]))
            keeper.discard.append(card.number)
            ctx.announce("random-discard", player.seat, card.number, keeper.seat)
            ctx.cite_roll(DISCARD_STREAM, rolled)
            note_discard(board, player.seat, pile_ref(DISCARD, keeper.seat, card.number), HAND)


def discard_top(board: Board, player: Player, ctx: Context) -> None:
    card = board.box.cards[player.deck.pop()]
    player.seen.pop()
    ctx.announce("mill", player.seat, card.number)
    _cite_top(player, card.number, ctx)
    note_discard(board, player.seat, put(board, card, DISCARD), DECK)


def return_stalwart_discards(board: Board, player: Player, count: i64, ctx: Context) -> None:
    """Those among the cards that were just discarded from the deck go back on top."""
    if board.box.options.stalwart_from_deck and may_use_keyword(board, player.seat, STARK):
        for card in player.discard[len(player.discard) - count :]:
            if board.box.cards[card].marks & STALWART:
                put(board, take(board, pile_ref(DISCARD, player.seat, card)), DECK)
                ctx.announce("stalwart", player.seat, card)


def may_use_keyword(board: Board, seat: i64, house: i64) -> bool:
    """Ambush, Infamy and Stalwart may each be kept for one House."""
    return not board.box.options.house_keywords or board.players[seat].decklist.house == house
