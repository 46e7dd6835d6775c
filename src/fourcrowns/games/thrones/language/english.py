"""Small pieces of English."""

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


def for_any_reader(text: str, card: str) -> str:
    """Name the card and its player, since whoever reads the board is not the card's "you"."""
    return text.replace("this card", card).replace(" you ", f" {card}'s player ")
