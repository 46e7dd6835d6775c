"""A finished game from one seat's side: its chance at each decision, and its mistakes."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from typing_extensions import TypedDict

from fourcrowns.coach.judging import Judge, Verdict
from fourcrowns.engine import replay
from fourcrowns.engine.chance import seeded_rng
from fourcrowns.engine.game import AnyGame
from fourcrowns.engine.lesson import lessons_of
from fourcrowns.engine.match import CONCEDE, UNDO, Match
from fourcrowns.engine.record import Record
from fourcrowns.engine.state import State
from fourcrowns.errors import BadInput, IllegalMove

PLACES = 3


class Moment(TypedDict):
    """One of the seat's decisions, or the end of the game."""

    when: str
    """Such as "Round 3"."""
    step: int
    """The replay's latest step by then."""
    luck: float
    """How the chance changed since the seat's last move: cards, dice and others' moves."""
    cost: float
    """What the decision took from the chance, if it was a mistake. Otherwise 0."""


class Mistake(TypedDict):
    move: str
    better: str
    cost: float
    """The chance of winning after `better`, less that after `move`."""
    error: float
    """The standard error of `cost`."""
    words: str
    better_words: str
    reason: str
    moment: int
    """Its place in `chances` and `moments`."""
    number: int
    """Its place among the record's moves, from 1."""
    told: int
    """How much of the seat's log had happened."""
    view: dict[str, Any]
    """What the seat saw."""


class Review(TypedDict):
    seat: int
    chances: list[float]
    """Of winning: before each decision, and then 1 or 0 if the seat played the game out."""
    moments: list[Moment]
    """One for each of `chances`."""
    mistakes: list[Mistake]
    """Costliest first."""


class Decision(NamedTuple):
    state: State
    move: int
    number: int
    step: int
    told: int


class Finding(NamedTuple):
    chance: float
    moment: Moment
    mistake: Mistake | None


class Reviewer:
    """Each decision has luck of its own, so a review is the same whole or in parts."""

    def __init__(self, game: AnyGame, record: Record, seat: int) -> None:
        if seat not in range(record.seats):
            raise BadInput(f"there is no seat {seat}: this game's are 0 to {record.seats - 1}")
        self.seat = seat
        self._match, self._last_step, self.decisions = _decisions(game, record, seat)
        if not (outcome := self._match.outcome):
            raise BadInput("this game is not over, and only a finished game can be reviewed")
        gave_up = outcome.reason == "conceded" or self._match.left_to_a_bot(seat)
        self._result = None if gave_up else float(seat in outcome.winners)
        self._judge = Judge(self._match.ruleset, self._match.who(seat))
        self.length = len(self.decisions) + (self._result is not None)

    def findings(self, start: int = 0) -> Iterator[Finding]:
        """For each moment from `start` on."""
        before = _left_by(self._verdict(start - 1)) if 0 < start < self.length else None
        for place in range(start, self.length):
            verdict = self._verdict(place)
            chance = round(verdict.chance, PLACES)
            luck = 0.0 if before is None else round(chance - before, PLACES)
            yield self._finding(place, verdict, luck)
            before = _left_by(verdict)

    def review(self, findings: list[Finding]) -> Review:
        mistakes = [each.mistake for each in findings if each.mistake]
        return {
            "seat": self.seat,
            "chances": [each.chance for each in findings],
            "moments": [each.moment for each in findings],
            "mistakes": sorted(mistakes, key=lambda mistake: -mistake["cost"]),
        }

    def _verdict(self, place: int) -> Verdict:
        if place == len(self.decisions):
            return Verdict(self._result or 0.0, None)
        decision = self.decisions[place]
        return self._judge.verdict(decision.state, decision.move, seeded_rng(f"review {place}"))

    def _finding(self, place: int, verdict: Verdict, luck: float) -> Finding:
        chance, fault = round(verdict.chance, PLACES), verdict.fault
        if place == len(self.decisions):
            end = Moment(when="The end", step=self._last_step, luck=luck, cost=0.0)
            return Finding(chance, end, None)
        state, move, number, step, told = self.decisions[place]
        unit = self._match.game.length_unit.removesuffix("s").capitalize()
        when = f"{unit} {state.length()}" if state.length() else "Setup"
        cost = round(fault.cost, PLACES) if fault else 0.0
        moment = Moment(when=when, step=step, luck=luck, cost=cost)
        if not fault:
            return Finding(chance, moment, None)
        ruleset = self._match.ruleset
        mistake = Mistake(
            move=ruleset.spell(state, self.seat, move),
            better=fault.better,
            cost=cost,
            error=round(fault.error, PLACES),
            words=fault.words,
            better_words=fault.better_words,
            reason=fault.reason,
            moment=place,
            number=number,
            told=told,
            view=dict(ruleset.view(state, self.seat)),
        )
        return Finding(chance, moment, mistake)


def _left_by(verdict: Verdict) -> float:
    """The chance after the move, from the figures as they are shown."""
    return round(verdict.chance, PLACES) - round(verdict.fault.cost if verdict.fault else 0, PLACES)


def _moves_taught(game: AnyGame, record: Record) -> int:
    """A lesson's steps allow no other moves, so those were nobody's choice."""
    lesson = lessons_of(game).get(record.lesson or "")
    return sum(len(step.moves) + len(step.then) for step in lesson.steps) if lesson else 0


def _decisions(game: AnyGame, record: Record, seat: int) -> tuple[Match, int, list[Decision]]:
    """The match at its end, the replay's last step, and each choice that the seat let stand."""
    made: list[Decision | None] = []  # None for a forced move, which can be undone too
    step, public, taught = -1, -1, _moves_taught(game, record)
    for done, match in enumerate(replay.steps(game, record)):
        if len(match.events(None)) != public:
            step, public = step + 1, len(match.events(None))
        entry = record.moves[done] if done < len(record.moves) else None
        if not entry or entry.seat != seat or entry.move == CONCEDE or match.left_to_a_bot(seat):
            continue
        if entry.move == UNDO:
            del made[-1:]
            continue
        try:
            move = match.check(seat, entry.move)[1]
        except IllegalMove:
            continue  # the replay is about to say so
        chose = len(match.state.moves(seat)) > 1 and done >= taught
        told = len(match.events(seat))
        made.append(Decision(match.state.clone(), move, done + 1, step, told) if chose else None)
    return match, step, [each for each in made if each]
