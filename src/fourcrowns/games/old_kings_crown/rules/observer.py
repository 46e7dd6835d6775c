"""What a seat sees, as numbers. `observation.py` names them, in the same order."""

from typing import Final, cast

from mypy_extensions import i64

from fourcrowns.engine.observer import Numbers, Observer
from fourcrowns.engine.state import State
from fourcrowns.games.old_kings_crown.rules.barrow import Barrow
from fourcrowns.games.old_kings_crown.rules.box import GUARDIAN
from fourcrowns.games.old_kings_crown.rules.figures import Hero
from fourcrowns.games.old_kings_crown.rules.grid import NOWHERE, SQUARES, has
from fourcrowns.games.old_kings_crown.rules.moves import FACES

MONSTER_NUMBERS: Final = 4


class BarrowObserver(Observer):
    def __init__(self, roster_places: list[i64]) -> None:
        self.roster_places = roster_places  # of the party's heroes, among all the pack's

    def write(self, state: State, seat: i64, out: Numbers) -> None:
        barrow = cast(Barrow, state)
        out.put(barrow.round)
        out.put(barrow.phase)
        out.put(barrow.dread)
        out.put(barrow.next_burn())
        out.put(barrow.wanderers)
        out.put(len(barrow.stack))
        out.put(len(barrow.dice))
        out.put(barrow.crown_square() + 1)
        out.flag(barrow.lifted)
        out.put(barrow.king_lies_at + 1)
        out.put(0 if barrow.king_lies_at == NOWHERE else barrow.king_rises_after - barrow.round + 1)
        ones = out.reserve(FACES)
        for die in barrow.dice:
            if die > 0:
                out.add(ones + die - 1, 1)
        for square in range(i64(SQUARES)):
            out.put(barrow.tiles[square] + 1)
            out.flag(has(barrow.chests, square))
        for hero in barrow.heroes:
            out.put(self.roster_places[hero.number])
            write_hero(barrow, hero, seat, out)
        write_monsters(barrow, out)
        out.count(barrow.item_deck.discards, len(barrow.box.items))
        if barrow.box.later_effects:
            out.put(barrow.aiming + 1)
            out.put(barrow.subject + 1)
        if barrow.box.limited_skills:
            for hero in barrow.heroes:
                out.put(hero.card.skill_uses - hero.skills_used)


def write_hero(barrow: Barrow, hero: Hero, seat: i64, out: Numbers) -> None:
    out.put(barrow.turn_order(hero))
    out.put(hero.square + 1)
    out.put(hero.health)
    out.put(hero.guards)
    out.flag(hero.seat == seat)
    out.flag(hero is barrow.hero and not barrow.is_over())
    out.flag(hero.poisoned)
    out.flag(hero.number == barrow.carrier)
    out.count(hero.items, len(barrow.box.items))


def write_monsters(barrow: Barrow, out: Numbers) -> None:
    """Each card if it is awake, and after a kind's first copy, how many are discarded."""
    for number in range(i64(len(barrow.box.monsters))):
        first = out.reserve(MONSTER_NUMBERS)
        for order in range(i64(len(barrow.monsters))):
            monster = barrow.monsters[order]
            if monster.number == number:
                out.add(first, order + 1)
                out.add(first + 1, monster.square + 1)
                out.add(first + 2, monster.health)
                out.add(first + 3, monster.stunned)
        if number > GUARDIAN and barrow.box.monsters[number].first_copy == number:
            discarded = out.reserve(1)
            for card in barrow.monster_deck.discards:
                if card == number:
                    out.add(discarded, 1)
