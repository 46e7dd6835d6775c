"""The Hold: a part of a deck that lies out of play, where only its owner may look."""

from mypy_extensions import i64

from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.rules.actions.piles import take
from fourcrowns.games.thrones.rules.effects.base import CardEffect
from fourcrowns.games.thrones.rules.effects.flow import ChooseX
from fourcrowns.games.thrones.rules.model.ability import Step
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import Piece, holder_of, pile_ref, zone_of
from fourcrowns.games.thrones.rules.model.frames import Frame, Scope
from fourcrowns.games.thrones.rules.model.moves import CARD_MOVES, add_once
from fourcrowns.games.thrones.rules.model.vocabulary import DECK, STOWED


class CutDeck(ChooseX):
    """The player cuts their deck in two, and X becomes the size of the smaller stack."""

    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        return len(board.players[scope.them].deck) > 1

    def offer(self, board: Board, scope: Scope, step: Step) -> list[i64]:
        return [CARD_MOVES + n for n in range(i64(len(board.players[scope.them].deck)) // 2)]


class ChooseHold(CutDeck):
    """The player picks which of the two stacks becomes the Hold of the ability's controller."""

    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        return 0 < scope.x < len(board.players[scope.seat].deck)

    def offer(self, board: Board, scope: Scope, step: Step) -> list[i64]:
        menu: list[i64] = [CARD_MOVES + scope.x - 1]
        add_once(menu, CARD_MOVES + i64(len(board.players[scope.seat].deck)) - scope.x - 1)
        return menu

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        player, count = board.players[frame.seat], frame.answer - CARD_MOVES + 1
        for _ in range(count):
            player.stowed.append(take(board, pile_ref(DECK, player.seat, player.deck[-1])).number)
        ctx.announce("stow", player.seat, count)
        ctx.reveal()


class Earmark(CardEffect):
    """Moves a card of the Hold to its top."""

    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        return zone_of(ref) == STOWED

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        card = take(board, ref)
        board.players[holder_of(ref)].stowed.append(card.number)
        ctx.confide("earmark", frame.them, card.number)
