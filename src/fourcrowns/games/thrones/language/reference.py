"""Writes the manual's reference of words: python -m fourcrowns.games.thrones.language.reference"""

import inspect
import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from fourcrowns.engine.log import join
from fourcrowns.games.thrones.language.card import CardEntry
from fourcrowns.games.thrones.language.condition import CONDITIONS
from fourcrowns.games.thrones.language.keyed import KeyedWord
from fourcrowns.games.thrones.language.selector import FILTERS
from fourcrowns.games.thrones.language.step import EFFECTS, OnCards, StepEntry
from fourcrowns.games.thrones.language.text import card_text
from fourcrowns.games.thrones.language.word import Part, Words
from fourcrowns.games.thrones.language.words.effects.retired import Retired
from fourcrowns.games.thrones.language.words.happenings import HAPPENINGS
from fourcrowns.games.thrones.language.words.marks import MARKS, PLAYER_RULES
from fourcrowns.games.thrones.language.words.measures import MEASURES
from fourcrowns.games.thrones.language.words.players import PLAYERS
from fourcrowns.games.thrones.language.words.pronouns import PRONOUNS
from fourcrowns.games.thrones.language.words.rulings import CARD_RULINGS, NUMBERS, PLAYER_RULINGS
from fourcrowns.games.thrones.language.words.states import STATES
from fourcrowns.games.thrones.language.words.terms import (
    CAUSES,
    HOUSES,
    PERIODS,
    PHASES,
    SEASONS,
    TYPES,
    ZONES,
)
from fourcrowns.packs.content import check

INTRODUCTION = """\
# The words of a Thrones card

This page lists every word that an ability may use, with an example and the text that the example
prints. [Writing a Thrones card](thrones-cards.md) explains how the words fit together. The page is
generated from the words' entries by `make types`, so do not edit it.
"""


@dataclass(frozen=True)
class Entry:
    name: str
    meaning: str
    example: str
    """An ability, in TOML."""

    @property
    def card(self) -> CardEntry:
        """The example on an attachment, which can use the most words."""
        card = {"id": "example", "name": "Example", "type": "attachment"}
        return check(CardEntry, card | {"abilities": [tomllib.loads(self.example)]}, self.name)

    def row(self) -> str:
        example = "<br>".join(f"`{line}`" for line in self.example.splitlines())
        return f"| `{self.name}` | {self.meaning} | {example} | {card_text(self.card)[-1]} |"


def _meaning(entry: type[Part]) -> str:
    return " ".join(inspect.cleandoc(entry.__doc__ or "").split())


def _effects() -> Iterator[Entry]:
    common = {*StepEntry.model_fields, *OnCards.model_fields}
    for name, entry in sorted(EFFECTS.items()):
        if not issubclass(entry, Retired):
            fields = [
                f"`{info.alias or field}`"
                for field, info in entry.model_fields.items()
                if field not in common
            ]
            fields += ["cards"] * issubclass(entry, OnCards)
            takes = f" Takes {join(fields)}." if fields else ""
            step = ", ".join(filter(None, (f'do = "{name}"', entry.example)))
            example = f"{entry.example_timing}\neffects = {{ {step} }}"
            yield Entry(name, _meaning(entry) + takes, example.strip())


def _keyed(words: Sequence[type[KeyedWord]], ability: str) -> Iterator[Entry]:
    for word in words:
        example = ability.replace("KEYS", word.example)
        yield Entry("`, `".join(word.key_names()), _meaning(word), example)


def _listed(words: Words[Any]) -> Iterator[Entry]:
    for name, word in words.items():
        yield Entry(name, word.meaning, words.example_of(name))


def sections() -> dict[str, list[Entry]]:
    selecting = 'action = "any"\neffects = { do = "kneel", choose = { KEYS } }'
    testing = 'action = "any"\nif = { KEYS }\neffects = { do = "draw" }'
    found = {
        "Effects": _effects(),
        "Happenings": _listed(HAPPENINGS),
        "Players": _listed(PLAYERS),
        "Pronouns": _listed(PRONOUNS),
        "Filters": _keyed(FILTERS, selecting),
        "States": _listed(STATES),
        "Measures": _listed(MEASURES),
        "Conditions": _keyed(CONDITIONS, testing),
        "Marks": _listed(MARKS),
        "Rules on players": _listed(PLAYER_RULES),
        "Rulings on cards": _listed(CARD_RULINGS),
        "Rulings on players": _listed(PLAYER_RULINGS),
        "Numbers": _listed(NUMBERS),
        "Causes": _listed(CAUSES),
        "Card types": _listed(TYPES),
        "Houses": _listed(HOUSES),
        "Zones": _listed(ZONES),
        "Phases": _listed(PHASES),
        "Seasons": _listed(SEASONS),
        "Periods": _listed(PERIODS),
    }
    return {title: list(entries) for title, entries in found.items()}


def page() -> str:
    lines = [INTRODUCTION]
    for title, entries in sections().items():
        lines += [
            f"## {title}\n",
            "| Word | Notes | Example | Prints |",
            "| --- | --- | --- | --- |",
        ]
        lines += [*(entry.row() for entry in entries), ""]
    lines += ["## Old spellings\n", "Packs may still use these.\n"]
    retired = (entry for entry in EFFECTS.values() if issubclass(entry, Retired))
    return "\n".join(lines + [f"- `{entry.word}`: {_meaning(entry)}" for entry in retired])


if __name__ == "__main__":
    print(page())
