"""What the acting hero should be about, and so what each of its moves is worth."""

from typing import Final, cast

from mypy_extensions import i64

from fourcrowns.engine.chance import Chance
from fourcrowns.engine.events import Context
from fourcrowns.games.old_kings_crown.rules.barrow import (
    LAST_NOTCH,
    LOWER_HALF,
    TO_THROW,
    Barrow,
)
from fourcrowns.games.old_kings_crown.rules.box import (
    DASH,
    HEAL,
    KING,
    LANDING,
    NONE,
    PUSH,
    RAISE,
    RETHROW,
    SHARPEN,
    SHIELD,
    STUN,
    WOUND,
    Effect,
)
from fourcrowns.games.old_kings_crown.rules.effects import apply_effect
from fourcrowns.games.old_kings_crown.rules.figures import Hero, Monster
from fourcrowns.games.old_kings_crown.rules.grid import (
    ENTRANCE,
    EVERYWHERE,
    NOWHERE,
    beside,
    distance,
    has,
    members,
    only,
    spread,
    within,
)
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
    die_of,
    item_of,
    target_of,
    verb_of,
)
from fourcrowns.games.old_kings_crown.rules.targets import later_targets, touched

# Worth is in hundredths of a point of health, roughly.
WIN: Final = 100_000
NEVER: Final = -1000
PIP: Final = 6
"""A high die can do more, so it is spent last."""
ITEM: Final = 150
"""What an item is worth unused."""


class Plan:
    def __init__(self, barrow: Barrow) -> None:
        self.barrow = barrow
        self.me = barrow.hero
        self.carrying = barrow.carrier == barrow.hero.number
        self.monster_squares = barrow.monster_squares()
        self.in_a_fight = has(self.monster_squares, barrow.hero.square)
        self.hurried = barrow.dread + barrow.next_burn() >= LAST_NOTCH - 4
        self.goals: i64 = 0
        self.urge: i64 = 0

    def choose_goal(self) -> None:
        """Where the hero is wanted, and what a step towards there is worth."""
        barrow, me = self.barrow, self.me
        fallen = self.fallen_squares() & within(barrow.laid, me.square, 2 if self.hurried else 4)
        near = within(barrow.laid, me.square, barrow.dice_left - 1)
        if self.carrying:
            self.aim(only(ENTRANCE), 400)
        elif barrow.dropped_at != NOWHERE:
            self.aim(only(barrow.dropped_at), 260)
        elif fallen != 0:
            self.aim(fallen, 150)
        elif barrow.lifted:
            self.aim(only(barrow.crown_square()), 130)
        elif self.in_a_fight:
            self.aim(only(me.square), 60)
        elif near & self.monster_squares != 0 and me.health > 2:
            self.aim(near & self.monster_squares, 85)
        elif self.chests_in_reach() != 0:
            self.aim(self.chests_in_reach(), 85)
        elif barrow.vault != NOWHERE:
            self.aim(only(barrow.vault), 90)
        else:
            self.aim(spread(EVERYWHERE & ~barrow.laid) & barrow.laid, 60)

    def aim(self, goals: i64, urge: i64) -> None:
        self.goals, self.urge = goals, urge

    def fallen_squares(self) -> i64:
        squares: i64 = 0
        for hero in self.barrow.heroes:
            if hero.health == 0:
                squares |= only(hero.square)
        return squares

    def chests_in_reach(self) -> i64:
        barrow = self.barrow
        if self.hurried or barrow.dice_left < 2 or barrow.dice_of_at_least(4) == 0:
            return 0
        return barrow.chests & within(barrow.laid, self.me.square, barrow.dice_left - 1)

    def threat(self, hero: Hero) -> i64:
        """The damage that the hero can expect when the monsters next act."""
        barrow = self.barrow
        standing = barrow.standing_squares()
        damage: i64 = 0
        for monster in barrow.monsters:
            steps = distance(barrow.laid, monster.square, only(hero.square))
            can_strike = steps <= monster.card.speed and monster.stunned == 0
            if can_strike and steps == distance(barrow.laid, monster.square, standing):
                damage += monster.card.damage
        return damage

    def is_weakest_here(self, hero: Hero) -> bool:
        for other in self.barrow.heroes:
            if other.square == hero.square and 0 < other.health < hero.health:
                return False
        return True

    def worth(self, move: i64) -> i64:
        verb, die, target = verb_of(move), die_of(move), target_of(move)
        if die > 0:
            return self.action(verb, die, target) - PIP * die
        if verb == THROW:
            return 0
        if verb == END:
            return self.guarding()
        if verb == TAKE:
            return NEVER if self.barrow.phase == TO_THROW else 900
        if verb == PASS:
            return self.passing(self.barrow.heroes[target])
        if verb == AIM:
            return self.sequence(self.barrow.box.later_effects[self.barrow.aiming], target)
        gain = self.effect(self.barrow.box.items[item_of(move)], target)
        gain -= ITEM // 3 if self.barrow.lifted else ITEM
        return 500 + gain if gain > 0 else NEVER

    def action(self, verb: i64, die: i64, target: i64) -> i64:
        barrow = self.barrow
        if verb == STEP:
            return self.going(beside(self.me.square, target))
        if verb == EXPLORE:
            return self.exploring(beside(self.me.square, target))
        if verb == FIGHT:
            monster = barrow.monster(target)
            return self.wounding(monster, 2 if die == FACES else 1) + PIP * monster.card.guard
        if verb == SKILL:
            return self.effect(self.me.card.skill, target)
        if verb == SEARCH:
            return 190
        if verb == REVIVE:
            return self.raising(barrow.heroes[target])
        if verb == LIFT:
            return self.lifting()
        return 0 if verb == GIVE_UP else NEVER

    def guarding(self) -> i64:
        """What the last die is worth if it is kept."""
        me = self.me
        threat = self.threat(me)
        if threat == 0 or not self.is_weakest_here(me):
            return 0
        exposed = threat - me.guards - (self.barrow.dice_left - 1)
        if exposed <= 0:
            return 45
        return 230 if exposed == me.health else 100

    def going(self, square: i64) -> i64:
        barrow = self.barrow
        if self.carrying and square == ENTRANCE:
            return WIN
        before = distance(barrow.laid, self.me.square, self.goals)
        gained = before - distance(barrow.laid, square, self.goals)
        return self.urge * gained if gained > 0 else NEVER

    def exploring(self, square: i64) -> i64:
        """Far squares first, so that those near the Entrance are left for the Vault."""
        barrow, me = self.barrow, self.me
        if self.carrying:
            around = distance(barrow.laid, me.square, only(ENTRANCE))
            through = distance(barrow.laid | only(square), square, only(ENTRANCE))
            return 300 if through + 1 < around else NEVER
        if barrow.vault != NOWHERE or self.in_a_fight or self.urge > 100:
            return NEVER
        away = distance(EVERYWHERE, square, only(ENTRANCE))
        worth = 9 * away + 52 if len(barrow.stack) > LOWER_HALF else 112 - 9 * away
        if barrow.dice_left == 1 and not self.hurried:
            worth -= 45 if me.health > 3 else 100  # a lair would find the hero unguarded
        return worth

    def wounding(self, monster: Monster, wounds: i64) -> i64:
        card = monster.card
        menace = card.damage + card.dread + i64(card.poisons)
        worth = (75 + 25 * menace) * min(wounds, monster.health)
        if monster.number == KING:
            worth -= 8 * monster.health
        return worth + (60 * menace if wounds >= monster.health else 20 // monster.health)

    def raising(self, hero: Hero) -> i64:
        return 280 if has(self.monster_squares, hero.square) else 420

    def lifting(self) -> i64:
        """Wait for the party, and for a die to spare, while the candle allows."""
        barrow = self.barrow
        if self.hurried:
            return 300
        close = within(barrow.laid, barrow.vault, 1)
        for hero in barrow.heroes:
            if not has(close, hero.square) and barrow.dread < LAST_NOTCH // 2:
                return NEVER
        return 170

    def passing(self, other: Hero) -> i64:
        """Hand the crown on, once this hero can carry it no further, to whoever acts soonest."""
        barrow, me = self.barrow, self.me
        if barrow.phase == TO_THROW:
            return NEVER
        runs = barrow.dice_of_at_least(barrow.leaving_needs(me, self.in_a_fight))
        if runs >= distance(barrow.laid, me.square, only(ENTRANCE)):
            return NEVER
        wait = (other.number - me.number + barrow.box.party) % barrow.box.party
        worth = 340 - 20 * wait + other.health
        return worth if runs < 2 else NEVER

    def effect(self, effect: Effect, target: i64) -> i64:
        toll = effect.toll * (70 if self.me.health - effect.toll > 3 else 150)
        if effect.then is None:
            return self.benefits(effect, target) - toll
        return NEVER if self.barrow.phase == TO_THROW else self.sequence(effect, target) - toll

    def sequence(self, first: Effect, target: i64) -> i64:
        """Plays several effects out on a copy, aiming each where it does most good."""
        copy, ctx = cast(Barrow, self.barrow.clone()), Context(Chance())
        effect: Effect | None = first
        total: i64 = 0
        while effect is not None and not copy.is_over():
            plan = Plan(copy)
            plan.aim(self.goals, self.urge)
            if effect is not first:
                target = plan.best_target(effect)
            total += plan.part(effect, target)
            if effect.kind != RETHROW:
                apply_effect(copy, effect, target, ctx)
            effect = effect.then
        return total

    def best_target(self, effect: Effect) -> i64:
        best: i64 = NONE
        if effect.aimed:
            for target in members(later_targets(self.barrow, effect)):
                if best == NONE or self.part(effect, target) > self.part(effect, best):
                    best = target
        return best

    def part(self, effect: Effect, target: i64) -> i64:
        """One effect of several. It may be useless, but only a step astray does harm."""
        if touched(self.barrow, effect, target) == 0:
            return 0
        return max(self.benefits(effect, target), -self.urge if effect.kind == DASH else i64(0))

    def benefits(self, effect: Effect, target: i64) -> i64:
        if effect.aimed or effect.kind > PUSH:
            return self.benefit(effect, target)
        if self.barrow.phase == TO_THROW and effect.targets_a_monster():
            return NEVER
        worth: i64 = 0
        for figure in members(touched(self.barrow, effect, target)):
            gain = self.benefit(effect, figure)
            worth += 0 if gain == NEVER else gain
        return worth

    def benefit(self, effect: Effect, target: i64) -> i64:
        barrow, kind, amount = self.barrow, effect.kind, effect.amount
        if kind == HEAL:
            hero = barrow.heroes[target]
            cure = 170 if effect.cures and hero.poisoned else 0
            return cure + min(amount, hero.card.health - hero.health) * (135 - 8 * hero.health)
        if kind == RAISE:
            return self.raising(barrow.heroes[target]) + 50 * amount
        if barrow.phase == TO_THROW:
            return NEVER  # see the dice first
        if kind == SHIELD:
            return self.shielding(barrow.heroes[target], amount)
        if kind == WOUND:
            return self.wounding(barrow.monster(target), amount)
        if kind == STUN:
            return self.stunning(barrow.monster(target), amount)
        if kind == DASH:
            return self.going(target)
        if kind == PUSH:
            return 0  # its landing is what counts
        if kind == LANDING:
            return self.pushing(barrow.monster(barrow.subject), target)
        if kind in (RETHROW, SHARPEN):
            if not (self.carrying or self.in_a_fight) or barrow.dice_of_at_least(4) > 0:
                return NEVER
            return 250 if kind == SHARPEN else 70 * barrow.dice_left
        return 300 if barrow.dread >= amount else NEVER

    def shielding(self, hero: Hero, amount: i64) -> i64:
        threat = self.threat(hero) if self.is_weakest_here(hero) else 0
        needed = max(i64(0), min(amount, threat - hero.guards))
        return 90 * needed + (35 * (amount - needed) if threat > 0 else 10 * amount - hero.guards)

    def stunning(self, monster: Monster, actions: i64) -> i64:
        barrow, card = self.barrow, monster.card
        if distance(barrow.laid, monster.square, barrow.standing_squares()) > card.speed:
            return NEVER
        return actions * 75 * (card.damage + card.dread)

    def pushing(self, monster: Monster, square: i64) -> i64:
        """A strike that the party is spared, and a room that is cleared for leaving or looting."""
        barrow, card = self.barrow, monster.card
        standing = barrow.standing_squares()
        before = distance(barrow.laid, monster.square, standing)
        after = distance(barrow.laid, square, standing)
        worth = 10 * (after - before)
        if before <= card.speed < after:
            worth += 75 * (card.damage + card.dread)
        here = self.me.square
        alone = [other for other in barrow.monsters if other.square == here] == [monster]
        wanted = (
            self.carrying
            or has(barrow.chests, here)
            or (here == barrow.vault and not barrow.lifted)
        )
        return worth + (130 if alone and wanted and barrow.dice_left > 1 else 0)

    def best(self, moves: list[i64]) -> i64:
        best: i64 = NONE
        best_worth: i64 = 0
        for move in moves:
            worth = self.worth(move)
            if best == NONE or worth > best_worth:
                best, best_worth = move, worth
        return best
