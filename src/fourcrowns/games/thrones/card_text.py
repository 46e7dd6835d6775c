"""A card's text, generated from its abilities so that the two cannot disagree."""

from collections.abc import Iterable

from fourcrowns.engine.log import join
from fourcrowns.games.thrones.ability_model import (
    AbilityEntry,
    AmountEntry,
    ConditionEntry,
    Measure,
    SelectorEntry,
    StepEntry,
    pronoun,
)
from fourcrowns.games.thrones.boxing import target_steps
from fourcrowns.games.thrones.pack import CardEntry
from fourcrowns.games.thrones.rules.effects.lasting import PlayerRule
from fourcrowns.games.thrones.rules.language import CONSTANT
from fourcrowns.games.thrones.rules.terms import CARD_RULES, CRESTS, ICONS, NAVAL_ICONS
from fourcrowns.games.thrones.wording import (
    CARD_RULE_WORDS,
    HAPPENING_WORDS,
    KEYWORD_NAMES,
    MEASURE_WORDS,
    PLAYER_RULE_WORDS,
    PRONOUN_WORDS,
    SOMEONE,
    STATE_WORDS,
    SUBJECTS,
    ZONE_WORDS,
)


def card_text(card: CardEntry) -> list[str]:
    """One paragraph for its restrictions and keywords, then one for each ability."""
    if card.text is not None:
        return [line for line in card.text.splitlines() if line.strip()]
    notes = [f"House {_either(map(str.title, card.house))} only"] if card.house_only else []
    for keyword in card.keywords:
        excepted = keyword == "no_attachments" and card.allows_attachments
        but = f" except {_either(card.allows_attachments)}" if excepted else ""
        notes.append(KEYWORD_NAMES[keyword] + but)
    if card.prized:
        notes.append(f"Prized {card.prized}")
    if card.attach_to:
        notes.append(f"Attach to {_a(_noun(card.attach_to, default='character'))}")
    if card.max_copies:
        notes.append(f"Up to {card.max_copies} in a deck")
    if card.type != "plot":
        bonuses = {"income": card.income, "initiative": card.initiative}
        bonuses["influence"] = card.influence
        notes += [f"{bonus:+} {name}" for name, bonus in bonuses.items() if bonus]
    heading = [" ".join(f"{note}." for note in notes)] if notes else []
    return heading + [ability_text(ability, card.type) for ability in card.abilities]


def ability_text(ability: AbilityEntry, card_type: str) -> str:
    conditions = list(ability.conditions)
    opening = []
    if ability.happenings:
        conditions, happening = _happening(ability)
        opening.append(happening)
    if conditions:
        opening.append(f"{'while' if ability.kind == CONSTANT else 'if'} {_all(conditions)}")
    if ability.zone not in (None, "play") and ability.kind != CONSTANT:
        opening.append(f"if this card is in your {ZONE_WORDS[str(ability.zone)]}")
    steps = [*target_steps(ability), *ability.effects]
    first, *rest = (step_text(step, ability, card_type) for step in steps)
    if ability.costs:
        costs = join([step_text(cost, ability, card_type) for cost in ability.costs])
        orders = steps[0].player == "you" and not (steps[0].effect.layers or steps[0].conditions)
        first = f"{costs} to {first}" if orders and not steps[0].may else f"{costs}: {first}"
    text = " ".join(map(sentence, [", ".join([*opening, first]), *rest]))
    if ability.limit:
        times = {1: "Once", 2: "Twice"}.get(ability.limit, f"{ability.limit} times")
        text += f" ({times} a {ability.per}.)"
    if ability.uncancellable:
        text += " It cannot be cancelled."
    if ability.action:
        return f"{_either(ability.action).replace('any', 'any phase').capitalize()}: {text}"
    return f"{'Limited ' * ability.limited}Response: {text}" if ability.response else text


def sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}."


def _happening(ability: AbilityEntry) -> tuple[list[ConditionEntry], str]:
    """Conditions on the phase or the challenge read best within the trigger. Gives the others."""
    player, card = ability.trigger()
    first = ability.happenings[0]
    phase, kind, role, others = "a phase", "challenge", "", []
    for condition in ability.conditions:
        said = set(condition.model_dump(exclude_defaults=True))
        if said == {"phase"} and first.startswith("phase"):
            phase = f"the {condition.phase} phase"
        elif said == {"challenge"} and "challenge" in first:
            kind = f"{_either(condition.challenge)} {kind}"
        elif said == {"unopposed"} and "challenge" in first:
            kind = f"unopposed {kind}"
        elif said == {"role"} and "challenge" in first:
            role = f" as the {condition.role}"
        else:
            others.append(condition)
    anything = "an ability or event" if first == "triggered" else "a card"
    subject = _one(card) if card else anything
    if player != "each" and "{player}" not in HAPPENING_WORDS[first]:
        subject += " of yours" if player == "you" else f" of {SOMEONE[player]}"
    words = {"phase": phase, "challenge": _a(kind) + role, "card": subject}
    words |= {"player": SOMEONE[player], "s": "" if player == "you" else "s"}
    told = _either(HAPPENING_WORDS[each].format(**words) for each in ability.happenings)
    told = told.replace(f" or {subject} ", " or ")
    if told == "this card is revealed":
        return others, "when revealed"
    now = first.startswith(("would", "phase", "triggered"))
    return others, f"{'when' if now else 'after'} {told}"


def step_text(step: StepEntry, ability: AbilityEntry, card_type: str) -> str:
    text = deed_text(step, ability, card_type)
    if step.alternative:
        text += f" or {deed_text(step.alternative, ability, card_type)}"
    subject = SUBJECTS[step.player]
    if isinstance(step.effect, PlayerRule):
        text = f"{subject} {'' if step.player.startswith('you') else 'will '}{text}"
    elif step.you_choose:
        text = f"for {subject}, {'you may ' * step.may}{text}"
    elif step.may or step.player != "you":
        text = f"{subject} {'may' if step.may else 'must'} {text}"
    if step.conditions:
        text = f"{'while' if ability.kind == CONSTANT else 'if'} {_all(step.conditions)}, {text}"
    return "then " * step.then + "otherwise " * step.otherwise + text


def deed_text(step: StepEntry, ability: AbilityEntry, card_type: str) -> str:
    """What the step does, without who does it or whether."""
    selector = ability.subject(step, card_type)
    cards = _cards_of(step, selector, ability) if selector else ""
    if step.ability:
        when = "each time " * step.repeats + f"this {step.until}"
        return f"{when}, {_lower(ability_text(step.ability, card_type))}"[:-1]
    if step.do == "modify":
        text = f"{cards} {change_text(step)}"
    elif step.do == "name" and selector:
        text = f"name {_a(selector.type[0] if len(selector.type) == 1 else 'card')}"
    elif step.do == "become_attachment" and card_type == "location":
        text = f"attach {cards} to your House card"
    elif step.do == "take_control" and step.towards == "you":
        text = f"take control of {cards}"
    else:
        text = step.effect.phrase.format(**_slots(step), cards=cards)
    if step.do == "to_hand" and selector and selector.zone != "play" and not selector.controller:
        text = text.replace("its owner's", _slots(step)["their"])
    if step.choose and step.choose.zone == "deck":
        text += ", show it, and shuffle"
    if step.unsaveable:
        text += " (no saves)"
    lasts = step.effect.layers and ability.kind != CONSTANT and step.until != "game"
    return f"{text} this {step.until}" if lasts else text


def _slots(step: StepEntry) -> dict[str, str]:
    amount = step.amount or AmountEntry(plus=1)
    number, each = _amount(amount)
    return {
        "amount": number + each,
        "amount_cards": f"{number} card{'' if number == '1' else 's'}{each}",
        "signed": _signed(number) + each,
        "their": "your" if step.player == "you" else "their",
        "to": SOMEONE[step.towards],
        "one_of": SOMEONE[step.towards],
        "zone": ZONE_WORDS[step.zone or "play"],
        "season": "neither Summer nor Winter"
        if step.season == "neither"
        else str(step.season).title(),
        "challenge": _either(step.challenge or ICONS),
        "rule": PLAYER_RULE_WORDS.get(step.rule or "", ""),
    }


def change_text(step: StepEntry, strength: int | None = None) -> str:
    """What `modify` does to a card. The log knows by how much."""
    parts = ["has a blank text box"] if step.blank else []
    if step.strength:
        number, each = _amount(step.strength) if strength is None else (str(strength), "")
        parts.append(f"gets {_signed(number)} STR{each}")
    gained = [_mark(mark) for mark in step.gains if mark not in CARD_RULES]
    if gained := gained + [f"the {trait} trait" for trait in step.traits]:
        parts.append(f"gains {join(gained)}")
    if step.loses:
        parts.append(f"loses {join([_mark(mark) for mark in step.loses])}")
    return join(parts + [CARD_RULE_WORDS[mark] for mark in step.gains if mark in CARD_RULES])


def _cards_of(step: StepEntry, selector: SelectorEntry, ability: AbilityEntry) -> str:
    their = "your" if step.player == "you" else "their"
    if selector.pronoun != "any":
        return _one(selector)
    noun = _noun(selector, their=their)
    if noun.startswith("card among the top 1 of") and not step.count:
        return noun.replace("card among the top 1", "the top card", 1)
    if step.do == "reduce_cost":
        return f"{'each' if ability.kind == CONSTANT else 'the next'} {noun} played"
    if not step.choose:
        return f"each {noun}"
    if any(step is cost for cost in ability.costs) and selector.zone == "play":
        selector = selector.model_copy(update={"controller": "you"})
    number, each = _amount(step.count) if step.count else ("1", "")
    if number == "1" and not step.up_to:
        return _a(_noun(selector, their=their)) + each
    return f"{'up to ' * step.up_to}{number} {_noun(selector, number != '1', their)}{each}"


def _one(selector: SelectorEntry) -> str:
    if selector.pronoun == "any":
        return _a(_noun(selector))
    bare = set(selector.model_dump(exclude_defaults=True)) == {"pronoun"}
    return PRONOUN_WORDS[selector.pronoun] + ("" if bare else f" (if {_a(_noun(selector))})")


def _noun(
    selector: SelectorEntry, plural: bool = False, their: str = "your", default: str = "card"
) -> str:
    words = [STATE_WORDS.get(state, state) for state in selector.state]
    words += [_either(map(str.title, selector.house)), _either(selector.trait)]
    words.append(_either(kind + "s" * plural for kind in selector.type or [default]))
    if selector.name:
        words.append(f"named {selector.name}")
    if selector.named:
        words.append("of that name")
    if selector.has:
        words.append(f"with {_either(map(_mark, selector.has))}")
    for limit, form in (
        (selector.min_strength, "of STR {} or more"),
        (selector.max_strength, "of STR {} or less"),
        (selector.max_cost, "of printed cost {} or less"),
    ):
        if limit:
            words.append(form.format("".join(_amount(limit))))
    words.append(_place(selector, their))
    if selector.attached_to:
        words.append(f"on {_one(selector.attached_to)}")
    if selector.with_attachment:
        words.append(f"with {_a(_noun(selector.with_attachment, default='attachment'))}")
    if selector.any_of:
        words.append(f"that is {_either(map(_one, selector.any_of))}")
    if selector.but:
        chosen = selector.but == pronoun("target")
        words.append("not chosen" if chosen else f"other than {_one(selector.but)}")
    return " ".join(filter(None, words))


def _place(selector: SelectorEntry, their: str) -> str:
    who = selector.controller
    if who == "them" and their == "your":
        who = "you"
    if selector.zone == "play":
        controls = {None: "", "each": "", "you": "you control", "them": "they control"}
        return controls.get(who, f"{SOMEONE.get(str(who))} controls")
    pile = f"{their if who in (None, 'them') else _whose(str(who))} {ZONE_WORDS[selector.zone]}"
    return f"among the top {selector.top} of {pile}" if selector.top else f"in {pile}"


def _amount(amount: AmountEntry) -> tuple[str, str]:
    """A number, and what it is counted for."""
    if amount.measure == "number":
        return str(amount.plus), ""
    plus = f", {amount.plus:+}" if amount.plus else ""
    if amount.cards and amount.measure == "cards":
        return str(amount.times), f" for each {_noun(amount.cards)}{plus}"
    times = {1: "", -1: "-"}.get(amount.times, f"{amount.times} times ")
    return f"{times}X", "" if amount.measure == "x" else f" (X is {_measure(amount)}{plus})"


def _measure(measure: Measure) -> str:
    cards = measure.cards
    named = "" if not cards else _one(cards) if cards.pronoun != "any" else _noun(cards, True)
    players = measure.player.replace("each", "players").replace("_", " ")
    words = MEASURE_WORDS[measure.measure]
    return words.format(cards=named, whose=_whose(measure.player), players=players)


def _all(conditions: Iterable[ConditionEntry]) -> str:
    return join([_condition(condition) for condition in conditions])


def _condition(condition: ConditionEntry) -> str:
    parts = []
    if condition.season:
        parts.append(f"it is {condition.season.title().replace('Neither', 'no season')}")
    if condition.phase:
        parts.append(f"it is the {condition.phase} phase")
    if condition.challenge:
        parts.append(f"{_a(_either(condition.challenge))} challenge is under way")
    if condition.role:
        parts.append(f"you are the {condition.role}")
    if condition.unopposed:
        parts.append("the challenge was unopposed")
    if condition.measure != "number":
        parts.append(_comparison(condition))
    if condition.any_of:
        parts.append(_either(map(_condition, condition.any_of)))
    return "it is not so that " * condition.negated + join(parts)


def _comparison(condition: ConditionEntry) -> str:
    cards, bounds = condition.cards, []
    for word, bound in (("at least", condition.at_least), ("at most", condition.at_most)):
        if bound:
            plain = bound.measure != "number" and bound.times == 1 and not bound.plus
            bounds.append(f"{word} {_measure(bound) if plain else ''.join(_amount(bound))}")
    if cards and condition.measure == "cards" and not bounds:
        if cards.pronoun == "any":
            return f"there is {_a(_noun(cards))}"
        state = _noun(cards, default="")
        return f"{PRONOUN_WORDS[cards.pronoun]} is {_a(state) if cards.type else state}"
    if condition.measure == "shadows" and condition.player == "you" and not bounds:
        return "you have a card in Shadows"
    return f"{_measure(condition)} is {join(bounds) or 'at least 1'}"


def _mark(mark: str) -> str:
    if mark in ICONS or mark in NAVAL_ICONS:
        return _a(f"{mark.replace('_', ' ')} icon")
    if mark in CRESTS:
        return f"the {mark.title()} crest"
    return KEYWORD_NAMES.get(mark) or f'"{CARD_RULE_WORDS[mark]}"'


def _whose(who: str) -> str:
    return "your" if who == "you" else f"{SOMEONE[who]}'s"


def _signed(number: str) -> str:
    return number if number.startswith("-") else f"+{number}"


def _either(words: Iterable[str]) -> str:
    return join(list(words), "or")


def _a(noun: str) -> str:
    vowel = noun[:1].lower() in tuple("aeiou") and not noun.startswith("uniq")
    return f"{'an' if vowel else 'a'} {noun}"


def _lower(text: str) -> str:
    return text[:1].lower() + text[1:]
