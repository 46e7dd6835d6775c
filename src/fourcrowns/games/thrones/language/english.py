"""Small pieces of English."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from fourcrowns.engine.log import join


def sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}."


def signed(number: str) -> str:
    return number if number.startswith("-") else f"+{number}"


def either(words: Iterable[str]) -> str:
    return join(list(words), "or")


def with_article(noun: str) -> str:
    vowel = noun[:1].lower() in tuple("aeiou") and not noun.startswith("uniq")
    return f"{'an' if vowel else 'a'} {noun}"


_THEIR = ContextVar("their", default="your")


def their_word() -> str:
    """How to say that something belongs to "them", the player who carries out the step in hand."""
    return _THEIR.get()


@contextmanager
def speaking_of(their: str) -> Iterator[None]:
    token = _THEIR.set(their)
    try:
        yield
    finally:
        _THEIR.reset(token)


_YOU_AS_SUBJECT = re.compile(r"\byou(?= (?:control|own|have|are)\b)")
_SOMEONE_ELSE = re.compile(r'\b(?:they|them|their|opponent|that player|another player)|"')


def in_third_person(deeds: str) -> str | None:
    """`deeds` with "they" for "you", or None if it would then be unclear who is meant."""
    retold = re.sub(r"\byour\b", "their", _YOU_AS_SUBJECT.sub("they", deeds))
    return None if _SOMEONE_ELSE.search(deeds) or re.search(r"\byou", retold) else retold


def for_any_reader(text: str, card: str) -> str:
    """Name the card and its player, since whoever reads the board is not the card's "you"."""
    return text.replace("this card", card).replace(" you ", f" {card}'s player ")
