"""Skills and items. They share their effects; a skill costs a die and an item is used up."""

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.games.old_kings_crown.rules.actions import arrive, roll_dice
from fourcrowns.games.old_kings_crown.rules.barrow import TO_THROW, Barrow
from fourcrowns.games.old_kings_crown.rules.box import (
    BLAST,
    DASH,
    HEAL,
    RAISE,
    RETHROW,
    SHARPEN,
    SHIELD,
    STUN,
    WOUND,
    Effect,
)
from fourcrowns.games.old_kings_crown.rules.figures import Hero
from fourcrowns.games.old_kings_crown.rules.grid import has, only, within
from fourcrowns.games.old_kings_crown.rules.harm import stand_up, wound_monster
from fourcrowns.games.old_kings_crown.rules.moves import FACES


def targets(barrow: Barrow, effect: Effect) -> i64:
    """A bit for each hero, monster or square that it would change; 1 if it needs no target."""
    me, kind = barrow.hero, effect.kind
    if me.health <= effect.toll:
        return 0
    rooms = within(barrow.laid, me.square, effect.reach)
    found: i64 = 0
    if effect.targets_a_hero():
        for hero in barrow.heroes:
            if has(rooms, hero.square) and would_help(barrow, effect, hero):
                found |= only(hero.number)
    elif effect.targets_a_monster():
        for monster in barrow.monsters:
            if has(rooms, monster.square) and (kind == WOUND or monster.stunned == 0):
                found |= only(monster.number)
    elif kind == DASH:
        found = within(barrow.laid, me.square, effect.amount) & ~only(me.square)
    elif kind == BLAST:
        found = i64(rooms & barrow.monster_squares() != 0)
    elif kind == RETHROW:
        found = i64(barrow.dice_left > 0)
    elif kind == SHARPEN:
        found = i64(barrow.faces() & ~only(FACES) != 0)
    else:
        found = i64(barrow.dread > 0)
    return found


def would_help(barrow: Barrow, effect: Effect, hero: Hero) -> bool:
    if hero.health == 0 or effect.kind == RAISE:
        return hero.health == 0 and effect.kind == RAISE
    if effect.kind == SHIELD:
        return hero is not barrow.hero or barrow.phase != TO_THROW  # the throw would clear them
    return hero.health < hero.card.health or (effect.cures and hero.poisoned)


def use_skill(barrow: Barrow, die: i64, target: i64, ctx: Context) -> None:
    hero = barrow.hero
    ctx.announce("skill", hero.seat, hero.number, die)
    take_effect(barrow, hero.card.skill, target, ctx)


def use_item(barrow: Barrow, item: i64, target: i64, ctx: Context) -> None:
    hero = barrow.hero
    hero.items.remove(item)
    barrow.item_deck.discards.append(item)
    ctx.announce("use", hero.seat, hero.number, item)
    take_effect(barrow, barrow.box.items[item], target, ctx)


def take_effect(barrow: Barrow, effect: Effect, target: i64, ctx: Context) -> None:
    me, kind, amount = barrow.hero, effect.kind, effect.amount
    if kind == HEAL:
        heal(barrow.heroes[target], effect, ctx)
    elif kind == SHIELD:
        barrow.heroes[target].guards += amount
        ctx.announce("shield", barrow.heroes[target].seat, target, amount)
    elif kind == RAISE:
        stand_up(barrow.heroes[target], amount, ctx)
    elif kind == WOUND:
        wound_monster(barrow, barrow.monster(target), amount, ctx)
    elif kind == STUN:
        barrow.monster(target).stunned = amount
        ctx.announce("stun", NOBODY, target, amount)
    elif kind == DASH:
        ctx.announce("dash", me.seat, me.number, target)
        arrive(barrow, target)
    elif kind == BLAST:
        blast(barrow, effect, ctx)
    elif kind == RETHROW:
        roll_dice(barrow, barrow.dice_left, ctx)
    elif kind == SHARPEN:
        sharpen(barrow, ctx)
    else:
        barrow.dread = max(i64(0), barrow.dread - amount)
        ctx.announce("relight", NOBODY, barrow.dread)
    if effect.toll > 0:
        me.health -= effect.toll
        ctx.announce("toll", me.seat, me.number, effect.toll)


def heal(hero: Hero, effect: Effect, ctx: Context) -> None:
    gained = min(effect.amount, hero.card.health - hero.health)
    if gained > 0:
        hero.health += gained
        ctx.announce("heal", hero.seat, hero.number, gained)
    if effect.cures and hero.poisoned:
        hero.poisoned = False
        ctx.announce("cure", hero.seat, hero.number)


def blast(barrow: Barrow, effect: Effect, ctx: Context) -> None:
    rooms = within(barrow.laid, barrow.hero.square, effect.reach)
    for monster in barrow.monsters.copy():
        if has(rooms, monster.square):
            wound_monster(barrow, monster, effect.amount, ctx)


def sharpen(barrow: Barrow, ctx: Context) -> None:
    lowest = min([die for die in barrow.dice if die > 0])
    barrow.dice[barrow.dice.index(lowest)] = FACES
    ctx.announce("sharpen", barrow.hero.seat, barrow.hero.number, lowest)
