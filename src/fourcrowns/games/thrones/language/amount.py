"""An amount is a number, or a measure of the board times one number plus another."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any, Self

from pydantic import BeforeValidator, model_validator

from fourcrowns.games.thrones.language.past import Happened
from fourcrowns.games.thrones.language.selector import Cards
from fourcrowns.games.thrones.language.word import Part, Referent, Signed, one_of
from fourcrowns.games.thrones.language.words.measures import (
    MEASURES,
    OfBoard,
    OfCards,
    OfHistory,
    OfPlayers,
)
from fourcrowns.games.thrones.language.words.players import PLAYERS, PlayerName, referents
from fourcrowns.games.thrones.rules.model.ability import Amount, Measure
from fourcrowns.games.thrones.rules.queries.history import Times
from fourcrowns.games.thrones.rules.queries.measures import Extreme

if TYPE_CHECKING:
    from fourcrowns.games.thrones.language.compile import Compiler


class Measured(Part):
    of: Annotated[str, one_of(MEASURES)] | None = None
    cards: Cards | None = None
    player: PlayerName = "you"
    happened: Happened | None = None
    most: PlayerName | None = None
    least: PlayerName | None = None
    """The highest or lowest among these players, each of whom is "them" in turn."""

    @property
    def measure(self) -> str:
        return self.of or ("cards" if self.cards else "times" if self.happened else "number")

    @property
    def is_fixed(self) -> bool:
        return self.measure == "number"

    @model_validator(mode="after")
    def _measurable(self) -> Self:
        of_cards = isinstance(MEASURES[self.measure], OfCards)
        if of_cards != (self.cards is not None):
            raise ValueError(f"of = {self.measure!r} {'needs' if of_cards else 'takes no'} cards")
        if isinstance(MEASURES[self.measure], OfHistory) != (self.happened is not None):
            raise ValueError('happened goes with of = "times" or "total", and only with them')
        if (self.most and self.least) or ((self.most or self.least) and self.is_fixed):
            raise ValueError("give one of most and least, with something to measure")
        if self.cards and self.cards.secret:
            raise ValueError(f"cards in the {self.cards.zone} are hidden, and cannot be counted")
        return self

    def needs(self) -> Iterator[Referent]:
        return referents(self.player, self.most, self.least)

    def build_measure(self, compiler: "Compiler") -> Measure | None:
        among = self.most or self.least
        measure = self._measure(compiler, "them" if among else self.player)
        return (
            Extreme(measure, compiler.players(among), bool(self.most))
            if measure and among
            else measure
        )

    def _measure(self, compiler: "Compiler", player: str) -> Measure | None:
        word, players = MEASURES[self.measure], compiler.players(player)
        compiler.depends |= word.depends
        match word:
            case OfBoard():
                return word.measure
            case OfPlayers():
                return word.build(players)
            case OfHistory():
                assert self.happened
                past = self.happened.build(compiler)
                past.sums = word.name == "total"
                return Times(past)
            case OfCards():
                assert self.cards
                return word.build(self.cards.build_for_play(compiler))

    def measure_english(self) -> str:
        cards, among = "", self.most or self.least
        if self.cards:
            cards = (
                self.cards.noun(True, "their" if among else "")
                if self.cards.pronoun == "any"
                else self.cards.one_card()
            )
            if self.measure == "cards" and self.cards.pronoun != "any":
                cards = self.cards.counted().replace(self.cards.noun(), self.cards.noun(True), 1)
        players = "players" if self.player == "each" else self.player.replace("_", " ")
        english = MEASURES[self.measure].english
        whose = "their" if among else PLAYERS[self.player].whose
        past = self.happened.english() if self.happened else ""
        english = english.format(cards=cards, whose=whose, players=players, past=past)
        if among:
            return (
                f"{english}, for {PLAYERS[among].someone} "
                f"with the {'most' if self.most else 'least'}"
            )
        return english


class AmountEntry(Measured):
    times: Signed = 1
    plus: Signed = 0
    minimum: Signed | None = None
    maximum: Signed | None = None

    @model_validator(mode="after")
    def _bounds_a_measure(self) -> Self:
        if self.is_fixed and (self.minimum, self.maximum) != (None, None):
            raise ValueError("minimum and maximum go with something to measure")
        return self

    @classmethod
    def exactly(cls, number: int) -> Self:
        """A number that arose in play, and so is not held to a pack's limits."""
        return cls.model_construct(plus=number)

    def build(self, compiler: "Compiler") -> Amount:
        amount = Amount(self.plus, self.build_measure(compiler), self.times)
        amount.least = amount.least if self.minimum is None else self.minimum
        amount.most = amount.most if self.maximum is None else self.maximum
        return amount

    def as_bound(self, more_or_less: str) -> str:
        number, gloss = self.english(as_x=True)
        return f"{number} or {more_or_less}{gloss}"

    def english(self, as_x: bool = False) -> tuple[str, str]:
        """A number, and what it is counted for; or else X, and what X is."""
        number, each = self._unbounded_english(as_x)
        bounds = {"minimum": self.minimum, "maximum": self.maximum}
        said = (f" (to a {name} of {bound})" for name, bound in bounds.items() if bound is not None)
        return number, each + "".join(said)

    def _unbounded_english(self, as_x: bool) -> tuple[str, str]:
        if self.is_fixed:
            return str(self.plus), ""
        plus = f", {self.plus:+}" if self.plus else ""
        if self.cards and self.measure == "cards" and not (self.most or self.least or as_x):
            return str(self.times), f" for each {self.cards.counted()}{plus}"
        times = {1: "", -1: "-"}.get(self.times, f"{self.times} times ")
        if self.measure == "x":
            return f"{times}X{self.plus:+}" if self.plus else f"{times}X", ""
        if times and self.plus:  # it is added after the multiplying
            return f"{times}X{self.plus:+}", f" (X is {self.measure_english()})"
        return f"{times}X", f" (X is {self.measure_english()}{plus})"


ONE = AmountEntry.exactly(1)


def _spelt_out(value: Any) -> Any:
    if isinstance(value, str):
        return {"of": value}
    return {"plus": value} if isinstance(value, int | float) else value


Number = Annotated[AmountEntry, BeforeValidator(_spelt_out)]
"""A number, a measure's name or a table."""
