"""Cards that an ability knows without looking for them."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.games.thrones.rules.model.ability import Pronoun
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.frames import GROUPED, Scope


class This(Pronoun):
    def refs(self, board: Board, scope: Scope) -> list[i64]:
        return [scope.source]

    def means(self, board: Board, scope: Scope, ref: i64) -> bool:
        return ref == scope.source


class Host(Pronoun):
    def refs(self, board: Board, scope: Scope) -> list[i64]:
        return [board.piece(scope.source).host]

    def means(self, board: Board, scope: Scope, ref: i64) -> bool:
        return ref == board.piece(scope.source).host


class That(Pronoun):
    def refs(self, board: Board, scope: Scope) -> list[i64]:
        return [scope.that]


class Target(Pronoun):
    def refs(self, board: Board, scope: Scope) -> list[i64]:
        return scope.targets


class Paid(Pronoun):
    def refs(self, board: Board, scope: Scope) -> list[i64]:
        return scope.paid


THIS: Final = This()
HOST: Final = Host()
THAT: Final = That()
TARGET: Final = Target()
PAID: Final = Paid()


class It(Pronoun):
    def refs(self, board: Board, scope: Scope) -> list[i64]:
        return [scope.it]


class ThatSource(Pronoun):
    def refs(self, board: Board, scope: Scope) -> list[i64]:
        return [scope.that_source]


class Group(Pronoun):
    def __init__(self, number: i64) -> None:
        self.number = number

    def refs(self, board: Board, scope: Scope) -> list[i64]:
        return [each % GROUPED for each in scope.groups if each // GROUPED == self.number]


IT: Final = It()
THAT_SOURCE: Final = ThatSource()
