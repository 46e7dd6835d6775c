"""The pack's format, and the text that its cards carry."""

from itertools import groupby
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from fourcrowns.engine.content import Content, Id, Name, Pack, require_distinct
from fourcrowns.engine.log import count, join
from fourcrowns.games.for_a_crown.rules.box import MOST_PRICE, MOST_SEATS, TOP_LEVEL

Effect = Literal["move", "coin", "ruby", "rob", "bandit", "die"]
EventKind = Literal["scandal", "burglary", "bribery", "mages", "helping-hand"]
"""Both are in the order that the rules number them."""

Small = Annotated[int, Field(ge=0, le=20)]
MOST_SPACES = 24


def rubies(number: int) -> str:
    return count(number, "Ruby", "Rubies")


def phrase(effects: list[Effect]) -> str:
    """Effects in words, in their printed order."""
    runs = [(effect, len(list(run))) for effect, run in groupby(effects)]
    return join([_run(effect, times) for effect, times in runs]) or "nothing"


def _run(effect: Effect, times: int) -> str:
    again = {1: "", 2: " twice"}.get(times, f" {times} times")
    return {
        "move": f"move Portraits{again}" if again else "move any Portrait",
        "coin": f"gain {count(times, 'Coin')}",
        "ruby": f"gain {rubies(times)}",
        "rob": f"make {'rivals' if again else 'a rival'} lose {rubies(times)}",
        "bandit": f"send {count(times, 'Bandit')}",
        "die": f"roll the magic die{again}",
    }[effect]


class FamilyEntry(Content):
    id: Id
    name: Name
    colour: str = Field(pattern=r"^#[0-9a-fA-F]{6}$")
    icon: Id | None = None


class MercenaryEntry(Content):
    id: Id
    name: Name
    level: int = Field(ge=1, le=TOP_LEVEL)
    copies: Small = 1
    effects: list[Effect] = Field(min_length=1, max_length=6)
    or_else: list[Effect] = Field(default=[], max_length=6)
    icon: Id | None = None

    @model_validator(mode="after")
    def _a_real_choice(self) -> Self:
        if self.or_else[:1] == self.effects[:1]:
            raise ValueError("effects and or_else must begin with different effects")
        return self

    def text(self) -> str:
        words = ", or ".join(phrase(side) for side in (self.effects, self.or_else) if side)
        return f"{words[0].upper()}{words[1:]}."


class EventEntry(Content):
    id: Id
    name: Name
    effect: EventKind
    starting: Small = 0
    copies: Small = 0
    icon: Id | None = None

    def text(self, burglary: int) -> str:
        return {
            "scandal": "Every family loses the Rubies shown on its zone of the Gallery.",
            "burglary": f"Whoever has the most Bandits sheds them and loses {rubies(burglary)}.",
            "bribery": "Each family may pay off its Bandits, at 1 Coin or Ruby each.",
            "mages": "Each family may pay 1 Coin or Ruby for a roll of the magic die.",
            "helping-hand": "The leftmost family in the Gallery rolls the magic die.",
        }[self.effect]


class Zone(Content):
    spaces: int = Field(ge=1, le=MOST_SPACES)
    scandal: Small


class StartingCoins(Content):
    first: Small = 3
    others: Small = 4
    last: Small = 5

    def by_influence(self) -> list[int]:
        return [self.first, self.others, self.last]


class ForACrownPack(Pack):
    rounds: int = Field(default=4, ge=1, le=8)
    opening_passes: int = Field(default=2, ge=1, le=4)
    starting_rubies: int = Field(default=10, ge=0, le=50)
    starting_coins: StartingCoins = StartingCoins()
    heirloom: int = Field(default=10, ge=1, le=50)
    burglary: Small = 2
    cost_tiles: list[Annotated[int, Field(ge=0, le=MOST_PRICE)]] = Field(
        default=[1, 3, 5], min_length=1, max_length=TOP_LEVEL
    )
    gallery: list[Zone] = Field(min_length=1, max_length=6)
    first_space: int = Field(ge=MOST_SEATS, le=MOST_SPACES)
    die: list[Annotated[list[Effect], Field(max_length=3)]] = Field(min_length=2, max_length=20)
    families: list[FamilyEntry] = Field(min_length=MOST_SEATS, max_length=12)
    events: list[EventEntry] = Field(default=[], max_length=20)
    mercenaries: list[MercenaryEntry] = Field(min_length=1, max_length=100)

    @model_validator(mode="after")
    def _playable(self) -> Self:
        require_distinct("families", (family.id for family in self.families))
        require_distinct("cards", [*(e.id for e in self.events), *(c.id for c in self.mercenaries)])
        spaces = sum(zone.spaces for zone in self.gallery)
        if not MOST_SEATS < spaces <= MOST_SPACES:
            raise ValueError(
                f"gallery: give it {MOST_SEATS + 1} to {MOST_SPACES} spaces, not {spaces}"
            )
        if self.first_space > spaces:
            raise ValueError(f"first_space: the Gallery has only {spaces} spaces")
        if any("die" in face for face in self.die):
            raise ValueError("die: a face cannot roll the die again, or a game might never end")
        if not any(card.level == 1 and card.copies for card in self.mercenaries):
            raise ValueError("mercenaries: there must be some of level 1")
        if self.cost_tiles[0] > self.starting_rubies + self.heirloom:
            raise ValueError("cost_tiles: a family must be able to pay for level 1 at the start")
        return self
