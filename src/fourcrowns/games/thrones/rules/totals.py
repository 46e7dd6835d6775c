"""A player's numbers: power, income, initiative, claim, influence and dominance."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.games.thrones.rules.player import Player
from fourcrowns.games.thrones.rules.table import Table
from fourcrowns.games.thrones.rules.terms import (
    CHARACTER,
    COUNTS_NO_POWER,
    GIVES_NO_INCOME,
    HAND_OF_THE_KING,
    MASTER_OF_COIN,
    NO_PLOT_INCOME,
    NONE,
    PLOT,
)

TITLE_GOLD: Final = 2
TITLE_INFLUENCE: Final = 2


def total_power(table: Table, seat: i64) -> i64:
    power = table.players[seat].power
    for piece in table.pieces:
        if piece.power and piece.controller == seat and not piece.marks & COUNTS_NO_POWER:
            power += piece.power
    return power


def plot_income(table: Table, seat: i64) -> i64:
    player = table.players[seat]
    if player.plot == NONE or player.rules & NO_PLOT_INCOME:
        return 0
    return table.box.cards[player.plot].income


def total_income(table: Table, seat: i64) -> i64:
    player = table.players[seat]
    income = plot_income(table, seat) + player.income_change
    for piece in table.pieces:
        counts = piece.kind != PLOT and not (piece.blank or piece.marks & GIVES_NO_INCOME)
        if counts and piece.controller == seat:
            income += piece.card.income
    if player.title == MASTER_OF_COIN:
        income += TITLE_GOLD
    return max(income, 0)


def total_initiative(table: Table, seat: i64) -> i64:
    initiative = table.players[seat].initiative_change
    for piece in table.pieces:
        if piece.controller == seat and not piece.blank:
            initiative += piece.card.initiative
    return max(initiative, 0)


def claim_value(table: Table, seat: i64) -> i64:
    player = table.players[seat]
    if player.plot == NONE:
        return 0
    return max(table.box.cards[player.plot].claim + player.claim_change, 0)


def title_influence(player: Player) -> i64:
    return TITLE_INFLUENCE if player.title == HAND_OF_THE_KING and not player.used_title else 0


def total_influence(table: Table, seat: i64) -> i64:
    influence = title_influence(table.players[seat])
    for piece in table.pieces:
        if piece.controller == seat:
            influence += piece.influence()
    return influence


def dominance_total(table: Table, seat: i64) -> i64:
    total = table.players[seat].gold
    for piece in table.pieces:
        if piece.controller == seat and piece.kind == CHARACTER and not piece.kneeling:
            total += piece.strength
    return total


def participants(table: Table, role: i64, mark: i64) -> i64:
    """How many on that side have the mark; with no mark, how many there are."""
    count: i64 = 0
    for piece in table.pieces:
        if piece.role & role and piece.marks & mark == mark:
            count += 1
    return count
