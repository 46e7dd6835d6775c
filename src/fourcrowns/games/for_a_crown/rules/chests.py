"""Paying, and running out of Rubies."""

from mypy_extensions import i64

from fourcrowns.engine.events import Context
from fourcrowns.games.for_a_crown.rules.court import Court
from fourcrowns.games.for_a_crown.rules.family import Family


def pay(court: Court, family: Family, price: i64, rubies: i64, ctx: Context) -> None:
    family.coins -= price - rubies
    ctx.announce("pay", family.seat, price - rubies, rubies)
    lose_rubies(court, family, rubies, ctx)


def lose_rubies(court: Court, family: Family, rubies: i64, ctx: Context) -> None:
    family.rubies -= rubies
    if family.rubies < 0 and family.heirloom > 0:
        ctx.announce("heirloom", family.seat, family.heirloom)
        family.rubies += family.heirloom
        family.heirloom = 0
    if family.rubies < 0:
        eliminate(court, family, ctx)


def eliminate(court: Court, family: Family, ctx: Context) -> None:
    ctx.announce("eliminated", family.seat, -family.rubies, family.bandits, family.space)
    court.gallery.take_down(family)
    court.eliminated += 1
    family.out = court.eliminated
    family.rubies = family.bandits = 0
    if family.seat == court.active:
        court.effects.clear()
