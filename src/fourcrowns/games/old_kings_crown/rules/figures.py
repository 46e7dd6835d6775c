"""The heroes and monsters on the map."""

from mypy_extensions import i64

from fourcrowns.games.old_kings_crown.rules.box import Box, HeroCard, MonsterCard
from fourcrowns.games.old_kings_crown.rules.grid import ENTRANCE


class Hero:
    def __init__(self, number: i64, card: HeroCard, items: list[i64]) -> None:
        self.number = number
        self.card = card
        self.seat = card.seat
        self.square: i64 = ENTRANCE
        self.health = card.health
        self.guards: i64 = 0
        self.poisoned = False
        self.skills_used: i64 = 0  # counted only where its card sets a limit
        self.items = items  # sorted

    def has_skill_left(self) -> bool:
        return self.card.skill_uses == 0 or self.skills_used < self.card.skill_uses

    def clone(self) -> "Hero":
        copy = Hero(self.number, self.card, self.items.copy())
        copy.square = self.square
        copy.health = self.health
        copy.guards = self.guards
        copy.poisoned = self.poisoned
        copy.skills_used = self.skills_used
        return copy

    def encode(self) -> list[i64]:
        return [self.square, self.health, self.guards, i64(self.poisoned), *self.items]


class Monster:
    def __init__(self, number: i64, card: MonsterCard, square: i64) -> None:
        self.number = number
        self.card = card
        self.square = square
        self.health = card.health
        self.stunned: i64 = 0  # actions that it will miss

    def clone(self) -> "Monster":
        copy = Monster(self.number, self.card, self.square)
        copy.health = self.health
        copy.stunned = self.stunned
        return copy

    def encode(self) -> list[i64]:
        return [self.number, self.square, self.health, self.stunned]


def decode_hero(box: Box, number: i64, row: list[i64]) -> Hero:
    hero = Hero(number, box.heroes[number], row[4:])
    hero.square, hero.health, hero.guards, hero.poisoned = row[0], row[1], row[2], row[3] != 0
    return hero


def decode_monster(box: Box, row: list[i64]) -> Monster:
    monster = Monster(row[0], box.monsters[row[0]], row[1])
    monster.health, monster.stunned = row[2], row[3]
    return monster
