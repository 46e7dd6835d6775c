"""The numbers that an ability may read off the board."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.games.thrones.rules.model.ability import ICON_LAYER, Measure, Players, Selector
from fourcrowns.games.thrones.rules.model.board import ALL_AT_ONCE, Board
from fourcrowns.games.thrones.rules.model.cards import Card, Piece
from fourcrowns.games.thrones.rules.model.frames import Scope
from fourcrowns.games.thrones.rules.model.happening import Topic
from fourcrowns.games.thrones.rules.model.moves import add_once
from fourcrowns.games.thrones.rules.model.player import Player
from fourcrowns.games.thrones.rules.model.vocabulary import (
    AGENDA,
    ANY_CREST,
    ANY_ICON,
    GIVES_NO_INCOME,
    NONE,
    PLOT,
    PLOT_PHASE,
    bit_count,
)
from fourcrowns.games.thrones.rules.queries.rulings import rulings_on
from fourcrowns.games.thrones.rules.queries.selectors import matches, select
from fourcrowns.games.thrones.rules.queries.totals import (
    cards_at_command,
    claim_value,
    plot_claim,
    plot_income,
    prized_value,
    spendable_gold,
    total_influence,
    total_initiative,
    total_power,
)

EXTRA_AGENDA: Final = Topic()


class ValueOfX(Measure):
    def value(self, board: Board, scope: Scope) -> i64:
        return scope.x


class Margin(Measure):
    def value(self, board: Board, scope: Scope) -> i64:
        return abs(board.challenge.attack - board.challenge.defence)


class CardMeasure(Measure):
    """Summed over some cards."""

    def __init__(self, cards: Selector) -> None:
        self.cards = cards

    def value(self, board: Board, scope: Scope) -> i64:
        total: i64 = 0
        for ref in select(board, scope, self.cards):
            total += self.of_card(board, board.piece(ref))
        return total

    def of_card(self, board: Board, piece: Piece) -> i64:
        raise NotImplementedError


class CardCount(CardMeasure):
    def value(self, board: Board, scope: Scope) -> i64:
        count: i64 = len(select(board, scope, self.cards))
        if board.topics & EXTRA_AGENDA.bit and self.cards.types == AGENDA:
            count += self.extra_agendas(board, scope)
        return count

    def extra_agendas(self, board: Board, scope: Scope) -> i64:
        """Those that players are only considered to have."""
        count: i64 = 0
        for seat in range(board.seats):
            for ruling in rulings_on(board, EXTRA_AGENDA, seat):
                agenda = Piece(Card(0, seat, AGENDA, NONE), NONE, seat)
                ruling.step.effect.modify(agenda, ICON_LAYER, 0)
                count += i64(matches(board, scope, self.cards, NONE, agenda))
        return count


class Strength(CardMeasure):
    def of_card(self, board: Board, piece: Piece) -> i64:
        return piece.strength


class PrintedCost(CardMeasure):
    def of_card(self, board: Board, piece: Piece) -> i64:
        return piece.card.printed_cost()


class CardPower(CardMeasure):
    def of_card(self, board: Board, piece: Piece) -> i64:
        return piece.power


class PlayerMeasure(Measure):
    """Summed over some players."""

    def __init__(self, who: Players) -> None:
        self.who = who

    def value(self, board: Board, scope: Scope) -> i64:
        total: i64 = 0
        seats = self.who.seats(board, scope)
        for player in board.players:
            if seats >> player.seat & 1:
                total += self.of_player(board, player)
        return total

    def of_player(self, board: Board, player: Player) -> i64:
        raise NotImplementedError


class PlayerCount(PlayerMeasure):
    def of_player(self, board: Board, player: Player) -> i64:
        return 1


class Gold(PlayerMeasure):
    def of_player(self, board: Board, player: Player) -> i64:
        return player.gold


class SpendableGold(PlayerMeasure):
    def value(self, board: Board, scope: Scope) -> i64:
        return super().value(board, scope) - scope.reserved

    def of_player(self, board: Board, player: Player) -> i64:
        return spendable_gold(board, player.seat)


class TotalPower(PlayerMeasure):
    def of_player(self, board: Board, player: Player) -> i64:
        return total_power(board, player.seat)


class HandSize(PlayerMeasure):
    def of_player(self, board: Board, player: Player) -> i64:
        return len(player.hand)


class CardsInShadows(PlayerMeasure):
    def of_player(self, board: Board, player: Player) -> i64:
        return len(player.shadows)


class UsedPlots(PlayerMeasure):
    def of_player(self, board: Board, player: Player) -> i64:
        return len(player.used_plots)


class ChosenPlots(PlayerMeasure):
    def of_player(self, board: Board, player: Player) -> i64:
        all_chosen = board.phase == PLOT_PHASE and board.asked != ALL_AT_ONCE
        return i64(all_chosen and len(player.planned) > 0)


class ClaimValue(PlayerMeasure):
    def of_player(self, board: Board, player: Player) -> i64:
        return claim_value(board, player.seat)


class PlotIncome(PlayerMeasure):
    def of_player(self, board: Board, player: Player) -> i64:
        return plot_income(board, player.seat)


class ThatAmount(Measure):
    def value(self, board: Board, scope: Scope) -> i64:
        return scope.that_amount


class Extreme(Measure):
    """The most or the least of a measure, taken with each of some players as "them"."""

    def __init__(self, measure: Measure, who: Players, most: bool) -> None:
        self.measure = measure
        self.who = who
        self.most = most

    def value(self, board: Board, scope: Scope) -> i64:
        them, seats = scope.them, self.who.seats(board, scope)
        values: list[i64] = []
        for seat in range(board.seats):
            if seats >> seat & 1:
                scope.them = seat
                values.append(self.measure.value(board, scope))
        scope.them = them
        return 0 if not values else max(values) if self.most else min(values)


class PrintedStrength(CardMeasure):
    def of_card(self, board: Board, piece: Piece) -> i64:
        return piece.card.strength


class Tokens(CardMeasure):
    def of_card(self, board: Board, piece: Piece) -> i64:
        return piece.tokens + piece.gold


class Duplicates(CardMeasure):
    def of_card(self, board: Board, piece: Piece) -> i64:
        return len(piece.duplicates)


class IconCount(CardMeasure):
    def of_card(self, board: Board, piece: Piece) -> i64:
        return bit_count(piece.marks & ANY_ICON)


class CrestCount(CardMeasure):
    def of_card(self, board: Board, piece: Piece) -> i64:
        return bit_count(piece.marks & ANY_CREST)


class Influence(CardMeasure):
    def of_card(self, board: Board, piece: Piece) -> i64:
        return (0 if piece.blank else piece.card.influence) + piece.more_influence


class HousePower(PlayerMeasure):
    def of_player(self, board: Board, player: Player) -> i64:
        return player.power


class Initiative(PlayerMeasure):
    def of_player(self, board: Board, player: Player) -> i64:
        return total_initiative(board, player.seat)


class DeckSize(PlayerMeasure):
    def of_player(self, board: Board, player: Player) -> i64:
        return len(player.deck)


class CardsAtCommand(PlayerMeasure):
    def of_player(self, board: Board, player: Player) -> i64:
        return cards_at_command(board, player)


class CountedStrength(PlayerMeasure):
    def of_player(self, board: Board, player: Player) -> i64:
        challenge = board.challenge
        if player.seat == challenge.attacker:
            return challenge.attack
        return challenge.defence if player.seat == challenge.defender else 0


class PrizedValue(CardMeasure):
    def value(self, board: Board, scope: Scope) -> i64:
        total: i64 = 0
        for ref in select(board, scope, self.cards):
            total += prized_value(board, ref, board.piece(ref))
        return total


class PrintedClaim(CardMeasure):
    def of_card(self, board: Board, piece: Piece) -> i64:
        return piece.card.claim


class PrintedInitiative(CardMeasure):
    def of_card(self, board: Board, piece: Piece) -> i64:
        return piece.card.initiative


class IncomeBonus(CardMeasure):
    def of_card(self, board: Board, piece: Piece) -> i64:
        printed = 0 if piece.blank or piece.kind == PLOT else piece.card.income
        return 0 if piece.marks & GIVES_NO_INCOME else printed + piece.income


class HouseCount(CardMeasure):
    def value(self, board: Board, scope: Scope) -> i64:
        houses: i64 = 0
        for ref in select(board, scope, self.cards):
            houses |= board.piece(ref).houses
        return bit_count(houses)


class SpendableInfluence(PlayerMeasure):
    def of_player(self, board: Board, player: Player) -> i64:
        return total_influence(board, player.seat)


class PlotClaim(PlayerMeasure):
    def of_player(self, board: Board, player: Player) -> i64:
        return plot_claim(board, player.seat)


class DifferentHouses(CardMeasure):
    """Each card stands for one of its Houses, whichever makes the most."""

    def value(self, board: Board, scope: Scope) -> i64:
        ways: list[i64] = [0]
        for ref in select(board, scope, self.cards):
            houses = board.piece(ref).houses
            for way in ways.copy():
                for shift in range(i64(6)):
                    add_once(ways, way | houses & 1 << shift)
        return max([bit_count(way) for way in ways])
