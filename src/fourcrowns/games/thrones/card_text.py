"""A card's text, generated from its abilities so that the two cannot disagree."""

from fourcrowns.engine.log import join
from fourcrowns.games.thrones.ability_model import (
    AbilityEntry,
    AmountEntry,
    ConditionEntry,
    SelectorEntry,
    StepEntry,
)
from fourcrowns.games.thrones.pack import CardEntry
from fourcrowns.games.thrones.phrases import (
    all_of,
    amount_words,
    either,
    mark_words,
    noun_for,
    one_card,
    signed,
    with_article,
)
from fourcrowns.games.thrones.rules.effects.lasting import PlayerRule
from fourcrowns.games.thrones.rules.language import CONSTANT
from fourcrowns.games.thrones.rules.terms import CARD_RULES, ICONS
from fourcrowns.games.thrones.wording import (
    CARD_RULE_WORDS,
    HAPPENING_WORDS,
    KEYWORD_NAMES,
    PLAYER_RULE_WORDS,
    SOMEONE,
    SUBJECTS,
    ZONE_WORDS,
)


def card_text(card: CardEntry) -> list[str]:
    """One paragraph for its restrictions and keywords, then one for each ability."""
    if card.text is not None:
        return [line for line in card.text.splitlines() if line.strip()]
    notes = [f"House {either(map(str.title, card.house))} only"] if card.house_only else []
    for keyword in card.keywords:
        excepted = keyword == "no_attachments" and card.allows_attachments
        but = f" except {either(card.allows_attachments)}" if excepted else ""
        notes.append(KEYWORD_NAMES[keyword] + but)
    if card.prized:
        notes.append(f"Prized {card.prized}")
    if card.attach_to:
        notes.append(f"Attach to {with_article(noun_for(card.attach_to, default='character'))}")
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
        opening.append(f"{'while' if ability.kind == CONSTANT else 'if'} {all_of(conditions)}")
    if ability.zone not in (None, "play") and ability.kind != CONSTANT:
        opening.append(f"if this card is in your {ZONE_WORDS[str(ability.zone)]}")
    steps = [*ability.target_steps, *ability.effects]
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
        return f"{either(ability.action).replace('any', 'any phase').capitalize()}: {text}"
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
            kind = f"{either(condition.challenge)} {kind}"
        elif said == {"unopposed"} and "challenge" in first:
            kind = f"unopposed {kind}"
        elif said == {"role"} and "challenge" in first:
            role = f" as the {condition.role}"
        else:
            others.append(condition)
    anything = "an ability or event" if first == "triggered" else "a card"
    subject = one_card(card) if card else anything
    if player != "each" and "{player}" not in HAPPENING_WORDS[first]:
        subject += " of yours" if player == "you" else f" of {SOMEONE[player]}"
    words = {"phase": phase, "challenge": with_article(kind) + role, "card": subject}
    words |= {"player": SOMEONE[player], "s": "" if player == "you" else "s"}
    told = either(HAPPENING_WORDS[each].format(**words) for each in ability.happenings)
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
        text = f"{'while' if ability.kind == CONSTANT else 'if'} {all_of(step.conditions)}, {text}"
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
        text = f"name {with_article(selector.type[0] if len(selector.type) == 1 else 'card')}"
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
    number, each = amount_words(amount)
    return {
        "amount": number + each,
        "amount_cards": f"{number} card{'' if number == '1' else 's'}{each}",
        "signed": signed(number) + each,
        "their": "your" if step.player == "you" else "their",
        "to": SOMEONE[step.towards],
        "one_of": SOMEONE[step.towards],
        "zone": ZONE_WORDS[step.zone or "play"],
        "season": "neither Summer nor Winter"
        if step.season == "neither"
        else str(step.season).title(),
        "challenge": either(step.challenge or ICONS),
        "rule": PLAYER_RULE_WORDS.get(step.rule or "", ""),
    }


def change_text(step: StepEntry, strength: int | None = None) -> str:
    """What `modify` does to a card. The log knows by how much."""
    parts = ["has a blank text box"] if step.blank else []
    if step.strength:
        number, each = amount_words(step.strength) if strength is None else (str(strength), "")
        parts.append(f"gets {signed(number)} STR{each}")
    gained = [mark_words(mark) for mark in step.gains if mark not in CARD_RULES]
    if gained := gained + [f"the {trait} trait" for trait in step.traits]:
        parts.append(f"gains {join(gained)}")
    if step.loses:
        parts.append(f"loses {join([mark_words(mark) for mark in step.loses])}")
    return join(parts + [CARD_RULE_WORDS[mark] for mark in step.gains if mark in CARD_RULES])


def _cards_of(step: StepEntry, selector: SelectorEntry, ability: AbilityEntry) -> str:
    their = "your" if step.player == "you" else "their"
    if selector.pronoun != "any":
        return one_card(selector)
    noun = noun_for(selector, their=their)
    if noun.startswith("card among the top 1 of") and not step.count:
        return noun.replace("card among the top 1", "the top card", 1)
    if step.do == "reduce_cost":
        return f"{'each' if ability.kind == CONSTANT else 'the next'} {noun} played"
    if not step.choose:
        return f"each {noun}"
    if any(step is cost for cost in ability.costs) and selector.zone == "play":
        selector = selector.model_copy(update={"controller": "you"})
    number, each = amount_words(step.count) if step.count else ("1", "")
    if number == "1" and not step.up_to:
        return with_article(noun_for(selector, their=their)) + each
    return f"{'up to ' * step.up_to}{number} {noun_for(selector, number != '1', their)}{each}"


def _lower(text: str) -> str:
    return text[:1].lower() + text[1:]
