"""Which players an ability's words mean just now."""

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY
from fourcrowns.games.thrones.rules.model.ability import Players, Pronoun
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import PILED, holder_of
from fourcrowns.games.thrones.rules.model.frames import Scope
from fourcrowns.games.thrones.rules.model.player import Player
from fourcrowns.games.thrones.rules.model.vocabulary import CHARACTER, NONE
from fourcrowns.games.thrones.rules.queries.totals import total_power


def seat_bit(seat: i64) -> i64:
    return 0 if seat == NOBODY else 1 << seat


def first_seat(board: Board, seats: i64, seat: i64) -> i64:
    """The first of these seats, going clockwise from that one."""
    for _ in range(board.seats):
        if seats >> seat & 1:
            return seat
        seat = board.left_of(seat)
    return NOBODY


class Each(Players):
    def seats(self, board: Board, scope: Scope) -> i64:
        return board.all_seats()


class You(Players):
    def seats(self, board: Board, scope: Scope) -> i64:
        return 1 << scope.seat


class Opponents(Players):
    def seats(self, board: Board, scope: Scope) -> i64:
        return board.all_seats() ^ (1 << scope.seat)


class Them(Players):
    def seats(self, board: Board, scope: Scope) -> i64:
        return 1 << scope.them


class NotThem(Players):
    def seats(self, board: Board, scope: Scope) -> i64:
        return board.all_seats() ^ (1 << scope.them)


class Chosen(Players):
    """Before the choice, any opponent might be the one."""

    def seats(self, board: Board, scope: Scope) -> i64:
        if scope.chosen == NOBODY:
            return board.all_seats() ^ (1 << scope.seat)
        return 1 << scope.chosen


class YouAndChosen(Chosen):
    def seats(self, board: Board, scope: Scope) -> i64:
        return super().seats(board, scope) | 1 << scope.seat


class Attacker(Players):
    def seats(self, board: Board, scope: Scope) -> i64:
        return seat_bit(board.challenge.attacker)


class Defender(Players):
    def seats(self, board: Board, scope: Scope) -> i64:
        return seat_bit(board.challenge.defender)


class Winner(Players):
    def seats(self, board: Board, scope: Scope) -> i64:
        return seat_bit(board.challenge.winner)


class Loser(Players):
    def seats(self, board: Board, scope: Scope) -> i64:
        return seat_bit(board.challenge.loser())


class ThatPlayer(Players):
    def seats(self, board: Board, scope: Scope) -> i64:
        return seat_bit(scope.that_player)


class HostController(Players):
    def seats(self, board: Board, scope: Scope) -> i64:
        host = board.piece(scope.source).host
        return 0 if host == NONE else 1 << board.piece(host).controller


class TargetController(Players):
    def seats(self, board: Board, scope: Scope) -> i64:
        return 1 << board.piece(scope.targets[0]).controller if scope.targets else board.all_seats()


class PlayersWho(Players):
    """All who pass a test."""

    def seats(self, board: Board, scope: Scope) -> i64:
        seats: i64 = 0
        for player in board.players:
            if self.includes(board, scope, player):
                seats |= 1 << player.seat
        return seats

    def includes(self, board: Board, scope: Scope, player: Player) -> bool:
        raise NotImplementedError


class MostCards(PlayersWho):
    def includes(self, board: Board, scope: Scope, player: Player) -> bool:
        return len(player.hand) == max([len(other.hand) for other in board.players])


class MorePower(PlayersWho):
    def includes(self, board: Board, scope: Scope, player: Player) -> bool:
        return total_power(board, player.seat) > total_power(board, scope.seat)


class MoreCharacters(PlayersWho):
    def includes(self, board: Board, scope: Scope, player: Player) -> bool:
        lead: i64 = 0
        for piece in board.pieces:
            if piece.kind == CHARACTER:
                lead += i64(piece.controller == player.seat) - i64(piece.controller == scope.seat)
        return lead > 0


class WithGold(PlayersWho):
    def includes(self, board: Board, scope: Scope, player: Player) -> bool:
        return player.gold > 0


class HousePlayers(PlayersWho):
    def __init__(self, house: i64) -> None:
        self.house = house

    def includes(self, board: Board, scope: Scope, player: Player) -> bool:
        return player.decklist.house == self.house


class FirstPlayer(Players):
    def seats(self, board: Board, scope: Scope) -> i64:
        return 1 << board.first


class ActivePlayer(Players):
    def seats(self, board: Board, scope: Scope) -> i64:
        return seat_bit(board.active)


class OnTheLeft(Players):
    def seats(self, board: Board, scope: Scope) -> i64:
        return 1 << board.left_of(scope.seat)


class Opposing(Players):
    """The other side of a challenge that you are in."""

    def seats(self, board: Board, scope: Scope) -> i64:
        sides = seat_bit(board.challenge.attacker) | seat_bit(board.challenge.defender)
        return sides ^ (1 << scope.seat) if sides >> scope.seat & 1 else 0


class ControllerOf(Players):
    def __init__(self, cards: Pronoun) -> None:
        self.cards = cards

    def seats(self, board: Board, scope: Scope) -> i64:
        seats: i64 = 0
        for ref in self.cards.refs(board, scope):
            if ref != NONE:
                seats |= 1 << (board.piece(ref).controller if ref < PILED else holder_of(ref))
        return seats


class OwnerOfIt(Players):
    def seats(self, board: Board, scope: Scope) -> i64:
        return 0 if scope.it == NONE else 1 << board.piece(scope.it).card.owner
