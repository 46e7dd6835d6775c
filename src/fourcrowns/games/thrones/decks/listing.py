"""A deck file taken apart into its entries, before any is matched with a card."""

from dataclasses import dataclass, field

from fourcrowns.games.thrones.language.words.terms import HOUSES, TYPES
from fourcrowns.games.thrones.published.sets import key

_SECTIONS = {name: name for name in TYPES if name != "title"} | {
    "housecard": "house",
    "faction": "house",
    "plotdeck": "plot",
    "char": "character",
}
_NEUTRAL = ("neutral", "neutralfaction", "neutralhouse")


@dataclass(frozen=True)
class Entry:
    place: str
    """Where a person would look for it: `line 12`."""
    title: str
    copies: int = 1
    section: str | None = None
    """The card type that its heading names, or `house`."""
    is_bare: bool = False
    """A title with no count, set or heading."""
    set_name: str | None = None
    number: int | None = None
    cycle: str | None = None
    """The box or cycle that its OCTGN id names."""


@dataclass
class Listing:
    name: str | None = None
    format: str | None = None
    entries: list[Entry] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def section_named(heading: str) -> str | None:
    word = key(heading).removesuffix("cards")
    return _SECTIONS.get(word) or _SECTIONS.get(word.removesuffix("s"))


def house_named(title: str) -> str | None:
    word = key(title).removeprefix("house")
    return "neutral" if word in _NEUTRAL else word if word in HOUSES else None


def house_title(house: str) -> str:
    return "Neutral Faction" if house == "neutral" else f"House {house.title()}"
