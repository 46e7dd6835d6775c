"""The party's chance of winning: a logistic model of a few public facts.

`python -m benchmarks.old_kings_crown_chances` fits the weights to games of `normal` parties.
"""

from math import exp, log, sqrt
from typing import Final

from mypy_extensions import i64

from fourcrowns.games.old_kings_crown.rules.barrow import ESCAPED, LAST_NOTCH, TO_THROW, Barrow
from fourcrowns.games.old_kings_crown.rules.box import GUARDIAN, KING, NONE
from fourcrowns.games.old_kings_crown.rules.grid import (
    ENTRANCE,
    EVERYWHERE,
    NOWHERE,
    SQUARES,
    distance,
    has,
    only,
)

SEEKING: Final = 0
BESIEGING: Final = 1
FLEEING: Final = 2

WEIGHTS: Final[list[list[float]]] = [
    [-2.761, -0.029, -0.176, 1.448, -0.062, 0.045, 0.227, -0.079, 0.051, -0.559, 0.075, 0.175,
     0.0, 0.0, -0.124, 0.119, -0.11, 0.086, -0.333],
    [-1.664, 0.68, 0.683, 1.824, -0.061, 0.118, 1.124, -2.181, 2.203, -0.462, 0.232, 0.618, 0.0,
     -0.219, -0.219, -0.218, -0.202, -1.685, -0.433],
    [0.493, -0.03, -0.357, 1.534, -0.05, 0.299, 0.549, -0.583, 2.077, 0.029, 0.13, 1.18, -0.261,
     -0.317, -0.106, -0.301, 0.02, -2.617, -0.722, -0.228, -0.298, -0.124, 2.156, -0.606, 0.499,
     0.186, 2.8],
]  # fmt: skip
"""For each stage, a weight for each of the `facts`."""


def chance_of_winning(barrow: Barrow) -> float:
    if barrow.is_over():
        return 1.0 if barrow.phase == ESCAPED else 0.0
    weights, known = WEIGHTS[stage(barrow)], facts(barrow)
    odds = 0.0
    for place in range(len(known)):
        odds += weights[place] * known[place]
    return 1.0 / (1.0 + exp(-max(-30.0, min(30.0, odds))))


def stage(barrow: Barrow) -> i64:
    if barrow.lifted:
        return FLEEING
    return SEEKING if barrow.vault == NOWHERE else BESIEGING


def facts(barrow: Barrow) -> list[float]:
    party = barrow.box.party
    known = [1.0, float(party == 3), float(party == 4), log(1.0 + turns_left(barrow))]
    known += [float(barrow.dread + barrow.draught), high_dice(barrow)]
    note_heroes(barrow, known)
    note_monsters(barrow, known)
    if barrow.vault == NOWHERE:
        note_unexplored(barrow, known)
    else:
        note_crown(barrow, known)
    return known


def turns_left(barrow: Barrow) -> float:
    """Before the barrow seals, if the crown were lifted now."""
    rounds = max(i64(1), (LAST_NOTCH - barrow.dread - barrow.draught + 1) // 2)
    return float(rounds * barrow.box.party - barrow.turn_order(barrow.hero))


def high_dice(barrow: Barrow) -> float:
    """The acting hero's unspent dice of 4 or more, or as many as its throw can expect."""
    hero = barrow.hero
    if barrow.phase == TO_THROW:
        return 1.5 if hero.poisoned or hero.number == barrow.carrier else 2.0
    return float(barrow.dice_of_at_least(4))


def note_heroes(barrow: Barrow, known: list[float]) -> None:
    health = vigour = standing = poisoned = guards = items = 0.0
    for hero in barrow.heroes:
        if hero.health > 0:
            standing += 1.0
            health += float(hero.health)
            vigour += sqrt(float(hero.health))
            poisoned += float(hero.poisoned)
            guards += float(hero.guards)
            items += float(len(hero.items))
    party = float(barrow.box.party)
    for total in (health, vigour, standing, poisoned, guards, items):
        known.append(total / party)


def note_monsters(barrow: Barrow, known: list[float]) -> None:
    """The King, the Guardian, and the rest: how hard each strikes and how long it will last."""
    king = guardian = rest = damage = 0.0
    for monster in barrow.monsters:
        card = monster.card
        dice_to_kill = float(monster.health) * 6.0 / float(8 - card.guard)
        if monster.number == KING:
            king = dice_to_kill
        elif monster.number == GUARDIAN:
            guardian = dice_to_kill
        else:
            rest += dice_to_kill * float(card.damage + card.dread)
        damage += float(card.damage)
    party = float(barrow.box.party)
    known += [king / party, guardian / party, rest / party, damage / party]


def note_unexplored(barrow: Barrow, known: list[float]) -> None:
    away: i64 = 0
    for square in range(i64(SQUARES)):
        if not has(barrow.laid, square):
            away += distance(EVERYWHERE, square, only(ENTRANCE))
    tiles = float(len(barrow.stack))
    known += [tiles, tiles / float(barrow.box.party), float(away) / tiles]


def note_crown(barrow: Barrow, known: list[float]) -> None:
    crown = barrow.crown_square()
    home = float(distance(barrow.laid, crown, only(ENTRANCE)))
    scattered: i64 = 0
    for hero in barrow.heroes:
        if hero.health > 0:
            scattered += distance(barrow.laid, hero.square, only(crown))
    known += [home, sqrt(home), float(scattered) / float(barrow.box.party)]
    if not barrow.lifted:
        return
    known += [float(barrow.king_stands()), home / turns_left(barrow)]
    known.append(float(has(barrow.monster_squares(), crown)))
    if barrow.carrier == NONE:
        known += [1.0, float(distance(barrow.laid, crown, barrow.standing_squares()))]
        known += [0.0, 0.0, 0.0]
        return
    carrier = barrow.heroes[barrow.carrier]
    wait = (carrier.number - barrow.hero.number + barrow.box.party) % barrow.box.party
    known += [0.0, 0.0, sqrt(float(carrier.health + carrier.guards)), float(wait)]
    known.append(min(1.0, high_dice(barrow) / home) if wait == 0 else 0.0)
