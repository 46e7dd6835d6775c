"""The six effects of the Mercenaries and the magic die."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.chance import Stream
from fourcrowns.engine.events import Context
from fourcrowns.games.for_a_crown.rules import moves as m
from fourcrowns.games.for_a_crown.rules.box import BANDIT, COIN, DIE, MOVE, ROB, RUBY
from fourcrowns.games.for_a_crown.rules.chests import lose_rubies
from fourcrowns.games.for_a_crown.rules.court import Court
from fourcrowns.games.for_a_crown.rules.family import Family
from fourcrowns.games.for_a_crown.rules.gallery import LEFT, RIGHT

MAGIC_DIE: Final = Stream("magic-die", 3)


def offer_effect(court: Court, effect: i64, moves: list[i64]) -> None:
    if effect == MOVE:
        for family in court.families:
            if not family.out:
                if court.gallery.has_room(family.space, LEFT):
                    moves.append(m.MOVE_LEFT + family.seat)
                if court.gallery.has_room(family.space, RIGHT):
                    moves.append(m.MOVE_RIGHT + family.seat)
    elif effect == ROB or effect == BANDIT:  # noqa: SIM109 (compiles to two comparisons)
        verb: i64 = m.ROB_RIVAL if effect == ROB else m.SEND_BANDIT
        for family in court.families:
            if not family.out and family.seat != court.active:
                moves.append(verb + family.seat)
    else:
        moves.append(m.ROLL if effect == DIE else m.GAIN_COIN if effect == COIN else m.GAIN_RUBY)


def has_target(court: Court, effect: i64) -> bool:
    """The Gallery always has a free space, so only a rival can be lacking."""
    return court.rivals() > 0 or (effect != ROB and effect != BANDIT)


def next_effect(court: Court, ctx: Context) -> None:
    effect = court.effects[-1]
    if effect == COIN:
        apply_effect(court, m.GAIN_COIN, ctx)
    elif effect == RUBY:
        apply_effect(court, m.GAIN_RUBY, ctx)
    elif effect == DIE:
        apply_effect(court, m.ROLL, ctx)
    elif effect == MOVE or court.rivals() > 1:
        court.question = m.ASK_TARGET
    elif court.rivals() == 1:
        only: list[i64] = []
        offer_effect(court, effect, only)
        apply_effect(court, only[0], ctx)
    else:
        ctx.announce("no-target", court.active, court.effects.pop())


def apply_effect(court: Court, move: i64, ctx: Context) -> None:
    effect, me = court.effects.pop(), court.families[court.active]
    if effect == COIN:
        me.coins += 1
        ctx.announce("coin", me.seat)
    elif effect == RUBY:
        me.rubies += 1
        ctx.announce("ruby", me.seat)
    elif effect == DIE:
        roll_magic_die(court, ctx)
    else:
        target = court.families[m.target_of(move)]
        if effect == MOVE:
            move_portrait(court, target, RIGHT if move >= m.MOVE_RIGHT else LEFT, ctx)
        elif effect == BANDIT:
            target.bandits += 1
            ctx.announce("bandit", me.seat, target.seat)
        else:
            ctx.announce("rob", me.seat, target.seat)
            lose_rubies(court, target, 1, ctx)


def move_portrait(court: Court, family: Family, direction: i64, ctx: Context) -> None:
    space = court.gallery.next_free_space(family.space, direction)
    ctx.announce("move", court.active, family.seat, family.space, space)
    court.gallery.take_down(family)
    court.gallery.hang(family, space)


def roll_magic_die(court: Court, ctx: Context) -> None:
    face = ctx.roll(MAGIC_DIE, len(court.box.die))
    ctx.announce("die", court.active, face)
    ctx.cite_roll(MAGIC_DIE, face)
    court.effects.extend(court.box.die[face])
