"""One seat's deck with another card in the places of one."""

from fourcrowns.engine.game import AnyGame
from fourcrowns.engine.setup import Json, Setup
from fourcrowns.engine.swaps import SEAT, Holding, Swapped, Swaps
from fourcrowns.errors import unknown
from fourcrowns.games.thrones.content.deck import DeckEntry, DeckLimits
from fourcrowns.games.thrones.content.pack import ThronesPack
from fourcrowns.games.thrones.content.seat_decks import cards_in_use, read_seat_decks
from fourcrowns.games.thrones.language.card import CardEntry

MOST_COPIES = 20
LONGEST_ID = 60


class DeckSwaps(Swaps):
    def __init__(self, game: AnyGame, setup: Setup) -> None:
        self.game, self.setup = game, setup
        self.pack: ThronesPack = game.pack_of(setup)
        self.seat_deck = read_seat_decks(setup.seat_setups, self.pack)[SEAT]
        self.held = cards_in_use([self.seat_deck], self.pack)

    def cards(self) -> list[Holding]:
        copies = self.seat_deck.deck.copies()
        return [
            Holding(c.id, c.name, c.type, copies[c.id], None if c.type == "agenda" else c.name)
            for c in self.held.values()
        ]

    def swap(self, card: Holding, instead: str | None) -> Swapped:
        known = self.pack.cards_by_id | self.held
        if instead and instead not in known:
            raise unknown("card", instead, known)
        # A deck is shuffled from the order of its ids, and this one sorts next to the card's.
        new_id = f"{card.id[: LONGEST_ID - 2].rstrip('-')}-0"
        stand_in = _as_data(known[instead]) if instead else self._blank(card)
        stand_in |= {"id": new_id, "max_copies": MOST_COPIES}

        def renamed(card_id: str) -> str:
            return new_id if card_id == card.id else card_id

        deck = self.seat_deck.deck
        own = deck.model_dump(mode="json", include=set(DeckEntry.model_fields)) | {
            "agenda": deck.agenda and renamed(deck.agenda),
            "more_agendas": list(map(renamed, deck.more_agendas)),
            "plots": list(map(renamed, deck.plots)),
            "cards": {renamed(each): copies for each, copies in deck.cards.items()},
            "definitions": [*map(_as_data, self.seat_deck.definitions), stand_in],
            "always_ask": self.seat_deck.always_ask,
        }
        choices = [
            own if seat == SEAT else each for seat, each in enumerate(self.setup.seat_setups)
        ]
        setup = self.game.reseat(self.setup, choices)
        return Swapped(setup, self.game.ruleset(setup).start)

    def _blank(self, card: Holding) -> dict[str, Json]:
        """It keeps the card's rules for building a deck, so that the deck stays legal."""
        blank = {"name": "Blank", "deck_rules": _as_data(self.held[card.id]).get("deck_rules")}
        if card.kind in ("plot", "agenda"):
            return blank | {"type": card.kind}
        event = CardEntry(id="blank", name="Blank", type="event", max_copies=MOST_COPIES)
        if DeckLimits(self.seat_deck.deck.format, self.held.values()).copies(event) < card.copies:
            return blank | {"type": "location", "cost": 20}
        return blank | {"type": "event"}  # with no ability, it can never be played


def _as_data(card: CardEntry) -> dict[str, Json]:
    return card.model_dump(mode="json", by_alias=True, exclude_defaults=True)
