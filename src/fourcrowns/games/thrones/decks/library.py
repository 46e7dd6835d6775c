"""All the cards that a deck may name: a pack's, and a card file's if there is one."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from rapidfuzz import fuzz, process

from fourcrowns.engine.game import File
from fourcrowns.games.thrones.content.deck import DeckEntry
from fourcrowns.games.thrones.content.pack import ThronesPack
from fourcrowns.games.thrones.language.card import CardEntry
from fourcrowns.games.thrones.published.card_file import ALL_HOUSES, Published, read_card_file
from fourcrowns.games.thrones.published.sets import key, set_keys


class Library:
    def __init__(self, pack: ThronesPack, cards: File | None = None) -> None:
        self.pack = pack
        self.published: Mapping[str, Published] = (
            {} if cards is None else read_card_file(cards).published
        )
        self.cards = pack.cards_by_id | {
            card_id: each.face for card_id, each in self.published.items()
        }
        """A published card is here without its abilities."""

    @cached_property
    def _by_title(self) -> dict[str, list[CardEntry]]:
        by_title: dict[str, list[CardEntry]] = {}
        for card in self.cards.values():
            by_title.setdefault(key(card.name), []).append(card)
        return by_title

    @cached_property
    def _by_id(self) -> dict[str, list[CardEntry]]:
        published = self.published.values()
        in_file = {each.id: [card.face] for card in published for each in card.printings}
        return in_file | {card_id: [card] for card_id, card in self.cards.items()}

    def cards_of(self, deck: DeckEntry) -> list[CardEntry]:
        return [self.cards[card] for card in deck.card_ids() if card in self.cards]

    def houses_allowed(self, card: CardEntry) -> list[str]:
        if published := self.published.get(card.id):
            return published.houses_allowed
        return list(card.house if card.house_only else ALL_HOUSES)

    def titled(self, title: str) -> list[CardEntry]:
        """A card's id, ours or the card file's, serves as a title too."""
        return self._by_title.get(key(title)) or self._by_id.get(title.lower(), [])

    def resembling(self, title: str, likeness: int) -> list[CardEntry]:
        """Every version of the nearest titles that are at least so alike, out of 100."""
        near = process.extract(
            key(title), list(self._by_title), scorer=fuzz.ratio, score_cutoff=likeness, limit=3
        )
        best = [found for found, score, _ in near if score >= near[0][1] - 5]
        return [card for found in best for card in self._by_title[found]]

    def set_name(self, card: CardEntry) -> str:
        published = self.published.get(card.id)
        return published.printings[0].set if published else self.pack.name

    def label(self, card: CardEntry) -> str:
        """A spelling that a deck list reads back as this card alone."""
        set_name = self.set_name(card)
        twins = [each for each in self.titled(card.name) if self.is_in_set(each, set_name)]
        if len(twins) > 1 and card.id in self.published:
            return f"{card.name} ({set_name} #{self.published[card.id].printings[0].number})"
        return f"{card.name} ({set_name})"

    def is_in_set(self, card: CardEntry, set_name: str, number: int | None = None) -> bool:
        if card.id not in self.published:
            # A pack is most often the starter set, changed and renamed.
            names = (self.pack.name, "Starter set")
            return any(key(set_name) in set_keys(name, "starter") for name in names)
        return any(
            key(set_name) in set_keys(printing.set, printing.cycle)
            and number in (None, printing.number)
            for printing in self.published[card.id].printings
        )

    def is_in_cycle(self, card: CardEntry, cycle: str | None) -> bool:
        published = self.published.get(card.id)
        return bool(published and any(each.cycle == cycle for each in published.printings))

    def nearest_box(
        self, cards: Sequence[CardEntry], boxes: Mapping[str, str]
    ) -> tuple[str, list[CardEntry]]:
        """The name of the box that has most of the cards, and those that it lacks."""
        lacking = {
            name: [card for card in cards if not self.is_in_cycle(card, box)]
            for box, name in boxes.items()
        }
        return min(lacking.items(), key=lambda each: len(each[1]))
