"""The keys of a condition. Their English is said in this order."""

from collections.abc import Callable
from typing import Annotated

from fourcrowns.engine.log import join
from fourcrowns.games.thrones.language.amount import AmountEntry, Measured, Number
from fourcrowns.games.thrones.language.compile import Compiler
from fourcrowns.games.thrones.language.condition import ConditionWord, If, Occasion, all_of
from fourcrowns.games.thrones.language.english import either, with_article
from fourcrowns.games.thrones.language.past import ROLES, RoleName
from fourcrowns.games.thrones.language.selector import Cards, Place
from fourcrowns.games.thrones.language.step import OnCards, StepEntry
from fourcrowns.games.thrones.language.text import printed_ability
from fourcrowns.games.thrones.language.word import Some, Trait, one_of
from fourcrowns.games.thrones.language.words.effects.moving import ToHand
from fourcrowns.games.thrones.language.words.effects.player_rules import ReduceCost
from fourcrowns.games.thrones.language.words.effects.rulings import Change
from fourcrowns.games.thrones.language.words.marks import ICONS, IconName
from fourcrowns.games.thrones.language.words.players import PLAYERS, PlayerName
from fourcrowns.games.thrones.language.words.pronouns import PRONOUNS, pronoun_word
from fourcrowns.games.thrones.language.words.states import STATES
from fourcrowns.games.thrones.language.words.terms import (
    PHASES,
    SEASONS,
    ZONES,
    PhaseName,
    SeasonName,
    ZoneName,
)
from fourcrowns.games.thrones.rules.actions.plots import REVEALED
from fourcrowns.games.thrones.rules.model.ability import (
    ACTION,
    COSTS_GOLD,
    COSTS_INFLUENCE,
    RESPONSE,
    Amount,
    Condition,
)
from fourcrowns.games.thrones.rules.model.vocabulary import CHALLENGE_CHANGED, FIXED, PHASE_CHANGED
from fourcrowns.games.thrones.rules.queries import conditions as rules

KINDS = {"action": ACTION, "response": RESPONSE}
COSTS = {"gold": COSTS_GOLD, "influence": COSTS_INFLUENCE}


class InSeason(ConditionWord):
    """It is this season."""

    season: SeasonName
    example = 'season = "winter"'
    shorthands = {name: {"season": name} for name in SEASONS if name != "both"}
    depends = FIXED  # a change of season renews everything

    def english(self) -> str:
        return f"it is {SEASONS[self.season].english}"

    def build(self, compiler: Compiler) -> Condition:
        return rules.InSeason(SEASONS[self.season].number)


class InPhase(ConditionWord):
    """It is this phase."""

    phase: PhaseName
    example = 'phase = "standing"'
    shorthands = {name: {"phase": name} for name in PHASES if name not in STATES}
    narrows = "phase"
    depends = PHASE_CHANGED

    def english(self) -> str:
        return f"it is the {PHASES[self.phase].english} phase"

    def narrow(self, occasion: Occasion) -> None:
        occasion.phase = f"the {PHASES[self.phase].english} phase"

    def build(self, compiler: Compiler) -> Condition:
        return rules.InPhase(PHASES[self.phase].number)


class InChallenge(ConditionWord):
    """A challenge of any of these types is under way."""

    challenge: Some[IconName] = ()
    example = 'challenge = ["military", "power"]'
    shorthands = {name: {"challenge": name} for name in ICONS}
    narrows = "challenge"
    depends = CHALLENGE_CHANGED

    def english(self) -> str:
        return f"{with_article(either(self.challenge))} challenge is under way"

    def narrow(self, occasion: Occasion) -> None:
        occasion.challenge = f"{either(self.challenge)} {occasion.challenge}"

    def build(self, compiler: Compiler) -> Condition:
        return rules.InChallenge(ICONS.bits(self.challenge))


class InRole(ConditionWord):
    """You are the `attacker` or the `defender` in the challenge."""

    role: RoleName
    example = 'role = "defender"'
    shorthands = {f"as_{role}": {"role": role} for role in ROLES}
    narrows = "challenge"
    depends = CHALLENGE_CHANGED

    def english(self) -> str:
        return f"you are the {self.role}"

    def narrow(self, occasion: Occasion) -> None:
        occasion.role = f" as the {self.role}"

    def build(self, compiler: Compiler) -> Condition:
        return rules.YouAre(compiler.players(self.role))


class Unopposed(ConditionWord):
    """The attacker has won the challenge, and the defender counted no STR."""

    unopposed: bool = False
    example = "unopposed = true"
    shorthands = {"unopposed": {"unopposed": True}}
    narrows = "challenge"
    depends = CHALLENGE_CHANGED

    def english(self) -> str:
        return "the challenge was unopposed"

    def narrow(self, occasion: Occasion) -> None:
        occasion.challenge = f"unopposed {occasion.challenge}"

    def build(self, compiler: Compiler) -> Condition:
        return rules.Unopposed()


class Comparison(ConditionWord, Measured):
    """A measure, given as in an amount, is within these bounds. With neither, it is 1 or more."""

    at_least: Number | None = None
    at_most: Number | None = None
    more_than: Number | None = None
    less_than: Number | None = None
    example = 'of = "hand", player = "opponents", at_most = 2'
    shorthands = {name: {"cards": {"is": "this", "state": name}} for name in STATES}
    depends = FIXED

    def english(self) -> str:
        if self.is_fixed:
            return ""
        cards, bounds = self.cards, []
        for word, bound in (
            ("at least", self.at_least),
            ("at most", self.at_most),
            ("more than", self.more_than),
            ("less than", self.less_than),
        ):
            if bound:
                plain = not bound.is_fixed and bound.times == 1 and not bound.plus
                bounds.append(
                    f"{word} {bound.measure_english() if plain else ''.join(bound.english())}"
                )
        if cards and self.measure == "cards" and not bounds:
            if cards.pronoun == "any":
                return f"there is {with_article(cards.noun())}"
            state = cards.noun(default="")
            subject = pronoun_word(cards.pronoun).english
            if cards.pronoun not in PRONOUNS:
                return f"among {subject} there is {with_article(cards.noun())}"
            if (
                not state
                or cards.controller
                or any(w.place is not Place.BEFORE_NOUN for w in cards.filters)
            ):
                return f"{subject} is {with_article(cards.noun())}"
            return f"{subject} is {with_article(state) if cards.type else state}"
        if self.happened and not bounds:
            return f"it has happened that {self.happened.english()}"
        if self.measure == "shadows" and self.player == "you" and not bounds:
            return "you have a card in Shadows"
        return f"{self.measure_english()} is {join(bounds) or 'at least 1'}"

    def build(self, compiler: Compiler) -> Condition:
        if self.is_fixed:  # released packs may give bounds with nothing to compare
            return rules.Between(Amount(0), None, None)
        amount = Amount(0, self.build_measure(compiler))
        least, most = _bound(self.at_least, 0, compiler), _bound(self.at_most, 0, compiler)
        least = least or _bound(self.more_than, 1, compiler)
        most = most or _bound(self.less_than, -1, compiler)
        return rules.Between(amount, least or (None if most else Amount(1)), most)


def _bound(entry: AmountEntry | None, shift: int, compiler: Compiler) -> Amount | None:
    if entry is None:
        return None
    amount = entry.build(compiler)
    amount.plus += shift
    amount.least, amount.most = amount.least + shift, amount.most + shift
    return amount


class AnyOf(ConditionWord):
    """At least one of these conditions holds."""

    any_of: Some[If] = ()
    example = 'any_of = ["summer", "kneeling"]'
    depends = FIXED

    def english(self) -> str:
        return either(condition.english() for condition in self.any_of)

    def build(self, compiler: Compiler) -> Condition:
        return rules.AnyOf([condition.build(compiler) for condition in self.any_of])


class AllOf(ConditionWord):
    """All of these conditions hold. It is for use within `any_of`, or with `not`."""

    all_of: Some[If] = ()
    example = 'all_of = ["summer", "kneeling"]'
    depends = FIXED

    def english(self) -> str:
        return all_of(self.all_of)

    def build(self, compiler: Compiler) -> Condition:
        return rules.AnyOf([compiler.conditions(self.all_of)])


class IsAmong(ConditionWord):
    """`who`, which is you by default, is one of the players `among`."""

    who: PlayerName = "you"
    among: PlayerName
    example = 'who = "first_player", among = "opponents"'
    depends = FIXED

    def english(self) -> str:
        return (
            f"{PLAYERS[self.who].someone} {'are' if self.who == 'you' else 'is'} "
            f"{PLAYERS[self.among].someone}"
        )

    def build(self, compiler: Compiler) -> Condition:
        return rules.IsAmong(compiler.players(self.who), compiler.players(self.among))


class IsOfKind(ConditionWord):
    """The ability that may be cancelled is an `action`, a `response` or `when_revealed`."""

    effect_is: Annotated[str, one_of([*KINDS, "when_revealed"])]
    example = 'effect_is = "response"'
    depends = FIXED

    def english(self) -> str:
        return f"it is {with_article(self.effect_is.replace('_revealed', '-revealed ability'))}"

    def build(self, compiler: Compiler) -> Condition:
        kind = KINDS.get(self.effect_is)
        return rules.Answers(REVEALED) if kind is None else rules.IsOfKind(kind)


class HasCost(ConditionWord):
    """The ability that may be cancelled costs `gold`, or `influence`."""

    effect_costs: Some[Annotated[str, one_of(COSTS)]] = ()
    example = 'effect_costs = ["gold", "influence"], not = true'
    depends = FIXED

    def english(self) -> str:
        return f"it costs {either(self.effect_costs)}"

    def build(self, compiler: Compiler) -> Condition:
        return rules.HasCost(sum({COSTS[name] for name in self.effect_costs}))


class Chooses(ConditionWord):
    """The ability that may be cancelled has such a target; with `only`, and no other."""

    effect_chooses: Cards
    only: bool = False
    example = 'effect_chooses = { house = "stark" }, only = true'
    depends = FIXED

    def english(self) -> str:
        return f"it chooses {self.effect_chooses.one_card()}{' as its only target' * self.only}"

    def build(self, compiler: Compiler) -> Condition:
        compiler.box.reads_targets = True
        return rules.Chooses(self.effect_chooses.build(compiler), self.only)


class Mentions(ConditionWord):
    """The text of the ability that may be cancelled holds any of these, in any letter case. It is
    the printed text, if the card has one."""

    effect_mentions: Some[Trait] = ()
    example = 'effect_mentions = "plot"'
    depends = FIXED

    def english(self) -> str:
        return "its text says " + either(f'"{word}"' for word in self.effect_mentions)

    def build(self, compiler: Compiler) -> Condition:
        condition = rules.IsListed()

        def list_abilities() -> None:
            for ability, entry in zip(compiler.box.abilities, compiler.abilities, strict=True):
                text = printed_ability(entry, compiler.cards[ability.card]).casefold()
                if any(word.casefold() in text for word in self.effect_mentions):
                    condition.abilities.append(ability.number)

        compiler.at_the_end.append(list_abilities)
        return condition


def _searches(step: StepEntry, whole: bool) -> bool:
    cards = step.choose if isinstance(step, OnCards) else None
    return cards is not None and cards.zone == "deck" and whole != bool(cards.top)


def _reveals(step: StepEntry) -> bool:
    if isinstance(step, ToHand) and step.cards and not step.secretly:
        return step.cards.zone == "deck"
    return step.do in ("reveal_top", "draw_to_play")


DEEDS: dict[str, tuple[str, Callable[[StepEntry], bool]]] = {
    "search": ("search a deck", lambda step: _searches(step, True)),
    "search_top": ("search the top of a deck", lambda step: _searches(step, False)),
    "reveal": ("reveal cards from a deck", _reveals),
    "draw": ("draw", lambda step: step.do in ("draw", "draw_to_play")),
    "save": ("save a card", lambda step: step.do == "save"),
    "kill": ("kill a character", lambda step: step.do == "kill"),
    "reduce_cost": (
        "reduce a cost",
        lambda step: (
            isinstance(step, ReduceCost) or (isinstance(step, Change) and step.number == "price")
        ),
    ),
}


class Does(ConditionWord):
    """The ability that may be cancelled would at once have one of the players `effect_for` do any
    of these: `search`, `search_top`, `reveal`, `draw`, `save`, `kill` or `reduce_cost`."""

    effect_does: Some[Annotated[str, one_of(DEEDS)]] = ()
    effect_for: PlayerName = "each"
    example = 'effect_does = "draw", effect_for = "opponents"'
    depends = FIXED

    def english(self) -> str:
        deeds = either(DEEDS[deed][0] for deed in self.effect_does)
        return f"it would have {PLAYERS[self.effect_for].someone} {deeds}"

    def build(self, compiler: Compiler) -> Condition:
        condition = rules.Does(compiler.players(self.effect_for), "save" in self.effect_does)

        def list_steps() -> None:
            for number, (step, _) in enumerate(compiler.steps):
                if any(DEEDS[deed][1](step) for deed in self.effect_does):
                    condition.steps.append(number)

        compiler.at_the_end.append(list_steps)
        return condition


class MovesFrom(ConditionWord):
    """The ability that may be cancelled would move a card out of any of these piles."""

    effect_moves_from: Some[ZoneName] = ()
    example = 'effect_moves_from = ["discard", "dead"]'
    depends = FIXED

    def english(self) -> str:
        piles = either(ZONES[name].english for name in self.effect_moves_from)
        return f"it would move a card out of a {piles}"

    def build(self, compiler: Compiler) -> Condition:
        return rules.MovesFrom([ZONES[name].number for name in self.effect_moves_from])
