"""What a seat brings to the table: a starter deck or its own, and how often it is asked."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import Self

from pydantic import Field, model_validator

from fourcrowns.engine.content import Content, Id, check, require_distinct
from fourcrowns.engine.errors import BadInput, shorten, unknown
from fourcrowns.engine.log import join
from fourcrowns.engine.setup import Json
from fourcrowns.games.thrones.pack import CardEntry, DeckEntry, ThronesPack, deck_problems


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
class Seating:
    deck: DeckEntry
    always_ask: bool
    definitions: Sequence[CardEntry]
    stored: Json


def read_seatings(wanted: Sequence[Json], pack: ThronesPack) -> list[Seating]:
    """Seats with no wish get the starter decks that nobody has taken, other Houses' first."""
    chosen = [
        None if choice is None else _read_seating(choice, pack, f"setup, seat {seat}")
        for seat, choice in enumerate(wanted)
    ]
    taken = {id(seating.deck) for seating in chosen if seating}
    houses = {seating.deck.house for seating in chosen if seating}
    free = [deck for deck in pack.decks if id(deck) not in taken] or pack.decks
    spare = cycle(sorted(free, key=lambda deck: deck.house in houses))
    seatings = [seating or _read_seating(next(spare).id, pack, "setup") for seating in chosen]
    cards_in_use(seatings, pack)
    return seatings


def _read_seating(choice: Json, pack: ThronesPack, source: str) -> Seating:
    if isinstance(choice, str):
        choice = {"deck": choice}
    if not isinstance(choice, Mapping):
        raise BadInput(f"{source}: give a starter deck's id or a deck, not {shorten(choice)}")
    if "deck" in choice:
        starter, decks = check(StarterChoice, choice, source), {d.id: d for d in pack.decks}
        if starter.deck not in decks:
            raise unknown("deck", starter.deck, decks)
        stored = starter.model_dump() if starter.always_ask else starter.deck
        return Seating(decks[starter.deck], starter.always_ask, (), stored)
    deck = check(OwnDeck, choice, source)
    cards = pack.cards_by_id | {card.id: card for card in deck.definitions}
    if problems := deck_problems(deck, cards):
        raise BadInput(f"{source}: {shorten(deck.name)} is not legal: {'; '.join(problems)}")
    whole = deck.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    return Seating(deck, deck.always_ask, deck.definitions, whole)


def require_implemented(seatings: Sequence[Seating]) -> None:
    for seating in seatings:
        if names := [card.name for card in seating.definitions if card.unimplemented]:
            raise BadInput(
                f"{shorten(seating.deck.name)} has cards whose abilities are not implemented: "
                f"{join(names)}. To play them without, the host sets up the table with "
                "the option allow_unimplemented"
            )


def cards_in_use(seatings: Sequence[Seating], pack: ThronesPack) -> dict[str, CardEntry]:
    """By id. A deck's own definition hides the pack's, but an id means one card at a table."""
    cards: dict[str, CardEntry] = {}
    for seating in seatings:
        own = {card.id: card for card in seating.definitions}
        for card_id in seating.deck.card_ids():
            card = own.get(card_id) or pack.cards_by_id[card_id]
            other = cards.setdefault(card_id, card)
            if other is not card and other.model_dump() != card.model_dump():
                raise BadInput(f"setup: two decks have different cards with the id {card_id!r}")
    return cards
