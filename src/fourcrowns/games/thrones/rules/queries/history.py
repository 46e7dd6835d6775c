"""Whether a happening is the one that an ability waits for, or asks about afterwards."""

from mypy_extensions import i64

from fourcrowns.games.thrones.rules.model.ability import (
    Ability,
    Circumstances,
    Filter,
    Measure,
    Players,
    Selector,
    all_hold,
)
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import PILED, Piece, pile_ref
from fourcrowns.games.thrones.rules.model.frames import Opportunity, Scope
from fourcrowns.games.thrones.rules.model.happening import Happening
from fourcrowns.games.thrones.rules.model.vocabulary import (
    ATTACKING,
    BY_EFFECT,
    DISCARD,
    NONE,
    THIS_ACTION,
    THIS_PHASE,
    THIS_ROUND,
)
from fourcrowns.games.thrones.rules.queries.players import seat_bit
from fourcrowns.games.thrones.rules.queries.selectors import matches


def is_awaited(board: Board, scope: Scope, ability: Ability, opportunity: Opportunity) -> bool:
    """Whether the ability waits for this. If so, it becomes the scope's "that" before the ability's
    conditions are tested."""
    if not ability.timing & opportunity.timing or opportunity.happening not in ability.happenings:
        return False
    who, card, ref = ability.trigger_player, ability.trigger_card, opportunity.ref
    if who is not None and not who.seats(board, scope) & seat_bit(opportunity.seat):
        return False
    if card is not None and not matches(board, scope, card, ref, board.piece(ref)):
        return False
    circumstances = ability.circumstances
    if circumstances is not None and not _fits(board, scope, circumstances, opportunity):
        return False
    scope.that = ref
    scope.that_player = opportunity.seat
    scope.that_amount = opportunity.amount
    scope.that_source = opportunity.source
    return all_hold(board, scope, ability.conditions)


def _fits(board: Board, scope: Scope, wanted: Circumstances, happened: Opportunity) -> bool:
    by, source = wanted.by, happened.source
    return (
        _allows(wanted.causes, happened.cause)
        and (not wanted.triggered or _is_by_trigger(board, happened))
        and _allows(wanted.origins, happened.origin)
        and _allows(wanted.destinations, happened.destination)
        and (by is None or matches(board, scope, by, source, board.piece(source)))
    )


def _is_by_trigger(board: Board, happened: Opportunity) -> bool:
    return (
        happened.cause == BY_EFFECT
        and happened.ability != NONE
        and board.box.abilities[happened.ability].triggered
    )


def _allows(mask: i64, number: i64) -> bool:
    return mask == 0 or mask >> number & 1 != 0


class Past:
    """Some of what has happened in this challenge, phase or round."""

    def __init__(self, happenings: list[Happening], period: i64, how: Circumstances) -> None:
        self.happenings = happenings
        self.period = period
        self.how = how
        self.who: Players | None = None
        self.cards: Selector | None = None
        self.icons: i64 = 0
        self.role: i64 = 0  # of its player, in the challenge
        self.against: Players | None = None  # who was defending
        self.unopposed = False
        self.least: i64 = 0  # of its amount
        self.sums = False  # amounts are added up, in place of counting

    def count(self, board: Board, scope: Scope, ref: i64) -> i64:
        """How often it happened to that card, or with NONE to any."""
        start: i64 = 0
        record = board.opportunities if self.period == THIS_ACTION else board.history
        if self.period not in (THIS_ROUND, THIS_ACTION):
            start = board.phase_began if self.period == THIS_PHASE else board.challenge_began
        times: i64 = 0
        for index in range(start, i64(len(record))):
            happened = record[index]
            if ref in (NONE, happened.ref) and self.includes(board, scope, happened):
                times += happened.amount if self.sums else 1
        return times

    def includes(self, board: Board, scope: Scope, happened: Opportunity) -> bool:
        if happened.happening not in self.happenings or not _fits(board, scope, self.how, happened):
            return False
        if self.icons and not self.icons & happened.icon:
            return False
        if self.role and (happened.seat == happened.attacker) != (self.role == ATTACKING):
            return False
        if happened.amount < self.least or (self.unopposed and not happened.unopposed):
            return False
        against = self.against
        if against is not None and not against.seats(board, scope) & seat_bit(happened.defender):
            return False
        who, cards, ref = self.who, self.cards, happened.ref
        if who is not None and not who.seats(board, scope) & seat_bit(happened.seat):
            return False
        if cards is None or happened.card == NONE:
            return cards is None
        if not 0 <= ref < PILED:  # it has left, so it is as printed, and its player's
            ref = pile_ref(DISCARD, max(happened.seat, 0), happened.card)
        return matches(board, scope, cards, ref, board.piece(ref))


class Times(Measure):
    def __init__(self, past: Past) -> None:
        self.past = past

    def value(self, board: Board, scope: Scope) -> i64:
        return self.past.count(board, scope, NONE)


class HappenedTo(Filter):
    def __init__(self, past: Past) -> None:
        self.past = past

    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        return ref != NONE and self.past.count(board, scope, ref) > 0

    def copies(self, board: Board, scope: Scope, ref: i64) -> i64:
        return self.past.count(board, scope, ref)
