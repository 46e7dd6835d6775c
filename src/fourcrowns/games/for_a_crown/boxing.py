"""Turns a pack into the plain numbers that the rules read."""

from fourcrowns.games.for_a_crown.catalogue import EFFECTS, EVENT_KINDS, by_level
from fourcrowns.games.for_a_crown.pack import Effect, ForACrownPack
from fourcrowns.games.for_a_crown.rules.box import EVENT_LEVEL, Box, Card


def fill_box(pack: ForACrownPack) -> Box:
    cards, starting_events = [], []
    for kind, event in enumerate(pack.events):
        cards.append(Card(EVENT_LEVEL, event.copies, [], []))
        cards[-1].event = EVENT_KINDS.index(event.effect)
        starting_events += [kind] * event.starting
    for entry in by_level(pack):
        cards.append(Card(entry.level, entry.copies, _stack(entry.effects), _stack(entry.or_else)))
    scandal = [zone.scandal for zone in pack.gallery for _ in range(zone.spaces)]
    box = Box(cards, [_stack(face) for face in pack.die], scandal)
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


def _stack(effects: list[Effect]) -> list[int]:
    return [EFFECTS.index(effect) for effect in reversed(effects)]
