"""The pack's format: cards, and the decks that are made of them."""

from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from fourcrowns.games.thrones.content.deck import DeckEntry, deck_problems
from fourcrowns.games.thrones.language.card import CardEntry
from fourcrowns.games.thrones.options import Options
from fourcrowns.packs.content import Id, Pack, require_distinct


class StarterDeck(DeckEntry):
    id: Id
    summary: Annotated[str, Field(max_length=200)] = ""
    icon: Id | None = None


class ThronesPack(Pack):
    options_type = Options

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
