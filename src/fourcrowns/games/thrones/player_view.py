"""A player's totals and piles, as far as one viewer knows them."""

from collections.abc import Iterable
from itertools import takewhile
from typing import cast

from typing_extensions import TypedDict

from fourcrowns.engine.events import NOBODY
from fourcrowns.games.thrones.boxing import Boxer
from fourcrowns.games.thrones.catalogue import ChallengeType, HouseId
from fourcrowns.games.thrones.rules.cards import card_of, zone_of
from fourcrowns.games.thrones.rules.combat import challenges_left
from fourcrowns.games.thrones.rules.player import EVERYONE, Player
from fourcrowns.games.thrones.rules.table import Table
from fourcrowns.games.thrones.rules.terms import (
    HAND,
    HOUSES,
    ICONS,
    NONE,
    SHADOWS,
    TITLES,
)
from fourcrowns.games.thrones.rules.totals import (
    claim_value,
    dominance_total,
    total_income,
    total_influence,
    total_initiative,
    total_power,
)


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
    hand_size: int
    known_hand: list[str]
    """Cards that everyone has seen go there."""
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


def player_view(table: Table, player: Player, viewer: int, boxer: Boxer) -> PlayerView:
    seat, deck = player.seat, player.decklist
    sight = EVERYONE if viewer == NOBODY else 1 << viewer
    known = len(list(takewhile(lambda seen: seen & sight == sight, reversed(player.seen))))
    left = [icon for n, icon in enumerate(ICONS) for _ in range(challenges_left(player, 1 << n))]

    def shown(zone: int) -> list[str]:
        return card_ids((card_of(ref) for ref in player.shown if zone_of(ref) == zone), boxer)

    return {
        "house": HOUSES[int(deck.house).bit_length() - 1] if deck.house else "neutral",
        "power": total_power(table, seat),
        "house_power": player.power,
        "gold": player.gold,
        "income": total_income(table, seat),
        "initiative": total_initiative(table, seat),
        "claim": claim_value(table, seat),
        "influence": total_influence(table, seat),
        "dominance": dominance_total(table, seat),
        "title": None if player.title == NONE else TITLES[player.title],
        "title_used": player.used_title,
        "plot": None if player.plot == NONE else boxer.cards[player.plot].id,
        "plots": card_ids(player.plots, boxer),
        "used_plots": card_ids(player.used_plots, boxer),
        "agenda": None if deck.agenda == NONE else boxer.cards[deck.agenda].id,
        "hand_size": len(player.hand),
        "known_hand": shown(HAND),
        "deck_size": len(player.deck),
        "known_top": card_ids(player.deck[::-1][:known], boxer),
        "shadows_size": len(player.shadows),
        "known_shadows": shown(SHADOWS),
        "discard": card_ids(player.discard, boxer),
        "dead": card_ids(player.dead, boxer),
        "challenges_left": cast(list[ChallengeType], left),
        "played_limited": player.played_limited,
        "choosing": player.owes,
    }


def card_ids(cards: Iterable[int], boxer: Boxer) -> list[str]:
    return [boxer.cards[card].id for card in cards]
