"""A card, as a pack spells it."""

from importlib import import_module
from typing import Annotated, Self

from pydantic import Field, model_validator

from fourcrowns.games.thrones.language.ability import AbilityEntry
from fourcrowns.games.thrones.language.deck_rules import DeckRules
from fourcrowns.games.thrones.language.lint import check_references
from fourcrowns.games.thrones.language.selector import Cards
from fourcrowns.games.thrones.language.word import Signed, Small, Some, Trait, one_of
from fourcrowns.games.thrones.language.words.marks import CRESTS, KEYWORDS, IconName
from fourcrowns.games.thrones.language.words.terms import HouseName, TypeName
from fourcrowns.games.thrones.rules.model.ability import ACTION, RESPONSE
from fourcrowns.games.thrones.rules.model.moves import MAX_TRIGGERED
from fourcrowns.packs.content import Content, Flavour, Id, Image, Name, StoredIfGiven

# Defining a word's class is what adds it to the language.
for _words in ("filters", "rare_filters", "conditions", "effects"):
    import_module(f"fourcrowns.games.thrones.language.words.{_words}")


class CardEntry(Content):
    id: Id
    name: Name
    type: TypeName
    house: Some[HouseName] = ()
    unique: bool = False
    cost: Small = 0
    """For a card with the Shadow crest, of bringing it out."""
    strength: Small = 0
    icons: Some[IconName] = ()
    naval: Some[IconName] = ()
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
    deck_rules: Annotated[DeckRules | None, StoredIfGiven] = None
    """How it changes the rules for building a deck that holds it."""
    attach_to: Cards | None = None
    allows_attachments: Some[Trait] = ()
    """Traits that get past its No Attachments."""
    abilities: list[AbilityEntry] = Field(default=[], max_length=8)
    icon: Id | None = None
    image: Image = ""
    flavour: Flavour = ""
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
        if self.type == "house":
            raise ValueError("a House card comes with the deck, and is not written in a pack")
        if self.type == "title":
            raise ValueError('a card is a title only by do = "become"')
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
