"""Turns, rounds and the Dread candle."""

from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.games.old_kings_crown.rules.barrow import (
    LAST_NOTCH,
    SEALED,
    TO_THROW,
    WANDERER_EVERY,
    Barrow,
)
from fourcrowns.games.old_kings_crown.rules.box import KING
from fourcrowns.games.old_kings_crown.rules.figures import Hero
from fourcrowns.games.old_kings_crown.rules.grid import ENTRANCE, NOWHERE
from fourcrowns.games.old_kings_crown.rules.monsters import draw_monster, monsters_act


def start_turn(barrow: Barrow, hero: Hero, ctx: Context) -> None:
    barrow.hero, barrow.phase, barrow.full_throw = hero, TO_THROW, False
    ctx.announce("turn", hero.seat, hero.number, barrow.round)


def keep_guard_dice(barrow: Barrow, ctx: Context) -> None:
    hero = barrow.hero
    if barrow.dice_left > 0:
        hero.guards += barrow.dice_left
        ctx.announce("guard", hero.seat, hero.number, barrow.dice_left)
    barrow.dice, barrow.dice_left = [], 0


def end_turn(barrow: Barrow, ctx: Context) -> None:
    keep_guard_dice(barrow, ctx)
    monsters_act(barrow, ctx)
    number = barrow.hero.number
    while not barrow.is_over():
        number = (number + 1) % barrow.box.party
        if number == barrow.lead:
            end_round(barrow, ctx)
        if barrow.heroes[number].health > 0 and not barrow.is_over():
            start_turn(barrow, barrow.heroes[number], ctx)
            return


def end_round(barrow: Barrow, ctx: Context) -> None:
    notches = min(barrow.next_burn(), LAST_NOTCH - barrow.dread)
    barrow.dread, barrow.draught = barrow.dread + notches, 0
    ctx.announce("burn", NOBODY, notches, barrow.dread)
    if barrow.dread == LAST_NOTCH:
        barrow.phase = SEALED
        return
    while barrow.wanderers < barrow.dread // WANDERER_EVERY:
        barrow.wanderers += 1
        draw_monster(barrow, ENTRANCE, "wanderer", ctx)
    if barrow.king_lies_at != NOWHERE and barrow.round == barrow.king_rises_after:
        king = barrow.new_monster(KING, barrow.king_lies_at)
        ctx.announce("king-rises", NOBODY, KING, king.square)
    barrow.round += 1
