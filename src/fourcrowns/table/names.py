"""Players' names, which must not pass for one another."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count

from confusable_homoglyphs.confusables import confusables_data

from fourcrowns.errors import BadInput

REORDERING = re.compile("[\u202a-\u202e\u2066-\u2069]")
"""They turn the letters after them round, to the end of the sentence."""
BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U000e0100-\U000e01ef]"
)
"""They draw nothing, though Unicode files them as letters, marks and symbols."""


def told_apart(name: str, taken: Iterable[str]) -> str:
    """The name, with a number after it if it looks like one of the others."""
    name = REORDERING.sub("", name).strip()
    if not _look(name):
        raise BadInput("name: none of its characters can be seen")
    looks = set(map(_look, taken))
    numbered = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(each for each in numbered if _look(each) not in looks)


def _look(name: str) -> str:
    """The same for names that differ only in case, spacing, unseen characters or alphabet."""
    letters = unicodedata.normalize("NFKD", BLANK.sub("", name))
    seen = "".join(_likeness(each) for each in letters if unicodedata.category(each) != "Cf")
    return " ".join(seen.casefold().split())


def _likeness(letter: str) -> str:
    """Unicode gives each confusable character one model. The model's own entry lists them all."""
    alike = confusables_data.get(letter, [])
    if len(alike) != 1:
        return letter
    other: str = alike[0]["c"]
    return other if len(confusables_data.get(other, [])) > 1 else min(letter, other)
