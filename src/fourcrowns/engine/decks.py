"""The contract for a game whose players bring their own decks."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Generic, Literal, TypeVar

from pydantic import BaseModel, Field

from fourcrowns.packs.content import Content

DeckT = TypeVar("DeckT", bound=Content)
DeckFileType = Literal["txt", "o8d"]


class PoolCard(BaseModel):
    id: str
    face: dict[str, Any] = Field(description="The game's CardFace.")
    sets: list[str]
    limit: int
    houses_allowed: list[str]
    tournament: list[str] = Field(description="Such as `restricted in joust`.")
    shares_with: list[str] = Field(description="For an agenda, the others that may be in its deck.")


class ReadyDeck(BaseModel, Generic[DeckT]):
    id: str
    summary: str
    deck: DeckT


class CardPool(BaseModel, Generic[DeckT]):
    cards: list[PoolCard]
    starters: list[DeckT]
    has_card_file: bool


class UnreadEntry(BaseModel):
    message: str
    copies: int
    choices: list[str]


class DeckReading(BaseModel, Generic[DeckT]):
    deck: DeckT
    names_house: bool
    unread: list[UnreadEntry]
    notes: list[str]


@dataclass(frozen=True)
class Verdict:
    problems: list[str]
    """None, for a deck that is legal in its format."""
    warnings: list[str]
    """What only a tournament would refuse."""
    unimplemented: list[str]
    """The cards that would be played without their abilities."""
    least_cards: int
    plots: int
    """What its format and its cards ask of the draw deck and the plot deck."""


@dataclass(frozen=True)
class CardSource:
    """Where the published cards' file can be downloaded."""

    url: str
    sha256: str
    credit: str


@dataclass(frozen=True)
class PublishedCard:
    id: str
    name: str
    box: str
    """The short name of the box or cycle in which it first appeared."""
    box_name: str
    stats: str
    implemented: bool
    printed: list[str]
    generated: list[str]
    """The text that its implementation gives it, in paragraphs."""
    differences: list[str]
    """Each fact that only one of the texts states, with the reason."""


@dataclass(frozen=True)
class DeckReport:
    """All that there is to say of a deck, for programs and for people."""

    is_legal: bool
    facts: Mapping[str, Any]
    text: str


class DeckBuilder(ABC, Generic[DeckT]):
    """Reads, checks and writes decks of one pack's cards, and a card file's if there is one."""

    card_source: ClassVar[CardSource]

    @abstractmethod
    def published(self) -> list[PublishedCard]:
        """The card file's cards, and how far each is implemented."""

    @abstractmethod
    def pool(self) -> CardPool[DeckT]:
        """Every card that a deck may name, and the pack's own decks."""

    @abstractmethod
    def starters(self) -> Mapping[str, DeckT]:
        """The pack's own decks, by id."""

    @abstractmethod
    def ready(self) -> list[ReadyDeck[DeckT]]:
        """Our own decks of the published cards. There are none without their card file."""

    @abstractmethod
    def load(self, path: Path) -> DeckT:
        """A file's deck, which need not be legal. Every line must have been understood."""

    @abstractmethod
    def read(self, text: str, name: str) -> DeckReading[DeckT]:
        """Match a list's entries with cards. `name` is for a deck that gives itself none."""

    @abstractmethod
    def check(self, deck: DeckT) -> Verdict:
        """Judge a deck by the rules of its format."""

    @abstractmethod
    def write(self, deck: DeckT, file_type: DeckFileType = "txt") -> str:
        """A typed list or an OCTGN file, which reads back as the same deck."""

    @abstractmethod
    def report(self, deck: Path | DeckT, deck_format: str | None) -> DeckReport:
        """Check a deck or a deck's file, in this format or else the one that suits it."""
