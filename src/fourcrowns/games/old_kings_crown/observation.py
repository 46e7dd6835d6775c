"""The names and bounds of the numbers that `rules/observer.py` writes.

Heroes come in seat order, as the moves name them. A square or a room is its number plus 1.
"""

from fourcrowns.engine.features import OPEN_ENDED, Feature, features
from fourcrowns.games.old_kings_crown.catalogue import Ids, OldKingsCrownCatalogue
from fourcrowns.games.old_kings_crown.rules.barrow import (
    ALL_DOWN,
    FULL_THROW,
    KING_LIES_STILL,
    LAST_NOTCH,
    WANDERER_EVERY,
)
from fourcrowns.games.old_kings_crown.rules.box import GUARDIAN, Box
from fourcrowns.games.old_kings_crown.rules.grid import SQUARES
from fourcrowns.games.old_kings_crown.rules.moves import FACES, MAX_TARGETS

LONGEST_STUN = 20


def describe(box: Box, ids: Ids, faces: OldKingsCrownCatalogue) -> list[Feature]:
    items = {item: box.item_deck.count(number) for number, item in enumerate(ids.items)}
    overall = {
        "round": OPEN_ENDED,  # the candle can be relit
        "phase": ALL_DOWN,
        "dread": LAST_NOTCH,
        "next_burn": 2 + box.party * sum(monster.dread for monster in box.monsters),
        "wanderers": LAST_NOTCH // WANDERER_EVERY,
        "tiles_left": SQUARES - 1,
        "dice_thrown": FULL_THROW,
        "crown.square": SQUARES,
        "crown.lifted": 1,
        "fallen_king.square": SQUARES,
        "fallen_king.rounds_left": KING_LIES_STILL + 1,
    }
    found = features("", overall)
    found += features("unspent", {str(face): FULL_THROW for face in range(1, FACES + 1)})
    for square in ids.squares:
        found += features(square, {"room": len(ids.rooms), "chest": 1})
    for number, card in enumerate(box.heroes):
        hero = {"who": len(faces["heroes"]) - 1, "turn_order": box.party - 1, "square": SQUARES}
        hero |= {"health": card.health, "guards": OPEN_ENDED}
        hero |= dict.fromkeys(("mine", "active", "poisoned", "carries_crown"), 1)
        found += features(f"hero_{number}", hero) + features(f"hero_{number}.items", items)
    for number, (name, foe) in enumerate(zip(ids.monsters, box.monsters, strict=True)):
        monster = {"order": len(box.monsters), "square": SQUARES}
        monster |= {"health": foe.health, "stunned": LONGEST_STUN}
        if number > GUARDIAN and foe.first_copy == number:
            monster["discarded"] = box.monster_deck.count(number)
        found += features(f"monster.{name}", monster)
    found += features("discarded", items)
    if box.later_effects:
        found += features("aiming", {"effect": len(box.later_effects), "subject": MAX_TARGETS})
    if box.limited_skills:
        found += [Feature(f"hero_{n}.uses_left", h.skill_uses) for n, h in enumerate(box.heroes)]
    return found
