"""The effects of the Mercenaries, the magic die, and the Events that a pack makes."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.chance import Stream
from fourcrowns.engine.events import Context
from fourcrowns.games.for_a_crown.rules import moves as m
from fourcrowns.games.for_a_crown.rules.box import (
    ANY,
    BANDIT,
    COIN,
    DIE,
    EVERY_RIVAL,
    MOVE,
    RIVAL,
    ROB,
    RUBY,
    STEAL,
    YOU,
    Card,
    Effect,
)
from fourcrowns.games.for_a_crown.rules.chests import lose_rubies
from fourcrowns.games.for_a_crown.rules.court import Court
from fourcrowns.games.for_a_crown.rules.deck import kind_of
from fourcrowns.games.for_a_crown.rules.family import Family
from fourcrowns.games.for_a_crown.rules.gallery import LEFT, RIGHT

MAGIC_DIE: Final = Stream("magic-die", 3)


def play_card(court: Court, card: Card) -> None:
    """For the active seat."""
    if card.other and (
        card.numbered or has_target(court, card.effects[-1]) or has_target(court, card.other[-1])
    ):
        court.question = m.ASK_CHOICE
    else:
        court.effects.extend(card.effects)


def offer_choice(court: Court, moves: list[i64]) -> None:
    card = court.in_play()
    if card.numbered:
        moves += [i64(m.FIRST_OPTION), i64(m.SECOND_OPTION)]
    else:
        offer_effect(court, card.effects[-1], moves)
        offer_effect(court, card.other[-1], moves)


def choose(court: Court, move: i64, ctx: Context) -> None:
    card = court.in_play()
    if card.numbered:
        ctx.announce(
            "option", court.active, kind_of(court.deck.revealed[-1]), move - m.FIRST_OPTION
        )
        court.effects.extend(card.effects if move == m.FIRST_OPTION else card.other)
    else:
        court.effects.extend(card.effects if m.effect_of(move) == card.effects[-1] else card.other)
        apply_effect(court, move, ctx)


def offer_effect(court: Court, number: i64, moves: list[i64]) -> None:
    effect = court.box.effects[number]
    if effect.target == ANY:
        for family in court.families:
            if not family.out:
                if court.gallery.has_room(family.space, LEFT):
                    moves.append(m.MOVE_LEFT + family.seat)
                if court.gallery.has_room(family.space, RIGHT):
                    moves.append(m.MOVE_RIGHT + family.seat)
    elif effect.target == RIVAL:
        verb = m.verb_for(effect)
        for family in court.families:
            if not family.out and family.seat != court.active:
                moves.append(verb + family.seat)
    else:
        moves.append(m.ROLL if number == DIE else m.GAIN_COIN if number == COIN else m.GAIN_RUBY)


def has_target(court: Court, number: i64) -> bool:
    """The Gallery always has a free space, so only a rival can be lacking."""
    return court.rivals() > 0 or court.box.effects[number].target != RIVAL


def next_effect(court: Court, ctx: Context) -> None:
    number = court.effects[-1]
    target = court.box.effects[number].target
    if target == YOU or (target == EVERY_RIVAL and court.rivals() > 0):
        apply_effect(court, m.PASS, ctx)
    elif target == ANY or court.rivals() > 1:
        court.question = m.ASK_TARGET
    elif court.rivals() == 1:
        only: list[i64] = []
        offer_effect(court, number, only)
        apply_effect(court, only[0], ctx)
    else:
        ctx.announce("no-target", court.active, court.effects.pop())


def apply_effect(court: Court, move: i64, ctx: Context) -> None:
    """The move matters only to an effect that is aimed."""
    effect = court.box.effects[court.effects.pop()]
    if effect.target == YOU:
        affect(court, effect, court.families[court.active], effect.amount, ctx)
    elif effect.target == EVERY_RIVAL:
        seats = court.gallery.rising()
        if effect.kind == MOVE and effect.amount > 0:
            seats.reverse()  # so that each makes room for the next
        for seat in seats:
            if seat != court.active:
                affect(court, effect, court.families[seat], effect.amount, ctx)
    else:
        affect(court, effect, court.families[m.target_of(move)], m.amount_of(move, effect), ctx)


def affect(court: Court, effect: Effect, family: Family, amount: i64, ctx: Context) -> None:
    kind = effect.kind
    if kind == MOVE:
        move_portrait(court, family, amount, ctx)
    elif kind == COIN:
        gained = max(amount, -family.coins)
        family.coins += gained
        ctx.announce("coin", family.seat, gained)
    elif kind == RUBY:
        family.rubies += amount
        ctx.announce("ruby", family.seat, amount)
    elif kind == ROB:
        ctx.announce("rob", court.active, family.seat, amount)
        lose_rubies(court, family, amount, ctx)
    elif kind == BANDIT:
        sent = max(amount, -family.bandits)
        family.bandits += sent
        ctx.announce("bandit", court.active, family.seat, sent)
    elif kind == DIE:
        roll_magic_die(court, amount, ctx)
    elif kind == STEAL:
        steal_rubies(court, family, amount, ctx)
    else:
        steal_coins(court, family, amount, ctx)


def move_portrait(court: Court, family: Family, steps: i64, ctx: Context) -> None:
    space = court.gallery.landing(family.space, steps)
    ctx.announce("move", court.active, family.seat, family.space, space)
    court.gallery.take_down(family)
    court.gallery.hang(family, space)


def steal_rubies(court: Court, victim: Family, rubies: i64, ctx: Context) -> None:
    """They are owed like any other Rubies, but the thief gets only those that exist."""
    loot = min(rubies, victim.wealth())
    court.families[court.active].rubies += loot
    ctx.announce("steal", court.active, victim.seat, rubies, loot)
    lose_rubies(court, victim, rubies, ctx)


def steal_coins(court: Court, victim: Family, coins: i64, ctx: Context) -> None:
    loot = min(coins, victim.coins)
    victim.coins -= loot
    court.families[court.active].coins += loot
    ctx.announce("steal-coin", court.active, victim.seat, loot)


def roll_magic_die(court: Court, rolls: i64, ctx: Context) -> None:
    """Each face is applied before the next roll."""
    for _ in range(rolls - 1):
        court.effects.append(DIE)
    face = ctx.roll(MAGIC_DIE, len(court.box.die))
    ctx.announce("die", court.active, face)
    ctx.cite_roll(MAGIC_DIE, face)
    court.effects.extend(court.box.die[face])
