"""The pack's format, and the text that its cards carry."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from fourcrowns.engine.log import join
from fourcrowns.games.for_a_crown.effect import (
    PRINTED,
    Effect,
    EffectEntry,
    phrase,
    rubies,
    sentence,
)
from fourcrowns.games.for_a_crown.rules.box import MOST_PRICE, MOST_SEATS, TOP_LEVEL
from fourcrowns.packs.content import (
    Content,
    Flavour,
    Id,
    Image,
    Name,
    Pack,
    StoredIfGiven,
    require_distinct,
)

EventKind = Literal["scandal", "burglary", "bribery", "mages", "helping-hand"]
Who = Literal[
    "everyone",
    "most_influential",
    "least_influential",
    "most_bandits",
    "any_bandits",
    "no_bandits",
    "heirloom_kept",
    "heirloom_sold",
]
"""Both are in the order that the rules number them."""

Small = Annotated[int, Field(ge=0, le=20)]
MOST_SPACES = 24


WHO = {
    "everyone": "Every family",
    "most_influential": "The most influential family",
    "least_influential": "The least influential family",
    "most_bandits": "Whoever has the most Bandits",
    "any_bandits": "Every family with a Bandit",
    "no_bandits": "Every family with no Bandit",
    "heirloom_kept": "Every family that has its Heirloom",
    "heirloom_sold": "Every family that has sold its Heirloom",
}


def _either(first: list[Effect], second: list[Effect]) -> str:
    return ", or ".join(phrase(side) for side in (first, second) if side)


def _require_a_real_choice(first: list[Effect], second: list[Effect]) -> None:
    if second and [effect.id for effect in first] == [effect.id for effect in second]:
        raise ValueError("or_else must differ from the first list")


class FamilyEntry(Content):
    id: Id
    name: Name
    colour: str = Field(pattern=r"^#[0-9a-fA-F]{6}$")
    """Like #b3261e. The crest is white, so keep it dark."""
    icon: Id | None = None


class MercenaryEntry(Content):
    id: Id
    name: Name
    level: int = Field(ge=1, le=TOP_LEVEL)
    """It decides the price, and the round from which it is on sale."""
    copies: Small = 1
    effects: list[Effect] = Field(min_length=1, max_length=6)
    """What its owner applies, in order, every round."""
    or_else: list[Effect] = Field(default=[], max_length=6)
    """What its owner may choose instead."""
    icon: Id | None = None
    image: Image = ""
    flavour: Flavour = ""

    @model_validator(mode="after")
    def _a_real_choice(self) -> Self:
        _require_a_real_choice(self.effects, self.or_else)
        return self

    def text(self) -> str:
        return sentence(_either(self.effects, self.or_else))


class EventEntry(Content):
    id: Id
    name: Name
    effect: Annotated[EventKind | None, StoredIfGiven] = None
    """One of the rulebook's Events. For one of your own, give `who` and `what` instead."""
    who: Annotated[Who | None, StoredIfGiven] = None
    """The families that it touches."""
    what: Annotated[list[Effect], StoredIfGiven] = Field(default=[], max_length=6)
    """What each of them applies, as if it were a Mercenary of their own."""
    or_else: Annotated[list[Effect], StoredIfGiven] = Field(default=[], max_length=6)
    """What each may choose instead."""
    starting: Small = 0
    """The copies that begin in the shared deck."""
    copies: Small = 0
    """The copies in the stack of new Events."""
    icon: Id | None = None
    image: Image = ""
    flavour: Flavour = ""

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if self.effect and (self.who or self.what or self.or_else):
            raise ValueError("give either effect, or who and what, but not both")
        if not self.effect and not (self.who and self.what):
            raise ValueError(
                f"give both who and what, or an effect: {join(get_args(EventKind), 'or')}"
            )
        _require_a_real_choice(self.what, self.or_else)
        return self

    def text(self, burglary: int) -> str:
        if self.effect is None:
            return f"{WHO[self.who or 'everyone']}: {_either(self.what, self.or_else)}."
        return {
            "scandal": "Every family loses the Rubies shown on its zone of the Gallery.",
            "burglary": f"Whoever has the most Bandits sheds them and loses {rubies(burglary)}.",
            "bribery": "Each family may pay off its Bandits, at 1 Coin or Ruby each.",
            "mages": "Each family may pay 1 Coin or Ruby for a roll of the magic die.",
            "helping-hand": "The leftmost family in the Gallery rolls the magic die.",
        }[self.effect]


class Zone(Content):
    spaces: int = Field(ge=1, le=MOST_SPACES)
    """How wide this zone of the Gallery is. Zones run from left to right."""
    scandal: Small
    """The Rubies that a Scandal costs here."""


class StartingCoins(Content):
    first: Small = 3
    """For the most influential family."""
    others: Small = 4
    """For those in between."""
    last: Small = 5
    """For the least influential family."""

    def by_influence(self) -> list[int]:
        return [self.first, self.others, self.last]


class ForACrownPack(Pack):
    rounds: int = Field(default=4, ge=1, le=8)
    opening_passes: int = Field(default=2, ge=1, le=4)
    """How often everyone recruits in round 1."""
    starting_rubies: int = Field(default=10, ge=0, le=50)
    starting_coins: StartingCoins = StartingCoins()
    heirloom: int = Field(default=10, ge=1, le=50)
    """Its worth in Rubies, sold or kept."""
    burglary: Small = 2
    """The Rubies lost by whoever has the most Bandits."""
    cost_tiles: list[Annotated[int, Field(ge=0, le=MOST_PRICE)]] = Field(
        default=[1, 3, 5], min_length=1, max_length=TOP_LEVEL
    )
    """The prices of levels 1, 2, 3 and so on in round 1."""
    gallery: list[Zone] = Field(min_length=1, max_length=6)
    first_space: int = Field(ge=MOST_SEATS, le=MOST_SPACES)
    """Where the first Portrait starts. The others line up to its left."""
    die: list[Annotated[list[Effect], Field(max_length=3)]] = Field(min_length=2, max_length=20)
    families: list[FamilyEntry] = Field(min_length=MOST_SEATS, max_length=12)
    events: list[EventEntry] = Field(default=[], max_length=20)
    mercenaries: list[MercenaryEntry] = Field(min_length=1, max_length=100)

    def prices_by_round(self) -> list[list[int | None]]:
        """Each level's price in each round. None is for a level that is not yet on sale."""
        closed = [None] * TOP_LEVEL
        return [[*[0] * past, *self.cost_tiles, *closed][:TOP_LEVEL] for past in range(self.rounds)]

    def effects(self) -> dict[str, EffectEntry]:
        """By id, in the order that the rules number them: the rulebook's, then the pack's own."""
        sides = [side for event in self.events for side in (event.what, event.or_else)]
        sides += [side for card in self.mercenaries for side in (card.effects, card.or_else)]
        return PRINTED | {effect.id: effect for side in (*self.die, *sides) for effect in side}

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
        if any(effect.do == "die" for face in self.die for effect in face):
            raise ValueError("die: a face cannot roll the die again, or a game might never end")
        if not any(card.level == 1 and card.copies for card in self.mercenaries):
            raise ValueError("mercenaries: there must be some of level 1")
        if self.cost_tiles[0] > self.starting_rubies + self.heirloom:
            raise ValueError("cost_tiles: a family must be able to pay for level 1 at the start")
        return self
