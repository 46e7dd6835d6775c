"""Cards that lie in Shadows because an attachment, their guide, keeps them there."""

from mypy_extensions import i64

from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.rules.actions.piles import take
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import Piece, pile_ref
from fourcrowns.games.thrones.rules.model.player import Player
from fourcrowns.games.thrones.rules.model.vocabulary import HAND, SHADOWS


def _unlink(player: Player, index: i64) -> None:
    player.guided = player.guided[:index] + player.guided[index + 1 :]
    player.guides = player.guides[:index] + player.guides[index + 1 :]


def _has_left(player: Player, card: i64) -> bool:
    return player.shadows.count(card) < player.guided.count(card)


def follow_into_play(board: Board, piece: Piece) -> None:
    """The piece has just come out of Shadows, and its guide stays attached."""
    player, card = board.players[piece.card.owner], piece.card.number
    if _has_left(player, card):
        index = player.guided.index(card)
        board.piece(player.guides[index]).host = piece.slot
        _unlink(player, index)


def release_guided(board: Board, guide: Piece, ctx: Context) -> None:
    """The guide is leaving play or has taken another host, so its card goes back to hand."""
    for player in board.players:
        if guide.slot in player.guides:
            index = player.guides.index(guide.slot)
            card = player.guided[index]
            stays = not _has_left(player, card)
            _unlink(player, index)
            if stays:
                take(board, pile_ref(SHADOWS, player.seat, card))
                player.hand.append(card)
                ctx.confide("move-secretly", player.seat, card, SHADOWS, HAND)


def lost_guides(board: Board) -> list[Piece]:
    """Unlink and give the guides whose card has left Shadows without entering play."""
    lost: list[Piece] = []
    for player in board.players:
        for index in range(i64(len(player.guided)) - 1, -1, -1):
            if _has_left(player, player.guided[index]):
                lost.append(board.piece(player.guides[index]))
                _unlink(player, index)
    return lost
