"""The Old King's Crown as the bots that learn see it."""

from math import log
from typing import Final, cast

from mypy_extensions import i64

from fourcrowns.engine.chance import Rng
from fourcrowns.engine.inputs import Features, Inputs
from fourcrowns.engine.state import State
from fourcrowns.games.old_kings_crown.heuristic.chances import chance_of_winning, stage, turns_left
from fourcrowns.games.old_kings_crown.heuristic.plan import NEVER, Plan
from fourcrowns.games.old_kings_crown.rules import moves as m
from fourcrowns.games.old_kings_crown.rules.barrow import LOWER_HALF, WANDERER_EVERY, Barrow
from fourcrowns.games.old_kings_crown.rules.box import (
    DASH,
    GUARDIAN,
    HEAL,
    KING,
    LANDING,
    NONE,
    RAISE,
    RELIGHT,
    SHIELD,
    WOUND,
    Effect,
)
from fourcrowns.games.old_kings_crown.rules.figures import Hero, Monster
from fourcrowns.games.old_kings_crown.rules.grid import (
    ENTRANCE,
    EVERYWHERE,
    NOWHERE,
    SIDE,
    SQUARES,
    beside,
    distance,
    has,
    only,
    spread,
)

KINDS: Final = RELIGHT + 1
MOST_HEROES: Final = 4
HERO_SIZE: Final = 17
MONSTER_SIZE: Final = 8
SQUARE_SIZE: Final = 13
VERBS: Final[list[i64]] = [*m.VERBS, m.USE, m.AIM]


class BarrowFeatures(Features):
    def is_team_game(self) -> bool:
        return True

    def position(self, state: State, seat: i64, out: Inputs) -> None:
        barrow = cast(Barrow, state)
        me, party, plan = barrow.hero, barrow.box.party, Plan(barrow)
        chance = chance_of_winning(barrow)
        out.put(0.3 * log((chance + 0.005) / (1.005 - chance)))
        out.one_of(stage(barrow), 3)
        out.one_of(barrow.phase, 3)
        out.count(barrow.dread + barrow.draught, 8.0)
        out.put(4.0 / (1.0 + turns_left(barrow)))
        out.flag((barrow.dread + barrow.next_burn()) // WANDERER_EVERY > barrow.wanderers)
        out.count(party - 1 - barrow.turn_order(me), 2.0)
        for face in range(i64(1), i64(m.FACES + 1)):
            out.count(barrow.dice_of_at_least(face), 2.0)
        out.one_of(me.card.skill.kind if me.has_skill_left() else NONE, KINDS)
        out.count(barrow.dice_of_at_least(me.card.skill_needs), 2.0)
        out.flag(has(barrow.chests, me.square))
        out.count(steps(barrow, me.square, barrow.chests), 4.0)
        for place in range(i64(MOST_HEROES)):
            if out.section(place < party, HERO_SIZE):
                describe_hero(plan, barrow.heroes[(me.number + place) % party], out)
        describe_items(barrow, out)
        describe_monsters(barrow, out)
        describe_map(barrow, out)

    def moves(self, state: State, seat: i64, moves: list[i64], rng: Rng, out: Inputs) -> None:
        barrow = cast(Barrow, state)
        plan = Plan(barrow)
        plan.choose_goal()
        favourite = plan.best(moves)
        for move in moves:
            verb, die, worth = m.verb_of(move), m.die_of(move), plan.worth(move)
            out.flag(move == favourite)
            out.flag(worth <= NEVER // 2)
            out.count(0 if worth <= NEVER // 2 else worth, 200.0)
            out.one_of(VERBS.index(verb), len(VERBS))
            out.one_of(die - 1, m.FACES)
            out.count(barrow.dice_left - barrow.dice_of_at_least(die) if die else 0, 2.0)
            out.flag(die > 0 and has_lower_twin(moves, move, die))
            describe_deed(plan, move, verb, out)
            out.end_move()


def has_lower_twin(moves: list[i64], move: i64, die: i64) -> bool:
    """A lower die would do the same."""
    for other in moves:
        if move - die < other < move:
            return True
    return False


def steps(barrow: Barrow, square: i64, goals: i64) -> i64:
    """With nowhere to go, it is as if the goal were far away."""
    return min(distance(barrow.laid | only(square), square, goals), 8) if goals else 8


def from_entrance(square: i64) -> i64:
    return square // SIDE + abs(square % SIDE - ENTRANCE)


def crown_or_frontier(barrow: Barrow) -> i64:
    if barrow.vault == NOWHERE:
        return spread(EVERYWHERE & ~barrow.laid) & barrow.laid
    return only(barrow.crown_square())


def describe_hero(plan: Plan, hero: Hero, out: Inputs) -> None:
    barrow, skill = plan.barrow, hero.card.skill.kind
    out.put(1.0)
    out.count(steps(barrow, hero.square, only(barrow.hero.square)), 3.0)
    out.count(steps(barrow, hero.square, only(ENTRANCE)), 4.0)
    out.count(steps(barrow, hero.square, crown_or_frontier(barrow)), 3.0)
    out.flag(has(plan.monster_squares, hero.square))
    out.flag(hero.health == 0)
    out.flag(skill in (HEAL, RAISE))
    out.flag(skill == WOUND)
    out.flag(skill == DASH)
    if out.section(hero.health > 0, HERO_SIZE - 9):
        threat = plan.threat(hero) if plan.is_weakest_here(hero) else 0
        out.count(hero.health, 5.0)
        out.count(max(3 - hero.health, 0), 2.0)
        out.count(hero.guards, 3.0)
        out.flag(hero.poisoned)
        out.count(len(hero.items), 2.0)
        out.flag(hero.number == barrow.carrier)
        out.count(threat, 3.0)
        out.flag(threat >= hero.health + hero.guards)


def describe_items(barrow: Barrow, out: Inputs) -> None:
    """Of each kind, the acting hero's and then the whole party's."""
    own: i64 = 0
    party: i64 = 0
    for hero in barrow.heroes:
        for item in hero.items:
            party |= only(barrow.box.items[item].kind)
            own |= only(barrow.box.items[item].kind) if hero is barrow.hero else 0
    for kind in range(i64(KINDS)):
        out.flag(has(own, kind))
        out.flag(has(party, kind))


def describe_monsters(barrow: Barrow, out: Inputs) -> None:
    """The King, the Guardian, the nearest other, and then all the others together."""
    king: Monster | None = None
    guardian: Monster | None = None
    nearest: Monster | None = None
    least: i64 = 99
    count: i64 = 0
    health: i64 = 0
    menace: i64 = 0
    here: i64 = 0
    for monster in barrow.monsters:
        here += monster.health if monster.square == barrow.hero.square else 0
        if monster.number == KING:
            king = monster
        elif monster.number == GUARDIAN:
            guardian = monster
        else:
            count, health = count + 1, health + monster.health
            menace += monster.card.damage + monster.card.dread + i64(monster.card.poisons)
            away = steps(barrow, monster.square, only(barrow.hero.square))
            if away < least:
                nearest, least = monster, away
    describe_monster(barrow, king, out)
    describe_monster(barrow, guardian, out)
    describe_monster(barrow, nearest, out)
    out.count(count, 2.0)
    out.count(health, 5.0)
    out.count(menace, 3.0)
    out.count(here, 4.0)
    out.count(barrow.box.monsters[KING].health, 8.0)
    out.count(barrow.box.monsters[GUARDIAN].health, 6.0)
    out.count(barrow.box.pull, 3.0)
    lying = barrow.king_lies_at != NOWHERE
    out.count(barrow.king_rises_after - barrow.round + 1 if lying else 0, 2.0)


def describe_monster(barrow: Barrow, monster: Monster | None, out: Inputs) -> None:
    if out.section(monster is not None, MONSTER_SIZE) and monster is not None:
        card = monster.card
        out.count(monster.health, 4.0)
        out.count(card.guard, 4.0)
        out.count(card.damage, 2.0)
        out.count(card.dread + i64(card.poisons))
        out.count(monster.stunned)
        out.count(steps(barrow, monster.square, only(barrow.hero.square)), 3.0)
        out.flag(steps(barrow, monster.square, barrow.standing_squares()) <= card.speed)
        out.count(barrow.dice_of_at_least(card.guard), 2.0)


def describe_map(barrow: Barrow, out: Inputs) -> None:
    if out.section(barrow.vault == NOWHERE, 5):
        tiles: i64 = len(barrow.stack)
        away: i64 = 0
        near: i64 = 0
        for square in range(i64(SQUARES)):
            if not has(barrow.laid, square):
                away += from_entrance(square)
                near += i64(from_entrance(square) <= 2)
        out.count(tiles, 12.0)
        out.count(max(tiles - LOWER_HALF, 0), 6.0)
        out.put(3.0 / float(tiles) if tiles <= LOWER_HALF else 0.0)
        out.count(away, 3.0 * float(tiles))
        out.count(near, 4.0)
    if out.section(barrow.vault != NOWHERE, 8):
        home = steps(barrow, barrow.crown_square(), only(ENTRANCE))
        out.count(home, 3.0)
        out.one_of(home - 1, 3)
        out.count(home - from_entrance(barrow.crown_square()), 2.0)
        out.flag(barrow.dropped_at != NOWHERE)
        out.flag(has(barrow.monster_squares(), barrow.crown_square()))
        out.flag(has(barrow.monster_squares(), ENTRANCE))


def effect_of(barrow: Barrow, move: i64, verb: i64) -> Effect | None:
    if verb == m.SKILL:
        return barrow.hero.card.skill
    if verb == m.USE:
        return barrow.box.items[m.item_of(move)]
    return barrow.box.later_effects[barrow.aiming] if verb == m.AIM else None


def describe_deed(plan: Plan, move: i64, verb: i64, out: Inputs) -> None:
    """What the move does, and to which hero, monster or square."""
    barrow, target = plan.barrow, m.target_of(move)
    effect = effect_of(barrow, move, verb)
    kind = effect.kind if effect is not None and effect.aimed else NONE
    if out.section(effect is not None, KINDS + 2) and effect is not None:
        out.one_of(effect.kind, KINDS)
        out.count(effect.amount, 2.0)
        out.count(effect.toll)
    if out.section(verb in (m.PASS, m.REVIVE) or HEAL <= kind <= RAISE, 7):
        hero = barrow.heroes[target]
        out.count((hero.number - barrow.hero.number + barrow.box.party) % barrow.box.party, 2.0)
        out.count(hero.health, 5.0)
        out.count(hero.card.health - hero.health if kind == HEAL else 0, 3.0)
        out.count(hero.guards, 3.0)
        out.count(plan.threat(hero) if kind == SHIELD else 0, 3.0)
        out.flag(hero.poisoned)
        out.flag(hero.number == barrow.carrier)
    if out.section(verb == m.FIGHT or RAISE < kind < DASH, MONSTER_SIZE + 3):
        monster = barrow.monster(target)
        wounds = effect.amount if effect is not None else 1 + i64(m.die_of(move) == m.FACES)
        describe_monster(barrow, monster, out)
        out.one_of(monster.number, 2)
        out.flag(kind in (NONE, WOUND) and wounds >= monster.health)
    walks = verb in (m.STEP, m.EXPLORE)
    if out.section(walks or kind in (DASH, LANDING), SQUARE_SIZE):
        describe_square(plan, beside(barrow.hero.square, target) if walks else target, out)


def describe_square(plan: Plan, square: i64, out: Inputs) -> None:
    barrow, here = plan.barrow, plan.me.square
    friends: i64 = 0
    for hero in barrow.heroes:
        friends |= only(hero.square) if hero is not plan.me and hero.health > 0 else 0
    places = [only(ENTRANCE), crown_or_frontier(barrow), barrow.chests]
    for goals in [*places, friends, plan.fallen_squares(), plan.monster_squares]:
        out.count(steps(barrow, here, goals) - steps(barrow, square, goals))
    out.flag(has(plan.monster_squares, square))
    out.flag(has(barrow.chests, square))
    out.flag(has(friends, square))
    out.flag(square == ENTRANCE)
    away = float(from_entrance(square) - 3) / 2.0
    seeking = barrow.vault == NOWHERE
    out.put(away if seeking and len(barrow.stack) > LOWER_HALF else 0.0)
    out.put(away if seeking and len(barrow.stack) <= LOWER_HALF else 0.0)
    out.flag(spread(only(square)) & ~barrow.laid & ~only(square) != 0)
