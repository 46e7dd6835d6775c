"""An ability, as a pack spells it. docs/games/thrones-cards.md explains each part."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import Field, model_validator

from fourcrowns.games.thrones.language.condition import If
from fourcrowns.games.thrones.language.past import WithCircumstances
from fourcrowns.games.thrones.language.selector import Cards, SelectorEntry, pronoun
from fourcrowns.games.thrones.language.step import EFFECTS, AnyStep, StepEntry
from fourcrowns.games.thrones.language.word import (
    A_CHOSEN_PLAYER,
    A_TARGET,
    Referent,
    Small,
    Some,
    one_of,
)
from fourcrowns.games.thrones.language.words.happenings import (
    HAPPENINGS,
    HappeningName,
    HappeningWord,
)
from fourcrowns.games.thrones.language.words.players import PlayerName, referents
from fourcrowns.games.thrones.language.words.terms import PHASES, PeriodName, ZoneName
from fourcrowns.games.thrones.rules.model.ability import (
    ACTION,
    CONSTANT,
    PASSIVE,
    REPLACEMENT,
    RESPONSE,
)
from fourcrowns.games.thrones.rules.model.happening import AFTERWARDS

MAX_NESTING = 12
ABILITY_ZONES = ("play", "hand", "discard", "dead", "shadows")
PASSIVE_ZONES = ("play", "used_plots", "dead")
ACTION_PHASES = [*(name for name in PHASES if name != "setup"), "any"]


class AbilityEntry(WithCircumstances):
    """With no `action`, `response`, `passive` or `instead`, it is constant."""

    action: Some[Annotated[str, one_of(ACTION_PHASES)]] = ()
    response: Some[HappeningName] = ()
    passive: Some[HappeningName] = ()
    instead: Some[HappeningName] = ()
    player: PlayerName | None = None
    card: Cards | None = None
    by: Cards | None = None
    zone: ZoneName | None = None
    conditions: Some[If] = Field(default=(), alias="if")
    target: Cards | None = None
    targets: Some[AnyStep] = ()
    costs: Some[AnyStep] = ()
    effects: Some[AnyStep]
    limit: Small = 0
    per: PeriodName = "phase"
    limited: bool = False
    uncancellable: bool = False
    uncancellable_by: Cards | None = None
    by_trigger: bool = False
    """What it answers was done by the effect of a triggered ability."""
    anyone: bool = False
    no_targets: bool = False
    """The cards that it picks are not "chosen", so what guards against targeting is no help."""
    gained: bool = False
    """It is text that the card gains, and so no printed ability."""
    together: bool = False
    """It answers once for all that has happened by then: "after 1 or more cards..."."""

    @property
    def kind(self) -> int:
        if self.action or self.response:
            return ACTION if self.action else RESPONSE
        return PASSIVE if self.passive else REPLACEMENT if self.instead else CONSTANT

    @property
    def if_or_while(self) -> str:
        return "while" if self.kind == CONSTANT else "if"

    @property
    def happenings(self) -> list[HappeningWord]:
        return [HAPPENINGS[name] for name in self.response or self.passive or self.instead]

    @property
    def target_steps(self) -> list[StepEntry]:
        if not self.target:
            return list(self.targets)
        return [
            EFFECTS["choose"].model_validate({"do": "choose", "choose": self.target}),
            *self.targets,
        ]

    def trigger(self) -> tuple[str, SelectorEntry | None]:
        """Whose doing it answers, and to which card."""
        if self.player or self.card or not self.happenings:
            return self.player or "each", self.card
        first = self.happenings[0]
        return first.player, pronoun(first.card) if first.card else None

    def needs(self) -> Iterator[Referent]:
        return referents(self.player)

    @model_validator(mode="after")
    def _coherent(self) -> Self:
        if sum(map(bool, (self.action, self.response, self.passive, self.instead))) > 1:
            raise ValueError("give only one of action, response, passive and instead")
        if not self.happenings and (self.by or self.by_trigger or self.circumstances_english()):
            raise ValueError("by, cause, from and to describe what an ability answers")
        if self.together and not (self.response or self.passive):
            raise ValueError("together goes with a response or a passive")
        if self.anyone and self.kind not in (ACTION, RESPONSE):
            raise ValueError("anyone goes with an action or a response")
        if any(step.supplies not in (A_TARGET, A_CHOSEN_PLAYER) for step in self.targets):
            raise ValueError("targets lists steps that do choose or choose_player")
        if self.zone not in (None, *(PASSIVE_ZONES if self.passive else ABILITY_ZONES)):
            raise ValueError(f"this ability cannot work from the {self.zone}")
        if not self.effects:
            raise ValueError("an ability needs an effect")
        if self.per in ("plot", "challenges_phase"):
            raise ValueError("a limit is per challenge, phase, round or game")
        if self.per != "phase" and not self.limit:
            raise ValueError("per goes with limit")
        if self.target and self.target.secret:
            raise ValueError("a hidden card cannot be a target: put choose on the effect")
        for word in self.happenings:
            if self.passive and word.happening.window != AFTERWARDS:
                raise ValueError("a save or a cancel is a response")
            if self.instead and not word.instead:
                raise ValueError(f"{word.name} cannot be replaced")
            if self.response and word.passive_only:
                raise ValueError(f"{word.passive_only}: make it a passive")
        for step in self.effects:
            step.check_within(self)
        if self.kind == CONSTANT:
            self._check_constant()
        if self.depth() > MAX_NESTING:
            raise ValueError("its parts are nested too deeply")
        return self

    def _check_constant(self) -> None:
        if self.costs or self.target_steps:
            raise ValueError("costs and targets need an action, a response or a passive")
        for step in self.effects:
            if not step.may_be_constant or step.is_choice:
                raise ValueError(f"this {step.do} needs an action, a response or a passive")
            if self.zone not in (None, "play", step.constant_from):
                raise ValueError("out of play, a constant ability can only lower its card's cost")
