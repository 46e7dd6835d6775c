"""Turns checked abilities into the plain objects that the rules read."""

from collections.abc import Iterable, Sequence

from fourcrowns.engine.errors import BadInput
from fourcrowns.games.thrones.ability_model import (
    ROLES,
    VERBS_BY_NAME,
    AbilityEntry,
    AmountEntry,
    ConditionEntry,
    Measure,
    SelectorEntry,
    StepEntry,
    parts_of,
    pronoun,
)
from fourcrowns.games.thrones.pack import CardEntry
from fourcrowns.games.thrones.rules.box import Box
from fourcrowns.games.thrones.rules.cards import Card
from fourcrowns.games.thrones.rules.effects.lasting import tally_of
from fourcrowns.games.thrones.rules.language import (
    ACTION,
    BLANK_LAYER,
    CONSTANT,
    ICON_LAYER,
    MEASURES,
    PASSIVE,
    PRONOUNS,
    RESPONSE,
    RULE_LAYER,
    STATES,
    STRENGTH_LAYER,
    TARGET,
    THAT,
    THIS,
    WHO,
    Ability,
    Amount,
    Condition,
    Selector,
    Step,
)
from fourcrowns.games.thrones.rules.terms import (
    AGENDA,
    ANY_ICON,
    ANY_PHASE,
    ANY_TYPE,
    CANNOT_ATTACK,
    CHALLENGE_CHANGED,
    CHARACTER,
    COUNTS_CHANGED,
    EVENT,
    FIRST_HAPPENING,
    HAPPENINGS,
    HOUSES,
    ICONS,
    KNEELING_CHANGED,
    MARKS,
    MINDS_STRENGTH,
    NAVAL_ICONS,
    NONE,
    OUTSIDE_TEXT_BOX,
    PERIODS,
    PERMANENT,
    PHASE_CHANGED,
    PHASES,
    PLAY,
    PLAYER_RULES,
    SEASONS,
    STEALTH,
    TYPES,
    ZONES,
)

MAX_TRAITS = 62


def bits(words: Iterable[str], known: Sequence[str]) -> int:
    return sum(1 << known.index(word) for word in set(words))


class AbilityBoxer:
    """Remembers which entry each of the box's abilities and steps came from."""

    def __init__(self, box: Box, cards: Sequence[CardEntry]) -> None:
        self.box = box
        self.abilities: list[AbilityEntry] = []
        self.steps: list[tuple[StepEntry, int]] = []  # with its ability's number
        self._cards = cards
        self._titles: dict[str, int] = {}
        self._traits: dict[str, int] = {}  # only those that some ability names need a bit
        self._depends = 0

    def equip(self, card: Card, entry: CardEntry) -> None:
        """With its abilities, and its rules on attachments."""
        self._depends = 0
        card.allowed_attachments = self._trait_bits(entry.allows_attachments)
        if entry.type == "attachment" or entry.attach_to:
            card.host = self._selector(entry.attach_to or pronoun("any"), CHARACTER)
        card.depends = self._depends
        for each in entry.abilities:
            self._depends = 0
            self._file(card, self._ability(each, card))

    def named_traits(self, entry: CardEntry) -> int:
        """Those of its traits that any card equipped so far refers to."""
        return sum({self._traits.get(trait.casefold(), 0) for trait in entry.traits})

    def _file(self, card: Card, ability: Ability) -> None:
        if ability.kind == CONSTANT:
            card.constants.append(ability)
            card.depends |= self._depends
            for step in ability.steps:
                card.layers |= step.layers
        elif ability.kind == PASSIVE:
            card.passives.append(ability)
            card.passive_timing |= ability.timing
        else:
            card.triggered.append(ability)
            if ability.zone == PLAY:
                card.timing |= ability.timing
            else:
                card.pile_timing |= ability.timing

    def _ability(self, entry: AbilityEntry, card: Card) -> Ability:
        ability = Ability(len(self.abilities), card.number, entry.kind)
        self.box.abilities.append(ability)
        self.abilities.append(entry)
        from_hand = card.kind == EVENT and entry.kind in (ACTION, RESPONSE)
        ability.zone = ZONES.index(entry.zone or ("hand" if from_hand else "play"))
        ability.timing = ANY_PHASE if "any" in entry.action else bits(entry.action, PHASES)
        ability.timing |= bits(entry.happenings, HAPPENINGS) << FIRST_HAPPENING
        self.box.timing |= ability.timing
        player, subject = entry.trigger()
        ability.trigger_player = WHO.index(player)
        ability.trigger_card = self._maybe(subject)
        emerges = "out_of_shadows" in entry.passive and subject == pronoun("this")
        ability.triggered = entry.kind in (ACTION, RESPONSE) or (emerges and card.kind == EVENT)
        ability.conditions = [self._condition(each) for each in entry.conditions]
        ability.limit, ability.per = entry.limit, PERIODS.index(entry.per)
        ability.limited = entry.limited
        ability.uncancellable = entry.uncancellable or card.kind == AGENDA
        targets = [self._step(each, ability, False) for each in entry.target_steps]
        costs = [self._step(each, ability, True) for each in entry.costs]
        effects = [self._step(each, ability, False) for each in entry.effects]
        ability.steps = targets + costs + effects
        ability.first_effect = len(targets) + len(costs)
        on_target = [step for step in effects if _acts_on(step, TARGET)]
        for target in targets:
            target.purposes = [step for step in on_target if not step.then]
        _note_survivors(effects)
        ability.solitary = not (targets or costs) and all(map(_is_solitary, entry.effects))
        ability.minds_that = any(_acts_on(step, THAT) for step in ability.steps)
        kneel = VERBS_BY_NAME["kneel"]
        ability.kneels_itself = any(step.verb == kneel and _acts_on(step, THIS) for step in costs)
        ability.escapes = any(each.strength or each.do.startswith("to_") for each in entry.effects)
        return ability

    def _step(self, entry: StepEntry, ability: Ability, is_cost: bool) -> Step:
        amount = entry.strength if entry.do == "modify" else entry.amount
        number = self._amount(amount) if amount else Amount(int(entry.do != "modify"))
        step = Step(len(self.steps), VERBS_BY_NAME[entry.do], number)
        self.box.steps.append(step)
        self.steps.append((entry, ability.number))
        step.who, step.to = WHO.index(entry.player), WHO.index(entry.towards)
        self._depends |= _depends_on(entry.player) | _depends_on(entry.towards)
        cards = self.abilities[ability.number].subject(entry, self._cards[ability.card].type)
        if cards:
            in_play = cards.zone == "play" and cards.pronoun == "any" and entry.effect.on_cards
            step.cards = self._selector(cards, PERMANENT if in_play else ANY_TYPE)
        if entry.choose:
            step.count = self._amount(entry.count) if entry.count else Amount(1)
        step.up_to, step.may, step.is_cost = entry.up_to, entry.may, is_cost
        step.then, step.otherwise, step.unsaveable = entry.then, entry.otherwise, entry.unsaveable
        step.you_choose, step.repeats = entry.you_choose, entry.repeats
        self.box.hoards |= entry.do == "hoard"
        launches = ability.kind != CONSTANT and any(mark in NAVAL_ICONS for mark in entry.gains)
        self.box.late_defenders |= launches or entry.do in ("join_challenge", "join_defence")
        step.conditions = [self._condition(each) for each in entry.conditions]
        step.until = PERIODS.index(entry.until)
        step.word = _word(entry)
        step.layers = entry.effect.layers
        if entry.do == "modify":
            self._modification(entry, step)
        if entry.alternative:
            step.alternative = self._step(entry.alternative, ability, is_cost)
        if entry.ability:
            step.ability = self._ability(entry.ability, self.box.cards[ability.card]).number
        return step

    def _modification(self, entry: StepEntry, step: Step) -> None:
        step.gains, step.loses = bits(entry.gains, MARKS), bits(entry.loses, MARKS)
        step.icon_change = tally_of(step.gains) - tally_of(step.loses)
        step.traits = self._trait_bits(entry.traits)
        step.per_card = entry.strength is not None and pronoun("that") in parts_of(entry.strength)
        self.box.fees |= "taxes_its_host" in entry.gains
        marks = step.gains | step.loses
        step.layers = (
            BLANK_LAYER * entry.blank
            | ICON_LAYER * bool(step.traits or marks & OUTSIDE_TEXT_BOX)
            | STRENGTH_LAYER * bool(entry.strength or marks & (CANNOT_ATTACK - STEALTH))
            | RULE_LAYER * (marks >= CANNOT_ATTACK)
        )

    def _maybe(self, entry: SelectorEntry | None) -> Selector | None:
        return self._selector(entry, ANY_TYPE) if entry else None

    def _selector(self, entry: SelectorEntry, types: int) -> Selector:
        selector = Selector()
        selector.pronoun, selector.zone = PRONOUNS.index(entry.pronoun), ZONES.index(entry.zone)
        selector.top = entry.top
        controller = entry.controller or ("each" if entry.zone == "play" else "them")
        selector.controller = WHO.index(controller)
        selector.types = bits(entry.type, TYPES) or types
        selector.houses, selector.marks = bits(entry.house, HOUSES), bits(entry.has, MARKS)
        selector.traits = self._trait_bits(entry.trait)
        selector.title = self.title(entry.name) if entry.name else NONE
        selector.states = bits(entry.state, STATES)
        self._depends |= _depends_on(entry.zone, controller, *entry.state)
        limits = (entry.min_strength, entry.max_strength, entry.max_cost)
        nested = (entry.but, entry.attached_to, entry.with_attachment)
        if any(limits) or any(nested) or entry.any_of or entry.named:
            selector.plain, selector.named = False, entry.named
            least, most, dearest = (self._amount(each) if each else None for each in limits)
            selector.min_strength, selector.max_strength, selector.max_cost = least, most, dearest
            selector.but, selector.attached_to, selector.with_attachment = map(self._maybe, nested)
            selector.any_of = [self._selector(each, ANY_TYPE) for each in entry.any_of]
        return selector

    def _amount(self, entry: Measure) -> Amount:
        amount = Amount(0)
        if isinstance(entry, AmountEntry):
            amount.times, amount.plus = entry.times, entry.plus
        amount.measure, amount.who = MEASURES.index(entry.measure), WHO.index(entry.player)
        self._depends |= _depends_on(entry.measure, entry.player)
        if entry.cards:
            in_play = entry.cards.zone == "play" and entry.cards.pronoun == "any"
            amount.cards = self._selector(entry.cards, PERMANENT if in_play else ANY_TYPE)
        return amount

    def _condition(self, entry: ConditionEntry) -> Condition:
        condition = Condition()
        if entry.measure != "number":
            condition.amount = self._amount(entry)
            if entry.at_most:
                condition.at_most = self._amount(entry.at_most)
            if entry.at_least or not entry.at_most:
                condition.at_least = self._amount(entry.at_least) if entry.at_least else Amount(1)
        condition.season = SEASONS.index(entry.season) if entry.season else NONE
        condition.phase = PHASES.index(entry.phase) if entry.phase else NONE
        condition.challenge = bits(entry.challenge, ICONS)
        condition.role = ROLES.index(entry.role) + 1 if entry.role else 0
        condition.unopposed, condition.negated = entry.unopposed, entry.negated
        condition.any_of = [self._condition(each) for each in entry.any_of]
        self._depends |= PHASE_CHANGED * bool(entry.phase)
        self._depends |= CHALLENGE_CHANGED * bool(entry.challenge or entry.role or entry.unopposed)
        return condition

    def title(self, name: str) -> int:
        return self._titles.setdefault(name.casefold(), len(self._titles))

    def _trait_bits(self, traits: Iterable[str]) -> int:
        mask = 0
        for trait in traits:
            mask |= self._traits.setdefault(trait.casefold(), 1 << len(self._traits))
        if len(self._traits) > MAX_TRAITS:
            raise BadInput(f"the abilities at one table may name at most {MAX_TRAITS} traits")
        return mask


def _acts_on(step: Step, meant: int) -> bool:
    return step.cards is not None and step.cards.pronoun == meant


def _note_survivors(effects: list[Step]) -> None:
    """If cards are chosen only to be spared, there is no call to choose one that is safe anyway."""
    if not any(_acts_on(step, TARGET) for step in effects):
        sweeps = [
            step
            for step in effects
            if step.cards and step.cards.but and step.cards.but.pronoun == TARGET
        ]
        for step in effects:
            if step.verb == VERBS_BY_NAME["choose"]:
                step.purposes = [sweep for sweep in sweeps if sweep.verb != step.verb]
                step.spares = bool(step.purposes)


def _is_solitary(step: StepEntry) -> bool:
    fixed = not (step.conditions or step.may or step.alternative)
    fixed = fixed and (step.amount is None or step.amount.measure == "number")
    return fixed and step.player == "you" and step.do in ("draw", "gain_gold")


def _word(entry: StepEntry) -> int:
    if entry.season:
        return SEASONS.index(entry.season)
    if entry.zone:
        return ZONES.index(entry.zone)
    if entry.rule:
        return bits([entry.rule], PLAYER_RULES)
    return bits(entry.challenge, ICONS) or ANY_ICON


_SENSITIVE = {
    **dict.fromkeys(("standing", "kneeling"), KNEELING_CHANGED),
    **dict.fromkeys(
        ("participating", "attacking", "defending", "attacker", "defender", "winner", "loser"),
        CHALLENGE_CHANGED,
    ),
    "margin": CHALLENGE_CHANGED,
    "chosen_plots": PHASE_CHANGED,
    "strength_changed": MINDS_STRENGTH,
    **dict.fromkeys(("with_gold", "spendable_gold"), COUNTS_CHANGED),
    **dict.fromkeys(
        (*ZONES[1:], "gold", "power", "card_power", "with_power", "most_cards", "more_power"),
        COUNTS_CHANGED,
    ),
}
"""Words whose meaning can change while no card enters or leaves play."""


def _depends_on(*words: str) -> int:
    return sum({_SENSITIVE.get(word, 0) for word in words})
