"""Dealing again all that one seat cannot see. Deck lists are open, so it knows what to deal."""

from mypy_extensions import i64

from fourcrowns.engine.chance import Rng
from fourcrowns.engine.events import NOBODY
from fourcrowns.games.thrones.rules.cards import card_of, zone_of
from fourcrowns.games.thrones.rules.moves import (
    ASK_EITHER,
    ASK_MARSHAL,
    ASK_PLOT,
    ASK_SEARCH,
    ASK_SHADOWS,
    CARD_MOVES,
    subject_of,
)
from fourcrowns.games.thrones.rules.player import Player
from fourcrowns.games.thrones.rules.plots import plot_menu
from fourcrowns.games.thrones.rules.resolution import search_menu, ways_menu
from fourcrowns.games.thrones.rules.setup import setup_menu
from fourcrowns.games.thrones.rules.shadows import shadows_menu
from fourcrowns.games.thrones.rules.table import ALL_AT_ONCE, Table
from fourcrowns.games.thrones.rules.terms import PLOT_PHASE, SHADOW
from fourcrowns.games.thrones.rules.windows import window_menu, window_timing


def redeal(table: Table, seat: i64, rng: Rng) -> None:
    for player in table.players:
        unseen = [
            index for index in range(i64(len(player.deck))) if not player.seen[index] >> seat & 1
        ]
        pool = [player.deck[index] for index in unseen]
        if player.seat == seat:
            pool.sort()
            rng.shuffle(pool)
        else:
            pool = _redeal_hand(table, player, pool, rng)
        for index in unseen:
            player.deck[index] = pool.pop()
        if player.seat != seat and table.asked == ALL_AT_ONCE:
            _replan(table, player, rng)
        elif player.seat != seat and player.planned and table.phase == PLOT_PHASE:
            player.planned = [rng.pick(player.plots)]
    if table.asked not in (seat, NOBODY, ALL_AT_ONCE):
        _offer_again(table)


def _redeal_hand(table: Table, player: Player, unseen: list[i64], rng: Rng) -> list[i64]:
    """Fill the hand and Shadows from all the player's unknown cards, and give back the rest."""
    pool = unseen + player.hand + player.shadows
    in_hand, in_shadows = len(player.hand), len(player.shadows)
    player.hand, player.shadows = [], []
    for ref in player.shown:
        pool.remove(card_of(ref))
        player.pile(zone_of(ref)).append(card_of(ref))
    pool.sort()
    rng.shuffle(pool)
    if len(player.shadows) < in_shadows:
        for card in pool.copy():
            if len(player.shadows) < in_shadows and table.box.cards[card].marks & SHADOW:
                pool.remove(card)
                player.shadows.append(card)
        rng.shuffle(pool)
    while len(player.hand) < in_hand:
        player.hand.append(pool.pop())
    return pool


def _replan(table: Table, player: Player, rng: Rng) -> None:
    """Guess what was chosen face down, by a player who has finished choosing."""
    player.planned = []
    if player.owes:
        return
    if table.question == ASK_PLOT:
        player.planned.append(rng.pick(player.plots))
        return
    while True:
        picks = [move for move in setup_menu(table, player) if move >= CARD_MOVES]
        if not picks:
            return
        player.planned.append(subject_of(rng.pick(picks)))


def _offer_again(table: Table) -> None:
    """Another seat's menu may have come from the cards that it held."""
    frame, player = table.stack[-1], table.players[table.asked]
    if table.question == ASK_SEARCH:
        table.menu = search_menu(table, frame)
    elif table.question == ASK_EITHER:
        table.menu = ways_menu(table, frame)
    elif table.question == ASK_PLOT:
        table.menu = plot_menu(player)
    elif table.question == ASK_SHADOWS:
        table.menu = shadows_menu(table, player)
    elif table.question <= ASK_MARSHAL:
        table.menu = window_menu(table, frame, player, window_timing(table, frame))
