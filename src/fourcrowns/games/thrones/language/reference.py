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

Use this page to look up a word for an ability. If you are new to the language, read
[Writing a Thrones card](thrones-cards.md) first: it explains how the words fit together.

Each row gives a word, an example ability that uses it, and the text that the example prints on an
attachment. A note adds whatever that text leaves unsaid. In the notes, "the player" is whoever
carries out the step, and a *moribund* card is one that is leaving play but has yet to reach its
pile. `make types` generates this page from the code, so do not edit it.
"""

PURPOSES = {
    "Effects": (
        'An effect is what a step does, as in `do = "draw"`. Its note ends with the fields that '
        'it takes, where "cards" stands for `cards`, `choose` and the fields that go with them.'
    ),
    "Happenings": "A happening is what a `response`, a `passive` or an `instead` answers.",
    "Players": "These words name players, in fields such as `player`, `to` and `controller`.",
    "Pronouns": "A pronoun names a particular card, in fields such as `cards` and `is`.",
    "Filters": "A filter is a field that narrows a table of cards, which notes call a selector.",
    "States": "A state describes a card. Give it to the filter `state`, or alone as a condition.",
    "Measures": "A measure is a number read from the game. Name it with `of`, inside an amount.",
    "Conditions": "These are the tests that can go in an `if`.",
    "Marks": (
        "A mark is an icon, a crest, a keyword or a simple rule that a card has. The effect "
        "`modify` gives and removes marks, and the filter `has` tests them."
    ),
    "Rules on players": "The effect `restrict` applies these simple rules to a player.",
    "Rulings on cards": (
        "A ruling is a prohibition or a permission that further fields can narrow. The effect "
        "`rule` applies these rulings to cards."
    ),
    "Rulings on players": "The effect `restrict` applies these rulings to a player.",
    "Numbers": "The effect `change` alters these numbers of a player.",
    "Causes": "A `cause` narrows a happening by why it happened.",
    "Card types": "Use a type in the field `type`, or alone to mean any card of that type.",
    "Houses": "Use these in the field `house`.",
    "Zones": "A zone is a place where cards can be. Use these in `zone`, `from` and `to`.",
    "Phases": "Use these in `action`, or in the condition `phase`.",
    "Seasons": "Use these in the field `season`.",
    "Periods": "A period says how long an effect lasts, in `until`.",
}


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
            f"{PURPOSES[title]}\n",
            "| Word | Notes | Example | Prints |",
            "| --- | --- | --- | --- |",
        ]
        lines += [*(entry.row() for entry in entries), ""]
    lines += [
        "## Old spellings\n",
        "These words have been replaced, but packs may still use them.\n",
    ]
    retired = (entry for entry in EFFECTS.values() if issubclass(entry, Retired))
    return "\n".join(lines + [f"- `{entry.word}`: {_meaning(entry)}" for entry in retired])


if __name__ == "__main__":
    print(page())
