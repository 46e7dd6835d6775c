"""The released layout, worked out from the view alone. The compiled observer is held to it."""

from collections import Counter

from fourcrowns.games.old_kings_crown.rules.moves import FACES
from fourcrowns.games.old_kings_crown.view import (
    PHASES,
)


def observe(ruleset, view, seat):
    ids, faces = ruleset.ids, ruleset.faces

    def place(thing):
        return ids.squares.index(thing["square"]) + 1 if thing else 0

    crown, king = view["crown"], view["fallen_king"]
    dice = Counter(die["face"] for die in view["dice"] if not die["spent"])
    numbers = [view["round"], PHASES.index(view["phase"]), view["dread"], view["next_burn"]]
    numbers += [view["wanderers"], view["tiles_left"], len(view["dice"])]
    numbers += [place(crown), int(bool(crown and crown["lifted"]))]
    numbers += [place(king), king["rises_after"] - view["round"] + 1 if king else 0]
    numbers += [dice[face] for face in range(1, FACES + 1)]
    for square in ids.squares:
        room = view["rooms"].get(square)
        numbers += [ids.rooms.index(room) + 1 if room else 0, int(square in view["chests"])]
    roster = list(faces["heroes"])
    party = {hero["id"]: (order, hero) for order, hero in enumerate(view["heroes"])}
    for name in ids.heroes:
        order, hero = party[name]
        carries = bool(crown and crown["carrier"] == hero["id"])
        numbers += [roster.index(hero["id"]), order, place(hero), hero["health"], hero["guards"]]
        numbers += map(int, (hero["seat"] == seat, hero["id"] == view["active"]))
        numbers += map(int, (hero["poisoned"], carries))
        numbers += map(hero["items"].count, ids.items)
    awake = {
        monster["id"]: [order, place(monster), monster["health"], monster["stunned"]]
        for order, monster in enumerate(view["monsters"], 1)
    }
    for card, face in faces["monsters"].items():
        numbers += awake.get(card, [0, 0, 0, 0])
        if face["kind"] == "monster" and face["copy"] == 1:
            numbers.append(view["monster_discards"].count(card))
    numbers += map(view["item_discards"].count, ids.items)
    if faces["later_effects"]:
        aiming = view["aiming"] or {"effect": None, "subject": None}
        numbers += [0 if number is None else number + 1 for number in aiming.values()]
    if any(hero["uses_left"] is not None for hero in view["heroes"]):
        numbers += [party[name][1]["uses_left"] or 0 for name in ids.heroes]
    return numbers
