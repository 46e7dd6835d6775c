"""What a seat brings to the table: a starter deck or its own, and how often it is asked."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import Self

from pydantic import Field, model_validator

from fourcrowns.engine.log import join
from fourcrowns.engine.setup import Json
from fourcrowns.errors import BadInput, shorten, unknown
from fourcrowns.games.thrones.content.deck import DeckEntry, deck_problems
from fourcrowns.games.thrones.content.pack import ThronesPack
from fourcrowns.games.thrones.language.card import CardEntry
from fourcrowns.packs.content import Content, Id, check, require_distinct


class OwnDeck(DeckEntry):
    """A whole deck, with the cards that the pack lacks, so that a stored game needs no file."""

    definitions: list[CardEntry] = Field(default=[], max_length=250)
    always_ask: bool = False

    @model_validator(mode="after")
    def _distinct(self) -> Self:
        require_distinct("cards", (card.id for card in self.definitions))
        return self


class StarterChoice(Content):
    deck: Id
    always_ask: bool = False
    """Ask in every window, so that a pause gives nothing away."""


@dataclass(frozen=True)
class SeatDeck:
    deck: DeckEntry
    always_ask: bool
    definitions: Sequence[CardEntry]
    stored: Json


def read_seat_decks(wanted: Sequence[Json], pack: ThronesPack) -> list[SeatDeck]:
    """Seats with no wish get the starter decks that nobody has taken, other Houses' first."""
    chosen = [
        None if choice is None else _read_seat_deck(choice, pack, f"setup, seat {seat}")
        for seat, choice in enumerate(wanted)
    ]
    taken = {id(seat_deck.deck) for seat_deck in chosen if seat_deck}
    houses = {seat_deck.deck.house for seat_deck in chosen if seat_deck}
    free = [deck for deck in pack.decks if id(deck) not in taken] or pack.decks
    spare = cycle(sorted(free, key=lambda deck: deck.house in houses))
    seat_decks = [
        seat_deck or _read_seat_deck(next(spare).id, pack, "setup") for seat_deck in chosen
    ]
    cards_in_use(seat_decks, pack)
    return seat_decks


def _read_seat_deck(choice: Json, pack: ThronesPack, source: str) -> SeatDeck:
    if isinstance(choice, str):
        choice = {"deck": choice}
    if not isinstance(choice, Mapping):
        raise BadInput(f"{source}: give a starter deck's id or a deck, not {shorten(choice)}")
    if "deck" in choice:
        starter, decks = check(StarterChoice, choice, source), {d.id: d for d in pack.decks}
        if starter.deck not in decks:
            raise unknown("deck", starter.deck, decks)
        stored = starter.model_dump() if starter.always_ask else starter.deck
        return SeatDeck(decks[starter.deck], starter.always_ask, (), stored)
    deck = check(OwnDeck, choice, source)
    cards = pack.cards_by_id | {card.id: card for card in deck.definitions}
    if problems := deck_problems(deck, cards):
        raise BadInput(f"{source}: {shorten(deck.name)} is not legal: {'; '.join(problems)}")
    whole = deck.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    return SeatDeck(deck, deck.always_ask, deck.definitions, whole)


def require_implemented(seat_decks: Sequence[SeatDeck]) -> None:
    for seat_deck in seat_decks:
        if names := [card.name for card in seat_deck.definitions if card.unimplemented]:
            raise BadInput(
                f"{shorten(seat_deck.deck.name)} has cards whose abilities are not implemented: "
                f"{join(names)}. To play them without, the host sets up the table with "
                "the option allow_unimplemented"
            )


def cards_in_use(seat_decks: Sequence[SeatDeck], pack: ThronesPack) -> dict[str, CardEntry]:
    """By id. A deck's own definition hides the pack's, but an id means one card at a table."""
    cards: dict[str, CardEntry] = {}
    for seat_deck in seat_decks:
        own = {card.id: card for card in seat_deck.definitions}
        for card_id in seat_deck.deck.card_ids():
            card = own.get(card_id) or pack.cards_by_id[card_id]
            other = cards.setdefault(card_id, card)
            if other is not card and other.model_dump() != card.model_dump():
                raise BadInput(f"setup: two decks have different cards with the id {card_id!r}")
    return cards
