"""The order of play: the setup, then each round's recruiting, reveal and end."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.chance import Stream
from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.engine.state import MOVE_STEPS
from fourcrowns.games.for_a_crown.rules import moves as m
from fourcrowns.games.for_a_crown.rules.box import BRIBERY, CUSTOM, EVENT_LEVEL
from fourcrowns.games.for_a_crown.rules.court import Court
from fourcrowns.games.for_a_crown.rules.deck import kind_of, owner_of, sleeve
from fourcrowns.games.for_a_crown.rules.effects import next_effect, play_card
from fourcrowns.games.for_a_crown.rules.events import apply_event
from fourcrowns.games.for_a_crown.rules.family import Family
from fourcrowns.games.for_a_crown.rules.scoring import Scoring

GALLERY: Final = Stream("gallery", 0)
EVENTS: Final = Stream("events", 1)
SHARED_DECK: Final = Stream("shared-deck", 2)


def set_up(court: Court, ctx: Context) -> None:
    box, last = court.box, i64(len(court.families) - 1)
    order = [family.seat for family in court.families]
    ctx.shuffle(GALLERY, order)
    for place in range(last + 1):
        family = court.families[order.pop()]
        family.start = place
        family.coins = box.starting_coins[0 if place == 0 else 2 if place == last else 1]
        family.rubies, family.heirloom = box.starting_rubies, box.heirloom
        court.gallery.hang(family, box.first_space - place)
        ctx.announce("portrait", family.seat, family.space, family.coins)
        ctx.cite_card(GALLERY, family.seat, len(order))
    ctx.shuffle(EVENTS, court.square.piles[EVENT_LEVEL])
    court.square.shuffle(ctx)
    court.square.refill(ctx)
    start_round(court, box.opening_passes, ctx)
    play_on(court, ctx)


def play_on(court: Court, ctx: Context) -> None:
    """Do all that needs nobody's decision."""
    for _ in range(i64(MOVE_STEPS)):
        if court.question != m.NO_QUESTION:
            return
        if court.effects:
            next_effect(court, ctx)
        elif court.queue:
            call_on(court, court.families[court.queue.pop()], ctx)
        elif court.passes > 0:
            end_pass(court, ctx)
        elif court.deck.cards:
            reveal(court, ctx)
        else:
            end_round(court, ctx)
    court.active, court.question = NOBODY, m.NO_QUESTION


def call_on(court: Court, family: Family, ctx: Context) -> None:
    """Whether a family is asked about an Event never depends on its chest."""
    court.active = family.seat
    if court.passes > 0:
        if court.square.has_offer(court.round, family.coins + family.wealth()):
            court.question = m.ASK_RECRUIT
        else:
            ctx.announce("skipped", family.seat)
    elif court.in_play().event == BRIBERY:
        if family.bandits > 0:
            court.question = m.ASK_BRIBE
    elif not family.out:
        if court.in_play().event == CUSTOM:
            play_card(court, court.in_play())
        else:
            court.question = m.ASK_MAGES


def start_round(court: Court, passes: i64, ctx: Context) -> None:
    court.round += 1
    court.passes = passes
    court.queue = court.gallery.rising()
    ctx.announce("round", NOBODY, court.round)


def end_pass(court: Court, ctx: Context) -> None:
    court.square.refill(ctx)
    court.passes -= 1
    if court.passes > 0:
        court.queue = court.gallery.rising()
        ctx.announce("next-pass", NOBODY)
    else:
        ctx.shuffle(SHARED_DECK, court.deck.cards)
        ctx.announce("shuffle", NOBODY, len(court.deck.cards))


def reveal(court: Court, ctx: Context) -> None:
    unseen: i64 = len(court.deck.unseen)
    sleeved = court.deck.reveal()
    card, owner = court.box.cards[kind_of(sleeved)], owner_of(sleeved)
    ctx.announce("reveal", owner, kind_of(sleeved), unseen - len(court.deck.unseen))
    ctx.cite_card(SHARED_DECK, sleeved, len(court.deck.cards))
    court.active = owner
    if owner == NOBODY:
        apply_event(court, card.event, ctx)
    elif court.families[owner].out:
        ctx.announce("ignored", owner)
    else:
        play_card(court, card)


def end_round(court: Court, ctx: Context) -> None:
    if court.round == court.box.rounds or court.eliminated > 0:
        court.active, court.question = NOBODY, m.OVER
        if ctx.listening:
            Scoring(court.families).announce(ctx)
        return
    court.deck.gather()
    start_round(court, 1, ctx)
    ctx.announce("prices", NOBODY, court.round)
    events = court.square.piles[EVENT_LEVEL]
    if events:
        court.deck.add_unseen(sleeve(events.pop(), NOBODY))
        ctx.announce("new-event", NOBODY)
