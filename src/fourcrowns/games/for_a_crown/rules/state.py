"""The rules of For a Crown."""

from collections.abc import Iterator
from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.chance import Rng, Stream
from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.engine.state import Ending, Rows, State
from fourcrowns.games.for_a_crown.rules import moves as m
from fourcrowns.games.for_a_crown.rules.box import (
    BANDIT,
    BRIBERY,
    BURGLARY,
    COIN,
    DIE,
    EVENT_LEVEL,
    HELPING_HAND,
    MOVE,
    NOTHING,
    ROB,
    RUBY,
    SCANDAL,
    Box,
    Card,
)
from fourcrowns.games.for_a_crown.rules.deck import SharedDeck, kind_of, owner_of, sleeve
from fourcrowns.games.for_a_crown.rules.family import Family
from fourcrowns.games.for_a_crown.rules.gallery import LEFT, RIGHT, Gallery
from fourcrowns.games.for_a_crown.rules.scoring import Scoring, most_bandits
from fourcrowns.games.for_a_crown.rules.square import Square, new_square, stream_of

GALLERY: Final = Stream("gallery", 0)
EVENTS: Final = Stream("events", 1)
SHARED_DECK: Final = Stream("shared-deck", 2)
MAGIC_DIE: Final = Stream("magic-die", 3)


class Court(State):
    def __init__(
        self, families: list[Family], gallery: Gallery, square: Square, deck: SharedDeck
    ) -> None:
        self.box = square.box
        self.families = families
        self.gallery = gallery
        self.square = square
        self.deck = deck
        self.round: i64 = 0
        self.passes: i64 = 0  # of recruiting, this one included; 0 while cards are revealed
        self.active: i64 = NOBODY
        self.question: i64 = m.NO_QUESTION
        self.picked: i64 = NOTHING  # the recruit that is being paid for, as its move
        self.effects: list[i64] = []  # what the active seat has yet to apply, next one last
        self.queue: list[i64] = []  # who has yet to recruit or answer an Event, next one last
        self.eliminated: i64 = 0

    def set_up(self, ctx: Context) -> None:
        box, last = self.box, i64(len(self.families) - 1)
        order = [family.seat for family in self.families]
        ctx.shuffle(GALLERY, order)
        for place in range(last + 1):
            family = self.families[order.pop()]
            family.start = place
            family.coins = box.starting_coins[0 if place == 0 else 2 if place == last else 1]
            family.rubies, family.heirloom = box.starting_rubies, box.heirloom
            self.gallery.hang(family, box.first_space - place)
            ctx.announce("portrait", family.seat, family.space, family.coins)
            ctx.cite_card(GALLERY, family.seat, len(order))
        ctx.shuffle(EVENTS, self.square.piles[EVENT_LEVEL])
        self.square.shuffle(ctx)
        self.square.refill(ctx)
        self.start_round(box.opening_passes, ctx)
        self.play_on(ctx)

    # Decisions

    def actor(self) -> i64:
        return self.active

    def moves(self, seat: i64) -> list[i64]:
        me = self.families[seat]
        if self.question == m.ASK_RECRUIT:
            return self.square.offers(self.round, me.coins + me.wealth())
        moves: list[i64] = []
        if self.question == m.ASK_TARGET:
            self.offer_effect(self.effects[-1], moves)
        elif self.question == m.ASK_CHOICE:
            self.offer_effect(self.in_play().effects[-1], moves)
            self.offer_effect(self.in_play().other[-1], moves)
        elif self.question == m.ASK_PAY:
            price = self.price(self.picked)
            for rubies in range(max(i64(0), price - me.coins), min(price, me.wealth()) + 1):
                moves.append(m.PAY + rubies)
        else:
            moves.append(m.PASS)
            if me.coins > 0:
                moves.append(m.SPEND_COIN)
            if me.wealth() > 0:
                moves.append(m.SPEND_RUBY)
        return moves

    def offer_effect(self, effect: i64, moves: list[i64]) -> None:
        if effect == MOVE:
            for family in self.families:
                if not family.out:
                    if self.gallery.has_room(family.space, LEFT):
                        moves.append(m.MOVE_LEFT + family.seat)
                    if self.gallery.has_room(family.space, RIGHT):
                        moves.append(m.MOVE_RIGHT + family.seat)
        elif effect == ROB or effect == BANDIT:  # noqa: SIM109 (compiles to two comparisons)
            verb: i64 = m.ROB_RIVAL if effect == ROB else m.SEND_BANDIT
            for family in self.families:
                if not family.out and family.seat != self.active:
                    moves.append(verb + family.seat)
        else:
            moves.append(
                m.ROLL if effect == DIE else m.GAIN_COIN if effect == COIN else m.GAIN_RUBY
            )

    def apply(self, seat: i64, move: i64, ctx: Context) -> None:
        me, question = self.families[seat], self.question
        self.question = m.NO_QUESTION
        if question == m.ASK_TARGET:
            self.apply_effect(move, ctx)
        elif question == m.ASK_CHOICE:
            card = self.in_play()
            self.effects.extend(
                card.effects if m.effect_of(move) == card.effects[-1] else card.other
            )
            self.apply_effect(move, ctx)
        elif question == m.ASK_RECRUIT:
            self.choose_recruit(move, ctx)
        elif question == m.ASK_PAY:
            self.pay(me, self.price(self.picked), move - m.PAY, ctx)
            self.recruit(ctx)
        elif move == m.PASS:
            ctx.announce("decline", seat, question)
        else:
            self.pay(me, 1, 1 if move == m.SPEND_RUBY else 0, ctx)
            if question == m.ASK_BRIBE:
                self.bribe(me, ctx)
            else:
                self.effects.append(DIE)
        self.play_on(ctx)

    def play_on(self, ctx: Context) -> None:
        """Do all that needs nobody's decision."""
        while self.question == m.NO_QUESTION:
            if self.effects:
                self.next_effect(ctx)
            elif self.queue:
                self.call_on(self.families[self.queue.pop()], ctx)
            elif self.passes > 0:
                self.end_pass(ctx)
            elif self.deck.cards:
                self.reveal(ctx)
            else:
                self.end_round(ctx)

    def call_on(self, family: Family, ctx: Context) -> None:
        """Whether a family is asked about an Event never depends on its chest."""
        self.active = family.seat
        if self.passes > 0:
            if self.square.has_offer(self.round, family.coins + family.wealth()):
                self.question = m.ASK_RECRUIT
            else:
                ctx.announce("skipped", family.seat)
        elif self.in_play().event == BRIBERY:
            if family.bandits > 0:
                self.question = m.ASK_BRIBE
        elif not family.out:
            self.question = m.ASK_MAGES

    # Phase 1: recruit

    def start_round(self, passes: i64, ctx: Context) -> None:
        self.round += 1
        self.passes = passes
        self.queue = self.gallery.rising()
        ctx.announce("round", NOBODY, self.round)

    def level(self, recruit: i64) -> i64:
        if recruit < m.RECRUIT:
            return recruit - m.RECRUIT_BLIND
        return self.box.cards[recruit - m.RECRUIT].level

    def price(self, recruit: i64) -> i64:
        return self.box.price(self.level(recruit), self.round)

    def choose_recruit(self, move: i64, ctx: Context) -> None:
        self.picked = move
        if self.price(move) > 0:
            self.question = m.ASK_PAY
        else:
            self.recruit(ctx)

    def pay(self, family: Family, price: i64, rubies: i64, ctx: Context) -> None:
        family.coins -= price - rubies
        ctx.announce("pay", family.seat, price - rubies, rubies)
        self.lose_rubies(family, rubies, ctx)

    def recruit(self, ctx: Context) -> None:
        seat, level = self.active, self.level(self.picked)
        if self.picked >= m.RECRUIT:
            kind = self.picked - m.RECRUIT
            ctx.announce("recruit", seat, kind, self.square.take_face_up(kind))
            self.deck.cards.append(sleeve(kind, seat))
        else:
            pile = self.square.piles[level]
            kind = pile.pop()
            ctx.confide("recruit-blind", seat, kind, level)
            ctx.cite_card(stream_of(level), kind, len(pile))
            self.deck.add_unseen(sleeve(kind, seat))
        self.picked = NOTHING

    def end_pass(self, ctx: Context) -> None:
        self.square.refill(ctx)
        self.passes -= 1
        if self.passes > 0:
            self.queue = self.gallery.rising()
            ctx.announce("next-pass", NOBODY)
        else:
            ctx.shuffle(SHARED_DECK, self.deck.cards)
            ctx.announce("shuffle", NOBODY, len(self.deck.cards))

    # Phase 2: reveal

    def in_play(self) -> Card:
        return self.box.cards[kind_of(self.deck.revealed[-1])]

    def reveal(self, ctx: Context) -> None:
        unseen: i64 = len(self.deck.unseen)
        sleeved = self.deck.reveal()
        card, owner = self.box.cards[kind_of(sleeved)], owner_of(sleeved)
        ctx.announce("reveal", owner, kind_of(sleeved), unseen - len(self.deck.unseen))
        ctx.cite_card(SHARED_DECK, sleeved, len(self.deck.cards))
        self.active = owner
        if owner == NOBODY:
            self.apply_event(card.event, ctx)
        elif self.families[owner].out:
            ctx.announce("ignored", owner)
        elif card.other and (self.has_target(card.effects[-1]) or self.has_target(card.other[-1])):
            self.question = m.ASK_CHOICE
        else:
            self.effects.extend(card.effects)

    def rivals(self) -> i64:
        return len(self.families) - self.eliminated - 1

    def has_target(self, effect: i64) -> bool:
        """The Gallery always has a free space, so only a rival can be lacking."""
        return self.rivals() > 0 or (effect != ROB and effect != BANDIT)

    def next_effect(self, ctx: Context) -> None:
        effect = self.effects[-1]
        if effect == COIN:
            self.apply_effect(m.GAIN_COIN, ctx)
        elif effect == RUBY:
            self.apply_effect(m.GAIN_RUBY, ctx)
        elif effect == DIE:
            self.apply_effect(m.ROLL, ctx)
        elif effect == MOVE or self.rivals() > 1:
            self.question = m.ASK_TARGET
        elif self.rivals() == 1:
            only: list[i64] = []
            self.offer_effect(effect, only)
            self.apply_effect(only[0], ctx)
        else:
            ctx.announce("no-target", self.active, self.effects.pop())

    def apply_effect(self, move: i64, ctx: Context) -> None:
        effect, me = self.effects.pop(), self.families[self.active]
        if effect == COIN:
            me.coins += 1
            ctx.announce("coin", me.seat)
        elif effect == RUBY:
            me.rubies += 1
            ctx.announce("ruby", me.seat)
        elif effect == DIE:
            self.roll_magic_die(ctx)
        else:
            target = self.families[m.target_of(move)]
            if effect == MOVE:
                self.move_portrait(target, RIGHT if move >= m.MOVE_RIGHT else LEFT, ctx)
            elif effect == BANDIT:
                target.bandits += 1
                ctx.announce("bandit", me.seat, target.seat)
            else:
                ctx.announce("rob", me.seat, target.seat)
                self.lose_rubies(target, 1, ctx)

    def move_portrait(self, family: Family, direction: i64, ctx: Context) -> None:
        space = self.gallery.next_free_space(family.space, direction)
        ctx.announce("move", self.active, family.seat, family.space, space)
        self.gallery.take_down(family)
        self.gallery.hang(family, space)

    def roll_magic_die(self, ctx: Context) -> None:
        face = ctx.roll(MAGIC_DIE, len(self.box.die))
        ctx.announce("die", self.active, face)
        ctx.cite_roll(MAGIC_DIE, face)
        self.effects.extend(self.box.die[face])

    # Events

    def apply_event(self, event: i64, ctx: Context) -> None:
        rising = self.gallery.rising()
        if event == SCANDAL:
            self.scandal(rising, ctx)
        elif event == BURGLARY:
            self.burglary(rising, ctx)
        elif event == HELPING_HAND:
            if rising:
                self.active = rising[0]
                self.effects.append(DIE)
        else:  # Bribery and the Mages are offered to each family in turn
            self.queue = rising

    def scandal(self, rising: list[i64], ctx: Context) -> None:
        """Each family loses the Rubies of its zone."""
        for seat in rising:
            family = self.families[seat]
            rubies = self.box.scandal[family.space]
            if rubies > 0:
                ctx.announce("scandal", seat, rubies)
                self.lose_rubies(family, rubies, ctx)

    def burglary(self, rising: list[i64], ctx: Context) -> None:
        """Whoever holds the most Bandits loses Rubies and returns the Bandits."""
        most = most_bandits(self.families)
        for seat in rising:
            family = self.families[seat]
            if family.bandits == most:
                family.bandits = 0
                ctx.announce("burglary", seat, self.box.burglary, most)
                self.lose_rubies(family, self.box.burglary, ctx)

    def bribe(self, family: Family, ctx: Context) -> None:
        family.bandits -= 1
        ctx.announce("bribe", family.seat)
        if family.bandits > 0:
            self.question = m.ASK_BRIBE

    # Running out of Rubies

    def lose_rubies(self, family: Family, rubies: i64, ctx: Context) -> None:
        family.rubies -= rubies
        if family.rubies < 0 and family.heirloom > 0:
            ctx.announce("heirloom", family.seat, family.heirloom)
            family.rubies += family.heirloom
            family.heirloom = 0
        if family.rubies < 0:
            self.eliminate(family, ctx)

    def eliminate(self, family: Family, ctx: Context) -> None:
        ctx.announce("eliminated", family.seat, -family.rubies, family.bandits, family.space)
        self.gallery.take_down(family)
        self.eliminated += 1
        family.out = self.eliminated
        family.rubies = family.bandits = 0

    # Phase 3: the end of the round

    def end_round(self, ctx: Context) -> None:
        if self.round == self.box.rounds or self.eliminated > 0:
            self.active, self.question = NOBODY, m.OVER
            if ctx.listening:
                Scoring(self.families).announce(ctx)
            return
        self.deck.gather()
        self.start_round(1, ctx)
        events = self.square.piles[EVENT_LEVEL]
        if events:
            self.deck.add_unseen(sleeve(events.pop(), NOBODY))
            ctx.announce("new-event", NOBODY)

    def ending(self) -> Ending:
        return Scoring(self.families).ending()

    # The state contract

    def length(self) -> i64:
        return self.round

    def starting_position(self, seat: i64) -> i64:
        return self.families[seat].start

    def score(self, seat: i64) -> i64:
        return Scoring(self.families).total(self.families[seat])

    def clone(self) -> "Court":
        families = [family.clone() for family in self.families]
        gallery = Gallery(self.gallery.spaces.copy())
        copy = Court(families, gallery, self.square.clone(), self.deck.clone())
        copy.round, copy.passes, copy.eliminated = self.round, self.passes, self.eliminated
        copy.active, copy.question, copy.picked = self.active, self.question, self.picked
        copy.effects.extend(self.effects)
        copy.queue.extend(self.queue)
        return copy

    def resample(self, seat: i64, rng: Rng) -> "Court":
        """Chests are kept: every payment, gain and loss was public."""
        copy = self.clone()
        copy.deck.redeal(seat, copy.square, rng)
        return copy

    def encode(self) -> Rows:
        deck, square = self.deck, self.square
        rows = [[self.round, self.passes, self.eliminated, self.active, self.question, self.picked]]
        rows += [self.effects, self.queue, self.gallery.spaces]
        rows += [deck.cards, deck.revealed, deck.unseen, square.slots, *square.piles]
        return [row.copy() for row in rows] + [family.encode() for family in self.families]

    def decode(self, rows: Iterator[list[i64]]) -> None:
        row = next(rows)
        self.round, self.passes, self.eliminated, self.active, self.question, self.picked = row
        self.effects, self.queue, self.gallery = next(rows), next(rows), Gallery(next(rows))
        self.deck = SharedDeck(next(rows), next(rows), next(rows))
        self.square.slots = next(rows)
        self.square.piles = [next(rows) for _ in self.box.piles]
        for family in self.families:
            family.decode(next(rows))


def new_court(box: Box, seats: i64) -> Court:
    families = [Family(seat) for seat in range(seats)]
    deck = SharedDeck([sleeve(kind, NOBODY) for kind in box.starting_events], [], [])
    return Court(families, Gallery([i64(NOBODY)] * box.spaces), new_square(box), deck)
