"""Turns a pack into the plain numbers that the rules read."""

from typing import get_args

from fourcrowns.games.for_a_crown.catalogue import EVENT_KINDS, by_level
from fourcrowns.games.for_a_crown.effect import Deed, EffectEntry, Target
from fourcrowns.games.for_a_crown.pack import ForACrownPack, Who
from fourcrowns.games.for_a_crown.rules.box import CUSTOM, EVENT_LEVEL, ROB, RUBY, Box, Card, Effect


def fill_box(pack: ForACrownPack) -> Box:
    effects = pack.effects()
    numbers = {name: number for number, name in enumerate(effects)}

    def stack(side: list[EffectEntry]) -> list[int]:
        return [numbers[effect.id] for effect in reversed(side)]

    cards, starting_events = [], []
    for kind, event in enumerate(pack.events):
        cards.append(Card(EVENT_LEVEL, event.copies, stack(event.what), stack(event.or_else)))
        cards[-1].event = EVENT_KINDS.index(event.effect) if event.effect else CUSTOM
        cards[-1].who = get_args(Who).index(event.who or "everyone")
        starting_events += [kind] * event.starting
    for entry in by_level(pack):
        cards.append(Card(entry.level, entry.copies, stack(entry.effects), stack(entry.or_else)))
    scandal = [zone.scandal for zone in pack.gallery for _ in range(zone.spaces)]
    box = Box(
        [_effect(each) for each in effects.values()],
        cards,
        [stack(face) for face in pack.die],
        scandal,
    )
    box.starting_events = starting_events
    box.cost_tiles = list(pack.cost_tiles)
    box.starting_coins = pack.starting_coins.by_influence()
    box.starting_rubies = pack.starting_rubies
    box.heirloom = pack.heirloom
    box.burglary = pack.burglary
    box.first_space = pack.first_space - 1
    box.rounds = pack.rounds
    box.opening_passes = pack.opening_passes
    return box


def _effect(entry: EffectEntry) -> Effect:
    kind, target = get_args(Deed).index(entry.do), get_args(Target).index(entry.aimed_at)
    if kind == RUBY and entry.amount < 0:
        return Effect(ROB, -entry.amount, target)
    return Effect(kind, entry.amount, target)
