"""Thrones' decks, as the deck builder's routes and the deck commands see them."""

from dataclasses import dataclass
from pathlib import Path

from fourcrowns.engine.decks import (
    CardPool,
    DeckBuilder,
    DeckFileType,
    DeckReading,
    DeckReport,
    PoolCard,
    PublishedCard,
    ReadyDeck,
    UnreadEntry,
    Verdict,
)
from fourcrowns.errors import BadInput
from fourcrowns.games.thrones.content.deck import DeckEntry, may_share_a_house
from fourcrowns.games.thrones.decks.check import check_deck
from fourcrowns.games.thrones.decks.library import Library
from fourcrowns.games.thrones.decks.octgn import write_octgn
from fourcrowns.games.thrones.decks.read import Reading, parse_deck, read_deck
from fourcrowns.games.thrones.decks.ready import playable_ready_decks
from fourcrowns.games.thrones.decks.report import deck_report, in_format, report_lines
from fourcrowns.games.thrones.decks.write import write_deck
from fourcrowns.games.thrones.language.card import CardEntry
from fourcrowns.games.thrones.published.coverage import coverage
from fourcrowns.games.thrones.published.source import CARD_SOURCE
from fourcrowns.games.thrones.views.catalogue import card_face


@dataclass(frozen=True)
class ThronesDeckBuilder(DeckBuilder[DeckEntry]):
    library: Library
    card_source = CARD_SOURCE

    def published(self) -> list[PublishedCard]:
        return list(coverage(self.library.published.values()))

    def pool(self) -> CardPool[DeckEntry]:
        return CardPool(
            cards=[_pool_card(card, self.library) for card in self.library.cards.values()],
            starters=list(self.library.pack.decks),
            has_card_file=bool(self.library.published),
        )

    def starters(self) -> dict[str, DeckEntry]:
        return {deck.id: deck for deck in self.library.pack.decks}

    def ready(self) -> list[ReadyDeck[DeckEntry]]:
        return playable_ready_decks(self.library)

    def load(self, path: Path) -> DeckEntry:
        reading = read_deck(path, self.library)
        if reading.unread:
            raise BadInput(f"{path}: {'; '.join(each.message for each in reading.unread)}")
        return reading.deck

    def read(self, text: str, name: str) -> DeckReading[DeckEntry]:
        reading = parse_deck(text, self.library, "the deck", name)
        unread = [
            UnreadEntry(
                message=each.message,
                copies=each.entry.copies,
                choices=[card.id for card in each.choices],
            )
            for each in reading.unread
        ]
        return DeckReading(
            deck=reading.deck,
            names_house=reading.names_house,
            unread=unread,
            notes=list(reading.notes),
        )

    def check(self, deck: DeckEntry) -> Verdict:
        return check_deck(deck, self.library)

    def write(self, deck: DeckEntry, file_type: DeckFileType = "txt") -> str:
        return (write_octgn if file_type == "o8d" else write_deck)(deck, self.library)

    def report(self, deck: Path | DeckEntry, deck_format: str | None) -> DeckReport:
        reading = read_deck(deck, self.library) if isinstance(deck, Path) else Reading(deck)
        facts = deck_report(in_format(reading, deck_format or reading.deck.format), self.library)
        return DeckReport(not facts["problems"], facts, "\n".join(report_lines(facts)))


def _pool_card(card: CardEntry, library: Library) -> PoolCard:
    published = library.published.get(card.id)
    sets = [each.set for each in published.printings] if published else [library.set_name(card)]
    legality = published.legality if published else {}
    partners = library.cards.values() if card.deck_rules else ()
    return PoolCard(
        id=card.id,
        face=dict(card_face(card)),
        sets=list(dict.fromkeys(sets)),
        limit=card.copies_allowed,
        houses_allowed=library.houses_allowed(card),
        tournament=[f"{word} in {kind}" for kind, word in legality.items() if word != "legal"],
        shares_with=[
            each.id for each in partners if each is not card and may_share_a_house([card, each])
        ],
    )
