"""Whom a skill or an item can touch. Heroes, monsters and squares come as sets, a bit each."""

from mypy_extensions import i64

from fourcrowns.games.old_kings_crown.rules.barrow import TO_THROW, Barrow
from fourcrowns.games.old_kings_crown.rules.box import (
    DASH,
    LANDING,
    NONE,
    PUSH,
    RAISE,
    RETHROW,
    SAME,
    SHARPEN,
    SHIELD,
    STUN,
    YOU,
    Effect,
)
from fourcrowns.games.old_kings_crown.rules.figures import Hero, Monster
from fourcrowns.games.old_kings_crown.rules.grid import distance, has, only, spread, within
from fourcrowns.games.old_kings_crown.rules.moves import FACES


def targets(barrow: Barrow, effect: Effect, die: i64) -> i64:
    """Where it or what follows it would change something; 1 if it is not aimed.

    `die` is the face that would pay for it, or 0.
    """
    me, later = barrow.hero, effect.then
    if me.health <= effect.toll:
        return 0
    rooms = within(barrow.laid, me.square, effect.reach)
    found = would_change(barrow, effect, rooms, die)
    if not effect.aimed:
        return i64(found != 0 or (later is not None and targets(barrow, later, die) != 0))
    while later is not None and later.keeps_the_target() and effect.kind != RAISE:
        if later.kind != LANDING:
            found |= would_change(barrow, later, rooms, die)
        later = later.then
    return found


def later_targets(barrow: Barrow, effect: Effect) -> i64:
    """For an effect that follows another. It never forces a hero to move."""
    found = targets(barrow, effect, 0)
    return found | only(barrow.hero.square) if effect.kind == DASH else found


def touched(barrow: Barrow, effect: Effect, target: i64) -> i64:
    """Those whom this effect alone changes now, once aimed."""
    if effect.aimed or effect.target == SAME:
        subject = target if effect.aimed else barrow.subject
        return (
            0 if subject == NONE else would_change(barrow, effect, barrow.laid, 0) & only(subject)
        )
    return would_change(barrow, effect, within(barrow.laid, barrow.hero.square, effect.reach), 0)


def would_change(barrow: Barrow, effect: Effect, rooms: i64, die: i64) -> i64:
    me, kind = barrow.hero, effect.kind
    found: i64 = 0
    if effect.targets_a_hero():
        for hero in barrow.heroes:
            if has(rooms, hero.square) and would_help(barrow, effect, hero):
                found |= only(hero.number)
    elif effect.targets_a_monster():
        for monster in barrow.monsters:
            if has(rooms, monster.square) and would_harm(barrow, effect, monster):
                found |= only(monster.number)
    elif kind == DASH:
        found = within(barrow.laid, me.square, effect.amount) & ~only(me.square)
    elif kind == LANDING:
        for monster in barrow.monsters:
            if monster.number == barrow.subject:
                found = landings(barrow, monster, effect.amount)
    elif kind == RETHROW:
        found = i64(barrow.dice_left > i64(die > 0))
    elif kind == SHARPEN:
        below_six = barrow.dice_left - barrow.dice_of_at_least(FACES)
        found = i64(below_six > i64(0 < die < FACES))
    else:
        found = i64(barrow.dread > 0)
    return found


def would_help(barrow: Barrow, effect: Effect, hero: Hero) -> bool:
    if effect.target == YOU and hero is not barrow.hero:
        return False
    if hero.health == 0 or effect.kind == RAISE:
        return hero.health == 0 and effect.kind == RAISE
    if effect.kind == SHIELD:
        return hero is not barrow.hero or barrow.phase != TO_THROW  # the throw would clear them
    return hero.health < hero.card.health or (effect.cures and hero.poisoned)


def would_harm(barrow: Barrow, effect: Effect, monster: Monster) -> bool:
    if effect.kind == PUSH:
        return landings(barrow, monster, 1) != 0
    return effect.kind != STUN or monster.stunned == 0


def landings(barrow: Barrow, monster: Monster, steps: i64) -> i64:
    """The rooms that a monster can be pushed to. Every step takes it further from the hero."""
    laid, here = barrow.laid, barrow.hero.square
    nearer = within(laid, here, distance(laid, here, only(monster.square)))
    edge = only(monster.square)
    found: i64 = 0
    for _ in range(steps):
        edge = spread(edge) & laid & ~nearer
        found |= edge
        nearer = spread(nearer) & laid
    return found
