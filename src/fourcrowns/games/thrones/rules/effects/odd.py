"""Effects that belong to one card each, where the language's parts will not do."""

from mypy_extensions import i64

from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.rules.actions.entering import (
    may_come_from_hand,
    note_from_hand,
    transform,
)
from fourcrowns.games.thrones.rules.effects.base import CardEffect, recipient
from fourcrowns.games.thrones.rules.effects.lasting import keep
from fourcrowns.games.thrones.rules.effects.moving import move_secretly
from fourcrowns.games.thrones.rules.effects.players import give_gold
from fourcrowns.games.thrones.rules.model.ability import GUIDE_LAYER, Effect, Selector, Step
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import Piece, card_of, holder_of, pile_ref, zone_of
from fourcrowns.games.thrones.rules.model.frames import Frame, Lasting, Scope
from fourcrowns.games.thrones.rules.model.vocabulary import (
    ATTACHMENT,
    CHARACTER,
    DECK,
    EVENT,
    HAND,
    LOCATION,
    NONE,
    SHADOWS,
)
from fourcrowns.games.thrones.rules.queries.selectors import matches


class SwapHouseGold(Effect):
    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        return board.players[recipient(board, scope, step)].gold != board.players[scope.them].gold

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        mine, theirs = board.players[frame.them], board.players[recipient(board, frame, step)]
        richer, poorer = (mine, theirs) if mine.gold > theirs.gold else (theirs, mine)
        give_gold(board, richer.seat, poorer.seat, richer.gold - poorer.gold, ctx)


class NameCard(CardEffect):
    """The player names any card of the deck lists, which are open. Its title becomes the ability's
    X."""

    def candidates(self, board: Board, scope: Scope, selector: Selector) -> list[i64]:
        refs: list[i64] = []
        titles: set[int] = set()
        for piece in board.box.printed:
            ref = pile_ref(DECK, piece.card.owner, piece.card.number)
            if piece.card.title not in titles and matches(board, scope, selector, ref, piece):
                titles.add(piece.card.title)
                refs.append(ref)
        return refs

    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        return True

    def act(self, board: Board, frame: Frame, step: Step, refs: list[i64], ctx: Context) -> None:
        card = board.piece(refs[0]).card
        frame.x = card.title
        ctx.announce("name", frame.them, card.number)


class Guide(CardEffect):
    """An event hides a card in Shadows, and stays attached to it. `guides.py` has the rest."""

    def layers(self) -> i64:
        return GUIDE_LAYER

    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        own = zone_of(ref) == HAND and holder_of(ref) == scope.them
        by_event = board.piece(scope.source).kind == EVENT
        fits = piece.kind & (CHARACTER | LOCATION) != 0
        return own and by_event and fits and may_come_from_hand(board, scope.them)

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        player, guide = board.players[frame.them], board.piece(frame.source)
        if guide.slot != NONE:
            note_from_hand(board, player.seat)
            move_secretly(board, player.seat, ref, SHADOWS, ctx)
            transform(board, guide, ATTACHMENT, ctx)
            guide.any_host = True
            player.guided, player.guides = (
                [*player.guided, card_of(ref)],
                [*player.guides, guide.slot],
            )
            keep(board, Lasting(frame, step, guide.slot, 0), ctx)
