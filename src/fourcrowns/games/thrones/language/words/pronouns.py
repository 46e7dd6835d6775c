"""Words for cards that an ability knows without looking for them."""

import re
import zlib
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from fourcrowns.games.thrones.language.word import (
    A_HOST,
    A_TARGET,
    Referent,
    Word,
    Words,
    known_word,
)
from fourcrowns.games.thrones.rules.model.ability import Pronoun
from fourcrowns.games.thrones.rules.queries import pronouns as rules


@dataclass(frozen=True)
class PronounWord(Word):
    pronoun: Pronoun | None
    needs: Referent | None = None


PRONOUNS = Words(
    'action = "any"\neffects = { do = "stand", cards = "WORD" }',
    PronounWord("any", "any card", None, meaning="The default: all that fit the other fields."),
    PronounWord("this", "this card", rules.THIS),
    PronounWord("host", "the attached card", rules.HOST, A_HOST),
    PronounWord(
        "target",
        "the chosen card",
        rules.TARGET,
        A_TARGET,
        example='action = "any"\ntarget = "character"\n'
        'effects = { do = "stand", cards = "target" }',
    ),
    PronounWord(
        "that",
        "that card",
        rules.THAT,
        meaning="The one that set the ability off.",
        example='response = "knelt"\ncard = "character"\n'
        'effects = { do = "stand", cards = "that" }',
    ),
    PronounWord(
        "paid",
        "each card used to pay",
        rules.PAID,
        example='action = "any"\ncosts = { do = "kneel", choose = "character" }\n'
        'effects = { do = "claim_power", cards = "paid" }',
    ),
    PronounWord(
        "it",
        "it",
        rules.IT,
        meaning="The card that is being tested or acted on.",
        example='effects = { do = "modify", strength = { of = "card_power", cards = "it" } }',
    ),
    PronounWord(
        "source",
        "the card that did so",
        rules.THAT_SOURCE,
        meaning="The one whose ability set this one off.",
    ),
)


GROUP = re.compile(r"the [a-z]+( [a-z]+){0,2}")


def group_named(name: str) -> Referent:
    return Referent(f"no step of the ability has as = {name!r}")


def group_number(name: str) -> int:
    return zlib.crc32(name.encode())


def pronoun_word(name: str) -> PronounWord:
    """A step's `as` adds one for the rest of its ability, such as "the lord"."""
    if name in PRONOUNS:
        return PRONOUNS[name]
    return PronounWord(name, name, rules.Group(group_number(name)), group_named(name))


def _known(value: Any) -> str:
    return (
        value if isinstance(value, str) and GROUP.fullmatch(value) else known_word(value, PRONOUNS)
    )


PronounName = Annotated[str, BeforeValidator(_known)]
GroupName = Annotated[str, Field(pattern=f"^{GROUP.pattern}$", max_length=40)]
