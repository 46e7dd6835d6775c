"""Turns the spellings of earlier releases into the present ones.

A stored setup is hashed as it was written, so an old spelling stays in the language as an entry
whose `upgraded` gives the new one. A card is upgraded only after its setup has been checked, and
the compiler and the card's text never meet an old spelling.
"""

from operator import is_not
from typing import Any, TypeVar

from pydantic import BaseModel

from fourcrowns.games.thrones.language.word import Part
from fourcrowns.packs.mistakes import loose

P = TypeVar("P", bound=BaseModel)

FLAGS = ("up_to", "you_choose", "unsaveable", "blank", "repeats")
LISTS = ("gains", "loses", "traits", "challenge")


def is_released_default(field: str, value: Any) -> bool:
    """Any step could once give any effect's field, so long as that said nothing."""
    said = loose(value) if isinstance(value, str) else value
    if field in FLAGS:
        return said in (False, "false", "no", "off")
    return (
        said in ([], ()) if field in LISTS else said is None or (field, said) == ("until", "phase")
    )


def upgrade(model: P) -> P:
    """Gives the same object if nothing in it is old."""
    changes: dict[str, Any] = {}
    for name, value in model.__dict__.items():
        if isinstance(value, Part):
            if (new := upgrade(value)) is not value:
                changes[name] = new
        elif isinstance(value, list | tuple) and value and isinstance(value[0], Part):
            parts = [upgrade(part) for part in value]
            if any(map(is_not, parts, value)):
                changes[name] = type(value)(parts)
    current = model.model_copy(update=changes) if changes else model
    return current.upgraded() if isinstance(current, Part) else current
