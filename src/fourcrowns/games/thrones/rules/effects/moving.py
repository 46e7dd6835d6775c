"""Effects that move cards, or show hidden ones."""

from mypy_extensions import i64

from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.rules.cards import PILED, Piece, card_of, holder_of, pile_ref, zone_of
from fourcrowns.games.thrones.rules.effects.base import (
    CardEffect,
    Effect,
    note_revealing,
    recipient,
    step_amount,
)
from fourcrowns.games.thrones.rules.entering import can_enter, enter_play, hosts_for, original_of
from fourcrowns.games.thrones.rules.frames import ENTRY_FRAME, Frame, Scope
from fourcrowns.games.thrones.rules.language import Step
from fourcrowns.games.thrones.rules.leaving import can_leave, doom, make_moribund
from fourcrowns.games.thrones.rules.piles import (
    DECK_STREAMS,
    put,
    return_stalwart_discards,
    shuffle_deck,
    take,
    take_unseen,
)
from fourcrowns.games.thrones.rules.player import Player
from fourcrowns.games.thrones.rules.queries import is_there
from fourcrowns.games.thrones.rules.table import Table
from fourcrowns.games.thrones.rules.terms import (
    ATTACHMENT,
    CARD_SHOWN,
    DEAD,
    DECK,
    DISCARD,
    DISCARDED_FROM_DECK,
    DISCARDED_FROM_HAND,
    ENTERS_DEAD_PILE,
    HAND,
    NONE,
    OUT_OF_SHADOWS,
    PERMANENT,
    PLAY,
    SHADOW,
    SHADOWS,
    is_hidden,
)


class Send(CardEffect):
    """To one of its owner's piles, from play or from another pile."""

    def __init__(self, name: str, phrase: str, worth: i64, zone: i64) -> None:
        super().__init__(name, phrase, worth)
        self.zone = zone

    def affects(self, table: Table, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        if ref < PILED:
            return can_leave(piece, self.zone)
        if self.zone == SHADOWS and not piece.marks & SHADOW:
            return False
        return self.zone != DEAD and (zone_of(ref) != self.zone or self.zone == DECK)

    def act(self, table: Table, frame: Frame, step: Step, refs: list[i64], ctx: Context) -> None:
        slots = [ref for ref in refs if ref < PILED]
        milled = [i64(0)] * table.seats
        for ref in refs:
            if ref >= PILED and is_there(table, ref):
                if zone_of(ref) == DECK and self.zone == HAND:
                    note_revealing(table, frame)
                holder = table.players[holder_of(ref)]
                dealt = step.count is None and self.zone != DECK and _is_dealt_top(holder, ref)
                frame.follow(ref, move_card(table, ref, self.zone, ctx))
                if dealt:
                    ctx.cite_card(DECK_STREAMS[holder.seat], card_of(ref), len(holder.deck))
                if zone_of(ref) == DECK and self.zone == DISCARD:
                    milled[holder.seat] += 1
        for player in table.players:
            return_stalwart_discards(table, player, milled[player.seat], ctx)
        if not (step.unsaveable or step.is_cost):
            triggered = table.box.abilities[frame.ability].triggered
            doom(table, slots, self.zone, table.left_of(frame.seat) if triggered else table.first)
            return
        for slot in slots:
            if table.piece(slot).fate == PLAY:
                make_moribund(table, table.piece(slot), self.zone, ctx)


def _is_dealt_top(player: Player, ref: i64) -> bool:
    """It is the top card of a deck, and lies where the last shuffle put it."""
    on_top = zone_of(ref) == DECK and player.deck[-1] == card_of(ref)
    return on_top and player.undisturbed == len(player.deck)


def move_card(table: Table, ref: i64, zone: i64, ctx: Context) -> i64:
    """Between piles. Gives the card's new ref, or NONE if it went face down."""
    origin, holder = zone_of(ref), holder_of(ref)
    if zone == DECK and origin in (HAND, DECK):
        knowers = _knowers(table, ref)
        card = take_unseen(table, ref, 0) if origin == HAND else take(table, ref)
        put(table, card, DECK)
        table.players[holder].seen[-1] = knowers
        ctx.announce("move-unseen", holder, origin, DECK)
        return NONE
    card = take(table, ref)
    new = put(table, card, zone)
    ctx.announce("move", card.owner, card.number, origin, zone)
    if is_hidden(origin):
        ctx.reveal()
        if zone == DISCARD:
            table.happen(
                DISCARDED_FROM_DECK if origin == DECK else DISCARDED_FROM_HAND, holder, new
            )
        else:
            table.happen(CARD_SHOWN, holder, new)
    return new


def _knowers(table: Table, ref: i64) -> i64:
    player = table.players[holder_of(ref)]
    if zone_of(ref) == HAND:
        return 1 << player.seat
    return player.seen[len(player.deck) - 1 - player.deck[::-1].index(card_of(ref))]


class PileEffect(CardEffect):
    def affects(self, table: Table, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        return ref >= PILED


class PutOnBottom(PileEffect):
    def act_on(self, table: Table, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        owner = table.players[table.piece(ref).card.owner]
        move_card(table, ref, DECK, ctx)
        owner.deck.insert(0, owner.deck.pop())
        owner.seen.insert(0, owner.seen.pop())
        owner.undisturbed = 0
        ctx.announce("bottom", owner.seat)


class ShuffleIntoDeck(PileEffect):
    def act(self, table: Table, frame: Frame, step: Step, refs: list[i64], ctx: Context) -> None:
        owners: i64 = 0
        for ref in refs:
            if is_there(table, ref):
                owners |= 1 << table.piece(ref).card.owner
                move_card(table, ref, DECK, ctx)
                frame.follow(ref, NONE)
        for player in table.players:
            if owners >> player.seat & 1:
                shuffle_deck(player, ctx)
                ctx.announce("shuffle", player.seat)


class PutIntoPlay(CardEffect):
    def affects(self, table: Table, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        if ref < PILED or not piece.kind & PERMANENT:
            return False
        seat = self.controller(table, scope, step, ref)
        return can_enter(table, seat, piece.card, zone_of(ref) == DEAD and holder_of(ref) == seat)

    def act_on(self, table: Table, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        seat = self.controller(table, frame, step, ref)
        card = take(table, ref)
        ctx.announce("put-into-play", seat, card.number, zone_of(ref))
        how = OUT_OF_SHADOWS if zone_of(ref) == SHADOWS else 0
        duplicate = original_of(table, seat, card, False) >= 0  # and so no longer that card
        new = enter_play(table, seat, card, how, ctx)
        frame.follow(ref, NONE if duplicate else new)

    def controller(self, table: Table, scope: Scope, step: Step, ref: i64) -> i64:
        """A card that lay in another player's discard pile goes to its owner."""
        owner = table.piece(ref).card.owner
        return recipient(table, scope, step) if owner == holder_of(ref) else owner


class Equip(PutIntoPlay):
    """An attachment comes into play on one of its controller's own cards."""

    def affects(self, table: Table, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        enters = piece.kind == ATTACHMENT and super().affects(table, scope, step, ref, piece)
        return enters and len(self.hosts(table, scope, step, ref)) > 0

    def act_on(self, table: Table, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        hosts = self.hosts(table, frame, step, ref)
        super().act_on(table, frame, step, ref, ctx)
        if table.stack[-1].kind == ENTRY_FRAME:
            table.stack[-1].pool = hosts

    def hosts(self, table: Table, scope: Scope, step: Step, ref: i64) -> list[i64]:
        seat = self.controller(table, scope, step, ref)
        hosts = hosts_for(table, seat, table.piece(ref).card)
        return [slot for slot in hosts if table.piece(slot).controller == seat]


class Divert(CardEffect):
    """A moribund card goes somewhere else."""

    def affects(self, table: Table, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        fits = step.word != SHADOWS or piece.marks & SHADOW != 0
        return fits and piece.fate not in (PLAY, step.word)

    def act_on(self, table: Table, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        piece = table.piece(ref)
        piece.fate = step.word
        table.retract(ENTERS_DEAD_PILE, ref)
        if piece.fate == DEAD:
            table.happen(ENTERS_DEAD_PILE, piece.card.owner, ref)
        ctx.announce("divert", piece.card.owner, piece.card.number, piece.slot, step.word)


class LookAtDeck(Effect):
    def possible(self, table: Table, scope: Scope, step: Step) -> bool:
        return len(table.players[recipient(table, scope, step)].deck) > 0

    def perform(self, table: Table, frame: Frame, step: Step, ctx: Context) -> None:
        player = table.players[recipient(table, frame, step)]
        look_at_top(player, frame.them, step_amount(table, frame, step), ctx)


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
    def possible(self, table: Table, scope: Scope, step: Step) -> bool:
        return len(table.players[scope.them].hand) > 0

    def perform(self, table: Table, frame: Frame, step: Step, ctx: Context) -> None:
        player = table.players[frame.them]
        player.shown = [ref for ref in player.shown if zone_of(ref) != HAND]
        for card in sorted(player.hand):
            player.shown.append(pile_ref(HAND, player.seat, card))
            ctx.announce("show", player.seat, card)
        ctx.reveal()
