"""One delve into the barrow, as the engine plays it."""

from collections.abc import Iterator

from mypy_extensions import i64

from fourcrowns.engine.chance import Rng
from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.engine.state import Ending, Rows
from fourcrowns.games.old_kings_crown.rules.actions import (
    explore,
    fight,
    give_up,
    lift_the_crown,
    pass_the_crown,
    pick_up_the_crown,
    revive,
    search,
    spend,
    step,
    throw,
)
from fourcrowns.games.old_kings_crown.rules.barrow import (
    ESCAPED,
    ITEMS,
    LEAD,
    LOWER_HALF,
    MONSTERS,
    ROOMS,
    SEALED,
    TO_SPEND,
    VAULT_PLACE,
    Barrow,
    Deck,
)
from fourcrowns.games.old_kings_crown.rules.box import ENTRANCE_ROOM, NONE, VAULT, Box
from fourcrowns.games.old_kings_crown.rules.effects import take_effect, use_item, use_skill
from fourcrowns.games.old_kings_crown.rules.figures import Hero, decode_hero, decode_monster
from fourcrowns.games.old_kings_crown.rules.grid import (
    ENTRANCE,
    NOWHERE,
    SQUARES,
    beside,
    distance,
    only,
)
from fourcrowns.games.old_kings_crown.rules.legal import legal_moves
from fourcrowns.games.old_kings_crown.rules.moves import (
    AIM,
    END,
    EXPLORE,
    FIGHT,
    LIFT,
    PASS,
    REVIVE,
    SEARCH,
    SKILL,
    STEP,
    TAKE,
    THROW,
    USE,
    die_of,
    item_of,
    target_of,
    verb_of,
)
from fourcrowns.games.old_kings_crown.rules.rounds import end_turn, start_turn


class Delve(Barrow):
    def deal(self, ctx: Context) -> None:
        self.lead = ctx.roll(LEAD, self.box.seats)  # a lone seat's first hero leads
        ctx.announce("lead", self.lead)
        ctx.cite_roll(LEAD, self.lead)
        self.stack = self.box.room_tiles.copy()
        ctx.shuffle(ROOMS, self.stack)
        self.stack.insert(LOWER_HALF - 1 - ctx.roll(VAULT_PLACE, LOWER_HALF), VAULT)
        ctx.shuffle(MONSTERS, self.monster_deck.cards)
        ctx.shuffle(ITEMS, self.item_deck.cards)
        start_turn(self, self.heroes[self.lead], ctx)

    def actor(self) -> i64:
        return NOBODY if self.is_over() else self.hero.seat

    def moves(self, seat: i64) -> list[i64]:
        return legal_moves(self)

    def apply(self, seat: i64, move: i64, ctx: Context) -> None:
        verb = verb_of(move)
        if verb == END:
            end_turn(self, ctx)
            return
        if verb == THROW:
            throw(self, ctx)
        elif verb == TAKE:
            pick_up_the_crown(self, ctx)
        elif verb == PASS:
            pass_the_crown(self, self.heroes[target_of(move)], ctx)
        elif verb == USE:
            use_item(self, item_of(move), target_of(move), ctx)
        elif verb == AIM:
            take_effect(self, self.box.later_effects[self.aiming], target_of(move), ctx)
        else:
            self.pay_for(verb, target_of(move), die_of(move), ctx)
        if self.phase == TO_SPEND and self.dice_left == 0 and self.aiming == NONE:
            end_turn(self, ctx)

    def pay_for(self, verb: i64, target: i64, die: i64, ctx: Context) -> None:
        spend(self, die)
        if verb == STEP:
            step(self, die, beside(self.hero.square, target), ctx)
        elif verb == EXPLORE:
            explore(self, die, beside(self.hero.square, target), ctx)
        elif verb == FIGHT:
            fight(self, die, self.monster(target), ctx)
        elif verb == SKILL:
            use_skill(self, die, target, ctx)
        elif verb == SEARCH:
            search(self, die, ctx)
        elif verb == REVIVE:
            revive(self, die, self.heroes[target], ctx)
        elif verb == LIFT:
            lift_the_crown(self, die, ctx)
        else:
            give_up(self, die, ctx)

    def ending(self) -> Ending:
        if self.phase == ESCAPED:
            return Ending(list(range(self.box.seats)), "escaped")
        return Ending([], "sealed" if self.phase == SEALED else "all-down")

    def length(self) -> i64:
        return self.round

    def starting_position(self, seat: i64) -> i64:
        return self.turn_order(self.heroes[seat])

    def score(self, seat: i64) -> i64:
        """The party's progress, the same for every seat: tiles laid, then the way home."""
        if self.vault == NOWHERE:
            return SQUARES - 1 - len(self.stack)
        if not self.lifted:
            return SQUARES
        return 2 * SQUARES - distance(self.laid, self.crown_square(), only(ENTRANCE))

    def clone(self) -> "Delve":
        heroes = [hero.clone() for hero in self.heroes]
        copy = Delve(
            self.box, heroes, self.tiles.copy(), self.monster_deck.clone(), self.item_deck.clone()
        )
        copy.monsters = [monster.clone() for monster in self.monsters]
        copy.stack, copy.dice = self.stack.copy(), self.dice.copy()
        copy.laid, copy.chests, copy.vault = self.laid, self.chests, self.vault
        copy.lead, copy.hero, copy.phase = self.lead, heroes[self.hero.number], self.phase
        copy.dice_left, copy.full_throw = self.dice_left, self.full_throw
        copy.aiming, copy.subject = self.aiming, self.subject
        copy.round, copy.dread = self.round, self.dread
        copy.draught, copy.wanderers = self.draught, self.wanderers
        copy.lifted, copy.carrier, copy.dropped_at = self.lifted, self.carrier, self.dropped_at
        copy.king_lies_at, copy.king_rises_after = self.king_lies_at, self.king_rises_after
        return copy

    def resample(self, seat: i64, rng: Rng) -> "Delve":
        """Only the order of the three decks is hidden, and from every seat alike."""
        copy = self.clone()
        if self.vault == NOWHERE:
            copy.stack.remove(VAULT)
        for cards in (copy.stack, copy.monster_deck.cards, copy.item_deck.cards):
            cards.sort()
            rng.shuffle(cards)
        if self.vault == NOWHERE:
            copy.stack.insert(rng.below(min(len(self.stack), LOWER_HALF)), VAULT)
        return copy

    def encode(self) -> Rows:
        rows = [
            [self.laid, self.chests, self.vault, self.lead, self.phase, self.dice_left],
            [self.round, self.dread, self.draught, self.wanderers],
            [self.carrier, self.dropped_at, self.king_lies_at, self.king_rises_after],
            [self.hero.number, i64(self.full_throw), i64(self.lifted), i64(len(self.monsters))],
            self.tiles.copy(),
            self.stack.copy(),
            self.dice.copy(),
        ]
        for deck in (self.monster_deck, self.item_deck):
            rows += [deck.cards.copy(), deck.discards.copy()]
        rows += [hero.encode() for hero in self.heroes]
        rows += [monster.encode() for monster in self.monsters]
        if self.box.later_effects:
            rows.append([self.aiming, self.subject])
        if self.box.limited_skills:
            rows.append([hero.skills_used for hero in self.heroes])
        return rows

    def decode(self, rows: Iterator[list[i64]]) -> None:
        self.laid, self.chests, self.vault, self.lead, self.phase, self.dice_left = next(rows)
        self.round, self.dread, self.draught, self.wanderers = next(rows)
        self.carrier, self.dropped_at, self.king_lies_at, self.king_rises_after = next(rows)
        acting, full_throw, lifted, awake = next(rows)
        self.full_throw, self.lifted = full_throw != 0, lifted != 0
        self.tiles, self.stack, self.dice = next(rows), next(rows), next(rows)
        self.monster_deck = Deck(MONSTERS, next(rows), next(rows))
        self.item_deck = Deck(ITEMS, next(rows), next(rows))
        self.heroes = [decode_hero(self.box, n, next(rows)) for n in range(self.box.party)]
        self.monsters = [decode_monster(self.box, next(rows)) for _ in range(awake)]
        self.hero = self.heroes[acting]
        if self.box.later_effects:
            self.aiming, self.subject = next(rows)
        if self.box.limited_skills:
            for number, used in enumerate(next(rows)):
                self.heroes[number].skills_used = used


def new_delve(box: Box) -> Delve:
    heroes = [Hero(number, box.heroes[number], []) for number in range(box.party)]
    tiles = [i64(NONE)] * SQUARES
    tiles[ENTRANCE] = ENTRANCE_ROOM
    monsters = Deck(MONSTERS, box.monster_deck.copy(), [])
    return Delve(box, heroes, tiles, monsters, Deck(ITEMS, box.item_deck.copy(), []))
