"""Turns checked abilities into the plain objects that the rules read."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from fourcrowns.games.thrones.language.ability import AbilityEntry
from fourcrowns.games.thrones.language.amount import Measured
from fourcrowns.games.thrones.language.condition import ConditionEntry
from fourcrowns.games.thrones.language.selector import SelectorEntry, pronoun
from fourcrowns.games.thrones.language.step import Setting, StepEntry
from fourcrowns.games.thrones.language.word import Part
from fourcrowns.games.thrones.language.words.happenings import HappeningWord
from fourcrowns.games.thrones.language.words.players import PLAYERS
from fourcrowns.games.thrones.language.words.pronouns import PRONOUNS
from fourcrowns.games.thrones.language.words.terms import PERIODS, PHASES, ZONES
from fourcrowns.games.thrones.rules.actions.entering import OUT_OF_SHADOWS
from fourcrowns.games.thrones.rules.effects.in_play import Choose, Kneel
from fourcrowns.games.thrones.rules.model.ability import (
    ACTION,
    CONSTANT,
    PASSIVE,
    REPLACEMENT,
    RESPONSE,
    Ability,
    Condition,
    Players,
    Pronoun,
    Step,
)
from fourcrowns.games.thrones.rules.model.box import Box
from fourcrowns.games.thrones.rules.model.cards import Card
from fourcrowns.games.thrones.rules.model.vocabulary import (
    AGENDA,
    ANY_PHASE,
    CHARACTER,
    DEAD,
    EVENT,
    FIXED,
    NONE,
    PLAY,
    READS_MARKS,
    READS_STRENGTH,
    is_hidden,
)
from fourcrowns.games.thrones.rules.queries.filters import But
from fourcrowns.games.thrones.rules.queries.measures import ValueOfX
from fourcrowns.games.thrones.rules.queries.players import You
from fourcrowns.games.thrones.rules.queries.pronouns import PAID, TARGET, THAT, THIS

if TYPE_CHECKING:
    from fourcrowns.games.thrones.language.card import CardEntry

MOST_NARROWING = 2
"""Each such choice multiplies the work of seeing whether an ability can be used."""


class Compiler:
    """Remembers which entry each of the box's cards, abilities and steps came from."""

    def __init__(self, box: Box) -> None:
        self.box = box
        self.cards: list[CardEntry] = []
        self.abilities: list[AbilityEntry] = []
        self.steps: list[tuple[StepEntry, int]] = []  # with its ability's number
        self.depends = FIXED
        """What the words built so far depend on, of the ability in hand."""
        self.house_cards = False
        """Some card refers to one, so they must be on the board."""
        self.every_trait = False
        """Some card can ask about any trait, so each needs a bit."""
        self.trait_names: list[str] = []
        """Those that can be named, in the order of the options."""
        self.at_the_end: list[Callable[[], None]] = []
        """Work that must wait until every card is equipped."""
        self._spellings: dict[str, str] = {}
        self._titles: dict[str, int] = {}
        self._traits: dict[str, int] = {}  # only those that some ability names need a bit

    def equip(self, card: Card, entry: "CardEntry") -> None:
        """With its abilities, and its rules on attachments."""
        self.depends = FIXED
        card.allowed_attachments = self.traits(entry.allows_attachments)
        if entry.type == "attachment" or entry.attach_to:
            card.host = (entry.attach_to or pronoun("any")).build(self, CHARACTER)
        card.depends = self.depends
        for each in entry.abilities:
            self.depends = FIXED
            self._file(card, self.ability(each, card))

    def give_traits(self) -> None:
        """Once every card is equipped. A card gets only those that some ability can ask about."""
        if self.every_trait:
            for entry in self.cards:
                self.traits(entry.traits)
            self.trait_names = [self._spellings[name] for name in sorted(self._traits)]
            self.box.nameable_traits = [
                self._traits[name].bit_length() - 1 for name in sorted(self._traits)
            ]
        for card, entry in zip(self.box.cards, self.cards, strict=True):
            card.traits = sum({self._traits.get(trait.casefold(), 0) for trait in entry.traits})

    def _file(self, card: Card, ability: Ability) -> None:
        if ability.kind == CONSTANT:
            card.constants.append(ability)
            card.depends |= self.depends
            card.layers |= ability.layers
            card.constant_steps += len(ability.steps)
        elif ability.kind in (PASSIVE, REPLACEMENT):
            card.passives.append(ability)
            card.passive_timing |= ability.timing
            self.box.dead_timing |= ability.timing * (ability.zone == DEAD)
        else:
            card.triggered.append(ability)
            card.shared |= ability.anyone
            if ability.zone == PLAY:
                card.timing |= ability.timing
            else:
                card.pile_timing |= ability.timing

    def ability(self, entry: AbilityEntry, card: Card, granted: bool = False) -> Ability:
        outer, self.depends = self.depends, FIXED
        ability = self._new_ability(entry, card)
        ability.granted = granted
        from_hand = not granted and card.kind == EVENT and entry.kind in (ACTION, RESPONSE)
        ability.zone = ZONES[entry.zone or ("hand" if from_hand else "play")].number
        self._time(ability, entry, card)
        ability.conditions = self.conditions(entry.conditions)
        ability.limit, ability.per = entry.limit, PERIODS[entry.per].number
        ability.limited, ability.anyone = entry.limited, entry.anyone
        ability.together, ability.gained = entry.together, entry.gained
        ability.untargeted = entry.no_targets
        ability.relentless = "at_any_time" in entry.passive
        ability.keeps_cause = "discards_at_random" in entry.instead
        ability.proof_against = (
            entry.uncancellable_by.build(self) if entry.uncancellable_by else None
        )
        ability.cancels = any(each.do == "cancel" for each in entry.effects)
        ways = [way for cost in entry.costs for way in (cost, cost.alternative) if way]
        ability.costs = sum({way.costs for way in ways})
        ability.uncancellable = entry.uncancellable or card.kind == AGENDA
        targets = [self._step(each, ability, False) for each in entry.target_steps]
        costs = [self._step(each, ability, True) for each in entry.costs]
        effects = [self._step(each, ability, False) for each in entry.effects]
        pays_first = self.box.version > 1 and not _costs_await_targets(entry)
        ability.steps = (costs + targets if pays_first else targets + costs) + effects
        if self.box.version > 1:
            self._plan_choices(ability.steps[: len(costs) + len(targets)], ability.triggered)
        ability.first_effect = len(targets) + len(costs)
        for step in ability.steps:
            ability.layers |= step.layers
        inner = [each for step in effects for block in step.blocks for each in block.steps[:1]]
        ways_on = [
            way for step in effects for way in (step, step.alternative) if way and not step.then
        ]
        on_target = [step for step in effects if _acts_on(step, TARGET)]
        for target in targets:
            purposes = (
                ways_on + inner if self.box.version > 1 else [s for s in effects if not s.then]
            )
            target.purposes = [step for step in purposes if _acts_on(step, TARGET)]
        if not on_target:
            _note_survivors(effects)
        private = all(each.is_private_gain for each in entry.effects)
        ability.solitary = private and not (targets or costs)
        ability.minds_that = any(_acts_on(step, THAT) for step in ability.steps)
        if self.box.version > 1:
            ability.minds_that |= any(
                pronoun("that") in step.parts() for step in (*entry.effects, *entry.target_steps)
            )
        kneels = [step for step in costs if isinstance(step.effect, Kneel)]
        ability.kneels_itself = any(_acts_on(step, THIS) for step in kneels)
        self._note_escapes(ability, entry, self.cards[card.number])
        ability.reads_strength = self.box.version > 1 and bool(self.depends & READS_STRENGTH)
        ability.reads_marks = self.box.version > 1 and bool(self.depends & READS_MARKS)
        ability.limits_copies = (
            self.box.version > 1 and entry.per == "game" and entry.kind != CONSTANT
        )
        ability.opens_with_choice = (
            ability.triggered and not entry.no_targets and _is_open_choice(effects[0])
        )
        ability.names_itself = self._names_itself(entry, ability)
        self.depends |= outer
        return ability

    def _note_escapes(self, ability: Ability, entry: AbilityEntry, card: "CardEntry") -> None:
        """What it could do, as a save, against a terminal effect."""
        steps = list(entry.effects)
        if any(step.do == "attach" for step in steps):  # the card then works on its host
            steps += [s for each in card.abilities if each.kind == CONSTANT for s in each.effects]
        lifts = [step.lift for step in steps if step.escapes]
        ability.escapes, ability.carries_off = bool(lifts), None in lifts
        if self.box.version > 1 and not ability.carries_off:
            ability.lift = sum(filter(None, lifts))

    def _plan_choices(self, steps: list[Step], triggered: bool) -> None:
        """Of costs and targets: how far one can tell beforehand that all can be met."""
        needs = [self.steps[step.number][0] for step in steps]
        tries = MOST_NARROWING
        for place, step in enumerate(steps):
            later = [part for entry in needs[place + 1 :] for part in entry.parts()]
            mentioned = any(_is_paid(part) or _is_chosen(part) for part in later)
            step.narrows = tries > 0 and mentioned and _chooses_one(step)
            tries -= step.narrows
            if not step.is_cost:
                unknown = any(
                    each.is_cost
                    and not each.narrows
                    and (each.count or each.effect.question != NONE)
                    for each in steps[:place]
                )
                step.awaits_costs = unknown and any(map(_is_paid, needs[place].parts()))
                step.all_or_none = triggered and needs[place].player == "you"

    def _names_itself(self, entry: AbilityEntry, ability: Ability) -> bool:
        setting, parts = self.setting(ability.number), [*entry.parts(), entry.trigger()[1]]
        parts += [part.subject(setting) for part in parts if isinstance(part, StepEntry)]
        return any(isinstance(part, SelectorEntry) and part.pronoun == "this" for part in parts)

    def _new_ability(self, entry: AbilityEntry, card: Card) -> Ability:
        ability = Ability(len(self.abilities), card.number, entry.kind)
        self.box.abilities.append(ability)
        self.abilities.append(entry)
        return ability

    def granted(self, entry: AbilityEntry) -> Ability:
        """It belongs to the card being compiled, but works on whichever piece gains it."""
        ability = self.ability(entry, self.box.cards[-1], granted=True)
        ability.uncancellable = entry.uncancellable
        self.box.grants |= ability.triggered
        return ability

    def block(self, entries: Iterable[StepEntry], owner: Step) -> Ability:
        """Steps that the owner runs, as an ability of their own with the same setting."""
        outer = self.box.abilities[self.steps[owner.number][1]]
        block = self._new_ability(self.abilities[outer.number], self.card_of(owner))
        block.nested = block.uncancellable = True
        block.root, block.untargeted = outer.root, outer.untargeted
        block.keeps_cause = outer.keeps_cause
        block.triggered, block.granted = outer.triggered, outer.granted
        block.steps = [self._step(each, block, owner.is_cost) for each in entries]
        return block

    def listen_for(self, word: HappeningWord) -> int:
        if word.recalls:
            self.box.listen_for(word.recalls)
            self.box.remembered.append(word.recalls)
        return self.box.listen_for(word.happening)

    def _time(self, ability: Ability, entry: AbilityEntry, card: Card) -> None:
        for phase in entry.action:
            ability.timing |= ANY_PHASE if phase == "any" else 1 << PHASES[phase].number
        ability.happenings = [word.happening for word in entry.happenings]
        for word in entry.happenings:
            ability.timing |= self.listen_for(word)
        player, subject = entry.trigger()
        ability.trigger_player = None if player == "each" else PLAYERS[player].players
        ability.trigger_card = subject.build(self) if subject else None
        if entry.by or entry.by_trigger or entry.circumstances_english():
            ability.circumstances = entry.circumstances()
            ability.circumstances.triggered = entry.by_trigger
            ability.circumstances.by = entry.by.build(self) if entry.by else None
        emerges = OUT_OF_SHADOWS in ability.happenings and subject == pronoun("this")
        ability.triggered = entry.kind in (ACTION, RESPONSE) or (emerges and card.kind == EVENT)

    def _step(self, entry: StepEntry, ability: Ability, is_cost: bool) -> Step:
        who, to = self.players(entry.player), self.players(entry.towards)
        effect = entry.build(self)  # which may add steps of its own
        step = Step(len(self.steps), effect, who, to)
        self.box.steps.append(step)
        self.steps.append((entry, ability.number))
        step.is_cost = is_cost
        entry.configure(step, self, self.setting(ability.number))
        step.awaits_costs = isinstance(step.amount.measure, ValueOfX) or _acts_on(step, PAID)
        if self.box.version > 1:
            step.awaits_costs |= any(map(_is_set_by_a_step, entry.parts()))
        if entry.alternative:
            step.alternative = self._step(entry.alternative, ability, is_cost)
        return step

    def card_of(self, step: Step) -> Card:
        return self.box.cards[self.box.abilities[self.steps[step.number][1]].card]

    def setting(self, ability: int) -> Setting:
        built = self.box.abilities[ability]
        return Setting(
            self.abilities[ability], "character" if built.granted else self.cards[built.card].type
        )

    def conditions(self, entries: Iterable[ConditionEntry]) -> list[Condition]:
        return [condition for entry in entries for condition in entry.build(self)]

    def players(self, name: str) -> Players:
        self.depends |= PLAYERS[name].depends
        return PLAYERS[name].players

    def title(self, name: str) -> int:
        return self._titles.setdefault(name.casefold(), len(self._titles))

    def traits(self, traits: Iterable[str]) -> int:
        mask = 0
        for trait in traits:
            self._spellings.setdefault(trait.casefold(), trait)
            mask |= self._traits.setdefault(trait.casefold(), 1 << len(self._traits))
        return mask

    def lasting_english(self, step: int, amount: int) -> str:
        entry, ability = self.steps[step]
        card = self.cards[self.box.abilities[ability].card]
        return entry.in_force(self.setting(ability), card.name, amount)


def _is_set_by_a_step(part: Part) -> bool:
    if isinstance(part, SelectorEntry):
        return part.pronoun == "paid" or part.pronoun not in PRONOUNS
    return isinstance(part, Measured) and part.measure == "x"


def _is_paid(part: Part) -> bool:
    if isinstance(part, SelectorEntry):
        return part.pronoun == "paid"
    return isinstance(part, Measured) and part.measure == "x"


def _is_chosen(part: Part) -> bool:
    return isinstance(part, SelectorEntry) and (
        part.pronoun == "target" or part.pronoun not in PRONOUNS
    )


def _chooses_one(step: Step) -> bool:
    one = step.count is not None and step.count.measure is None and step.count.plus == 1
    return (
        one
        and _is_open_choice(step)
        and not (step.up_to or step.conditions)
        and isinstance(step.who, You)
    )


def _costs_await_targets(entry: AbilityEntry) -> bool:
    """Such as a price that is the target's printed cost."""
    chosen = {each for step in entry.target_steps for each in step.supplied()}
    return any(chosen & {*part.needs()} for cost in entry.costs for part in cost.parts())


def _is_open_choice(step: Step) -> bool:
    sure = not (step.may or step.then or step.otherwise or step.alternative)
    return sure and bool(step.count and step.cards and not is_hidden(step.cards.zone))


def _acts_on(step: Step, meant: Pronoun) -> bool:
    return step.cards is not None and step.cards.pronoun is meant


def _note_survivors(effects: list[Step]) -> None:
    """If cards are chosen only to be spared, there is no call to choose one that is safe anyway."""
    choices = [step for step in effects if isinstance(step.effect, Choose)]
    sweeps = [step for step in effects if step not in choices and _spares_the_target(step)]
    for step in choices:
        step.purposes, step.spares = sweeps, bool(sweeps)


def _spares_the_target(step: Step) -> bool:
    filters = step.cards.filters if step.cards else ()
    return any(isinstance(each, But) and each.others.pronoun is TARGET for each in filters)
