"""Cards, amounts and conditions in words: the parts of which `card_text.py` makes sentences."""

from collections.abc import Iterable

from fourcrowns.engine.log import join
from fourcrowns.games.thrones.ability_model import (
    AmountEntry,
    ConditionEntry,
    Measure,
    SelectorEntry,
    pronoun,
)
from fourcrowns.games.thrones.rules.terms import CRESTS, ICONS, NAVAL_ICONS
from fourcrowns.games.thrones.wording import (
    CARD_RULE_WORDS,
    KEYWORD_NAMES,
    MEASURE_WORDS,
    PRONOUN_WORDS,
    SOMEONE,
    STATE_WORDS,
    ZONE_WORDS,
)


def one_card(selector: SelectorEntry) -> str:
    if selector.pronoun == "any":
        return with_article(noun_for(selector))
    bare = set(selector.model_dump(exclude_defaults=True)) == {"pronoun"}
    return PRONOUN_WORDS[selector.pronoun] + (
        "" if bare else f" (if {with_article(noun_for(selector))})"
    )


def noun_for(
    selector: SelectorEntry, plural: bool = False, their: str = "your", default: str = "card"
) -> str:
    words = [STATE_WORDS.get(state, state) for state in selector.state]
    words += [either(map(str.title, selector.house)), either(selector.trait)]
    words.append(either(kind + "s" * plural for kind in selector.type or [default]))
    if selector.name:
        words.append(f"named {selector.name}")
    if selector.named:
        words.append("of that name")
    if selector.has:
        words.append(f"with {either(map(mark_words, selector.has))}")
    for limit, form in (
        (selector.min_strength, "of STR {} or more"),
        (selector.max_strength, "of STR {} or less"),
        (selector.max_cost, "of printed cost {} or less"),
    ):
        if limit:
            words.append(form.format("".join(amount_words(limit))))
    words.append(_place(selector, their))
    if selector.attached_to:
        words.append(f"on {one_card(selector.attached_to)}")
    if selector.with_attachment:
        words.append(
            f"with {with_article(noun_for(selector.with_attachment, default='attachment'))}"
        )
    if selector.any_of:
        words.append(f"that is {either(map(one_card, selector.any_of))}")
    if selector.but:
        chosen = selector.but == pronoun("target")
        words.append("not chosen" if chosen else f"other than {one_card(selector.but)}")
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


def amount_words(amount: AmountEntry) -> tuple[str, str]:
    """A number, and what it is counted for."""
    if amount.measure == "number":
        return str(amount.plus), ""
    plus = f", {amount.plus:+}" if amount.plus else ""
    if amount.cards and amount.measure == "cards":
        return str(amount.times), f" for each {noun_for(amount.cards)}{plus}"
    times = {1: "", -1: "-"}.get(amount.times, f"{amount.times} times ")
    return f"{times}X", "" if amount.measure == "x" else f" (X is {_measure(amount)}{plus})"


def _measure(measure: Measure) -> str:
    cards = measure.cards
    named = (
        "" if not cards else one_card(cards) if cards.pronoun != "any" else noun_for(cards, True)
    )
    players = measure.player.replace("each", "players").replace("_", " ")
    words = MEASURE_WORDS[measure.measure]
    return words.format(cards=named, whose=_whose(measure.player), players=players)


def all_of(conditions: Iterable[ConditionEntry]) -> str:
    return join([_condition(condition) for condition in conditions])


def _condition(condition: ConditionEntry) -> str:
    parts = []
    if condition.season:
        parts.append(f"it is {condition.season.title().replace('Neither', 'no season')}")
    if condition.phase:
        parts.append(f"it is the {condition.phase} phase")
    if condition.challenge:
        parts.append(f"{with_article(either(condition.challenge))} challenge is under way")
    if condition.role:
        parts.append(f"you are the {condition.role}")
    if condition.unopposed:
        parts.append("the challenge was unopposed")
    if condition.measure != "number":
        parts.append(_comparison(condition))
    if condition.any_of:
        parts.append(either(map(_condition, condition.any_of)))
    return "it is not so that " * condition.negated + join(parts)


def _comparison(condition: ConditionEntry) -> str:
    cards, bounds = condition.cards, []
    for word, bound in (("at least", condition.at_least), ("at most", condition.at_most)):
        if bound:
            plain = bound.measure != "number" and bound.times == 1 and not bound.plus
            bounds.append(f"{word} {_measure(bound) if plain else ''.join(amount_words(bound))}")
    if cards and condition.measure == "cards" and not bounds:
        if cards.pronoun == "any":
            return f"there is {with_article(noun_for(cards))}"
        state = noun_for(cards, default="")
        return f"{PRONOUN_WORDS[cards.pronoun]} is {with_article(state) if cards.type else state}"
    if condition.measure == "shadows" and condition.player == "you" and not bounds:
        return "you have a card in Shadows"
    return f"{_measure(condition)} is {join(bounds) or 'at least 1'}"


def mark_words(mark: str) -> str:
    if mark in ICONS or mark in NAVAL_ICONS:
        return with_article(f"{mark.replace('_', ' ')} icon")
    if mark in CRESTS:
        return f"the {mark.title()} crest"
    return KEYWORD_NAMES.get(mark) or f'"{CARD_RULE_WORDS[mark]}"'


def _whose(who: str) -> str:
    return "your" if who == "you" else f"{SOMEONE[who]}'s"


def signed(number: str) -> str:
    return number if number.startswith("-") else f"+{number}"


def either(words: Iterable[str]) -> str:
    return join(list(words), "or")


def with_article(noun: str) -> str:
    vowel = noun[:1].lower() in tuple("aeiou") and not noun.startswith("uniq")
    return f"{'an' if vowel else 'a'} {noun}"
