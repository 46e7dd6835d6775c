"""Effects that move cards, or show hidden ones."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.rules.actions.entering import (
    CANNOT_PUT_INTO_PLAY,
    OUT_OF_SHADOWS,
    can_enter,
    enter_play,
    first_hosts,
    may_come_from_hand,
    note_from_hand,
    original_of,
)
from fourcrowns.games.thrones.rules.actions.leaving import (
    ENTERS_DEAD_PILE,
    can_leave,
    doom,
    make_moribund,
)
from fourcrowns.games.thrones.rules.actions.piles import (
    DECK_STREAMS,
    DISCARDED_FROM_HAND,
    KEEPS_HAND,
    bury_top,
    discard_more,
    hold,
    lift_top,
    note_discard,
    put,
    return_stalwart_discards,
    shuffle_deck,
    take,
    take_unseen,
)
from fourcrowns.games.thrones.rules.effects.base import (
    CardEffect,
    note_revealing,
    recipient,
    step_amount,
)
from fourcrowns.games.thrones.rules.model.ability import REPLACEMENT, Effect, Selector, Step
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import (
    NOTHING,
    PILED,
    Piece,
    card_of,
    holder_of,
    pile_ref,
    zone_of,
)
from fourcrowns.games.thrones.rules.model.frames import ENTRY_FRAME, Frame, Scope
from fourcrowns.games.thrones.rules.model.happening import Happening, Topic
from fourcrowns.games.thrones.rules.model.player import EVERYONE, Player
from fourcrowns.games.thrones.rules.model.vocabulary import (
    ATTACHMENT,
    COUNTS_CHANGED,
    DEAD,
    DEAD_UNKILLED,
    DECK,
    DECK_BOTTOM,
    DECK_SHUFFLED,
    DISCARD,
    HAND,
    HELD,
    LIFTED,
    NONE,
    PERMANENT,
    PLAY,
    PLOT,
    PLOT_DECK,
    REMOVED,
    SHADOW,
    SHADOWS,
    USED_PLOTS,
    is_hidden,
)
from fourcrowns.games.thrones.rules.queries.rulings import is_ruled, is_ruled_of
from fourcrowns.games.thrones.rules.queries.selectors import among, is_there, select

CARD_SHOWN: Final = Happening()
CANNOT_BE_RETURNED: Final = Topic()
CANNOT_BE_DISCARDED_BY: Final = Topic()


class Send(CardEffect):
    """Sends cards to one of their owner's piles, from play or from another pile."""

    def __init__(self, zone: i64, unsaveable: bool, secretly: bool) -> None:
        super().__init__()
        self.zone = zone
        self.unsaveable = unsaveable
        self.secretly = secretly

    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        if ref < PILED:
            kept = self.zone == HAND and is_ruled_of(board, CANNOT_BE_RETURNED, piece, scope.source)
            if self.zone == DISCARD:
                kept = is_ruled_of(board, CANNOT_BE_DISCARDED_BY, piece, scope.source)
            return can_leave(piece, self.zone) and not kept
        if piece.kind == PLOT and zone_of(ref) >= PLOT_DECK:
            return self.zone == REMOVED and zone_of(ref) == USED_PLOTS
        if self.zone == SHADOWS and not (piece.marks & SHADOW and may_enter(board, scope, ref)):
            return False
        if (
            self.zone == DISCARD
            and zone_of(ref) == HAND
            and is_ruled(board, KEEPS_HAND, holder_of(ref))
        ):
            return False
        return self.zone != DEAD and (zone_of(ref) != self.zone or self.zone == DECK)

    def act(self, board: Board, frame: Frame, step: Step, refs: list[i64], ctx: Context) -> None:
        slots = [ref for ref in refs if ref < PILED]
        milled = [i64(0)] * board.seats
        thinned: i64 = 0  # seats whose deck lost a card
        for ref in refs:
            if ref >= PILED and is_there(board, ref):
                if self.zone == SHADOWS:
                    note_entry(board, frame, ref)
                if self.secretly or _moves_unseen(board, ref, self.zone):
                    move_secretly(board, frame.them, ref, self.zone, ctx)
                    frame.follow(ref, NONE)
                    continue
                if zone_of(ref) == DECK and self.zone == HAND:
                    note_revealing(board, frame)
                holder = board.players[holder_of(ref)]
                dealt = step.count is None and self.zone != DECK and _is_dealt_top(holder, ref)
                frame.follow(ref, move_card(board, ref, self.zone, ctx))
                if dealt:
                    ctx.cite_card(DECK_STREAMS[holder.seat], card_of(ref), len(holder.deck))
                if zone_of(ref) in (DECK, LIFTED) and self.zone == DISCARD and not step.is_cost:
                    thinned |= 1 << holder.seat
                if zone_of(ref) == DECK and self.zone == DISCARD:
                    milled[holder.seat] += 1
        for player in board.players:
            if thinned >> player.seat & 1:
                milled[player.seat] += discard_more(board, player, ctx)
            return_stalwart_discards(board, player, milled[player.seat], ctx)
        send_from_play(board, frame, slots, self.zone, self.unsaveable or step.is_cost, ctx)


def _is_from_hand(board: Board, scope: Scope, ref: i64) -> bool:
    """Whether the card is in hand, or this ability is replacing its discard from there."""
    ability = board.box.abilities[scope.ability]
    replaces = ability.kind == REPLACEMENT and DISCARDED_FROM_HAND in ability.happenings
    return zone_of(ref) == HAND or (replaces and ref == scope.that and scope.that_amount > 0)


def may_enter(board: Board, scope: Scope, ref: i64) -> bool:
    return may_come_from_hand(board, holder_of(ref)) or not _is_from_hand(board, scope, ref)


def note_entry(board: Board, scope: Scope, ref: i64) -> None:
    if _is_from_hand(board, scope, ref):
        note_from_hand(board, holder_of(ref))


def send_from_play(
    board: Board, frame: Frame, slots: list[i64], zone: i64, unsaveable: bool, ctx: Context
) -> None:
    ability = board.box.abilities[frame.ability]
    redirected = ability.kind == REPLACEMENT and slots == [frame.that]  # its saves have passed
    if not (unsaveable or redirected):
        first = board.left_of(frame.seat) if ability.triggered else board.first
        doom(board, slots, zone, first, ability.relentless)
        return
    for slot in slots:
        if board.piece(slot).fate == PLAY:
            make_moribund(board, board.piece(slot), zone, ctx)


def _moves_unseen(board: Board, ref: i64, zone: i64) -> bool:
    """Whether a lifted card moves unseen: into a deck, or into a hand unless everyone saw it."""
    if zone_of(ref) != LIFTED or zone not in (HAND, DECK):
        return False
    return zone == DECK or board.players[holder_of(ref)].lifted_seen != EVERYONE


def move_secretly(board: Board, mover: i64, ref: i64, zone: i64, ctx: Context) -> None:
    """From a hidden pile to its owner's hand, deck or Shadows, seen by the mover alone."""
    player, origin = board.players[holder_of(ref)], zone_of(ref)
    if origin == LIFTED:
        player.lifted_seen = 1 << mover
    elif origin == DECK:  # where it lay would give it away
        player.seen = [i64(0)] * len(player.deck)
        player.undisturbed = 0
    card = take_unseen(board, ref, 0) if origin == HAND else take(board, ref)
    player.pile(zone).append(card.number)
    if zone == DECK:
        player.seen.append(1 << mover)
    ctx.confide("move-secretly", mover, card.number, origin, zone)
    ctx.reveal()
    board.moved(player.seat, NONE, origin, zone)


def _is_dealt_top(player: Player, ref: i64) -> bool:
    """It is the top card of a deck, and lies where the last shuffle put it."""
    on_top = zone_of(ref) == DECK and player.deck[-1] == card_of(ref)
    return on_top and player.undisturbed == len(player.deck)


def move_card(board: Board, ref: i64, zone: i64, ctx: Context) -> i64:
    """Move a card between piles, and give its new ref, or NONE if it went face down."""
    origin, holder = zone_of(ref), holder_of(ref)
    if zone == DECK and origin in (HAND, DECK):
        knowers = _seats_that_know(board, ref)
        card = take_unseen(board, ref, 0) if origin == HAND else take(board, ref)
        put(board, card, DECK)
        board.players[holder].seen[-1] = knowers
        ctx.announce("move-unseen", holder, origin, DECK)
        board.moved(holder, NONE, origin, DECK)
        return NONE
    card = take(board, ref)
    new = put(board, card, zone)
    ctx.announce("move", card.owner, card.number, origin, zone)
    if is_hidden(origin):
        ctx.reveal()
        if zone == DISCARD:
            note_discard(board, holder, new, origin)
            return new
        if not _was_shown(board, ref):
            board.happen(CARD_SHOWN, holder, new)
    if zone == DEAD and board.box.version > 1:
        board.happen(ENTERS_DEAD_PILE, card.owner, new)
    board.moved(holder, new, origin, zone)
    return new


def note_shown(board: Board, ref: i64) -> None:
    """One card is revealed where it lies. Version 1 noticed only those that then moved."""
    if board.box.version > 1:
        board.happen(CARD_SHOWN, holder_of(ref), ref)


def _was_shown(board: Board, ref: i64) -> bool:
    if board.box.version > 1:
        for each in board.opportunities:
            if each.happening is CARD_SHOWN and each.ref == ref:
                return True
    return False


def _seats_that_know(board: Board, ref: i64) -> i64:
    player = board.players[holder_of(ref)]
    if zone_of(ref) == HAND:
        return 1 << player.seat
    return player.seen[len(player.deck) - 1 - player.deck[::-1].index(card_of(ref))]


class ToDeadPile(CardEffect):
    """Puts cards in the dead pile without killing them."""

    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        if ref < PILED:
            return can_leave(piece, DEAD_UNKILLED)
        return zone_of(ref) != DEAD and piece.kind != PLOT

    def act(self, board: Board, frame: Frame, step: Step, refs: list[i64], ctx: Context) -> None:
        for ref in refs:
            if ref >= PILED and is_there(board, ref):
                frame.follow(ref, move_card(board, ref, DEAD, ctx))
        slots = [ref for ref in refs if ref < PILED]
        send_from_play(board, frame, slots, DEAD_UNKILLED, step.is_cost, ctx)


class IntoDeck(CardEffect):
    """Shuffles cards into the deck, or puts them at its bottom. Version 1 of the rules could do
    this only to cards in a pile."""

    def __init__(self, zone: i64) -> None:
        super().__init__()
        self.zone = zone

    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        if ref >= PILED:
            return piece.kind != PLOT
        return board.box.version > 1 and can_leave(piece, self.zone)

    def act(self, board: Board, frame: Frame, step: Step, refs: list[i64], ctx: Context) -> None:
        owners: i64 = 0
        for ref in refs:
            if ref >= PILED and is_there(board, ref):
                owner = board.players[board.piece(ref).card.owner]
                owners |= 1 << owner.seat
                if zone_of(ref) == LIFTED:
                    move_secretly(board, frame.them, ref, DECK, ctx)
                else:
                    move_card(board, ref, DECK, ctx)
                if self.zone == DECK_BOTTOM:
                    bury_top(owner)
                    ctx.announce("bottom", owner.seat)
                if self.zone != DECK_BOTTOM or (board.box.version > 1 and frame.groups):
                    frame.follow(ref, NONE)
        for player in board.players:
            if owners >> player.seat & 1 and self.zone == DECK_SHUFFLED:
                shuffle_deck(player, ctx)
                ctx.announce("shuffle", player.seat)
        slots = [ref for ref in refs if ref < PILED]
        send_from_play(board, frame, slots, self.zone, step.is_cost, ctx)


class PutIntoPlay(CardEffect):
    def __init__(self, kneeling: bool, hosts: Selector | None) -> None:
        super().__init__()
        self.kneeling = kneeling
        self.only_on = hosts

    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        if ref < PILED or not piece.kind & PERMANENT:
            return False
        seat = self.controller(board, scope, step, ref)
        if is_ruled(board, CANNOT_PUT_INTO_PLAY, holder_of(ref), ref) or not may_enter(
            board, scope, ref
        ):
            return False
        if self.only_on is not None and not (
            piece.kind == ATTACHMENT and self.hosts(board, scope, seat, piece)
        ):
            return False
        return can_enter(board, seat, piece.card, zone_of(ref) == DEAD and holder_of(ref) == seat)

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        seat = self.controller(board, frame, step, ref)
        hosts = self.hosts(board, frame, seat, board.piece(ref))
        note_entry(board, frame, ref)
        card = take(board, ref)
        ctx.announce("put-into-play", seat, card.number, zone_of(ref))
        how = OUT_OF_SHADOWS if zone_of(ref) == SHADOWS else None
        duplicate = original_of(board, seat, card, False) >= 0  # and so no longer that card
        new = enter_play(board, seat, card, zone_of(ref), how, ctx)
        frame.follow(ref, NONE if duplicate else new)
        if self.kneeling and not duplicate and new < PILED:
            board.piece(new).kneeling = True
        if hosts and board.stack[-1].kind == ENTRY_FRAME:
            board.stack[-1].pool = hosts

    def hosts(self, board: Board, scope: Scope, seat: i64, piece: Piece) -> list[i64]:
        """Those that the step allows, with the card's new controller as "them"."""
        wanted, them = self.only_on, scope.them
        if wanted is None:
            return NOTHING
        scope.them = seat
        slots = among(board, scope, wanted, first_hosts(board, seat, piece.card))
        scope.them = them
        return slots

    def controller(self, board: Board, scope: Scope, step: Step, ref: i64) -> i64:
        """A card that lay in another player's discard pile goes to its owner."""
        owner = board.piece(ref).card.owner
        scope.it = ref
        named = board.box.version > 1 and (step.names_recipient or zone_of(ref) == SHADOWS)
        return recipient(board, scope, step) if owner == holder_of(ref) or named else owner


class Divert(CardEffect):
    """A moribund card goes somewhere else."""

    def __init__(self, zone: i64) -> None:
        super().__init__()
        self.zone = zone

    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        fits = self.zone != SHADOWS or piece.marks & SHADOW != 0
        return fits and piece.fate not in (PLAY, self.zone)

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        piece = board.piece(ref)
        piece.fate = self.zone
        board.retract(ENTERS_DEAD_PILE, ref)
        if piece.fate == DEAD:
            board.happen(ENTERS_DEAD_PILE, piece.card.owner, ref)
        ctx.announce("divert", piece.card.owner, piece.card.number, piece.slot, self.zone)


class LookAtDeck(Effect):
    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        return len(board.players[recipient(board, scope, step)].deck) > 0

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        player = board.players[recipient(board, frame, step)]
        look_at_top(player, frame.them, step_amount(board, frame, step), ctx)


def look_at_top(player: Player, viewer: i64, count: i64, ctx: Context) -> None:
    size: i64 = len(player.deck)
    for depth in range(min(count, size)):
        index = size - 1 - depth
        player.seen[index] |= 1 << viewer
        ctx.confide("look", viewer, player.deck[index], player.seat)
        if index < player.undisturbed:
            ctx.cite_card(DECK_STREAMS[player.seat], player.deck[index], index)
    ctx.reveal()


class RevealHand(Effect):
    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        return len(board.players[scope.them].hand) > 0

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        player = board.players[frame.them]
        player.shown = [ref for ref in player.shown if zone_of(ref) != HAND]
        for card in sorted(player.hand):
            player.shown.append(pile_ref(HAND, player.seat, card))
            ctx.announce("show", player.seat, card)
        ctx.reveal()


class LookAtHand(Effect):
    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        return len(board.players[recipient(board, scope, step)].hand) > 0

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        seats = step.to.seats(board, frame)
        for player in board.players:
            if seats >> player.seat & 1 and player.seat != frame.them:
                player.glimpsed = [each for each in player.glimpsed if each & 3 != frame.them]
                for card in sorted(player.hand):
                    player.glimpsed.append(pile_ref(HAND, player.seat, card) * 4 + frame.them)
                    ctx.confide("look-at-hand", frame.them, card, player.seat)
        ctx.reveal()


class LiftTop(LookAtDeck):
    def __init__(self, openly: bool) -> None:
        super().__init__()
        self.openly = openly

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        player = board.players[recipient(board, frame, step)]
        viewers = EVERYONE if self.openly else 1 << frame.them
        lift_top(player, step_amount(board, frame, step), viewers, frame.them, ctx)
        board.changed(COUNTS_CHANGED)
        if self.openly:
            note_revealing(board, frame)
            for card in player.lifted:
                note_shown(board, pile_ref(LIFTED, player.seat, card))


class SetAside(CardEffect):
    """A card that was searched for is lifted, so that it outlasts the shuffle."""

    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        return zone_of(ref) in (DECK, DISCARD, HAND)

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        board.players[holder_of(ref)].lifted_seen = 1 << frame.them
        move_secretly(board, frame.them, ref, LIFTED, ctx)
        if zone_of(ref) == HAND:  # beneath the others, so that `top` can leave it out
            lifted = board.players[holder_of(ref)].lifted
            lifted.insert(0, lifted.pop())


class Shuffle(Effect):
    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        shuffle_deck(board.players[frame.them], ctx)
        ctx.announce("shuffle", frame.them)


class PlaceOn(CardEffect):
    """Lays a card face up on a piece. The card comes from a pile, or is leaving play."""

    def __init__(self, holder: Selector) -> None:
        super().__init__()
        self.holder = holder

    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        movable = piece.kind != PLOT if ref >= PILED else piece.fate not in (PLAY, HELD)
        return movable and len(select(board, scope, self.holder)) > 0

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        piece, holder = board.piece(ref), board.piece(select(board, frame, self.holder)[0])
        ctx.announce("place-on", holder.controller, piece.card.number, NONE, holder.card.number)
        ctx.reveal()
        if ref < PILED:
            piece.fate, piece.host = HELD, holder.slot
            board.retract(ENTERS_DEAD_PILE, ref)
        else:
            frame.follow(ref, hold(board, take(board, ref), holder))
