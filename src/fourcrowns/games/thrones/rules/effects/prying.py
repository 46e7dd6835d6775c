"""Effects that pick a card blindly, or reach into another player's cards."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.games.thrones.rules.actions.entering import (
    find_host,
    hosts_for,
    may_take_control,
    takes_attachment,
)
from fourcrowns.games.thrones.rules.actions.gold import GOLD_IN_TRANSIT
from fourcrowns.games.thrones.rules.actions.piles import (
    DISCARD_STREAM,
    discard_more,
    note_discard,
    put,
    show,
    shuffle_deck,
    take,
)
from fourcrowns.games.thrones.rules.effects.base import CardEffect, recipient, tell
from fourcrowns.games.thrones.rules.effects.in_play import TakeControl
from fourcrowns.games.thrones.rules.effects.moving import send_from_play
from fourcrowns.games.thrones.rules.effects.players import give_gold
from fourcrowns.games.thrones.rules.model.ability import Effect, Selector, Step
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import Piece, card_of, holder_of, pile_ref, zone_of
from fourcrowns.games.thrones.rules.model.frames import NO_OPPORTUNITY, Frame, Scope
from fourcrowns.games.thrones.rules.model.moves import ASK_OPTION, CARD_MOVES
from fourcrowns.games.thrones.rules.model.vocabulary import (
    AGENDA,
    DEAD,
    DECK,
    DISCARD,
    NONE,
    PLAY,
    SHADOW,
    SHADOWS,
    is_hidden,
)
from fourcrowns.games.thrones.rules.queries.selectors import among

MOST_COPIES: Final = 3


class ChooseAtRandom(CardEffect):
    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        return zone_of(ref) != DECK

    def act(self, board: Board, frame: Frame, step: Step, refs: list[i64], ctx: Context) -> None:
        rolled = ctx.roll(DISCARD_STREAM, len(refs))
        ref = refs[rolled]
        if is_hidden(zone_of(ref)):
            show(board, ref)
        frame.targets = [*frame.targets, ref]
        tell("random-choice", frame.them, board.piece(ref), ctx)
        ctx.cite_roll(DISCARD_STREAM, rolled)


class LookAtShadows(Effect):
    """Face-down cards cannot be told apart, so chance picks among those not yet known."""

    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        seats = step.to.seats(board, scope)
        return len([p for p in board.players if seats >> p.seat & 1 and p.shadows]) > 0

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        seats = step.to.seats(board, frame)
        for player in board.players:
            unknown = sorted(player.shadows)
            for ref in player.known_to(frame.them):
                if zone_of(ref) == SHADOWS and card_of(ref) in unknown:
                    unknown.remove(card_of(ref))
            if seats >> player.seat & 1 and unknown:
                card = unknown[ctx.roll(DISCARD_STREAM, len(unknown))]
                player.glimpsed.append(pile_ref(SHADOWS, player.seat, card) * 4 + frame.them)
                ctx.confide("look-at-shadows", frame.them, card, player.seat)
        ctx.reveal()


class StealIntoShadows(CardEffect):
    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        return zone_of(ref) in (DISCARD, DEAD) and piece.marks & SHADOW != 0

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        player, card = board.players[frame.them], take(board, ref).number
        player.shadows.append(card)
        player.shown.append(pile_ref(SHADOWS, player.seat, card))
        ctx.announce("into-shadows", player.seat, card)
        board.moved(player.seat, player.shown[-1], zone_of(ref), SHADOWS)


class DiscardCopies(Effect):
    """Discards copies of the targets from a deck. The options are the same whatever the deck holds,
    so that they give nothing away."""

    def __init__(self) -> None:
        super().__init__()
        self.question = ASK_OPTION

    def offer(self, board: Board, scope: Scope, step: Step) -> list[i64]:
        return [CARD_MOVES + count for count in range(i64(MOST_COPIES + 1))]

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        player = board.players[recipient(board, frame, step)]
        titles = [board.piece(ref).card.title for ref in frame.targets]
        copies = sorted([card for card in player.deck if board.box.cards[card].title in titles])
        most = frame.answer - CARD_MOVES
        copies = copies if most == MOST_COPIES else copies[:most]
        for card in copies:
            ref = put(board, take(board, pile_ref(DECK, player.seat, card)), DISCARD)
            ctx.announce("move", player.seat, card, DECK, DISCARD)
            note_discard(board, player.seat, ref, DECK)
        shuffle_deck(player, ctx)
        ctx.announce("shuffle", player.seat)
        ctx.reveal()
        if copies:
            discard_more(board, player, ctx)


class TakeAttachment(TakeControl):
    """It changes hands and hosts at once, so that its old host has no say."""

    def __init__(self, hosts: Selector | None) -> None:
        super().__init__()
        self.wanted = hosts

    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        if self.wanted is not None and piece.slot != NONE and piece.fate == PLAY:
            return piece.controller != scope.them
        return super().affects(board, scope, step, ref, piece)

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        piece = board.piece(ref)
        if not may_take_control(board, frame.them, piece):  # a second copy of a unique card
            send_from_play(board, frame, [ref], DISCARD, False, ctx)
            return
        super().act_on(board, frame, step, ref, ctx)
        hosts = hosts_for(board, piece.controller, piece.card)
        if piece.any_host:  # it has no text to go by, so it keeps to its kind of host
            kind = board.piece(piece.host).kind
            hosts = [
                p.slot
                for p in board.pieces
                if p.kind == kind and p.fate == PLAY and takes_attachment(p, piece.card)
            ]
        hosts = among(board, frame, self.wanted, [slot for slot in hosts if slot != ref])
        if hosts:
            piece.host = NONE
            find_host(board, frame.them, piece)
            board.stack[-1].pool = hosts
        else:
            send_from_play(board, frame, [ref], DISCARD, False, ctx)


class InterceptGold(Effect):
    """The same gold cannot be taken twice, so nothing more may answer the payment."""

    def payment(self, board: Board, scope: Scope) -> i64:
        for index in range(i64(len(board.opportunities))):
            each = board.opportunities[index]
            same = each.seat == scope.that_player and each.amount == scope.that_amount
            if same and each.happening is GOLD_IN_TRANSIT:
                return index
        return NONE

    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        return self.payment(board, scope) != NONE

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        index = self.payment(board, frame)
        payee, amount = board.opportunities[index].destination, frame.that_amount
        board.opportunities[index] = NO_OPPORTUNITY
        if payee == NOBODY:
            board.change_gold(frame.them, amount)
            ctx.announce("gold", frame.them, amount)
        else:
            give_gold(board, payee, frame.them, min(amount, board.players[payee].gold), ctx)


class DiscardAgenda(CardEffect):
    """An agenda is already out of play, so nothing can save it or answer its going."""

    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        return piece.kind == AGENDA and piece.card.kind != AGENDA and piece.fate == PLAY

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        piece = board.piece(ref)
        piece.fate = DISCARD
        ctx.announce("leave", piece.controller, piece.card.number, ref, DISCARD, DISCARD)


class ToDiscardTop(CardEffect):
    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        return zone_of(ref) == DISCARD

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        player = board.players[holder_of(ref)]
        player.discard.append(take(board, ref).number)
        ctx.announce("discard-top", player.seat, card_of(ref))
