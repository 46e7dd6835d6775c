"""The names and bounds of the numbers that `rules/observer.py` writes.

Families are in seat order, as the moves name them.
"""

from fourcrowns.engine.features import OPEN_ENDED, Feature, features, flags
from fourcrowns.games.for_a_crown.catalogue import Names
from fourcrowns.games.for_a_crown.rules.box import DIE, EVENT_LEVEL, TOP_LEVEL, Box
from fourcrowns.games.for_a_crown.view import QUESTIONS


def describe(box: Box, names: Names) -> list[Feature]:
    copies = {
        name: card.copies + box.starting_events.count(kind)
        for kind, (name, card) in enumerate(zip(names.cards, box.cards, strict=True))
    }
    faces = copies | {f"unknown_level_{level}": len(pile) for level, pile in enumerate(box.piles)}
    longest_card = max(len(side) for card in box.cards for side in (card.effects, card.other))
    most_effects = longest_card + max(map(len, box.die))
    most_effects += max(effect.amount for effect in box.effects if effect.kind == DIE) - 1

    found = features("", {"round": box.rounds, "passes": box.opening_passes})
    found += features("", {"events_left": len(box.piles[EVENT_LEVEL])})
    found += features("", {"coins": OPEN_ENDED, "rubies": OPEN_ENDED})
    found += flags("question", QUESTIONS.values())
    found += flags("next_effect", names.effects)
    found += features("effects", dict.fromkeys(names.effects, most_effects))
    for level in range(1, TOP_LEVEL + 1):
        column = {"closed": 1, "price": max(box.cost_tiles), "deck_size": len(box.piles[level])}
        found += features(f"level_{level}", column)
    found += features("on_offer", copies)
    found += flags("in_play", faces)
    family = {"me": 1, "active": 1, "queued": 1, "space": box.spaces}
    family |= {"bandits": OPEN_ENDED, "heirloom": 1}
    seats = [f"seat_{seat}" for seat in range(len(names.families))]
    for seat in seats:
        found += features(seat, family)
    for owner in ("events", *seats):
        found += features(f"{owner}.deck", faces) + features(f"{owner}.revealed", faces)
    return found
