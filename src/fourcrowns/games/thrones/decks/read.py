"""Matching a deck file's entries with cards. What cannot be matched is reported, never guessed."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from fourcrowns.engine.game import File
from fourcrowns.engine.log import join
from fourcrowns.errors import BadInput, shorten
from fourcrowns.games.thrones.content.deck import (
    DECK_SIZES,
    MAX_DECK_SIZE,
    DeckEntry,
    may_share_a_house,
)
from fourcrowns.games.thrones.decks.library import Library
from fourcrowns.games.thrones.decks.listing import Entry, Listing, house_named
from fourcrowns.games.thrones.decks.octgn import is_octgn, list_octgn, without_sleeve
from fourcrowns.games.thrones.decks.typed_lists import list_typed
from fourcrowns.games.thrones.language.card import CardEntry
from fourcrowns.games.thrones.published.sets import BOXES, CORE
from fourcrowns.packs.content import check
from fourcrowns.packs.files import read_text

MAX_FILE_BYTES = 2**20
MAX_DECK_BYTES = 2**16
"""Without the picture that an OCTGN file may carry."""
MAX_LINES = 1000
MAX_COPIES = 50
NEEDS_CARD_FILE = (
    "the published cards need a card file: run fourcrowns cards fetch, or give --cards. "
    "If a server is running, start it again afterwards"
)
WORTH_SUGGESTING = 70
OCTGN_SPELLING = 80
"""OCTGN misspells some titles. One this alike, in the set that the id names, is the same card."""


@dataclass(frozen=True)
class Unread:
    """An entry that names no card, or several, or one too many."""

    entry: Entry
    message: str
    choices: Sequence[CardEntry] = ()
    is_extra: bool = False
    """The deck would have no place for it, whatever it names."""

    @property
    def card_type(self) -> str | None:
        types = {card.type for card in self.choices}
        return types.pop() if len(types) == 1 else self.entry.section


@dataclass(frozen=True)
class Reading:
    deck: DeckEntry
    """Without the unread entries. It need not be legal."""
    unread: Sequence[Unread] = ()
    names_house: bool = True
    notes: Sequence[str] = ()
    """How each doubtful line was taken."""


def read_deck(path: File, library: Library) -> Reading:
    return parse_deck(read_text(path, MAX_FILE_BYTES), library, str(path), Path(path).stem)


def parse_deck(text: str, library: Library, source: str = "deck", name: str = "") -> Reading:
    """`name` is for a deck that gives itself none."""
    text = without_sleeve(text).lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if len(text) > MAX_DECK_BYTES or text.count("\n") > MAX_LINES:
        raise BadInput(f"{source}: too long to be a deck")
    listing = list_octgn(text, source) if is_octgn(text) else list_typed(text, source, library)
    if not listing.entries:
        raise BadInput(f"{source}: it lists no cards")
    if len(listing.entries) > MAX_DECK_SIZE:
        raise BadInput(f"{source}: too long to be a deck: it has {len(listing.entries)} entries")
    reader = _Reader(library, listing)
    for entry in listing.entries:
        reader.take(entry)
    if not library.published and len(reader.unread) > max(3, len(listing.entries) / 2):
        raise BadInput(f"{source}: most of its cards are unknown, and {NEEDS_CARD_FILE}")
    return reader.reading(source, name)


class _Reader:
    def __init__(self, library: Library, listing: Listing) -> None:
        self.library = library
        self.listing = listing
        self.house: str | None = None
        self.agendas: list[CardEntry] = []
        self.plots: list[str] = []
        self.cards: Counter[str] = Counter()
        self.unread: list[Unread] = []
        self.notes = list(listing.notes)

    def take(self, entry: Entry) -> None:
        if entry.copies == 0 or (entry.section == "agenda" and entry.title.lower() == "none"):
            return
        if entry.copies > MAX_COPIES:
            self._refuse_extra(entry, f"cannot have {entry.copies} copies")
        elif house := house_named(entry.title):
            if self.house not in (None, house):
                self._refuse_extra(entry, "is a second House, and a deck has one")
            self.house = self.house or house
        elif card := self._match(entry):
            self._add(card, entry)

    def reading(self, source: str, name: str) -> Reading:
        name = "".join(filter(str.isprintable, self.listing.name or name))
        fields = {
            "name": name.strip()[:60] or "Imported deck",
            "house": self.house or "neutral",
            "agenda": self.agendas[0].id if self.agendas else None,
            "more_agendas": [card.id for card in self.agendas[1:]],
            "plots": self.plots,
            "cards": self.cards,
            "format": self.listing.format or self._likely_format(),
        }
        deck = check(DeckEntry, fields, source)
        return Reading(deck, self.unread, self.house is not None, self.notes)

    def _likely_format(self) -> str:
        cards = [self.library.cards[card] for card in self.cards]
        unread = [each for each in self.unread if each.card_type != "plot" and not each.is_extra]
        size = self.cards.total() + sum(each.entry.copies for each in unread)
        for name, boxes in BOXES.items():
            small = DECK_SIZES[name] <= size < DECK_SIZES["standard"]
            if small and not self.library.nearest_box(cards, boxes)[1]:
                return name
        return "standard"

    def _add(self, card: CardEntry, entry: Entry) -> None:
        if card.type == "plot":
            self.plots += [card.id] * entry.copies
        elif card.type != "agenda":
            self.cards[card.id] += entry.copies
        else:
            fits = card not in self.agendas and may_share_a_house([*self.agendas, card])
            self.agendas += [card] * fits
            if not fits or entry.copies > 1:
                self._refuse_extra(entry, "makes a second agenda, and a deck has at most one")

    def _match(self, entry: Entry) -> CardEntry | None:
        library = self.library
        versions = library.titled(entry.title)
        if entry.cycle and not any(library.is_in_cycle(card, entry.cycle) for card in versions):
            near = library.resembling(entry.title, OCTGN_SPELLING)
            versions = [card for card in near if library.is_in_cycle(card, entry.cycle)] or versions
        if not versions:
            near = self._narrow(library.resembling(entry.title, WORTH_SUGGESTING), entry)
            hint = f": did you mean {self._either(near)}?" if near else ""
            self._refuse(entry, f"is not a known card{hint}", near)
            return None
        card, *others = choices = self._narrow(versions, entry)
        if others:
            self._refuse(entry, f"names several cards: write {self._either(choices)}", choices)
            return None
        wrong_set = entry.set_name and not library.is_in_set(card, entry.set_name, entry.number)
        if wrong_set or card not in library.titled(entry.title):
            typed = f"{entry.title} ({entry.set_name})" if wrong_set else entry.title
            self.notes.append(f"{entry.place}: {shorten(typed)} is taken as {library.label(card)}")
        return card

    def _narrow(self, cards: list[CardEntry], entry: Entry) -> list[CardEntry]:
        """By the entry's set and type, and the format, unless that rules out every card."""
        clues: list[Callable[[CardEntry], bool]] = [
            lambda card: self.library.is_in_cycle(card, entry.cycle),
            lambda card: self.library.is_in_set(card, entry.set_name or "?", entry.number),
            lambda card: card.type == entry.section,
            lambda card: self.listing.format == "core" and self.library.is_in_cycle(card, CORE),
        ]
        for clue in clues:
            cards = list(filter(clue, cards)) or cards
        return cards

    def _either(self, cards: Sequence[CardEntry]) -> str:
        return join([self.library.label(card) for card in cards], "or")

    def _refuse(self, entry: Entry, fault: str, choices: Sequence[CardEntry] = ()) -> None:
        self.unread.append(Unread(entry, f"{entry.place}: {shorten(entry.title)} {fault}", choices))

    def _refuse_extra(self, entry: Entry, fault: str) -> None:
        message = f"{entry.place}: {shorten(entry.title)} {fault}"
        self.unread.append(Unread(entry, message, is_extra=True))
