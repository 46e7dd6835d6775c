"""Finds words in a card's abilities that could never stand for anything."""

from collections.abc import Iterator, Sequence

from fourcrowns.errors import guess, shorten
from fourcrowns.games.thrones.language.ability import AbilityEntry
from fourcrowns.games.thrones.language.english import with_article
from fourcrowns.games.thrones.language.step import StepEntry
from fourcrowns.games.thrones.language.word import A_HOST, A_TARGET, Part, Referent
from fourcrowns.games.thrones.language.words.effects.lasting import Modify
from fourcrowns.games.thrones.language.words.filters import PrintedTrait, WithTitle, WithTrait


def check_references(abilities: Sequence[AbilityEntry], card_type: str) -> None:
    walked = [list(ability.parts()) for ability in abilities]
    of_the_card = {each for parts in walked for each in _supplied(parts) if each.whole_card}
    of_the_card |= {A_HOST} if card_type == "attachment" else set()
    for ability, parts in zip(abilities, walked, strict=True):
        supplied = of_the_card | _supplied(parts)
        for part in parts:
            for needed in part.needs():
                if needed not in supplied:
                    raise ValueError(f"a word would stand for nothing: {needed.lacking}")
        for word in () if ability.player or ability.card else ability.happenings:
            if word.own_type not in ("", card_type):
                raise ValueError(
                    f"only {with_article(word.own_type)} is {word.name}: "
                    "for this card's arrival, answer played"
                )


def _supplied(parts: Sequence[Part]) -> set[Referent]:
    targets = {A_TARGET for part in parts if isinstance(part, AbilityEntry) and part.target}
    return targets | {each for p in parts if isinstance(p, StepEntry) for each in p.supplied()}


def unknown_words(ability: AbilityEntry, traits: set[str], names: set[str]) -> Iterator[str]:
    """Likely slips, which are not refused since a published card may have the trait or name."""
    for part in ability.parts():
        if isinstance(part, WithTrait | PrintedTrait):
            for trait in part.trait if isinstance(part, WithTrait) else part.printed_trait:
                yield from _unless_known("trait", trait, traits)
        elif isinstance(part, WithTitle):
            yield from _unless_known("name", part.name, names)


def traits_given(ability: AbilityEntry) -> set[str]:
    steps = (part for part in ability.parts() if isinstance(part, Modify))
    return {trait for step in steps for trait in step.traits}


def _unless_known(noun: str, word: str, known: set[str]) -> Iterator[str]:
    if word.casefold() not in map(str.casefold, known):
        hint = guess(word, known)
        yield f"no card of the pack has the {noun} {shorten(word)}" + (f": {hint}" if hint else "")
