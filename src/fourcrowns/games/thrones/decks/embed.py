"""Making a seat's own deck whole, so that its game never needs the card file again."""

import os
from collections.abc import Mapping, Sequence

from fourcrowns.engine.game import File
from fourcrowns.engine.setup import Json
from fourcrowns.errors import BadInput, shorten, unknown
from fourcrowns.games.thrones.content.pack import ThronesPack
from fourcrowns.games.thrones.content.seat_decks import OwnDeck, StarterChoice
from fourcrowns.games.thrones.decks.check import check_deck, check_reading
from fourcrowns.games.thrones.decks.library import Library
from fourcrowns.games.thrones.decks.read import NEEDS_CARD_FILE, read_deck
from fourcrowns.games.thrones.decks.ready import is_ready_deck, ready_decks
from fourcrowns.packs.content import check


def embed_decks(wanted: Sequence[Json], pack: ThronesPack, cards: File | None) -> list[Json]:
    """Only a path object is read as a file: JSON, from a browser or a record, cannot hold one."""
    library = Library(pack, cards)
    decks: list[Json] = []
    for seat, choice in enumerate(wanted):
        source = f"setup, seat {seat}"
        if is_ready_deck(choice, pack):
            choice = _ready_deck(choice, library)
        elif isinstance(choice, str):
            _check_starter(choice, pack, source)
        elif isinstance(choice, os.PathLike):
            choice = _named_apart(_from_file(choice, library), decks)
        if isinstance(choice, Mapping) and "cards" in choice and "definitions" not in choice:
            choice = _with_definitions(choice, library, source)
        decks.append(choice)
    return decks


def _check_starter(deck_id: str, pack: ThronesPack, source: str) -> None:
    """A misspelt id may be meant for a ready deck, which the pack does not know."""
    starters = [deck.id for deck in pack.decks]
    if check(StarterChoice, {"deck": deck_id}, source).deck not in starters:
        raise unknown("deck", deck_id, [*starters, *ready_decks()])


def _ready_deck(deck_id: str, library: Library) -> dict[str, Json]:
    if not library.published:
        raise BadInput(f"{shorten(deck_id)} is a ready deck, and {NEEDS_CARD_FILE}")
    return ready_decks()[deck_id].deck.model_dump(mode="json")


def _from_file(path: File, library: Library) -> dict[str, Json]:
    reading = read_deck(path, library)
    if problems := check_reading(reading, library).problems:
        raise BadInput(f"{path}: {'; '.join(problems)}")
    return reading.deck.model_dump(mode="json")


def _named_apart(deck: dict[str, Json], others: Sequence[Json]) -> dict[str, Json]:
    """Results are grouped by name, and two drafts of a deck often share one."""
    for other in others:
        if isinstance(other, Mapping) and other.get("name") == deck["name"]:
            if all(other.get(field) == value for field, value in deck.items()):
                return deck
            return deck | {"name": f"{deck['name'][:50]} (seat {len(others) + 1})"}
    return deck


def _with_definitions(choice: Json, library: Library, source: str) -> Json:
    deck = check(OwnDeck, choice, source)
    if problems := check_deck(deck, library).problems:
        raise BadInput(f"{shorten(deck.name)} is not legal: {'; '.join(problems)}")
    published = [
        library.published[each].card for each in deck.card_ids() if each in library.published
    ]
    definitions = [
        card.model_dump(mode="json", by_alias=True, exclude_defaults=True) for card in published
    ]
    return {**choice, "definitions": definitions}
