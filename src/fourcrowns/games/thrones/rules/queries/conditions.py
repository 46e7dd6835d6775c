"""What an ability may ask of the board."""

from mypy_extensions import i64

from fourcrowns.games.thrones.rules.model.ability import (
    RESPONSE,
    Ability,
    Amount,
    Condition,
    Players,
    Selector,
    Step,
    all_hold,
    amount_of,
)
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import NOTHING, zone_of
from fourcrowns.games.thrones.rules.model.frames import (
    ABILITY_FRAME,
    DUPLICATE_FRAME,
    EARLY_GROUPS,
    GROUPED,
    Frame,
    Scope,
)
from fourcrowns.games.thrones.rules.model.happening import Happening
from fourcrowns.games.thrones.rules.model.vocabulary import NO_SEASON
from fourcrowns.games.thrones.rules.queries.selectors import matches


class NotAll(Condition):
    def __init__(self, conditions: list[Condition]) -> None:
        self.conditions = conditions

    def holds(self, board: Board, scope: Scope) -> bool:
        return not all_hold(board, scope, self.conditions)


class AnyOf(Condition):
    def __init__(self, options: list[list[Condition]]) -> None:
        self.options = options

    def holds(self, board: Board, scope: Scope) -> bool:
        for option in self.options:
            if all_hold(board, scope, option):
                return True
        return False


class InSeason(Condition):
    def __init__(self, season: i64) -> None:
        self.season = season

    def holds(self, board: Board, scope: Scope) -> bool:
        now = board.present_season()
        return now & self.season == self.season if self.season else now == NO_SEASON


class InPhase(Condition):
    def __init__(self, phase: i64) -> None:
        self.phase = phase

    def holds(self, board: Board, scope: Scope) -> bool:
        return board.phase == self.phase


class InChallenge(Condition):
    def __init__(self, icons: i64) -> None:
        self.icons = icons

    def holds(self, board: Board, scope: Scope) -> bool:
        return board.challenge.icon & self.icons != 0


class YouAre(Condition):
    def __init__(self, who: Players) -> None:
        self.who = who

    def holds(self, board: Board, scope: Scope) -> bool:
        return self.who.seats(board, scope) >> scope.seat & 1 != 0


class Unopposed(Condition):
    def holds(self, board: Board, scope: Scope) -> bool:
        return board.challenge.unopposed()


class Between(Condition):
    def __init__(self, amount: Amount, least: Amount | None, most: Amount | None) -> None:
        self.amount = amount
        self.least = least
        self.most = most

    def holds(self, board: Board, scope: Scope) -> bool:
        number, least, most = amount_of(board, scope, self.amount), self.least, self.most
        if least is not None and number < amount_of(board, scope, least):
            return False
        return most is None or number <= amount_of(board, scope, most)


class IsAmong(Condition):
    def __init__(self, who: Players, among: Players) -> None:
        self.who = who
        self.among = among

    def holds(self, board: Board, scope: Scope) -> bool:
        return self.who.seats(board, scope) & self.among.seats(board, scope) != 0


class AtStake(Condition):
    """Asks about the ability that could now be cancelled."""

    def holds(self, board: Board, scope: Scope) -> bool:
        frame = board.cancellable()
        if frame is None or frame.kind != ABILITY_FRAME:
            return frame is not None and frame.kind == DUPLICATE_FRAME and self.of_duplicate()
        return self.of_ability(board, scope, frame, board.box.abilities[frame.ability])

    def of_ability(self, board: Board, scope: Scope, frame: Frame, ability: Ability) -> bool:
        raise NotImplementedError

    def of_duplicate(self) -> bool:
        """Its save is a response, with no text and no target."""
        return False


class IsOfKind(AtStake):
    def __init__(self, kind: i64) -> None:
        self.kind = kind

    def of_ability(self, board: Board, scope: Scope, frame: Frame, ability: Ability) -> bool:
        return ability.kind == self.kind

    def of_duplicate(self) -> bool:
        return self.kind == RESPONSE


class HasCost(AtStake):
    def __init__(self, costs: i64) -> None:
        self.costs = costs

    def of_ability(self, board: Board, scope: Scope, frame: Frame, ability: Ability) -> bool:
        return ability.costs & self.costs != 0


class Chooses(AtStake):
    def __init__(self, cards: Selector, only: bool) -> None:
        self.cards = cards
        self.only = only

    def of_ability(self, board: Board, scope: Scope, frame: Frame, ability: Ability) -> bool:
        early = [each % GROUPED for each in frame.groups if each // GROUPED < EARLY_GROUPS]
        targets = NOTHING if ability.untargeted else frame.targets + early
        for ref in targets:
            if matches(board, scope, self.cards, ref, board.piece(ref)):
                return len(targets) == 1 or not self.only
        return False


class IsListed(AtStake):
    def __init__(self) -> None:
        self.abilities: list[i64] = []  # filled in once all are compiled

    def of_ability(self, board: Board, scope: Scope, frame: Frame, ability: Ability) -> bool:
        return ability.number in self.abilities


class Does(AtStake):
    """One of its effects is among some steps, and some of these players would carry that out."""

    def __init__(self, who: Players, saves: bool) -> None:
        self.who = who
        self.saves = saves
        self.steps: list[i64] = []  # filled in once all are compiled

    def of_ability(self, board: Board, scope: Scope, frame: Frame, ability: Ability) -> bool:
        return self.any_fits(board, frame, frame.seat, ability, self.who.seats(board, scope))

    def of_duplicate(self) -> bool:
        return self.saves

    def any_fits(self, board: Board, frame: Frame, you: i64, ability: Ability, wanted: i64) -> bool:
        scope = Scope(you, frame.source, ability.number)
        scope.adopt(frame)
        for step in ability.steps[ability.first_effect :]:
            seats, other = step.who.seats(board, scope), step.alternative
            for seat in range(board.seats):
                scope.them = seat
                if not (seats >> seat & 1 and all_hold(board, scope, step.conditions)):
                    continue
                listed = step.number in self.steps or (
                    other is not None and other.number in self.steps
                )
                if listed and wanted >> seat & 1:
                    return True
                for block in step.blocks:
                    if self.any_fits(board, frame, seat, block, wanted):
                        return True
        return False


class Answers(AtStake):
    def __init__(self, happening: Happening) -> None:
        self.happening = happening

    def of_ability(self, board: Board, scope: Scope, frame: Frame, ability: Ability) -> bool:
        return self.happening in ability.happenings and frame.that == frame.source


class MovesFrom(AtStake):
    def __init__(self, zones: list[i64]) -> None:
        self.zones = zones

    def of_ability(self, board: Board, scope: Scope, frame: Frame, ability: Ability) -> bool:
        for step in ability.steps[ability.first_effect :]:
            other = step.alternative
            if self.moves(board, frame, step) or (
                other is not None and self.moves(board, frame, other)
            ):
                return True
            for block in step.blocks:
                if self.of_ability(board, scope, frame, block):
                    return True
        return False

    def moves(self, board: Board, frame: Frame, step: Step) -> bool:
        cards = step.cards
        if cards is None or not step.moves:
            return False
        pronoun = cards.pronoun
        zones = [cards.zone, *cards.more_zones]
        if pronoun is not None:
            zones = [zone_of(ref) for ref in pronoun.refs(board, frame)]
        return len([zone for zone in zones if zone in self.zones]) > 0
