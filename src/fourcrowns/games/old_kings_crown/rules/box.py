"""What is in the box, with its numbers set for one party. Never changed in play."""

from typing import Final

from mypy_extensions import i64

NONE: Final = -1
"""No hero, monster or tile."""

# Kinds of room.
HALL: Final = 0
LAIR: Final = 1
TRAP: Final = 2
CHEST: Final = 3

# Rooms and monsters are numbered with these first, and the pack's own after them.
ENTRANCE_ROOM: Final = 0
VAULT: Final = 1
KING: Final = 0
GUARDIAN: Final = 1

# What a skill or an item does: to a hero,
HEAL: Final = 0
SHIELD: Final = 1
RAISE: Final = 2
# to a monster,
WOUND: Final = 3
STUN: Final = 4
PUSH: Final = 5
# to a square,
DASH: Final = 6
LANDING: Final = 7  # of the monster that was just pushed
# or with no target.
RETHROW: Final = 8
SHARPEN: Final = 9
RELIGHT: Final = 10

# Which heroes or monsters it touches.
ONE: Final = 0
SAME: Final = 1
YOU: Final = 2
ALL: Final = 3


class Effect:
    def __init__(self, kind: i64, amount: i64, reach: i64, target: i64, cures: bool) -> None:
        self.kind = kind
        self.amount = amount
        self.reach = reach  # in rooms; 0 is the hero's own
        self.target = target
        self.cures = cures
        self.aimed = target == ONE and kind <= LANDING  # the player picks whom, or where
        self.toll: i64 = 0  # health that it costs
        self.then: Effect | None = None
        self.number: i64 = NONE  # if it follows another, its place among the box's later effects

    def targets_a_hero(self) -> bool:
        return self.kind <= RAISE

    def targets_a_monster(self) -> bool:
        return WOUND <= self.kind <= PUSH

    def keeps_the_target(self) -> bool:
        return self.target == SAME or self.kind == LANDING


class HeroCard:
    def __init__(self, seat: i64, health: i64, skill: Effect, skill_needs: i64) -> None:
        self.seat = seat
        self.health = health
        self.skill = skill
        self.skill_needs = skill_needs
        self.skill_uses: i64 = 0  # in a game; 0 is no limit


class MonsterCard:
    def __init__(self, first_copy: i64, guard: i64, health: i64, damage: i64, speed: i64) -> None:
        self.first_copy = first_copy  # in the deck and its discards, all copies have this number
        self.guard = guard
        self.health = health
        self.damage = damage
        self.speed = speed
        self.poisons = False
        self.dread: i64 = 0


class Room:
    def __init__(self, kind: i64, wounds: i64, poisons: bool) -> None:
        self.kind = kind
        self.wounds = wounds
        self.poisons = poisons


class Box:
    def __init__(
        self,
        heroes: list[HeroCard],
        monsters: list[MonsterCard],
        rooms: list[Room],
        items: list[Effect],
    ) -> None:
        self.heroes = heroes
        self.monsters = monsters
        self.rooms = rooms
        self.items = items
        self.party: i64 = len(heroes)
        self.seats: i64 = heroes[-1].seat + 1
        self.room_tiles: list[i64] = []  # all but the Vault
        self.monster_deck: list[i64] = [card.first_copy for card in monsters[GUARDIAN + 1 :]]
        self.item_deck: list[i64] = []
        self.later_effects: list[Effect] = []
        self.limited_skills = any(hero.skill_uses > 0 for hero in heroes)
        # The Old King's card.
        self.waking_strike = False
        self.pull: i64 = 1
