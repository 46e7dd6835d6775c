"""Which players an ability's words mean just now."""

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY
from fourcrowns.games.thrones.rules.frames import Scope
from fourcrowns.games.thrones.rules.language import (
    ATTACKER,
    CHOSEN,
    DEFENDER,
    EACH,
    FIRST_HOUSE,
    HOST_CONTROLLER,
    LOSER,
    MORE_CHARACTERS,
    MOST_CARDS,
    NOT_THEM,
    OPPONENTS,
    TARGET_CONTROLLER,
    THAT_PLAYER,
    THEM,
    WINNER,
    WITH_GOLD,
    YOU,
    YOU_AND_CHOSEN,
)
from fourcrowns.games.thrones.rules.player import Player
from fourcrowns.games.thrones.rules.table import Table
from fourcrowns.games.thrones.rules.terms import (
    CHARACTER,
    NONE,
)
from fourcrowns.games.thrones.rules.totals import total_power


def seat_bit(seat: i64) -> i64:
    return 0 if seat == NOBODY else 1 << seat


def seats_of(table: Table, scope: Scope, who: i64) -> i64:
    """The seats meant, one bit each."""
    if who == YOU:
        return 1 << scope.seat
    if who == EACH:
        return table.all_seats()
    if who == THEM:
        return 1 << scope.them
    if who == NOT_THEM:
        return table.all_seats() ^ (1 << scope.them)
    opponents = table.all_seats() ^ (1 << scope.seat)
    if who == OPPONENTS:
        return opponents
    if who in (CHOSEN, YOU_AND_CHOSEN):
        # Before the choice, any opponent might be the one.
        chosen = opponents if scope.chosen == NOBODY else 1 << scope.chosen
        return chosen if who == CHOSEN else chosen | 1 << scope.seat
    if who == ATTACKER:
        return seat_bit(table.challenge.attacker)
    if who == DEFENDER:
        return seat_bit(table.challenge.defender)
    if who == WINNER:
        return seat_bit(table.challenge.winner)
    if who == LOSER:
        return seat_bit(table.challenge.loser())
    if who == THAT_PLAYER:
        return seat_bit(scope.that_player)
    if who == HOST_CONTROLLER:
        host = table.piece(scope.source).host
        return 0 if host == NONE else 1 << table.piece(host).controller
    if who == TARGET_CONTROLLER:
        return 1 << table.piece(scope.targets[0]).controller if scope.targets else table.all_seats()
    if who >= MORE_CHARACTERS:
        seats: i64 = 0
        for player in table.players:
            seats |= i64(_is_such_a_player(table, scope, who, player)) << player.seat
        return seats
    return _leading_seats(table, scope, who)


def _is_such_a_player(table: Table, scope: Scope, who: i64, player: Player) -> bool:
    if who == WITH_GOLD:
        return player.gold > 0
    if who >= FIRST_HOUSE:
        return player.decklist.house >> (who - FIRST_HOUSE) & 1 != 0
    lead: i64 = 0
    for piece in table.pieces:
        if piece.kind == CHARACTER:
            lead += i64(piece.controller == player.seat) - i64(piece.controller == scope.seat)
    return lead > 0


def _leading_seats(table: Table, scope: Scope, who: i64) -> i64:
    seats: i64 = 0
    most_cards = max([len(player.hand) for player in table.players])
    for player in table.players:
        if who == MOST_CARDS:
            leads = len(player.hand) == most_cards
        else:
            leads = total_power(table, player.seat) > total_power(table, scope.seat)
        if leads:
            seats |= 1 << player.seat
    return seats


def first_seat(table: Table, seats: i64, seat: i64) -> i64:
    """The first of these seats, going clockwise from that one."""
    for _ in range(table.seats):
        if seats >> seat & 1:
            return seat
        seat = table.left_of(seat)
    return NOBODY
