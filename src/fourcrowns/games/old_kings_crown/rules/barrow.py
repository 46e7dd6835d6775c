"""All that lies on the table, and the questions that the rules ask about it."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.chance import Stream
from fourcrowns.engine.events import Context
from fourcrowns.engine.state import State
from fourcrowns.games.old_kings_crown.rules.box import KING, NONE, Box
from fourcrowns.games.old_kings_crown.rules.figures import Hero, Monster
from fourcrowns.games.old_kings_crown.rules.grid import ENTRANCE, NOWHERE, only

LEAD: Final = Stream("lead", 0)
ROOMS: Final = Stream("rooms", 1)
VAULT_PLACE: Final = Stream("vault", 2)
MONSTERS: Final = Stream("monsters", 3)
ITEMS: Final = Stream("items", 4)
DICE: Final = Stream("dice", 5)
SAVES: Final = Stream("saves", 6)

# The rulebook's numbers.
FULL_THROW: Final = 4
LEAVE_NEEDS: Final = 4
SAVE_NEEDS: Final = 4
SEARCH_NEEDS: Final = 4
REVIVE_NEEDS: Final = 3
LIFT_NEEDS: Final = 5
REVIVED_HEALTH: Final = 2
LOWER_HALF: Final = 12
KING_LIES_STILL: Final = 2
WANDERER_EVERY: Final = 5
LAST_NOTCH: Final = 15

# What the acting hero owes,
TO_THROW: Final = 0
TO_SPEND: Final = 1
TO_GIVE_UP: Final = 2
# or how the game ended.
ESCAPED: Final = 3
SEALED: Final = 4
ALL_DOWN: Final = 5


class Deck:
    """Monsters or items. An empty deck is remade from its discards."""

    def __init__(self, stream: Stream, cards: list[i64], discards: list[i64]) -> None:
        self.stream = stream
        self.cards = cards
        self.discards = discards

    def draw(self, ctx: Context) -> i64:
        if not self.cards:
            if not self.discards:
                return NONE
            self.cards, self.discards = self.discards, self.cards
            ctx.shuffle(self.stream, self.cards)
            ctx.announce("reshuffle", NONE, self.stream.slot)
        return self.cards.pop()

    def cite(self, card: i64, ctx: Context) -> None:
        ctx.cite_card(self.stream, card, len(self.cards))

    def clone(self) -> "Deck":
        return Deck(self.stream, self.cards.copy(), self.discards.copy())


class Barrow(State):
    def __init__(
        self, box: Box, heroes: list[Hero], tiles: list[i64], monster_deck: Deck, item_deck: Deck
    ) -> None:
        self.box = box
        self.heroes = heroes
        self.monsters: list[Monster] = []  # those awake, in the order they woke
        self.tiles = tiles  # the room on each square
        self.laid = only(ENTRANCE)
        self.chests: i64 = 0
        self.stack: list[i64] = []
        self.monster_deck = monster_deck
        self.item_deck = item_deck
        self.vault: i64 = NOWHERE

        self.lead: i64 = 0
        self.hero = heroes[0]  # whose turn it is
        self.phase: i64 = TO_THROW
        self.dice: list[i64] = []  # as thrown; a spent one is negative
        self.dice_left: i64 = 0
        self.full_throw = False  # the hero threw 4, so taking the crown costs one
        self.aiming: i64 = NONE  # the later effect of a skill or an item that waits for a target
        self.subject: i64 = NONE  # the hero or monster that the effects before it were aimed at

        self.round: i64 = 1
        self.dread: i64 = 0
        self.draught: i64 = 0  # notches that strikes have added to this round's burning
        self.wanderers: i64 = 0

        self.lifted = False
        self.carrier: i64 = NONE
        self.dropped_at: i64 = NOWHERE
        self.king_lies_at: i64 = NOWHERE
        self.king_rises_after: i64 = 0  # this round

    def is_over(self) -> bool:
        return self.phase >= ESCAPED

    def turn_order(self, hero: Hero) -> i64:
        place = hero.number - self.lead
        return place if place >= 0 else place + self.box.party

    def crown_square(self) -> i64:
        if self.carrier != NONE:
            return self.heroes[self.carrier].square
        return self.dropped_at if self.lifted else self.vault

    def king_stands(self) -> bool:
        return self.lifted and self.king_lies_at == NOWHERE

    def monster(self, number: i64) -> Monster:
        for monster in self.monsters:
            if monster.number == number:
                return monster
        raise KeyError(number)

    def monster_squares(self) -> i64:
        squares: i64 = 0
        for monster in self.monsters:
            squares |= only(monster.square)
        return squares

    def standing_squares(self) -> i64:
        squares: i64 = 0
        for hero in self.heroes:
            if hero.health > 0:
                squares |= only(hero.square)
        return squares

    def faces(self) -> i64:
        """A bit for each face among the unspent dice."""
        faces: i64 = 0
        for die in self.dice:
            if die > 0:
                faces |= i64(1) << die
        return faces

    def dice_of_at_least(self, face: i64) -> i64:
        found: i64 = 0
        for die in self.dice:
            found += i64(die >= face)
        return found

    def leaving_needs(self, hero: Hero, monster_here: bool) -> i64:
        """The least die that Steps or Explores."""
        needs: i64 = LEAVE_NEEDS if monster_here else 1
        if hero.number == self.carrier and self.king_stands():
            return max(needs, self.box.pull)
        return needs

    def next_burn(self) -> i64:
        """The notches that the end of this round will take."""
        return self.draught + (2 if self.lifted else 1)

    def new_monster(self, number: i64, square: i64) -> Monster:
        monster = Monster(number, self.box.monsters[number], square)
        self.monsters.append(monster)
        if number == KING:
            self.king_lies_at = NOWHERE
        return monster
