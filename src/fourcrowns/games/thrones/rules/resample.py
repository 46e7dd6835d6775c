"""Dealing again all that one seat cannot see. Deck lists are open, so it knows what to deal."""

from mypy_extensions import i64

from fourcrowns.engine.chance import Rng
from fourcrowns.engine.events import NOBODY
from fourcrowns.games.thrones.rules.abilities.resolution import search_menu, ways_menu
from fourcrowns.games.thrones.rules.abilities.shadows import shadows_menu
from fourcrowns.games.thrones.rules.abilities.windows import window_menu, window_timing
from fourcrowns.games.thrones.rules.actions.plots import plot_menu, plot_source
from fourcrowns.games.thrones.rules.model.board import ALL_AT_ONCE, Board
from fourcrowns.games.thrones.rules.model.cards import NOTHING, Piece, card_of, zone_of
from fourcrowns.games.thrones.rules.model.moves import (
    ASK_EITHER,
    ASK_MARSHAL,
    ASK_PLOT,
    ASK_SEARCH,
    ASK_SHADOWS,
    CARD_MOVES,
    subject_of,
)
from fourcrowns.games.thrones.rules.model.player import Player
from fourcrowns.games.thrones.rules.model.vocabulary import (
    CHARACTER,
    LOCATION,
    NONE,
    PLOT_PHASE,
    SHADOW,
)
from fourcrowns.games.thrones.rules.phases.setup import setup_menu


def redeal(board: Board, seat: i64, rng: Rng) -> None:
    for player in board.players:
        unseen = [
            index for index in range(i64(len(player.deck))) if not player.seen[index] >> seat & 1
        ]
        pool = [player.deck[index] for index in unseen]
        hidden_aside = len(player.lifted) if not player.lifted_seen >> seat & 1 else 0
        pool += player.lifted[:hidden_aside]
        veiled = _face_down(board, player)
        pool += [piece.duplicates[place] for piece, place in veiled]
        if player.seat == seat:
            pool.sort()
            rng.shuffle(pool)
        else:
            pool = _redeal_hand(board, player, seat, pool + player.stowed, rng)
            for index in range(i64(len(player.stowed))):
                player.stowed[index] = pool.pop()
        for piece, place in veiled:
            piece.duplicates = piece.duplicates.copy()
            piece.duplicates[place] = pool.pop()
        for index in unseen:
            player.deck[index] = pool.pop()
        for index in range(i64(hidden_aside)):
            player.lifted[index] = pool.pop()
        if player.seat != seat and board.asked == ALL_AT_ONCE:
            _replan(board, player, rng)
        elif player.seat != seat and player.planned and board.phase == PLOT_PHASE:
            player.planned = [rng.pick(plot_source(board, player))]
    if board.asked not in (seat, NOBODY, ALL_AT_ONCE):
        _offer_again(board)


def _face_down(board: Board, player: Player) -> list[tuple[Piece, i64]]:
    """The player's cards that lie unseen among duplicates, each as a piece and a place there."""
    found: list[tuple[Piece, i64]] = []
    for piece in board.pieces:
        for place in range(i64(len(piece.duplicates) if piece.face_down else 0)):
            own = board.box.cards[piece.duplicates[place]].owner == player.seat
            if own and piece.face_down >> place & 1:
                found.append((piece, place))
    return found


def _redeal_hand(board: Board, player: Player, seat: i64, unseen: list[i64], rng: Rng) -> list[i64]:
    """Fill the hand and Shadows from all the player's unknown cards, and give back the rest."""
    pool = unseen + player.hand + player.shadows
    in_hand, in_shadows = len(player.hand), len(player.shadows)
    player.hand, player.shadows = [], []
    player.glimpsed = [each for each in player.glimpsed if each & 3 == seat]
    for ref in player.known_to(seat):
        pool.remove(card_of(ref))
        player.pile(zone_of(ref)).append(card_of(ref))
    pool.sort()
    rng.shuffle(pool)
    if player.guides:
        _redeal_guided(board, player, pool, in_shadows)
    if len(player.shadows) < in_shadows:
        for card in pool.copy():
            if len(player.shadows) < in_shadows and board.box.cards[card].marks & SHADOW:
                pool.remove(card)
                player.shadows.append(card)
        rng.shuffle(pool)
    while len(player.hand) < in_hand:
        player.hand.append(pool.pop())
    return pool


def _redeal_guided(board: Board, player: Player, pool: list[i64], in_shadows: i64) -> None:
    """Cards with no Shadow crest come first, as nothing else could account for them."""
    known, guided = player.shadows.copy(), NOTHING
    for _ in player.guides:
        unknown = pool if len(player.shadows) < in_shadows else NOTHING
        fitting = [
            card for card in known + unknown if board.box.cards[card].kind & (CHARACTER | LOCATION)
        ]
        plain = [card for card in fitting if not board.box.cards[card].marks & SHADOW]
        card = (plain or fitting or [NONE])[0]  # with NONE, the guide is about to be discarded
        if card in known:
            known.remove(card)
        elif card != NONE:
            pool.remove(card)
            player.shadows.append(card)
        guided = [*guided, card]
    player.guided = guided


def _replan(board: Board, player: Player, rng: Rng) -> None:
    """Guess what was chosen face down, by a player who has finished choosing."""
    had_chosen = len(player.planned) > 0
    player.planned = []
    if player.owes or (board.question == ASK_PLOT and not had_chosen):
        return
    if board.question == ASK_PLOT:
        player.planned.append(rng.pick(plot_source(board, player)))
        return
    while True:
        picks = [move for move in setup_menu(board, player) if move >= CARD_MOVES]
        if not picks:
            return
        player.planned.append(subject_of(rng.pick(picks)))


def _offer_again(board: Board) -> None:
    """Another seat's menu may have come from the cards that it held."""
    frame, player = board.stack[-1], board.players[board.asked]
    if board.question == ASK_SEARCH:
        board.menu = search_menu(board, frame)
    elif board.question == ASK_EITHER:
        board.menu = ways_menu(board, frame)
    elif board.question == ASK_PLOT:
        board.menu = plot_menu(board, player)
    elif board.question == ASK_SHADOWS:
        board.menu = shadows_menu(board, player)
    elif board.question <= ASK_MARSHAL:
        board.menu = window_menu(board, frame, player, window_timing(board, frame))
