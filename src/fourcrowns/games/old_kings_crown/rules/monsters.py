"""The monsters, who have no player."""

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.games.old_kings_crown.rules.barrow import Barrow
from fourcrowns.games.old_kings_crown.rules.box import KING, NONE
from fourcrowns.games.old_kings_crown.rules.figures import Hero, Monster
from fourcrowns.games.old_kings_crown.rules.grid import distance, has, only, towards
from fourcrowns.games.old_kings_crown.rules.harm import poison, wound_hero


def draw_monster(barrow: Barrow, square: i64, event: str, ctx: Context) -> None:
    """For a lair or a wanderer. It is a second copy only if the first is already awake."""
    card = barrow.monster_deck.draw(ctx)
    if card == NONE:
        ctx.announce("no-monster", NOBODY)
        return
    awake: i64 = 0
    for monster in barrow.monsters:
        awake |= only(monster.number)
    number = card
    while has(awake, number):
        number += 1
    barrow.new_monster(number, square)
    ctx.announce(event, NOBODY, number, square)
    barrow.monster_deck.cite(card, ctx)


def monsters_act(barrow: Barrow, ctx: Context) -> None:
    """Each acts once. No chance is involved, so the board can show it in advance."""
    for monster in barrow.monsters:
        if barrow.is_over():
            return
        if monster.stunned > 0:
            monster.stunned -= 1
            ctx.announce("reel", NOBODY, monster.number)
            continue
        standing = barrow.standing_squares()
        if not has(standing, monster.square):
            walk(barrow, monster, standing, ctx)
        if has(standing, monster.square):
            strike(barrow, monster, ctx)


def walk(barrow: Barrow, monster: Monster, standing: i64, ctx: Context) -> None:
    """Any standing hero stops it, even on the Old King's way to the crown."""
    is_king = monster.number == KING
    goal = barrow.crown_square() if is_king else nearest_hero(barrow, monster.square).square
    for _ in range(monster.card.speed):
        if monster.square == goal or has(standing, monster.square):
            return
        room = towards(barrow.laid, monster.square, goal)
        ctx.announce("walk", NOBODY, monster.number, room, monster.square)
        monster.square = room


def nearest_hero(barrow: Barrow, square: i64) -> Hero:
    """A tie goes to the least health, then to turn order."""
    nearest = barrow.hero
    best: i64 = NONE
    for hero in barrow.heroes:
        if hero.health > 0:
            steps = distance(barrow.laid, square, only(hero.square))
            rank = steps << 16 | hero.health << 4 | barrow.turn_order(hero)
            if best == NONE or rank < best:
                nearest, best = hero, rank
    return nearest


def weakest_hero(barrow: Barrow, square: i64) -> Hero:
    """A tie goes to the crown's carrier, then to turn order."""
    weakest = barrow.hero
    best: i64 = NONE
    for hero in barrow.heroes:
        if hero.health > 0 and hero.square == square:
            order = 0 if hero.number == barrow.carrier else 1 + barrow.turn_order(hero)
            rank = hero.health << 4 | order
            if best == NONE or rank < best:
                weakest, best = hero, rank
    return weakest


def strike(barrow: Barrow, monster: Monster, ctx: Context) -> None:
    card, hero = monster.card, weakest_hero(barrow, monster.square)
    blocked = min(hero.guards, card.damage)
    hero.guards -= blocked
    wounds = card.damage - blocked
    ctx.announce("strike", NOBODY, monster.number, hero.number, wounds, blocked)
    if wounds == 0:
        return
    wound_hero(barrow, hero, wounds, ctx)
    if card.poisons:
        poison(hero, ctx)
    if card.dread > 0:
        barrow.draught += card.dread
        ctx.announce("draught", NOBODY, monster.number, card.dread)
