"""Wounds and poison, for heroes and for monsters."""

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.games.old_kings_crown.rules.barrow import ALL_DOWN, KING_LIES_STILL, Barrow
from fourcrowns.games.old_kings_crown.rules.box import GUARDIAN, KING, NONE
from fourcrowns.games.old_kings_crown.rules.figures import Hero, Monster


def wound_hero(barrow: Barrow, hero: Hero, wounds: i64, ctx: Context) -> None:
    hero.health -= wounds
    if hero.health > 0:
        return
    ctx.announce("down", hero.seat, hero.number, -hero.health)
    hero.health, hero.guards = 0, 0
    if barrow.carrier == hero.number:
        barrow.carrier, barrow.dropped_at = NONE, hero.square
        ctx.announce("drop", hero.seat, hero.number, hero.square)
    if hero is barrow.hero:
        barrow.dice, barrow.dice_left = [], 0
    if barrow.standing_squares() == 0:
        barrow.phase = ALL_DOWN


def poison(hero: Hero, ctx: Context) -> None:
    if hero.health > 0 and not hero.poisoned:
        hero.poisoned = True
        ctx.announce("poisoned", hero.seat, hero.number)


def stand_up(hero: Hero, health: i64, ctx: Context) -> None:
    hero.health = min(health, hero.card.health)
    hero.poisoned = False
    ctx.announce("stand", hero.seat, hero.number, hero.health)


def wound_monster(barrow: Barrow, monster: Monster, wounds: i64, ctx: Context) -> None:
    before = monster.health
    monster.health = max(i64(0), before - wounds)
    ctx.announce("wound", NOBODY, monster.number, wounds, monster.health, before)
    if monster.health > 0:
        return
    barrow.monsters.remove(monster)
    if monster.number == KING:
        barrow.king_lies_at = monster.square
        barrow.king_rises_after = barrow.round + KING_LIES_STILL
        ctx.announce("king-falls", NOBODY, KING, monster.square, barrow.king_rises_after)
        return
    if monster.number != GUARDIAN:
        barrow.monster_deck.discards.append(monster.card.first_copy)
    ctx.announce("slain", NOBODY, monster.number, monster.square)
