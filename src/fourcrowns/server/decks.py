"""Routes for a game's deck builder. Decks are kept in the browser, never here."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from fastapi import APIRouter, Response
from pydantic import Base64Bytes, Field
from pydantic_core import to_json

from fourcrowns.engine import decks
from fourcrowns.engine.game import AnyGame, PackSource
from fourcrowns.errors import BadInput
from fourcrowns.packs.content import Body
from fourcrowns.registry import find_game
from fourcrowns.server.answers import json_response
from fourcrowns.server.bodies import sent_text
from fourcrowns.server.context import Caller, TheHall
from fourcrowns.server.uploads import Uploaded, takes
from fourcrowns.table.hall import Hall

MOST_BODY_BYTES = 2**20
"""An OCTGN file may carry the picture on its sleeves."""


class DeckText(Body):
    text: str
    name: str = Field("", description="For a deck whose text gives it none.")


class DeckSource(Body):
    text: str | None = None
    file: Base64Bytes | None = Field(None, description="In place of text: a file, in Base64.")
    name: str = Field("", description="For a deck whose text gives it none.")


@dataclass(frozen=True)
class Cards:
    """This server's cards for one game, in a form that can be sent to a worker."""

    game: str
    pack: PackSource
    card_file: Path | None

    @classmethod
    def of(cls, game: AnyGame, hall: Hall) -> "Cards":
        return cls(game.name, hall.settings.packs.get(game.name), hall.settings.cards)

    @property
    def builder(self) -> decks.DeckBuilder[Any]:
        return find_game(self.game).deck_builder(self.pack, self.card_file)

    def pool(self) -> bytes:
        return to_json(self.builder.pool())

    def ready(self) -> bytes:
        return to_json(self.builder.ready())

    def read(self, body: DeckSource) -> bytes:
        if (text := sent_text(body.text, body.file, "the deck")) is None:
            raise BadInput("the deck: send its text or its file")
        return to_json(self.builder.read(text, body.name))

    def check(self, deck: Any) -> decks.Verdict:
        return self.builder.check(deck)

    def write(self, deck: Any, file_type: decks.DeckFileType) -> str:
        return self.builder.write(deck, file_type)


def router_for(game: AnyGame) -> APIRouter:
    """The models are made here so that the schema shows the game's own kind of deck."""
    router = APIRouter()
    Deck: Any = game.deck_type  # noqa: N806

    class CardPool(decks.CardPool[Deck]): ...

    class DeckReading(decks.DeckReading[Deck]): ...

    class ReadyDeck(decks.ReadyDeck[Deck]): ...

    @router.get("/cards", response_model=CardPool)
    async def card_pool(hall: TheHall, caller: Caller) -> Response:
        cards = Cards.of(game, hall)
        return json_response(await hall.setups.made_once(caller, cards.pool, "cards", game.name))

    @router.get("/decks/ready", response_model=list[ReadyDeck])
    async def ready_decks(hall: TheHall, caller: Caller) -> Response:
        """Decks of published cards, if this server has their card file."""
        cards = Cards.of(game, hall)
        return json_response(await hall.setups.made_once(caller, cards.ready, "ready", game.name))

    @router.post("/decks/read", response_model=DeckReading, openapi_extra=takes(DeckSource))
    async def read_deck(upload: Uploaded, hall: TheHall) -> Response:
        """Match an OCTGN file or a typed list with this server's cards."""
        read = Cards.of(game, hall).read
        return json_response(await upload.give(read, DeckSource, most=MOST_BODY_BYTES))

    @router.post("/decks/check")
    async def deck_verdict(deck: Deck, hall: TheHall, caller: Caller) -> decks.Verdict:
        return await hall.setups.in_a_worker(caller, Cards.of(game, hall).check, deck)

    @router.post("/decks/write")
    async def deck_text(
        deck: Deck, hall: TheHall, caller: Caller, file_type: decks.DeckFileType = "txt"
    ) -> DeckText:
        text = await hall.setups.in_a_worker(caller, Cards.of(game, hall).write, deck, file_type)
        return DeckText(text=text, name=deck.name)

    return router
