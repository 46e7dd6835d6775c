"""Skills and items. They share their effects; a skill costs a die and an item is used up."""

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.games.old_kings_crown.rules.actions import arrive, roll_dice
from fourcrowns.games.old_kings_crown.rules.barrow import Barrow
from fourcrowns.games.old_kings_crown.rules.box import (
    DASH,
    HEAL,
    LANDING,
    NONE,
    RETHROW,
    SHARPEN,
    SHIELD,
    STUN,
    WOUND,
    Effect,
)
from fourcrowns.games.old_kings_crown.rules.figures import Hero, Monster
from fourcrowns.games.old_kings_crown.rules.grid import has, members
from fourcrowns.games.old_kings_crown.rules.harm import stand_up, wound_monster
from fourcrowns.games.old_kings_crown.rules.moves import FACES
from fourcrowns.games.old_kings_crown.rules.targets import later_targets, touched


def use_skill(barrow: Barrow, die: i64, target: i64, ctx: Context) -> None:
    hero = barrow.hero
    if hero.card.skill_uses > 0:
        hero.skills_used += 1
    ctx.announce("skill", hero.seat, hero.number, die)
    take_effect(barrow, hero.card.skill, target, ctx)


def use_item(barrow: Barrow, item: i64, target: i64, ctx: Context) -> None:
    hero = barrow.hero
    hero.items.remove(item)
    barrow.item_deck.discards.append(item)
    ctx.announce("use", hero.seat, hero.number, item)
    take_effect(barrow, barrow.box.items[item], target, ctx)


def take_effect(barrow: Barrow, effect: Effect, target: i64, ctx: Context) -> None:
    """Apply it and those that follow it, until one must be aimed."""
    me = barrow.hero
    apply_effect(barrow, effect, target, ctx)
    if effect.toll > 0:
        me.health -= effect.toll
        ctx.announce("toll", me.seat, me.number, effect.toll)
    later = effect.then
    while later is not None and not barrow.is_over():
        choices = members(later_targets(barrow, later)) if later.aimed else []
        if len(choices) > 1:
            barrow.aiming = later.number
            return
        apply_effect(barrow, later, choices[0] if choices else NONE, ctx)
        later = later.then
    barrow.aiming = barrow.subject = NONE


def apply_effect(barrow: Barrow, effect: Effect, target: i64, ctx: Context) -> None:
    kind, found = effect.kind, touched(barrow, effect, target)
    if effect.aimed and kind < DASH:
        barrow.subject = target
    if found == 0:
        return
    if effect.targets_a_hero():
        for hero in barrow.heroes:
            if has(found, hero.number):
                help_hero(hero, effect, ctx)
    elif effect.targets_a_monster():
        for monster in barrow.monsters.copy():
            if has(found, monster.number):
                harm_monster(barrow, monster, effect, ctx)
    elif kind == DASH:
        ctx.announce("dash", barrow.hero.seat, barrow.hero.number, target)
        arrive(barrow, target)
    elif kind == LANDING:
        pushed = barrow.monster(barrow.subject)
        ctx.announce("push", NOBODY, pushed.number, target, pushed.square)
        pushed.square = target
    elif kind == RETHROW:
        roll_dice(barrow, barrow.dice_left, ctx)
    elif kind == SHARPEN:
        sharpen(barrow, ctx)
    else:
        barrow.dread = max(i64(0), barrow.dread - effect.amount)
        ctx.announce("relight", NOBODY, barrow.dread)


def help_hero(hero: Hero, effect: Effect, ctx: Context) -> None:
    if effect.kind == HEAL:
        heal(hero, effect, ctx)
    elif effect.kind == SHIELD:
        hero.guards += effect.amount
        ctx.announce("shield", hero.seat, hero.number, effect.amount)
    else:
        stand_up(hero, effect.amount, ctx)


def harm_monster(barrow: Barrow, monster: Monster, effect: Effect, ctx: Context) -> None:
    """A push only picks its monster: the landing that follows it does the moving."""
    if effect.kind == WOUND:
        wound_monster(barrow, monster, effect.amount, ctx)
    elif effect.kind == STUN:
        monster.stunned = effect.amount
        ctx.announce("stun", NOBODY, monster.number, effect.amount)


def heal(hero: Hero, effect: Effect, ctx: Context) -> None:
    gained = min(effect.amount, hero.card.health - hero.health)
    if gained > 0:
        hero.health += gained
        ctx.announce("heal", hero.seat, hero.number, gained)
    if effect.cures and hero.poisoned:
        hero.poisoned = False
        ctx.announce("cure", hero.seat, hero.number)


def sharpen(barrow: Barrow, ctx: Context) -> None:
    lowest = min([die for die in barrow.dice if die > 0])
    barrow.dice[barrow.dice.index(lowest)] = FACES
    ctx.announce("sharpen", barrow.hero.seat, barrow.hero.number, lowest)
