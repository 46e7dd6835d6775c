"""Finds words in a card's abilities that could never stand for anything."""

from collections.abc import Iterator, Sequence

from fourcrowns.engine.content import Content
from fourcrowns.engine.errors import guess, shorten
from fourcrowns.games.thrones.ability_model import AbilityEntry, SelectorEntry, StepEntry, parts_of

NEEDS = {
    "target": ("choose", "the ability has no target"),
    "target_controller": ("choose", "the ability has no target"),
    "chosen": ("choose_player", "the ability has no choose_player"),
    "you_and_chosen": ("choose_player", "the ability has no choose_player"),
    "host": ("become_attachment", "only an attachment has a host"),
    "host_controller": ("become_attachment", "only an attachment has a host"),
}
"""The effect that gives each word a meaning, and what to say when there is none."""


def check_references(abilities: Sequence[AbilityEntry], card_type: str) -> None:
    attaches = card_type == "attachment" or "become_attachment" in _verbs(*abilities)
    for ability in abilities:
        verbs = _verbs(ability) | ({"become_attachment"} if attaches else set())
        for word in (word for part in parts_of(ability) for word in _words(part) if word in NEEDS):
            verb, why = NEEDS[word]
            if verb not in verbs:
                raise ValueError(f"{word!r} would stand for nothing: {why}")
        its_own = not (ability.player or ability.card)
        if "revealed" in ability.happenings and its_own and card_type != "plot":
            raise ValueError("only a plot is revealed: for this card's arrival, answer played")


def unknown_words(ability: AbilityEntry, traits: set[str], names: set[str]) -> Iterator[str]:
    """Likely slips, which are not refused since a published card may have the trait or name."""
    for part in parts_of(ability):
        if isinstance(part, SelectorEntry):
            for trait in part.trait:
                yield from _unless_known("trait", trait, traits)
            if part.name:
                yield from _unless_known("name", part.name, names)


def traits_given(ability: AbilityEntry) -> set[str]:
    steps = (part for part in parts_of(ability) if isinstance(part, StepEntry))
    return {trait for step in steps for trait in step.traits}


def _unless_known(noun: str, word: str, known: set[str]) -> Iterator[str]:
    if word.casefold() not in map(str.casefold, known):
        hint = guess(word, known)
        yield f"no card of the pack has the {noun} {shorten(word)}" + (f": {hint}" if hint else "")


def _verbs(*abilities: AbilityEntry) -> set[str]:
    parts = [part for ability in abilities for part in parts_of(ability)]
    targets = {"choose" for part in parts if isinstance(part, AbilityEntry) and part.target}
    return targets | {part.do for part in parts if isinstance(part, StepEntry)}


def _words(part: Content) -> Iterator[str]:
    if isinstance(part, SelectorEntry):
        yield part.pronoun
    yield from filter(None, (getattr(part, name, None) for name in ("player", "to", "controller")))
