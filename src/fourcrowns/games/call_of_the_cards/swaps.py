"""One player's deck with another card in the places of one."""

from collections.abc import Sequence
from dataclasses import replace

from fourcrowns.engine.events import Context
from fourcrowns.engine.game import AnyGame
from fourcrowns.engine.setup import Setup
from fourcrowns.engine.swaps import SEAT, Holding, Swapped, Swaps
from fourcrowns.errors import unknown
from fourcrowns.games.call_of_the_cards.pack import MOST_ARTIFACTS, CallOfTheCardsPack, CardEntry
from fourcrowns.games.call_of_the_cards.rules.state import Race

BLANK = {"id": "blank-stand-in", "name": "Blank", "copies": 0, "cost": 20}
"""Too dear to buy, and useless if bought. It can only be cycled."""


class DeckSwaps(Swaps):
    def __init__(self, game: AnyGame, setup: Setup) -> None:
        self.pack: CallOfTheCardsPack = game.pack_of(setup)
        data = self.pack.model_dump(mode="json", by_alias=True)
        if len(self.pack.artifacts) < MOST_ARTIFACTS:
            data["artifacts"].append(BLANK)
        else:
            data["companions"].append(BLANK | {"power": 0})
        self.setup = replace(setup, pack=game.load_pack(data)[0])
        self.ruleset = game.ruleset(self.setup)
        self.ids = list(self.ruleset.catalogue()["cards"])

    def cards(self) -> list[Holding]:
        lists: dict[str, Sequence[CardEntry]] = {
            "companion": self.pack.companions,
            "artifact": self.pack.artifacts,
        }
        return [
            Holding(card.id, card.name, kind, card.copies, card.name)
            for kind, cards in lists.items()
            for card in cards
            if card.copies
        ]

    def swap(self, card: Holding, instead: str | None) -> Swapped:
        if instead and instead not in self.ids:
            raise unknown("card", instead, (each for each in self.ids if each != BLANK["id"]))
        old, new = self.ids.index(card.id), self.ids.index(instead or BLANK["id"])
        deck = [new if kind == old else kind for kind in self.ruleset.blank().box.deck]

        def start(ctx: Context) -> Race:
            race: Race = self.ruleset.blank()
            race.players[SEAT].deck = deck.copy()
            race.deal(ctx)
            return race

        return Swapped(self.setup, start)
