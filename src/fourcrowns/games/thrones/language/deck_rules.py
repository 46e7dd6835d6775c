"""How a card changes the rules for building any deck that holds it."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from fourcrowns.games.thrones.language.word import Small, Trait, one_of
from fourcrowns.games.thrones.language.words.marks import CRESTS
from fourcrowns.packs.content import Content


class DeckRules(Content):
    min_cards: int = Field(default=0, ge=0, le=200)
    """The draw deck needs this many cards, if that is more than its format asks."""
    plots: Small = 0
    """The plot deck has this many cards, in place of 7."""
    extra_plots: Small = 0
    """The plot deck has this many more cards."""
    event_copies: Small = 0
    """The most copies of each event."""
    agenda_group: Trait | None = None
    """A deck may have several agendas if they are all of one group."""
    any_house_crest: Annotated[str, one_of(CRESTS)] | None = None
    """Cards with this crest may be in the deck even if they are only for another House."""

    def english(self) -> Iterator[str]:
        if self.min_cards:
            yield f"Your deck needs at least {self.min_cards} cards."
        if self.plots:
            yield f"Your plot deck has {self.plots} cards."
        if self.extra_plots:
            yield f"Your plot deck is larger by {self.extra_plots}."
        if self.event_copies:
            yield f"Your deck may hold at most {self.event_copies} of each event."
        if self.agenda_group:
            yield f"You may have any number of {self.agenda_group} agendas."
        if self.any_house_crest:
            yield f"Your deck may hold any House's {self.any_house_crest.title()} cards."
