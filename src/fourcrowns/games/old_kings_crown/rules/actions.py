"""What a hero does: the throw, the actions that a die pays for, and the crown's free ones."""

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.games.old_kings_crown.rules.barrow import (
    DICE,
    ESCAPED,
    FULL_THROW,
    LOWER_HALF,
    REVIVED_HEALTH,
    ROOMS,
    SAVE_NEEDS,
    SAVES,
    TO_GIVE_UP,
    TO_SPEND,
    VAULT_PLACE,
    Barrow,
)
from fourcrowns.games.old_kings_crown.rules.box import (
    CHEST,
    GUARDIAN,
    KING,
    LAIR,
    NONE,
    TRAP,
    VAULT,
)
from fourcrowns.games.old_kings_crown.rules.figures import Hero, Monster
from fourcrowns.games.old_kings_crown.rules.grid import ENTRANCE, NOWHERE, only
from fourcrowns.games.old_kings_crown.rules.harm import poison, stand_up, wound_hero, wound_monster
from fourcrowns.games.old_kings_crown.rules.monsters import draw_monster, strike
from fourcrowns.games.old_kings_crown.rules.moves import FACES


def dice_to_throw(barrow: Barrow) -> i64:
    hindered = barrow.hero.poisoned or barrow.carrier == barrow.hero.number
    return FULL_THROW - 1 if hindered else FULL_THROW


def throw(barrow: Barrow, ctx: Context) -> None:
    hero = barrow.hero
    hero.guards = 0
    barrow.phase = TO_SPEND
    dice = dice_to_throw(barrow)
    barrow.full_throw = dice == FULL_THROW
    roll_dice(barrow, dice, ctx)


def roll_dice(barrow: Barrow, count: i64, ctx: Context) -> None:
    dice: list[i64] = []
    digits: i64 = 0
    for _ in range(count):
        die = ctx.roll(DICE, FACES) + 1
        dice.append(die)
        digits = digits * 10 + die
    barrow.dice, barrow.dice_left = dice, count
    if ctx.listening:
        ctx.announce("throw", barrow.hero.seat, barrow.hero.number, digits)
        for place in range(count):
            ctx.cite_roll(DICE, dice[place] - 1, count - 1 - place)


def spend(barrow: Barrow, die: i64) -> None:
    place: i64 = 0
    while barrow.dice[place] != die:
        place += 1
    barrow.dice[place] = -die
    barrow.dice_left -= 1


def arrive(barrow: Barrow, square: i64) -> None:
    barrow.hero.square = square
    if square == ENTRANCE and barrow.carrier == barrow.hero.number:
        barrow.phase = ESCAPED


def step(barrow: Barrow, die: i64, square: i64, ctx: Context) -> None:
    ctx.announce("step", barrow.hero.seat, barrow.hero.number, die, square)
    arrive(barrow, square)


def explore(barrow: Barrow, die: i64, square: i64, ctx: Context) -> None:
    hero, tile = barrow.hero, barrow.stack.pop()
    barrow.tiles[square] = tile
    barrow.laid |= only(square)
    hero.square = square
    ctx.announce("explore", hero.seat, hero.number, die, square, tile)
    beneath: i64 = len(barrow.stack)
    if tile == VAULT:
        ctx.cite_roll(VAULT_PLACE, LOWER_HALF - 1 - beneath)
        barrow.vault = square
        barrow.new_monster(GUARDIAN, square)
        ctx.announce("wake", NOBODY, GUARDIAN, square)
        return
    # The Vault was slid in after the shuffle, so it is not counted.
    ctx.cite_card(ROOMS, tile, beneath - 1 if barrow.vault == NOWHERE else beneath)
    kind = barrow.box.rooms[tile].kind
    if kind == LAIR:
        draw_monster(barrow, square, "wake", ctx)
    elif kind == TRAP:
        spring_trap(barrow, tile, ctx)
    elif kind == CHEST:
        barrow.chests |= only(square)
        ctx.announce("chest", NOBODY, square)


def spring_trap(barrow: Barrow, tile: i64, ctx: Context) -> None:
    hero, trap = barrow.hero, barrow.box.rooms[tile]
    save = ctx.roll(SAVES, FACES) + 1
    ctx.announce("trap" if save < SAVE_NEEDS else "save", hero.seat, hero.number, save, tile)
    ctx.cite_roll(SAVES, save - 1)
    if save < SAVE_NEEDS:
        wound_hero(barrow, hero, trap.wounds, ctx)
        if trap.poisons:
            poison(hero, ctx)


def wounds_of_a_hit(die: i64) -> i64:
    return 2 if die == FACES else 1


def fight(barrow: Barrow, die: i64, monster: Monster, ctx: Context) -> None:
    ctx.announce("fight", barrow.hero.seat, barrow.hero.number, die, monster.number)
    wound_monster(barrow, monster, wounds_of_a_hit(die), ctx)


def search(barrow: Barrow, die: i64, ctx: Context) -> None:
    hero = barrow.hero
    barrow.chests &= ~only(hero.square)
    item = barrow.item_deck.draw(ctx)
    if item == NONE:
        ctx.announce("empty-chest", hero.seat, hero.number, die)
        return
    hero.items.append(item)
    hero.items.sort()
    ctx.announce("search", hero.seat, hero.number, die, item)
    barrow.item_deck.cite(item, ctx)


def revive(barrow: Barrow, die: i64, fallen: Hero, ctx: Context) -> None:
    ctx.announce("revive", barrow.hero.seat, barrow.hero.number, die, fallen.number)
    stand_up(fallen, REVIVED_HEALTH, ctx)


def lift_the_crown(barrow: Barrow, die: i64, ctx: Context) -> None:
    hero = barrow.hero
    barrow.lifted, barrow.carrier = True, hero.number
    ctx.announce("lift", hero.seat, hero.number, die)
    king = barrow.new_monster(KING, barrow.vault)
    ctx.announce("wake", NOBODY, KING, barrow.vault)
    if barrow.box.waking_strike:
        strike(barrow, king, ctx)
    feel_the_weight(barrow)


def pick_up_the_crown(barrow: Barrow, ctx: Context) -> None:
    barrow.carrier, barrow.dropped_at = barrow.hero.number, NOWHERE
    ctx.announce("take", barrow.hero.seat, barrow.hero.number)
    feel_the_weight(barrow)


def feel_the_weight(barrow: Barrow) -> None:
    """A hero who threw 4 and then takes the crown gives up an unspent die."""
    if barrow.phase == TO_SPEND and barrow.full_throw and barrow.dice_left > 0:
        barrow.phase = TO_GIVE_UP


def give_up(barrow: Barrow, die: i64, ctx: Context) -> None:
    barrow.phase, barrow.full_throw = TO_SPEND, False
    ctx.announce("give-up", barrow.hero.seat, barrow.hero.number, die)


def pass_the_crown(barrow: Barrow, other: Hero, ctx: Context) -> None:
    barrow.carrier = other.number
    ctx.announce("pass", barrow.hero.seat, barrow.hero.number, other.number)
