"""The pack's format, and the text that its cards carry."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from fourcrowns.engine.log import count, join
from fourcrowns.games.old_kings_crown.effect import ACTS_ON, EffectEntry, Rooms, capitalised
from fourcrowns.games.old_kings_crown.options import Options
from fourcrowns.games.old_kings_crown.rules.moves import MAX_ITEMS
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

ROOM_TILES = 23
MAX_MONSTER_CARDS = 23
PARTY_SIZES = (2, 3, 4)

Small = Annotated[int, Field(ge=0, le=20)]
Face = Annotated[int, Field(ge=1, le=6)]
Health = Annotated[int, Field(ge=1, le=40)]


def _for_each_party(value: Any) -> Any:
    if isinstance(value, list) and len(value) != len(PARTY_SIZES):
        raise ValueError("give one number, or three: for 2, 3 and 4 heroes")
    return value if isinstance(value, list) else [value] * len(PARTY_SIZES)


ByParty = Annotated[
    list[Health], BeforeValidator(_for_each_party, json_schema_input_type=Health | list[Health])
]


class Entry(Content):
    id: Id
    name: Name
    icon: Id | None = None
    image: Image = ""
    flavour: Flavour = ""


class UsableEntry(EffectEntry, Entry):
    """A skill or an item. Its own fields are those of its first effect."""

    toll: Small = 0
    """The health that it costs you."""
    then: Annotated[list[EffectEntry], StoredIfGiven] = Field(default=[], max_length=3)
    """The effects that follow the first, in order."""

    @model_validator(mode="after")
    def _same_as_something(self) -> Self:
        chosen: str | None = None
        for part in self.effects():
            if part.target == "same" and chosen != (figure := ACTS_ON[part.effect]):
                raise ValueError(f'target = "same" must follow an effect on one chosen {figure}')
            chosen = chosen if part.target == "same" else part.aim
        return self

    def effects(self) -> list[EffectEntry]:
        return [self, *self.then]

    def does(self) -> str:
        effects = " Then ".join(part.sentence() for part in self.effects())
        return capitalised(effects) + (f" It costs you {self.toll} health." if self.toll else "")


class ItemEntry(UsableEntry):
    copies: Small = 1


class HeroEntry(UsableEntry):
    health: Health
    skill: Name
    """The skill's name."""
    needs: Face
    """The skill takes a die of this or more."""
    uses: Annotated[int | None, Field(ge=1, le=9), StoredIfGiven] = None
    """How often the skill may be used in a game. If not given: no limit, or once to relight."""

    @property
    def limit(self) -> int | None:
        """A candle relit every turn would never burn down."""
        relights = any(part.effect == "relight" for part in self.effects())
        return self.uses or (1 if relights else None)

    def text(self) -> str:
        terms = ["any die" if self.needs == 1 else f"{self.needs}+"]
        if self.limit:
            terms.append({1: "once", 2: "twice"}.get(self.limit, f"{self.limit} times") + " a game")
        return f"{self.skill} ({', '.join(terms)}): {self.does()}"


class FoeEntry(Entry):
    guard: Face
    """A die of this or more hits it."""
    health: ByParty
    damage: ByParty
    """What its strike deals: one number, or three for parties of 2, 3 and 4."""
    speed: Rooms
    """How many rooms it walks."""
    poisons: bool = False
    """A strike that wounds also poisons."""
    dread: int = Field(default=0, ge=0, le=5)
    """A strike that wounds burns this many more notches of the candle."""

    def text(self) -> str:
        notches = count(self.dread, "more notch", "more notches")
        harms = ["poisons"] * self.poisons
        harms += [f"burns {notches} at the round's end"] * (self.dread > 0)
        return f"A strike that wounds {join(harms)}." if harms else ""


class MonsterEntry(FoeEntry):
    copies: Small = 1

    def cards(self) -> list[tuple[str, str]]:
        """Each copy has an id and a name of its own, so that a move can tell them apart."""
        later = [(f"{self.id}-{n}", f"{self.name} {n}") for n in range(2, self.copies + 1)]
        return [(self.id, self.name), *later][: self.copies]


class KingEntry(FoeEntry):
    waking_strike: bool = False
    """He strikes at once when the crown is lifted."""
    pull: Face = 1
    """While he stands, the crown's carrier needs this die to leave a room."""

    def text(self) -> str:
        sentences = [
            "Walks towards the crown.",
            self.waking_strike and "Strikes as he wakes.",
            self.pull > 1 and f"While he stands, the carrier needs {self.pull}+ to leave a room.",
            super().text(),
        ]
        return " ".join(sentence for sentence in sentences if sentence)


class RoomEntry(Entry):
    kind: Literal["hall", "lair", "trap", "chest"]
    copies: int = Field(default=1, ge=0, le=ROOM_TILES)
    wounds: Small = 0
    """The health that a failed save against this trap costs."""
    poisons: bool = False
    """A failed save against this trap poisons."""

    @model_validator(mode="after")
    def _only_traps_harm(self) -> Self:
        if (self.kind == "trap") != (self.wounds > 0 or self.poisons):
            raise ValueError("a trap, and only a trap, wounds or poisons")
        return self

    def harm(self) -> str:
        harms = [f"lose {self.wounds} health"] * (self.wounds > 0)
        return join(harms + ["be poisoned"] * self.poisons)

    def text(self) -> str:
        return {
            "hall": "Nothing stirs here.",
            "lair": "When laid, a monster wakes here.",
            "trap": f"When laid, throw a save of 4+ or {self.harm()}.",
            "chest": "When laid, it gets a chest.",
        }[self.kind]


class OldKingsCrownPack(Pack):
    options_type = Options

    heroes: list[HeroEntry] = Field(min_length=4, max_length=20)
    guardian: FoeEntry
    king: KingEntry
    monsters: list[MonsterEntry] = Field(default=[], max_length=MAX_MONSTER_CARDS)
    rooms: list[RoomEntry] = Field(min_length=1, max_length=40)
    items: list[ItemEntry] = Field(default=[], max_length=MAX_ITEMS)

    @model_validator(mode="after")
    def _playable(self) -> Self:
        cards = [card for monster in self.monsters for card, _ in monster.cards()]
        require_distinct("heroes", (hero.id for hero in self.heroes))
        require_distinct("monsters", [self.king.id, self.guardian.id, *cards])
        require_distinct("rooms", ["entrance", "vault", *(room.id for room in self.rooms)])
        require_distinct("items", (item.id for item in self.items))
        if len(cards) > MAX_MONSTER_CARDS:
            raise ValueError(f"monsters: at most {MAX_MONSTER_CARDS} cards, not {len(cards)}")
        if (tiles := sum(room.copies for room in self.rooms)) != ROOM_TILES:
            raise ValueError(f"rooms: the copies must add up to {ROOM_TILES}, not {tiles}")
        return self
