"""The titles of a melee."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.games.thrones.rules.frames import Frame
from fourcrowns.games.thrones.rules.moves import ASK_TITLE, TITLE_MOVES
from fourcrowns.games.thrones.rules.power import BY_TITLE, gain_power
from fourcrowns.games.thrones.rules.table import Table
from fourcrowns.games.thrones.rules.terms import (
    CROWN_REGENT,
    INTRIGUE,
    LORD_COMMANDER,
    MASTER_OF_LAWS,
    MASTER_OF_WHISPERS,
    MILITARY,
    NONE,
)

TITLE_STRENGTH: Final = 3
ALL_TITLES: Final = 63


def supported_title(title: i64) -> i64:
    """The Hand supports Whispers, which supports Coin, then Laws, then the Hand."""
    return (title + 1) % 4 if 0 <= title <= MASTER_OF_LAWS else NONE


def opposes(title: i64, other: i64) -> bool:
    if title == MASTER_OF_WHISPERS and other == CROWN_REGENT:
        return True
    return 0 <= title <= MASTER_OF_LAWS and other == (title + 2) % 4


def supports(table: Table, seat: i64, other: i64) -> bool:
    title = supported_title(table.players[seat].title)
    return title != NONE and title == table.players[other].title


def supporter_of(table: Table, seat: i64) -> i64:
    for other in range(table.seats):
        if supports(table, other, seat):
            return other
    return NOBODY


def title_strength(title: i64, icon: i64) -> i64:
    if icon == MILITARY:
        return TITLE_STRENGTH if title == LORD_COMMANDER else 0
    if icon == INTRIGUE:
        return TITLE_STRENGTH if title == MASTER_OF_WHISPERS else 0
    return TITLE_STRENGTH if title == CROWN_REGENT else 0


def return_titles(table: Table) -> None:
    """Three players go through all six titles before any comes back."""
    if table.seats != 3 or table.titles_taken == ALL_TITLES:
        table.titles_taken = 0


def run_titles(table: Table, frame: Frame, ctx: Context) -> None:
    """`count` players have chosen."""
    if frame.answer != NONE:
        seat, title = table.in_turn_order(frame.count), frame.answer - TITLE_MOVES
        table.players[seat].title = title
        table.titles_taken |= 1 << title
        ctx.announce("title", seat, title)
        frame.count += 1
    if frame.count == table.seats:
        table.finish()
        return
    menu = [TITLE_MOVES + free for free in range(i64(6)) if not table.titles_taken >> free & 1]
    table.ask_unless_forced(frame, table.in_turn_order(frame.count), ASK_TITLE, menu)


def reward_opposition(table: Table, winner: i64, loser: i64, ctx: Context) -> None:
    player = table.players[winner]
    if not player.took_title_bonus and opposes(player.title, table.players[loser].title):
        player.took_title_bonus = True
        gain_power(table, winner, 1, BY_TITLE, ctx)
