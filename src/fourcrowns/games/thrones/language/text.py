"""A card's text, generated from its abilities so that the two cannot disagree."""

import re
from itertools import groupby
from typing import TYPE_CHECKING

from fourcrowns.engine.log import join
from fourcrowns.games.thrones.language.ability import AbilityEntry
from fourcrowns.games.thrones.language.condition import ConditionEntry, Occasion, all_of
from fourcrowns.games.thrones.language.english import either, sentence, speaking_of, with_article
from fourcrowns.games.thrones.language.selector import pronoun
from fourcrowns.games.thrones.language.step import Setting
from fourcrowns.games.thrones.language.upgrade import upgrade
from fourcrowns.games.thrones.language.words.marks import KEYWORDS
from fourcrowns.games.thrones.language.words.players import PLAYERS
from fourcrowns.games.thrones.language.words.terms import PHASES, ZONES
from fourcrowns.games.thrones.rules.model.ability import ACTION, CONSTANT, RESPONSE

if TYPE_CHECKING:
    from fourcrowns.games.thrones.language.card import CardEntry


_TIMING = "|".join([*PHASES, "any phase", "(?:limited )?response"])
_TRIGGERED = re.compile(rf"\b(?:(?:{_TIMING}) or )?(?:{_TIMING}):", re.IGNORECASE)


def printed_ability(ability: AbilityEntry, card: "CardEntry") -> str:
    """An action's or a response's part of the printed text, as far as it can be told apart."""
    text = card.text or ""
    starts = [found.start() for found in _TRIGGERED.finditer(text)]
    own = [each for each in card.abilities if each.kind in (ACTION, RESPONSE)]
    if not starts or ability not in own:
        return ability_text(ability, card.type)
    timings = [(each.action, each.response, each.card) for each in own]
    place = own.index(ability)
    if len(starts) != len(own):  # one printed ability may be written as several in a row
        runs = [len(list(groupby(timings[:end]))) for end in (place + 1, len(own))]
        if runs[1] != len(starts):
            return text[starts[0] :]
        place = runs[0] - 1
    return text[starts[place] : [*starts, len(text)][place + 1]].splitlines()[0]


def card_text(card: "CardEntry") -> list[str]:
    """One paragraph for its restrictions and keywords, then one for each ability."""
    if card.text is not None:
        return [line for line in card.text.splitlines() if line.strip()]
    notes = [f"House {either(map(str.title, card.house))} only"] if card.house_only else []
    for keyword in card.keywords:
        excepted = keyword == "no_attachments" and card.allows_attachments
        but = f" except {either(card.allows_attachments)}" if excepted else ""
        notes.append(KEYWORDS[keyword].english + but)
    if card.prized:
        notes.append(f"Prized {card.prized}")
    if card.attach_to:
        notes.append(f"Attach to {with_article(upgrade(card.attach_to).noun(default='character'))}")
    if card.max_copies:
        notes.append(f"Up to {card.max_copies} in a deck")
    if card.type != "plot":
        bonuses = {"income": card.income, "initiative": card.initiative}
        bonuses["influence"] = card.influence
        notes += [f"{bonus:+} {name}" for name, bonus in bonuses.items() if bonus]
    heading = [" ".join(f"{note}." for note in notes)] if notes else []
    heading += [" ".join(card.deck_rules.english())] if card.deck_rules else []
    return heading + [ability_text(ability, card.type) for ability in card.abilities]


def ability_text(ability: AbilityEntry, card_type: str) -> str:
    with speaking_of("your"):
        return _ability_text(upgrade(ability), card_type)


def _ability_text(ability: AbilityEntry, card_type: str) -> str:
    setting, conditions, opening = Setting(ability, card_type), list(ability.conditions), []
    if ability.happenings:
        conditions, happening = _trigger(ability)
        opening.append(happening)
    if conditions:
        opening.append(f"{ability.if_or_while} {all_of(conditions)}")
    if (
        ability.zone
        and ability.zone != "play"
        and (ability.kind in (ACTION, RESPONSE) or ability.zone == "dead")
    ):
        opening.append(f"if this card is in your {ZONES[ability.zone].english}")
    steps = [*ability.target_steps, *ability.effects]
    first, *rest = (step.english(setting) for step in steps)
    if ability.costs:
        costs = join([cost.english(setting) for cost in ability.costs])
        first = f"{costs} to {first}" if steps[0].is_an_order else f"{costs}: {first}"
    if ability.kind == CONSTANT and conditions:  # which hold for every step
        first, rest = ", and ".join([first, *rest]), []
    first = "instead " * bool(ability.instead) + first
    text = " ".join(map(sentence, [", ".join([*opening, first]), *rest]))
    if ability.limit:
        times = {1: "Once", 2: "Twice"}.get(ability.limit, f"{ability.limit} times")
        text += f" ({times} a {ability.per}.)"
    if ability.together:
        text += " It answers all such at the same time."
    if ability.anyone:
        text += " Any player may trigger this."
    if ability.uncancellable:
        text += " It cannot be cancelled."
    if ability.uncancellable_by:
        text += f" It cannot be cancelled by {ability.uncancellable_by.one_card()}."
    if ability.action:
        phases = ("any phase" if phase == "any" else phase for phase in ability.action)
        return f"{either(phases).capitalize()}: {text}"
    return f"{'Limited ' * ability.limited}Response: {text}" if ability.response else text


def _trigger(ability: AbilityEntry) -> tuple[list[ConditionEntry], str]:
    """Conditions on the phase or the challenge read best within the trigger. Gives the others."""
    player, card = ability.trigger()
    first, occasion, others = ability.happenings[0], Occasion(), []
    for condition in ability.conditions:
        alone = len(condition.tests) == 1 and not condition.negated
        alone = alone and (player == "you" or "role" not in condition.tests[0].key_names())
        if alone and f"{{{condition.tests[0].narrows}}}" in first.english:
            condition.tests[0].narrow(occasion)
        else:
            others.append(condition)
    about_itself = (player, card) == ("each", pronoun("this") if first.card else None)
    if ability.happenings == [first] and about_itself and first.own_english:
        return others, first.own_english
    subject = card.one_card() if card else first.anything
    if player != "each" and "{player}" not in first.english:
        subject += " of yours" if player == "you" else f" of {PLAYERS[player].someone}"
    blanks = {
        "phase": occasion.phase,
        "challenge": with_article(occasion.challenge) + occasion.role,
        "card": subject,
        "player": PLAYERS[player].someone,
        "s": "" if player == "you" else "s",
    }
    forms = [word.instead if ability.instead else word.english for word in ability.happenings]
    if not card:
        forms = [form.replace("of {card}", "of a card") for form in forms]
    told = either(form.format_map(blanks) or "at any time" for form in forms)
    told = told.replace(f" or {subject} ", " or ")
    told += ability.circumstances_english() + (f" by {ability.by.one_card()}" if ability.by else "")
    told += " by a triggered effect" * ability.by_trigger
    return others, f"{'if' if ability.instead else first.conjunction} {told}"
