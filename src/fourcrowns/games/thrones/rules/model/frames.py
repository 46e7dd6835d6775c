"""Work in progress, as plain data: frames, lasting effects and chances to respond."""

from collections.abc import Iterator
from typing import Final

from mypy_extensions import i64, mypyc_attr

from fourcrowns.engine.events import NOBODY
from fourcrowns.engine.state import Rows
from fourcrowns.games.thrones.rules.model.ability import Ability, Step
from fourcrowns.games.thrones.rules.model.box import Box
from fourcrowns.games.thrones.rules.model.cards import NOTHING, PILED
from fourcrowns.games.thrones.rules.model.happening import RETRACTED, Happening
from fourcrowns.games.thrones.rules.model.vocabulary import BY_RULE, NONE, PLAY

# Each kind of frame is carried on by one function, which `state.advance` names.
ROUND_FRAME: Final = 0
SETUP_FRAME: Final = 1
PLOTS_FRAME: Final = 2
TITLES_FRAME: Final = 3
SHADOWS_FRAME: Final = 4
ACTIONS_FRAME: Final = 5
AFTERMATH_FRAME: Final = 6
RESCUE_FRAME: Final = 7
CANCELS_FRAME: Final = 8
ABILITY_FRAME: Final = 9
CHOICE_FRAME: Final = 10
ENTRY_FRAME: Final = 11
INFLUENCE_FRAME: Final = 12
INFAMY_FRAME: Final = 13
CHALLENGES_FRAME: Final = 14
ATTACK_FRAME: Final = 15
DEFENCE_FRAME: Final = 16
RESULT_FRAME: Final = 17
NEW_PLOT_FRAME: Final = 18
VICTORY_FRAME: Final = 19
AMBUSH_FRAME: Final = 20
HOARD_FRAME: Final = 21
TRIBUTE_FRAME: Final = 22
CLAIM_FRAME: Final = 23
DUPLICATE_FRAME: Final = 24
SHOWN_PLOT_FRAME: Final = 25
PAYMENT_FRAME: Final = 26
EARLY_DEFENCE_FRAME: Final = 27
ASSISTANCE_FRAME: Final = 28
INITIATIVE_FRAME: Final = 29
DOMINANCE_FRAME: Final = 30
STEALTH_FRAME: Final = 31
FITTING_FRAME: Final = 32

CLOSE_PHASE: Final = 3
PHASE_ENDING: Final = 4
"""The stage from which the round's frame is ending a phase."""

FIRST_STEP: Final = 3
"""The stage from which an ability's frame carries out its steps."""


NAMED: Final = 2
"""The stage at which a turn at challenges begins the challenge that its `answer` names."""

GROUPED: Final = 1 << 16
"""A card in a group is its ref, plus the group's number times this."""

EARLY_GROUPS: Final = 16
"""Groups below this hold what each player chose for an ability's first effect, before cancels."""


# Nothing that these refer to leads back to them, so the garbage collector need not track them.
@mypyc_attr(acyclic=True, free_list_len=1)
class Scope:
    """What an ability's words refer to."""

    def __init__(self, seat: i64, source: i64, ability: i64) -> None:
        self.seat = seat  # "you"
        self.source = source  # "this", a ref
        self.ability = ability
        self.them = seat  # the player who is carrying out the step
        self.chosen: i64 = NOBODY
        self.that: i64 = NONE
        self.that_player: i64 = NOBODY
        self.that_amount: i64 = 0
        self.that_source: i64 = NONE  # the card whose ability set this one off
        self.it: i64 = NONE  # the card that is being tested or acted on; it is never kept
        self.trait: i64 = NONE  # the one that was named
        self.groups = NOTHING
        self.x: i64 = 0  # gold paid, or a title named
        self.reserved: i64 = 0  # gold that triggering would take, while that is being weighed
        self.targets = NOTHING
        self.paid = NOTHING

    def adopt(self, other: "Scope") -> None:
        self.them = other.them
        self.chosen = other.chosen
        self.that = other.that
        self.that_player = other.that_player
        self.that_amount = other.that_amount
        self.that_source = other.that_source
        self.trait = other.trait
        self.groups = other.groups
        self.x = other.x
        self.targets = other.targets
        self.paid = other.paid

    def follow(self, old: i64, new: i64) -> None:
        """Go on referring to a card whose ref has changed."""
        if self.source == old:
            self.source = new
        if self.that == old:
            self.that = new
        if self.targets:
            self.targets = [new if ref == old else ref for ref in self.targets]
        if self.that_source == old:
            self.that_source = new
        for index in range(i64(len(self.groups)) - 1, -1, -1):
            grouped = self.groups[index]
            if grouped % GROUPED == old:
                moved = [] if new == NONE else [grouped - old + new]
                self.groups = self.groups[:index] + moved + self.groups[index + 1 :]
                if old >= PILED:  # one copy has moved
                    break

    def scope_rows(self) -> Rows:
        numbers = [
            self.seat, self.source, self.ability, self.them, self.chosen, self.that,
            self.that_player, self.x, self.that_amount, self.that_source, self.trait,
        ]  # fmt: skip
        return [numbers, self.targets.copy(), self.paid.copy(), self.groups.copy()]

    def read_scope(self, rows: Iterator[list[i64]]) -> None:
        row = next(rows)
        self.seat, self.source, self.ability, self.them = row[0], row[1], row[2], row[3]
        self.chosen, self.that, self.that_player, self.x = row[4], row[5], row[6], row[7]
        self.that_amount, self.that_source, self.trait = row[8], row[9], row[10]
        self.targets, self.paid, self.groups = next(rows), next(rows), next(rows)


@mypyc_attr(acyclic=True, free_list_len=1)
class Frame(Scope):
    """A procedure that is under way. Each kind says what it uses the counters for."""

    def __init__(self, kind: i64, seat: i64) -> None:
        super().__init__(seat, NONE, NONE)
        self.kind = kind
        self.stage: i64 = 0
        self.answer: i64 = NONE  # the move that was last made for it
        self.cause: i64 = NONE  # of what happens while it runs
        self.question: i64 = 0
        self.index: i64 = 0
        self.count: i64 = 0
        self.least: i64 = 0
        self.waiting: i64 = 0  # seats, one bit each
        self.worked = False  # an ability's last step
        self.working = False  # its present one
        self.second_way = False
        self.cancelled = False
        self.is_copy = False  # of another card's ability
        self.in_discard = False  # its present search is made there, and not in the deck
        self.early: i64 = 0  # how far the choices for its first effect have got
        self.pool = NOTHING
        self.picks = NOTHING

    def clone(self) -> "Frame":
        copy = Frame(self.kind, self.seat)
        copy.source = self.source
        copy.ability = self.ability
        copy.adopt(self)
        copy.stage = self.stage
        copy.answer = self.answer
        copy.cause = self.cause
        copy.question = self.question
        copy.index = self.index
        copy.count = self.count
        copy.least = self.least
        copy.waiting = self.waiting
        copy.worked = self.worked
        copy.working = self.working
        copy.second_way = self.second_way
        copy.cancelled = self.cancelled
        copy.is_copy = self.is_copy
        copy.in_discard = self.in_discard
        copy.early = self.early
        copy.pool = self.pool
        copy.picks = self.picks
        return copy

    def encode(self) -> Rows:
        numbers = [
            self.kind, self.stage, self.answer, self.question, self.index, self.count, self.least,
            self.waiting, i64(self.worked), i64(self.working), i64(self.second_way),
            i64(self.cancelled), self.cause, i64(self.is_copy), i64(self.in_discard), self.early,
        ]  # fmt: skip
        return [numbers, self.pool.copy(), self.picks.copy(), *self.scope_rows()]


def decode_frame(rows: Iterator[list[i64]]) -> Frame:
    row = next(rows)
    frame = Frame(row[0], NOBODY)
    frame.stage, frame.answer, frame.question, frame.index = row[1], row[2], row[3], row[4]
    frame.count, frame.least, frame.waiting = row[5], row[6], row[7]
    frame.worked, frame.working = row[8] == 1, row[9] == 1
    frame.second_way, frame.cancelled, frame.cause = row[10] == 1, row[11] == 1, row[12]
    frame.is_copy, frame.in_discard, frame.early = row[13] == 1, row[14] == 1, row[15]
    frame.pool, frame.picks = next(rows), next(rows)
    frame.read_scope(rows)
    return frame


@mypyc_attr(acyclic=True)
class Lasting(Scope):
    """A step that stays in force, on one piece or on `them`. Clones share it, so it is never
    changed."""

    def __init__(self, origin: Scope, step: Step, slot: i64, amount: i64) -> None:
        super().__init__(origin.seat, origin.source, origin.ability)
        self.adopt(origin)
        self.step = step
        self.slot = slot
        self.amount = amount

    def encode(self) -> Rows:
        return [[self.step.number, self.slot, self.amount], *self.scope_rows()]


def ongoing_scope(lasting: Lasting, constant: Ability) -> Scope:
    """For the constant ability that a lasting effect keeps in force."""
    scope = Scope(lasting.seat, lasting.source, constant.number)
    scope.adopt(lasting)
    scope.them = lasting.seat
    return scope


def decode_lasting(steps: list[Step], rows: Iterator[list[i64]]) -> Lasting:
    row = next(rows)
    lasting = Lasting(Scope(0, 0, 0), steps[row[0]], row[1], row[2])
    lasting.read_scope(rows)
    return lasting


@mypyc_attr(acyclic=True, free_list_len=1)
class Opportunity:
    """Something that happened, which abilities may answer until the action ends.

    Clones share it, so it is never changed once `Board.happen` has returned.
    """

    def __init__(self, happening: Happening, timing: i64, seat: i64, ref: i64) -> None:
        self.happening = happening
        self.timing = timing
        self.seat = seat
        self.ref = ref
        self.card: i64 = NONE  # which outlasts the ref
        self.amount: i64 = 0
        self.cause: i64 = BY_RULE
        self.source: i64 = NONE
        self.origin: i64 = PLAY
        self.destination: i64 = PLAY
        self.icon: i64 = 0  # of the challenge that was under way
        self.attacker: i64 = NOBODY
        self.defender: i64 = NOBODY
        self.unopposed = False
        self.ability: i64 = NONE  # that did it

    def encode(self, box: Box) -> list[i64]:
        return [
            box.happenings.index(self.happening), self.seat, self.ref, self.card, self.amount,
            self.cause, self.source, self.origin, self.destination, self.icon, self.attacker,
            self.defender, i64(self.unopposed), self.ability,
        ]  # fmt: skip


def decode_opportunity(box: Box, row: list[i64]) -> Opportunity:
    happening = box.happenings[row[0]]
    read = Opportunity(happening, box.timing_of(happening), row[1], row[2])
    read.card, read.amount, read.cause, read.source = row[3], row[4], row[5], row[6]
    read.origin, read.destination, read.icon, read.attacker = row[7], row[8], row[9], row[10]
    read.defender, read.unopposed, read.ability = row[11], row[12] == 1, row[13]
    return read


NO_OPPORTUNITY: Final = Opportunity(RETRACTED, 0, NOBODY, NONE)


@mypyc_attr(acyclic=True)
class Challenge:
    def __init__(self, icon: i64, attacker: i64, target: i64) -> None:
        self.icon = icon  # 0 between challenges
        self.attacker = attacker
        self.target = target  # who pays the claim
        self.defender = target  # who wins or loses: the target, or a supporter
        self.defended = False  # a defender has been declared
        self.defended_first = False  # the target's chance to declare came before the attackers
        self.taken_over = False
        self.extra = False  # it was made out of turn, and is not one of its attacker's usual
        self.decided = False
        self.opposed = False  # once decided
        self.winner: i64 = NOBODY
        self.attack: i64 = 0  # the totals, once decided
        self.defence: i64 = 0

    def loser(self) -> i64:
        return NOBODY if self.winner == NOBODY else self.attacker + self.defender - self.winner

    def unopposed(self) -> bool:
        return self.decided and self.winner == self.attacker and not self.opposed

    def encode(self) -> list[i64]:
        return [
            self.icon, self.attacker, self.target, self.defender, self.winner, self.attack,
            self.defence, i64(self.defended), i64(self.taken_over), i64(self.decided),
            i64(self.opposed), i64(self.extra), i64(self.defended_first),
        ]  # fmt: skip


def decode_challenge(row: list[i64]) -> Challenge:
    challenge = Challenge(row[0], row[1], row[2])
    challenge.defender, challenge.winner = row[3], row[4]
    challenge.attack, challenge.defence = row[5], row[6]
    challenge.defended, challenge.taken_over = row[7] == 1, row[8] == 1
    challenge.decided, challenge.opposed, challenge.extra = row[9] == 1, row[10] == 1, row[11] == 1
    challenge.defended_first = row[12] == 1
    return challenge
