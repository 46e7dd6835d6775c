"""Routes for the deck builder of Thrones. Decks are kept in the browser, never here."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends
from pydantic import BaseModel, Field

from fourcrowns.engine.content import Body
from fourcrowns.games.thrones.catalogue import card_face
from fourcrowns.games.thrones.community.deck_check import Verdict, check_deck
from fourcrowns.games.thrones.community.deck_reading import parse_deck
from fourcrowns.games.thrones.community.deck_writing import write_deck
from fourcrowns.games.thrones.community.library import Library
from fourcrowns.games.thrones.game import GAME
from fourcrowns.games.thrones.pack import CardEntry, DeckEntry
from fourcrowns.server.context import TheHall

router = APIRouter(prefix="/api/games/thrones")


def the_library(hall: TheHall) -> Library:
    _, pack = GAME.load_pack(hall.settings.packs.get(GAME.name))
    return Library(pack, hall.settings.cards)


TheLibrary = Annotated[Library, Depends(the_library)]


class PoolCard(BaseModel):
    id: str
    face: dict[str, Any] = Field(description="A thrones.CardFace.")
    sets: list[str]
    limit: int
    houses_allowed: list[str]
    tournament: list[str] = Field(description="Such as `restricted in joust`.")


class CardPool(BaseModel):
    cards: list[PoolCard]
    starters: list[DeckEntry]
    has_card_file: bool


class DeckText(Body):
    text: str
    name: str = Field("", description="For a deck whose text gives it none.")


class UnreadEntry(BaseModel):
    message: str
    copies: int
    choices: list[str]


class DeckReading(BaseModel):
    deck: DeckEntry
    names_house: bool
    unread: list[UnreadEntry]
    notes: list[str]


@router.get("/cards")
def card_pool(library: TheLibrary) -> CardPool:
    return CardPool(
        cards=[_pool_card(card, library) for card in library.cards.values()],
        starters=list(library.pack.decks),
        has_card_file=bool(library.published),
    )


@router.post("/decks/read")
def read_deck(body: DeckText, library: TheLibrary) -> DeckReading:
    """Match the text of an OCTGN file or a typed list with this server's cards."""
    reading = parse_deck(body.text, library, "the deck", body.name)
    unread = [
        UnreadEntry(
            message=each.message,
            copies=each.entry.copies,
            choices=[card.id for card in each.choices],
        )
        for each in reading.unread
    ]
    return DeckReading(
        deck=reading.deck, names_house=reading.names_house, unread=unread, notes=list(reading.notes)
    )


@router.post("/decks/check")
def deck_verdict(deck: DeckEntry, library: TheLibrary) -> Verdict:
    return check_deck(deck, library)


@router.post("/decks/write")
def deck_text(deck: DeckEntry, library: TheLibrary) -> DeckText:
    return DeckText(text=write_deck(deck, library), name=deck.name)


def _pool_card(card: CardEntry, library: Library) -> PoolCard:
    published = library.published.get(card.id)
    sets = [each.set for each in published.printings] if published else [library.set_name(card)]
    legality = published.legality if published else {}
    return PoolCard(
        id=card.id,
        face=dict(card_face(card)),
        sets=list(dict.fromkeys(sets)),
        limit=card.copies_allowed,
        houses_allowed=library.houses_allowed(card),
        tournament=[f"{word} in {kind}" for kind, word in legality.items() if word != "legal"],
    )
