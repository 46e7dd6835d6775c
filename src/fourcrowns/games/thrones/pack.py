"""The pack's format: cards, and the decks that are made of them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from fourcrowns.engine.content import Content, Id, Name, Pack, require_distinct
from fourcrowns.engine.errors import guess, shorten
from fourcrowns.engine.log import count, join
from fourcrowns.games.thrones.ability_model import (
    AbilityEntry,
    HouseWord,
    IconWord,
    SelectorEntry,
    Signed,
    Small,
    Some,
    Trait,
    TypeWord,
    as_selector,
    one_of,
)
from fourcrowns.games.thrones.references import check_references
from fourcrowns.games.thrones.rules.language import ACTION, RESPONSE
from fourcrowns.games.thrones.rules.moves import MAX_TRIGGERED
from fourcrowns.games.thrones.rules.terms import CRESTS, HOUSES, KEYWORDS, TYPES

DECK_SIZES = {"standard": 60, "core": 45}
MAX_DECK_SIZE = 200
PLOT_DECK_SIZE = 7


class CardEntry(Content):
    id: Id
    name: Name
    type: TypeWord
    house: Some[HouseWord] = ()
    unique: bool = False
    cost: Small = 0
    """For a card with the Shadow crest, of bringing it out."""
    strength: Small = 0
    icons: Some[IconWord] = ()
    naval: Some[IconWord] = ()
    crests: Some[Annotated[str, one_of(CRESTS)]] = ()
    traits: Some[Trait] = ()
    keywords: Some[Annotated[str, one_of(KEYWORDS)]] = ()
    prized: Small = 0
    income: Signed = 0
    initiative: Signed = 0
    influence: Small = 0
    claim: Small = 0
    house_only: bool = False
    max_copies: Annotated[int, Field(ge=1, le=20)] | None = None
    attach_to: Annotated[SelectorEntry, BeforeValidator(as_selector)] | None = None
    allows_attachments: Some[Trait] = ()
    """Traits that get past its No Attachments."""
    abilities: list[AbilityEntry] = Field(default=[], max_length=8)
    icon: Id | None = None
    text: Annotated[str, Field(max_length=2000)] | None = None
    """Printed text, shown in place of the generated."""
    unimplemented: bool = False
    """It has an ability that `abilities` lacks."""

    @property
    def title(self) -> str:
        return self.name.casefold()

    @property
    def copies_allowed(self) -> int:
        return self.max_copies or (1 if self.type in ("plot", "agenda") else 3)

    @model_validator(mode="after")
    def _playable(self) -> Self:
        triggered = [each for each in self.abilities if each.kind in (ACTION, RESPONSE)]
        if len(triggered) > MAX_TRIGGERED:
            raise ValueError(f"a card has at most {MAX_TRIGGERED} actions and responses")
        if self.type != "character" and (self.strength or self.icons or self.naval):
            raise ValueError("only a character has strength or icons")
        if self.cost and self.type in ("plot", "agenda"):
            raise ValueError("a plot or an agenda has no cost")
        if self.cost and self.type == "event" and "shadow" not in self.crests:
            raise ValueError('an event has no cost: give its ability costs = { do = "pay_gold" }')
        if self.claim and self.type != "plot":
            raise ValueError('only a plot has claim: give other cards do = "change_claim"')
        if self.attach_to and self.type not in ("attachment", "event"):
            raise ValueError("only an attachment has attach_to, or an event that becomes one")
        if self.type == "event" and ("ambush" in self.keywords or "setup" in self.keywords):
            raise ValueError("an event cannot have ambush or setup")
        if self.type == "event" and "shadow" in self.crests and any(not a.zone for a in triggered):
            raise ValueError('an event in Shadows acts with passive = "out_of_shadows"')
        check_references(self.abilities, self.type)
        return self


class DeckEntry(Content):
    name: Name
    house: Annotated[str, one_of((*HOUSES, "neutral"))]
    agenda: Id | None = None
    plots: list[Id] = Field(max_length=50)
    cards: dict[Id, Annotated[int, Field(ge=1, le=99)]] = Field(max_length=MAX_DECK_SIZE)
    format: Annotated[str, one_of(DECK_SIZES)] = "standard"

    def card_ids(self) -> list[str]:
        """Each once, in an order that does not depend on how the list was typed."""
        return sorted({*self.cards, *self.plots, *filter(None, [self.agenda])})


class StarterDeck(DeckEntry):
    id: Id
    summary: Annotated[str, Field(max_length=200)] = ""
    icon: Id | None = None


class ThronesPack(Pack):
    victory_power: int = Field(default=15, ge=1, le=99)
    round_limit: int = Field(default=30, ge=1, le=50)
    cards: list[CardEntry] = Field(min_length=1, max_length=2000)
    decks: list[StarterDeck] = Field(min_length=1, max_length=40)

    @cached_property
    def cards_by_id(self) -> dict[str, CardEntry]:
        return {card.id: card for card in self.cards}

    def model_dump(self, **options: Any) -> dict[str, Any]:
        """A card uses few of the language's fields, so a record leaves the rest out."""
        options.setdefault("exclude_defaults", True)
        return super().model_dump(**options)

    @model_validator(mode="after")
    def _playable(self) -> Self:
        require_distinct("cards", (card.id for card in self.cards))
        require_distinct("decks", (deck.id for deck in self.decks))
        for deck in self.decks:
            if problems := deck_problems(deck, self.cards_by_id):
                raise ValueError(f"deck {deck.id!r}: {'; '.join(problems)}")
        return self


def deck_problems(deck: DeckEntry, cards: Mapping[str, CardEntry]) -> list[str]:
    """All that keeps the deck from being legal in its format."""
    problems = [
        f"there is no card {shorten(card)}" + (f" ({hint})" if (hint := guess(card, cards)) else "")
        for card in deck.card_ids()
        if card not in cards
    ]
    size, least = sum(deck.cards.values()), DECK_SIZES[deck.format]
    if size < least:
        problems.append(f"it has {count(size, 'card')} and needs at least {least}")
    if size > MAX_DECK_SIZE:
        problems.append(f"it has {size} cards and may have at most {MAX_DECK_SIZE}")
    if len(deck.plots) != PLOT_DECK_SIZE:
        problems.append(f"it has {count(len(deck.plots), 'plot')} and needs {PLOT_DECK_SIZE}")
    sections: list[tuple[str, Mapping[str, int], Sequence[str]]] = [
        ("the draw deck", deck.cards, TYPES[:4]),
        ("the plot deck", Counter(deck.plots), ["plot"]),
        ("the agenda's place", {deck.agenda: 1} if deck.agenda else {}, ["agenda"]),
    ]
    for place, counts, types in sections:
        listed = [(cards[card], copies) for card, copies in counts.items() if card in cards]
        problems += _section_problems(deck, place, listed, types)
    return problems


def _section_problems(
    deck: DeckEntry, place: str, listed: list[tuple[CardEntry, int]], types: Sequence[str]
) -> Iterator[str]:
    by_title: dict[str, list[CardEntry]] = {}
    for card, copies in listed:
        by_title.setdefault(card.title, []).extend([card] * copies)
        if card.type not in types:
            yield f"{card.name} ({card.type}) does not belong in {place}"
        if card.house_only and deck.house not in card.house:
            yield f"{card.name} is only for House {join([h.title() for h in card.house], 'or')}"
    for copies_of_title in by_title.values():
        allowed = min(card.copies_allowed for card in copies_of_title)
        if len(copies_of_title) > allowed:
            name, found = copies_of_title[0].name, len(copies_of_title)
            yield f"it has {found} copies of {name} and may have {allowed}"
