"""Effects that rule on a topic while they are in force. `queries/rulings.py` consults them."""

from mypy_extensions import i64

from fourcrowns.games.thrones.rules.effects.lasting import LastingOnCards, PlayerRule
from fourcrowns.games.thrones.rules.model.ability import SEASON_LAYER, TOPIC_LAYER, Step
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import Piece
from fourcrowns.games.thrones.rules.model.frames import Scope
from fourcrowns.games.thrones.rules.model.player import Player
from fourcrowns.games.thrones.rules.queries.rulings import ADDING, FIXING, SETTING


class RuleOnCards(LastingOnCards):
    def layers(self) -> i64:
        return TOPIC_LAYER


class RuleOnPlayers(PlayerRule):
    def layers(self) -> i64:
        return TOPIC_LAYER


class ChangeNumber(RuleOnPlayers):
    def __init__(self, turn: i64, floor: i64) -> None:
        super().__init__()
        self.turn = turn
        self.floor = floor  # it takes the number no lower

    def adjust(self, number: i64, amount: i64, turn: i64) -> i64:
        if turn != self.turn:
            return number
        if turn == ADDING:
            return max(number + amount, min(number, self.floor))
        return amount if turn in (SETTING, FIXING) else min(number, amount)


class HoldSeason(PlayerRule):
    def __init__(self, held: i64, barred: i64) -> None:
        super().__init__()
        self.held = held
        self.barred = barred

    def layers(self) -> i64:
        return SEASON_LAYER

    def hold(self, board: Board, scope: Scope, step: Step, player: Player, amount: i64) -> None:
        board.held_seasons |= self.held
        board.barred_seasons |= self.barred


class ExtraAgenda(RuleOnPlayers):
    def __init__(self, traits: int) -> None:
        super().__init__()
        self.traits = traits

    def modify(self, piece: Piece, layer: i64, amount: i64) -> None:
        """The piece stands for that agenda."""
        piece.traits = self.traits
