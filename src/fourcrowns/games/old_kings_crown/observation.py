"""A view as numbers, for agents.

Heroes come in seat order, as the moves name them. A square or a room is its number plus 1.
"""

from collections import Counter

from fourcrowns.games.old_kings_crown.catalogue import Ids, OldKingsCrownCatalogue
from fourcrowns.games.old_kings_crown.rules.moves import FACES
from fourcrowns.games.old_kings_crown.view import (
    PHASES,
    Crown,
    FallenKing,
    HeroView,
    MonsterView,
    OldKingsCrownView,
)


def observe(
    view: OldKingsCrownView, seat: int, ids: Ids, faces: OldKingsCrownCatalogue
) -> list[int]:
    def place(thing: Crown | FallenKing | HeroView | MonsterView | None) -> int:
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
    return numbers + [view["item_discards"].count(item) for item in ids.items]
