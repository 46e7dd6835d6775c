"""A player's totals and piles, as far as one viewer knows them."""

from collections.abc import Iterable
from itertools import takewhile
from typing import cast

from typing_extensions import TypedDict

from fourcrowns.engine.events import NOBODY
from fourcrowns.games.thrones.content.compile import CompiledSetup
from fourcrowns.games.thrones.language.words.marks import ICONS
from fourcrowns.games.thrones.language.words.terms import HOUSES
from fourcrowns.games.thrones.rules.actions.combat import challenges_left
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import card_of, zone_of
from fourcrowns.games.thrones.rules.model.player import EVERYONE, Player
from fourcrowns.games.thrones.rules.model.vocabulary import HAND, NONE, SHADOWS, TITLES
from fourcrowns.games.thrones.rules.queries.totals import (
    claim_value,
    dominance_total,
    power_to_win,
    total_income,
    total_influence,
    total_initiative,
    total_power,
)
from fourcrowns.games.thrones.views.catalogue import ChallengeType, HouseId


class PlayerView(TypedDict):
    house: HouseId
    power: int
    """In all."""
    house_power: int
    gold: int
    income: int
    initiative: int
    claim: int
    influence: int
    """That could be spent now."""
    dominance: int
    title: str | None
    title_used: bool
    plot: str | None
    plots: list[str]
    used_plots: list[str]
    agenda: str | None
    """The first, if the deck has several. All of them are among the pieces."""
    power_to_win: int
    removed: list[str]
    """From the game."""
    held: list[str]
    """Face up on another card, and out of play."""
    lifted: list[str]
    """Off the top of the deck while an ability looks at them, if this viewer sees them."""
    stowed: list[str]
    """In the Hold, for their owner alone."""
    stowed_size: int
    hand_size: int
    known_hand: list[str]
    """Cards that everyone has seen go there, or that this viewer has looked at."""
    deck_size: int
    known_top: list[str]
    """From the top down, as far as this viewer knows."""
    shadows_size: int
    known_shadows: list[str]
    discard: list[str]
    """Oldest first, as is `dead`."""
    dead: list[str]
    challenges_left: list[ChallengeType]
    """A type is listed once for each that may still be initiated this round."""
    played_limited: bool
    choosing: bool
    """Still to choose a setup or a plot."""


def player_view(board: Board, player: Player, viewer: int, compiled: CompiledSetup) -> PlayerView:
    seat, deck = player.seat, player.decklist
    sight = EVERYONE if viewer == NOBODY else 1 << viewer
    known = len(list(takewhile(lambda seen: seen & sight == sight, reversed(player.seen))))
    left = [i.name for i in ICONS.values() for _ in range(challenges_left(board, player, i.number))]

    def shown(zone: int) -> list[str]:
        return card_ids(
            (card_of(ref) for ref in player.known_to(viewer) if zone_of(ref) == zone), compiled
        )

    return {
        "house": HOUSES.name_of(deck.house) if deck.house else "neutral",
        "power": total_power(board, seat),
        "house_power": player.power,
        "gold": player.gold,
        "income": total_income(board, seat),
        "initiative": total_initiative(board, seat),
        "claim": claim_value(board, seat),
        "influence": total_influence(board, seat),
        "dominance": dominance_total(board, seat),
        "title": None if player.title == NONE else TITLES[player.title],
        "title_used": player.used_title,
        "plot": None if player.plot == NONE else compiled.cards[player.plot].id,
        "plots": card_ids(player.plots, compiled),
        "used_plots": card_ids(player.used_plots, compiled),
        "agenda": compiled.cards[deck.agendas[0]].id if deck.agendas else None,
        "power_to_win": power_to_win(board, seat),
        "removed": card_ids(player.removed, compiled),
        "held": card_ids(player.held, compiled),
        "lifted": card_ids(player.lifted[::-1], compiled)
        if player.lifted_seen & sight == sight
        else [],
        "stowed": card_ids(sorted(player.stowed), compiled) if viewer == seat else [],
        "stowed_size": len(player.stowed),
        "hand_size": len(player.hand),
        "known_hand": shown(HAND),
        "deck_size": len(player.deck),
        "known_top": card_ids(player.deck[::-1][:known], compiled),
        "shadows_size": len(player.shadows),
        "known_shadows": shown(SHADOWS),
        "discard": card_ids(player.discard, compiled),
        "dead": card_ids(player.dead, compiled),
        "challenges_left": cast(list[ChallengeType], left),
        "played_limited": player.played_limited,
        "choosing": player.owes,
    }


def card_ids(cards: Iterable[int], compiled: CompiledSetup) -> list[str]:
    return [compiled.cards[card].id for card in cards]
