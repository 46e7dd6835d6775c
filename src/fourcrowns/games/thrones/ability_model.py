"""The ability language, as a pack spells it. docs/games/thrones-cards.md explains each part."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Annotated, Any, Self, TypeVar

from pydantic import BeforeValidator, Field, model_validator

from fourcrowns.engine.content import Content, Name
from fourcrowns.engine.errors import shorten, suggestion
from fourcrowns.games.thrones.rules.effects.base import Effect
from fourcrowns.games.thrones.rules.effects.index import EFFECTS
from fourcrowns.games.thrones.rules.language import (
    ACTION,
    CONSTANT,
    MEASURES,
    OF_CARD_POWER,
    OF_CARDS,
    PASSIVE,
    PRONOUNS,
    RESPONSE,
    STATES,
    WARD_LAYER,
    WHO,
)
from fourcrowns.games.thrones.rules.terms import (
    FIRST_HAPPENING,
    HAPPENINGS,
    HOUSES,
    ICONS,
    MARKS,
    PERIODS,
    PHASE_BEGINS,
    PHASE_ENDS,
    PHASES,
    PLAYER_RULES,
    REVEALED,
    SEASON_CHANGED,
    SEASONS,
    SETUP_PHASE,
    TRIGGERED,
    TYPES,
    ZONES,
    is_hidden,
)
from fourcrowns.games.thrones.step_fields import CHANGES, READS, check_read

MAX_NESTING = 8
VERBS_BY_NAME = {effect.name: verb for verb, effect in enumerate(EFFECTS)}


def one_of(words: Iterable[str]) -> BeforeValidator:
    known = tuple(words)

    def respell(value: Any) -> Any:
        word = "_".join(str(value).lower().replace("-", " ").split())
        if word not in known:
            raise ValueError(f"{shorten(value)} is unknown: {suggestion(word, known)}")
        return word

    return BeforeValidator(respell)


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def as_selector(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    return {"type": value} if value.strip().lower() in TYPES else {"is": value}


def _as_amount(value: Any) -> Any:
    if isinstance(value, str):
        return {"of": value}
    return {"plus": value} if isinstance(value, int | float) else value


def _as_condition(value: Any) -> Any:
    """One word stands for the commonest conditions."""
    if not isinstance(value, str):
        return value
    short: dict[str, Any] = {"unopposed": {"unopposed": True}}
    short |= {f"as_{role}": {"role": role} for role in ROLES}
    for field, words in (("season", SEASONS), ("challenge", ICONS), ("phase", PHASES)):
        short |= {word: {field: word} for word in words}
    short |= {state: {"cards": {"is": "this", "state": state}} for state in STATES}
    return short[one_of(short).func(value)]  # type: ignore[call-arg]


ROLES = ("attacker", "defender")
T = TypeVar("T")
Some = Annotated[tuple[T, ...], BeforeValidator(_as_list), Field(max_length=12)]
"""One, or a list."""

Small = Annotated[int, Field(ge=0, le=20)]
Signed = Annotated[int, Field(ge=-20, le=20)]
Trait = Annotated[str, Field(min_length=1, max_length=40)]
HouseWord = Annotated[str, one_of(HOUSES)]
TypeWord = Annotated[str, one_of(TYPES)]
IconWord = Annotated[str, one_of(ICONS)]
MarkWord = Annotated[str, one_of(MARKS)]
WhoWord = Annotated[str, one_of(WHO)]
ZoneWord = Annotated[str, one_of(ZONES)]
SeasonWord = Annotated[str, one_of(SEASONS)]
PeriodWord = Annotated[str, one_of(PERIODS)]
HappeningWord = Annotated[str, one_of(HAPPENINGS)]

Cards = Annotated["SelectorEntry", BeforeValidator(as_selector)]
Number = Annotated["AmountEntry", BeforeValidator(_as_amount)]
Test = Annotated["ConditionEntry", BeforeValidator(_as_condition)]


class SelectorEntry(Content):
    pronoun: Annotated[str, one_of(PRONOUNS)] = Field(default="any", alias="is")
    zone: ZoneWord = "play"
    top: Small = 0
    controller: WhoWord | None = None
    type: Some[TypeWord] = ()
    house: Some[HouseWord] = ()
    trait: Some[Trait] = ()
    has: Some[MarkWord] = ()
    name: Name | None = None
    named: bool = False
    state: Some[Annotated[str, one_of(STATES)]] = ()
    min_strength: Number | None = None
    max_strength: Number | None = None
    max_cost: Number | None = None
    but: Cards | None = None
    attached_to: Cards | None = None
    with_attachment: Cards | None = None
    any_of: Some[Cards] = ()

    @property
    def secret(self) -> bool:
        return is_hidden(ZONES.index(self.zone))


class Measure(Content):
    of: Annotated[str, one_of(MEASURES)] | None = None
    cards: Cards | None = None
    player: WhoWord = "you"

    @property
    def measure(self) -> str:
        return self.of or ("cards" if self.cards else "number")

    @model_validator(mode="after")
    def _measurable(self) -> Self:
        of_cards = OF_CARDS <= MEASURES.index(self.measure) <= OF_CARD_POWER
        if of_cards != (self.cards is not None):
            raise ValueError(f"of = {self.measure!r} {'needs' if of_cards else 'takes no'} cards")
        if self.cards and self.cards.secret:
            raise ValueError(f"cards in the {self.cards.zone} are hidden, and cannot be counted")
        return self


class AmountEntry(Measure):
    times: Signed = 1
    plus: Signed = 0


class ConditionEntry(Measure):
    at_least: Number | None = None
    at_most: Number | None = None
    season: SeasonWord | None = None
    phase: Annotated[str, one_of(PHASES)] | None = None
    challenge: Some[IconWord] = ()
    role: Annotated[str, one_of(ROLES)] | None = None
    unopposed: bool = False
    negated: bool = Field(default=False, alias="not")
    any_of: Some[Test] = ()


class StepEntry(Content):
    do: Annotated[str, one_of(VERBS_BY_NAME)]
    player: WhoWord = "you"
    to: WhoWord | None = None
    cards: Cards | None = None
    choose: Cards | None = None
    count: Number | None = None
    up_to: bool = False
    you_choose: bool = False
    amount: Number | None = None
    conditions: Some[Test] = Field(default=(), alias="if")
    then: bool = False
    otherwise: bool = False
    may: bool = False
    alternative: "StepEntry | None" = Field(default=None, alias="or")
    unsaveable: bool = False
    until: PeriodWord = "phase"
    strength: Number | None = None
    gains: Some[MarkWord] = ()
    loses: Some[MarkWord] = ()
    traits: Some[Trait] = ()
    blank: bool = False
    challenge: Some[IconWord] = ()
    season: SeasonWord | None = None
    zone: ZoneWord | None = None
    rule: Annotated[str, one_of(PLAYER_RULES)] | None = None
    ability: "AbilityEntry | None" = None
    repeats: bool = False

    @property
    def effect(self) -> Effect:
        return EFFECTS[VERBS_BY_NAME[self.do]]

    @property
    def towards(self) -> str:
        at_rivals = self.do in ("choose_player", "bar_challenge", "swap_plots")
        return self.to or ("opponents" if at_rivals else "you")

    @model_validator(mode="after")
    def _complete(self) -> Self:
        needs = {"set_season": "season", "divert": "zone", "restrict": "rule", "later": "ability"}
        for verb, field in needs.items():
            if (self.do == verb) != (getattr(self, field) is not None):
                raise ValueError(f"{field} goes with do = {verb!r}, and only with it")
        cards = self.choose or self.cards
        if self.cards and self.choose:
            raise ValueError("give cards or choose, not both")
        if cards and not (self.effect.on_cards or (self.do == "reduce_cost" and self.cards)):
            raise ValueError(f"{self.do} acts on a player, not on cards")
        if cards and cards.secret and self.do in ("choose", "modify"):
            raise ValueError(f"{self.do} cannot reach hidden cards: put choose on the effect")
        if self.choose and self.choose.zone == "deck" and self.choose.controller:
            raise ValueError("a player searches their own deck, so it takes no controller")
        if self.do == "name" and (not self.choose or self.choose.zone != "play"):
            raise ValueError("name needs choose, with no zone")
        if self.you_choose and (not self.choose or self.choose.secret):
            raise ValueError("you_choose needs choose, among cards that everyone can see")
        if self.repeats and not self.ability:
            raise ValueError("repeats goes with do = 'later'")
        if self.zone == "play":
            raise ValueError("a card cannot be diverted into play")
        if self.ability and not self.ability.passive:
            raise ValueError("later waits with a passive ability")
        if self.alternative and self.alternative.alternative:
            raise ValueError("a step has at most one alternative")
        return self

    @model_validator(mode="after")
    def _nothing_ignored(self) -> Self:
        for field in READS:
            if getattr(self, field) != StepEntry.model_fields[field].default:
                check_read(self.effect, field)
        if (self.count or self.up_to) and not self.choose:
            hint = "cards means all that fit" if self.effect.on_cards else "give amount"
            raise ValueError(f"count and up_to go with choose: {hint}")
        if self.do == "modify" and not any(getattr(self, field) for field in CHANGES):
            raise ValueError(f"modify needs one of {', '.join(CHANGES)}")
        return self


class AbilityEntry(Content):
    """With no `action`, `response` or `passive`, it is constant."""

    action: Some[Annotated[str, one_of((*PHASES[:SETUP_PHASE], "any"))]] = ()
    response: Some[HappeningWord] = ()
    passive: Some[HappeningWord] = ()
    player: WhoWord | None = None
    card: Cards | None = None
    zone: ZoneWord | None = None
    conditions: Some[Test] = Field(default=(), alias="if")
    target: Cards | None = None
    costs: Some[StepEntry] = ()
    effects: Some[StepEntry]
    limit: Small = 0
    per: PeriodWord = "phase"
    limited: bool = False
    uncancellable: bool = False

    @property
    def kind(self) -> int:
        if self.action or self.response:
            return ACTION if self.action else RESPONSE
        return PASSIVE if self.passive else CONSTANT

    @property
    def happenings(self) -> Sequence[str]:
        return self.response or self.passive

    @property
    def target_steps(self) -> list[StepEntry]:
        return [StepEntry(do="choose", choose=self.target)] if self.target else []

    def trigger(self) -> tuple[str, SelectorEntry | None]:
        """Whose doing it answers, and to which card. By default, yours or this card's."""
        if self.player or self.card or not self.happenings:
            return self.player or "each", self.card
        happening = 1 << FIRST_HAPPENING + HAPPENINGS.index(self.happenings[0])
        if happening == TRIGGERED:
            return "opponents", None
        if happening >= REVEALED:
            return "each", pronoun("this")
        return "each" if happening & (PHASE_BEGINS | PHASE_ENDS | SEASON_CHANGED) else "you", None

    def subject(self, step: StepEntry, card_type: str) -> SelectorEntry | None:
        """The cards that a step acts on, which it need not name if they are the obvious ones."""
        if step.choose or step.cards:
            return step.choose or step.cards
        if step.do == "reduce_cost":
            return pronoun("this" if self.zone == "hand" and self.kind == CONSTANT else "any")
        if not step.effect.on_cards:
            return None
        if any(step is cost or step is cost.alternative for cost in self.costs):
            return pronoun("this")
        if self.target or any(effect.do == "choose" for effect in self.effects):
            return pronoun("target")
        if step.do in ("save", "divert"):
            return pronoun("that")
        return pronoun("host" if self.kind == CONSTANT and card_type == "attachment" else "this")

    @model_validator(mode="after")
    def _coherent(self) -> Self:
        if sum(map(bool, (self.action, self.response, self.passive))) > 1:
            raise ValueError("give only one of action, response and passive")
        if not self.effects:
            raise ValueError("an ability needs an effect")
        if self.per != "phase" and not self.limit:
            raise ValueError("per goes with limit")
        if self.target and self.target.secret:
            raise ValueError("a hidden card cannot be a target: put choose on the effect")
        if self.zone == "deck" or (self.passive and self.zone not in (None, "play")):
            raise ValueError(f"this ability cannot work from the {self.zone}")
        if any(word.startswith("would_") or word == "triggered" for word in self.passive):
            raise ValueError("a save or a cancel is a response")
        if "phase_ends" in self.response:
            raise ValueError("nobody may respond as a phase ends: make it a passive")
        if any(step.do == "cancel" for step in self.effects) and self.response != ("triggered",):
            raise ValueError('cancel needs response = "triggered"')
        if self.kind == CONSTANT:
            self._check_constant()
        if _nesting(self) > MAX_NESTING:
            raise ValueError("its parts are nested too deeply")
        return self

    def _check_constant(self) -> None:
        if self.costs or self.target:
            raise ValueError("costs and targets need an action, a response or a passive")
        for step in self.effects:
            if (
                not 0 < step.effect.layers < WARD_LAYER
                or step.choose
                or step.may
                or step.alternative
            ):
                raise ValueError(f"this {step.do} needs an action, a response or a passive")
            own_cost = step.do == "reduce_cost" and self.zone == "hand"
            if self.zone not in (None, "play") and not own_cost:
                raise ValueError("out of play, a constant ability can only lower its card's cost")


@cache
def pronoun(word: str) -> SelectorEntry:
    return SelectorEntry.model_validate({"is": word})


def _children(part: Content) -> Iterator[Content]:
    for name in part.model_fields_set:
        value = getattr(part, name)
        yield from (each for each in _as_list(value) if isinstance(each, Content))


def _nesting(part: Content) -> int:
    return 1 + max(map(_nesting, _children(part)), default=0)


def parts_of(part: Content) -> Iterator[Content]:
    yield part
    for child in _children(part):
        yield from parts_of(child)


for _model in (SelectorEntry, AmountEntry, ConditionEntry, StepEntry, AbilityEntry):
    _model.model_rebuild()
