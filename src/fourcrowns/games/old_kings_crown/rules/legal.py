"""The moves that the acting hero has. A die is offered only for what it can achieve."""

from mypy_extensions import i64

from fourcrowns.engine.bits import lowest, without_lowest
from fourcrowns.games.old_kings_crown.rules.barrow import (
    LIFT_NEEDS,
    REVIVE_NEEDS,
    SEARCH_NEEDS,
    TO_GIVE_UP,
    TO_THROW,
    Barrow,
)
from fourcrowns.games.old_kings_crown.rules.box import NONE
from fourcrowns.games.old_kings_crown.rules.grid import NOWHERE, WAYS, beside, has, members
from fourcrowns.games.old_kings_crown.rules.moves import (
    AIM,
    END,
    EXPLORE,
    FACES,
    FIGHT,
    GIVE_UP,
    LIFT,
    PASS,
    REVIVE,
    SEARCH,
    SKILL,
    STEP,
    TAKE,
    THROW,
    paid,
    use_of,
)
from fourcrowns.games.old_kings_crown.rules.targets import later_targets, targets


def legal_moves(barrow: Barrow) -> list[i64]:
    moves: list[i64] = []
    if barrow.aiming != NONE:
        for target in members(later_targets(barrow, barrow.box.later_effects[barrow.aiming])):
            moves.append(AIM + target)
    elif barrow.phase == TO_GIVE_UP:
        offer(moves, GIVE_UP, 0, barrow.faces(), 1)
    elif barrow.phase == TO_THROW:
        moves.append(THROW)
        offer_free_actions(barrow, moves)
    else:
        offer_die_actions(barrow, moves)
        offer_free_actions(barrow, moves)
        moves.append(END)
    return moves


def offer(moves: list[i64], verb: i64, target: i64, faces: i64, needs: i64) -> None:
    enough = faces >> needs << needs
    while enough != 0:
        moves.append(paid(verb, target, lowest(enough)))
        enough = without_lowest(enough)


def offer_die_actions(barrow: Barrow, moves: list[i64]) -> None:
    me, faces = barrow.hero, barrow.faces()
    here = me.square
    monster_here = False
    for monster in barrow.monsters:
        if monster.square == here:
            monster_here = True
            offer(moves, FIGHT, monster.number, faces, monster.card.guard)
    needs = barrow.leaving_needs(me, monster_here)
    for way in range(i64(WAYS)):
        square = beside(here, way)
        if square != NOWHERE:
            offer(moves, STEP if has(barrow.laid, square) else EXPLORE, way, faces, needs)
    if not monster_here:
        if has(barrow.chests, here):
            offer(moves, SEARCH, 0, faces, SEARCH_NEEDS)
        if here == barrow.vault and not barrow.lifted:
            offer(moves, LIFT, 0, faces, LIFT_NEEDS)
    for hero in barrow.heroes:
        if hero.health == 0 and hero.square == here:
            offer(moves, REVIVE, hero.number, faces, REVIVE_NEEDS)
    if faces >> me.card.skill_needs != 0 and me.has_skill_left():
        offer_skill(barrow, faces, moves)


def offer_skill(barrow: Barrow, faces: i64, moves: list[i64]) -> None:
    skill, needs = barrow.hero.card.skill, barrow.hero.card.skill_needs
    if not skill.aimed:  # it may act on the other dice, so it matters which one pays
        for die in range(needs, FACES + 1):
            if has(faces, die) and targets(barrow, skill, die) != 0:
                moves.append(paid(SKILL, 0, die))
        return
    found = targets(barrow, skill, 0)
    target: i64 = 0
    while found >> target != 0:
        if has(found, target):
            offer(moves, SKILL, target, faces, needs)
        target += 1


def offer_free_actions(barrow: Barrow, moves: list[i64]) -> None:
    me = barrow.hero
    if barrow.dropped_at == me.square:
        moves.append(TAKE)
    elif barrow.carrier == me.number:
        for hero in barrow.heroes:
            if hero is not me and hero.health > 0 and hero.square == me.square:
                moves.append(PASS + hero.number)
    previous: i64 = NONE
    for item in me.items:
        found = 0 if item == previous else targets(barrow, barrow.box.items[item], 0)
        previous = item
        target: i64 = 0
        while found >> target != 0:
            if has(found, target):
                moves.append(use_of(item, target))
            target += 1
