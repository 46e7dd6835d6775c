"""The rulebook's five kinds of Event, and those that a pack makes."""

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.games.for_a_crown.rules import box
from fourcrowns.games.for_a_crown.rules import moves as m
from fourcrowns.games.for_a_crown.rules.box import (
    BRIBERY,
    BURGLARY,
    CUSTOM,
    DIE,
    HELPING_HAND,
    SCANDAL,
)
from fourcrowns.games.for_a_crown.rules.chests import lose_rubies
from fourcrowns.games.for_a_crown.rules.court import Court
from fourcrowns.games.for_a_crown.rules.family import Family
from fourcrowns.games.for_a_crown.rules.scoring import most_bandits


def apply_event(court: Court, event: i64, ctx: Context) -> None:
    rising = court.gallery.rising()
    if ctx.listening and is_harmless(court, event, rising):
        ctx.announce("harmless", NOBODY, event)
    if event == SCANDAL:
        scandal(court, rising, ctx)
    elif event == BURGLARY:
        burglary(court, rising, ctx)
    elif event == HELPING_HAND:
        if rising:
            court.active = rising[0]
            court.effects.append(DIE)
    elif event == CUSTOM:
        court.queue = touched(court, court.in_play().who)
        if not court.queue:
            ctx.announce("harmless", NOBODY, event)
    else:  # Bribery and the Mages are offered to each family in turn
        court.queue = rising


def touched(court: Court, who: i64) -> list[i64]:
    """From least to most influential. No chest is looked into, since they are secret."""
    rising = court.gallery.rising()
    if who == box.MOST_INFLUENTIAL:
        return rising[-1:]
    if who == box.LEAST_INFLUENTIAL:
        return rising[:1]
    return [seat for seat in rising if is_touched(court, court.families[seat], who)]


def is_touched(court: Court, family: Family, who: i64) -> bool:
    if who == box.MOST_BANDITS:
        return family.bandits == most_bandits(court.families)
    if who == box.ANY_BANDITS:
        return family.bandits > 0
    if who == box.NO_BANDITS:
        return family.bandits == 0
    if who == box.HEIRLOOM_KEPT:
        return family.heirloom > 0
    return who == box.EVERYONE or family.heirloom == 0


def is_harmless(court: Court, event: i64, rising: list[i64]) -> bool:
    for seat in rising:
        family = court.families[seat]
        if court.box.scandal[family.space] if event == SCANDAL else family.bandits:
            return False
    return event in (SCANDAL, BURGLARY, BRIBERY)


def scandal(court: Court, rising: list[i64], ctx: Context) -> None:
    """Each family loses the Rubies of its zone."""
    for seat in rising:
        family = court.families[seat]
        rubies = court.box.scandal[family.space]
        if rubies > 0:
            ctx.announce("scandal", seat, rubies)
            lose_rubies(court, family, rubies, ctx)


def burglary(court: Court, rising: list[i64], ctx: Context) -> None:
    """Whoever holds the most Bandits loses Rubies and returns the Bandits."""
    most = most_bandits(court.families)
    for seat in rising:
        family = court.families[seat]
        if family.bandits == most:
            family.bandits = 0
            ctx.announce("burglary", seat, court.box.burglary, most)
            lose_rubies(court, family, court.box.burglary, ctx)


def bribe(court: Court, family: Family, ctx: Context) -> None:
    family.bandits -= 1
    ctx.announce("bribe", family.seat)
    if family.bandits > 0:
        court.question = m.ASK_BRIBE
