"""The pack's format, and the text that its cards carry."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from fourcrowns.engine.content import Content, Id, Name, Pack, require_distinct
from fourcrowns.engine.log import count, join

ROOM_TILES = 23
MAX_MONSTER_CARDS = 23
PARTY_SIZES = (2, 3, 4)

Small = Annotated[int, Field(ge=0, le=20)]
Face = Annotated[int, Field(ge=1, le=6)]
Rooms = Annotated[int, Field(ge=0, le=8)]
Health = Annotated[int, Field(ge=1, le=40)]


def _for_each_party(value: Any) -> Any:
    if isinstance(value, list) and len(value) != len(PARTY_SIZES):
        raise ValueError("give one number, or three: for 2, 3 and 4 heroes")
    return value if isinstance(value, list) else [value] * len(PARTY_SIZES)


ByParty = Annotated[list[Health], BeforeValidator(_for_each_party)]

EffectName = Literal[
    "heal", "shield", "raise", "wound", "stun", "dash", "blast", "rethrow", "sharpen", "relight"
]
ON_DICE = ("rethrow", "sharpen")
ITEMS_ONLY = ("rethrow", "sharpen", "relight")


class Entry(Content):
    id: Id
    name: Name
    icon: Id | None = None


class EffectEntry(Entry):
    effect: EffectName
    amount: int = Field(default=1, ge=1, le=20)
    reach: Rooms = 0
    toll: Small = 0
    cures: bool = False

    @model_validator(mode="after")
    def _nothing_ignored(self) -> Self:
        ignored = {
            "amount": self.amount != 1 and self.effect in ON_DICE,
            "reach": self.reach and self.effect in (*ON_DICE, "dash", "relight"),
            "cures": self.cures and self.effect != "heal",
        }
        if field := next(filter(ignored.get, ignored), None):
            raise ValueError(f"{self.effect} takes no {field}")
        return self

    def does(self) -> str:
        amount = self.amount
        where = f"within {count(self.reach, 'room')}" if self.reach else "in your room"
        cure = ", and is cured of poison" if self.cures else ""
        actions = "action" if amount == 1 else f"{amount} actions"
        sentence = {
            "heal": f"A hero {where} regains {amount} health{cure}.",
            "shield": f"A hero {where} gains {count(amount, 'guard die', 'guard dice')}.",
            "raise": f"A downed hero {where} stands with {amount} health.",
            "wound": f"Deal {count(amount, 'wound')} to a monster {where}, whatever its Guard.",
            "stun": f"A monster {where} misses its next {actions}.",
            "dash": f"Move up to {count(amount, 'laid room')}. Nothing can hold you back.",
            "blast": f"Deal {count(amount, 'wound')} to every monster {where}.",
            "rethrow": "Throw your unspent dice again.",
            "sharpen": "Turn your lowest unspent die to a 6.",
            "relight": f"The candle regains {count(amount, 'notch', 'notches')}.",
        }[self.effect]
        return sentence + (f" It costs you {self.toll} health." if self.toll else "")


class ItemEntry(EffectEntry):
    copies: Small = 1


class HeroEntry(EffectEntry):
    health: Health
    skill: Name
    needs: Face

    @model_validator(mode="after")
    def _is_a_skill(self) -> Self:
        if self.effect in ITEMS_ONLY:  # a candle relit every turn would never burn down
            raise ValueError(f"only an item can {self.effect}")
        return self

    def text(self) -> str:
        die = "any die" if self.needs == 1 else f"{self.needs}+"
        return f"{self.skill} ({die}): {self.does()}"


class FoeEntry(Entry):
    guard: Face
    health: ByParty
    damage: ByParty
    speed: Rooms
    poisons: bool = False
    dread: int = Field(default=0, ge=0, le=5)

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
    pull: Face = 1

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
    poisons: bool = False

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
    heroes: list[HeroEntry] = Field(min_length=4, max_length=20)
    guardian: FoeEntry
    king: KingEntry
    monsters: list[MonsterEntry] = Field(default=[], max_length=MAX_MONSTER_CARDS)
    rooms: list[RoomEntry] = Field(min_length=1, max_length=40)
    items: list[ItemEntry] = Field(default=[], max_length=30)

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
