"""Errors that are the caller's doing. Each message is one line that names the cause."""

import warnings
from collections.abc import Iterable
from difflib import get_close_matches


class BadInput(ValueError):
    """An unknown name, a wrong value or a damaged file."""


class IllegalMove(BadInput):
    """The rules do not allow this move now."""


class FailedCheck(BadInput):
    """A well-formed record that is not the game it claims to be."""


class DoubtfulInput(UserWarning):
    """Something that can be used, but is probably not what its author meant."""


def warn(message: str) -> None:
    warnings.warn(message, DoubtfulInput, stacklevel=2)


def shorten(value: object, limit: int = 60) -> str:
    """Quote a user's value on one line."""
    text = repr(value)
    return text if len(text) <= limit else text[: limit - 3] + "..."


def guess(word: object, known: Iterable[str]) -> str | None:
    """Point at the nearest known word, if one is near."""
    close = get_close_matches(str(word)[:80].lower(), list(known), n=1)
    return f"did you mean {close[0]!r}?" if close else None


def suggestion(word: object, known: Iterable[str]) -> str:
    """Point at the nearest known word, or else list them."""
    words = list(known)
    if near := guess(word, words):
        return near
    if not words:
        return "there are none"
    return "choose from " + ", ".join(words[:16]) + (", ..." if len(words) > 16 else "")


def unknown(what: str, word: object, known: Iterable[str]) -> BadInput:
    return BadInput(f"unknown {what} {shorten(word)}: {suggestion(word, known)}")
