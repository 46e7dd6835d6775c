"""A game of For a Crown as the engine plays it: the legal moves, and what each one does."""

from mypy_extensions import i64

from fourcrowns.engine.chance import Rng
from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.engine.state import Ending, endless
from fourcrowns.games.for_a_crown.rules import moves as m
from fourcrowns.games.for_a_crown.rules.box import DIE, Box
from fourcrowns.games.for_a_crown.rules.chests import pay
from fourcrowns.games.for_a_crown.rules.court import Court
from fourcrowns.games.for_a_crown.rules.deck import SharedDeck, sleeve
from fourcrowns.games.for_a_crown.rules.effects import (
    apply_effect,
    choose,
    offer_choice,
    offer_effect,
)
from fourcrowns.games.for_a_crown.rules.events import bribe
from fourcrowns.games.for_a_crown.rules.family import Family
from fourcrowns.games.for_a_crown.rules.gallery import Gallery
from fourcrowns.games.for_a_crown.rules.recruiting import choose_recruit, recruit, recruits_on_offer
from fourcrowns.games.for_a_crown.rules.rounds import play_on
from fourcrowns.games.for_a_crown.rules.scoring import Scoring
from fourcrowns.games.for_a_crown.rules.square import new_square


class Succession(Court):
    def moves(self, seat: i64) -> list[i64]:
        me = self.families[seat]
        if self.question == m.ASK_RECRUIT:
            return recruits_on_offer(self, seat)
        moves: list[i64] = []
        if self.question == m.ASK_TARGET:
            offer_effect(self, self.effects[-1], moves)
        elif self.question == m.ASK_CHOICE:
            offer_choice(self, moves)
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

    def apply(self, seat: i64, move: i64, ctx: Context) -> None:
        me, question = self.families[seat], self.question
        self.question = m.NO_QUESTION
        if question == m.ASK_TARGET:
            apply_effect(self, move, ctx)
        elif question == m.ASK_CHOICE:
            choose(self, move, ctx)
        elif question == m.ASK_RECRUIT:
            choose_recruit(self, move, ctx)
        elif question == m.ASK_PAY:
            pay(self, me, self.price(self.picked), move - m.PAY, ctx)
            recruit(self, ctx)
        elif move == m.PASS:
            ctx.announce("decline", seat, question)
        else:
            pay(self, me, 1, 1 if move == m.SPEND_RUBY else 0, ctx)
            if question == m.ASK_BRIBE:
                bribe(self, me, ctx)
            else:
                self.effects.append(DIE)
        play_on(self, ctx)

    def ending(self) -> Ending:
        return endless() if self.question == m.NO_QUESTION else Scoring(self.families).ending()

    def score(self, seat: i64) -> i64:
        return Scoring(self.families).total(self.families[seat])

    def clone(self) -> "Succession":
        families = [family.clone() for family in self.families]
        gallery = Gallery(self.gallery.spaces.copy())
        copy = Succession(families, gallery, self.square.clone(), self.deck.clone())
        copy.round, copy.passes, copy.eliminated = self.round, self.passes, self.eliminated
        copy.active, copy.question, copy.picked = self.active, self.question, self.picked
        copy.effects.extend(self.effects)
        copy.queue.extend(self.queue)
        return copy

    def resample(self, seat: i64, rng: Rng) -> "Succession":
        """Chests are kept: every payment, gain and loss was public."""
        copy = self.clone()
        copy.deck.redeal(seat, copy.square, rng)
        return copy


def new_court(box: Box, seats: i64) -> Succession:
    families = [Family(seat) for seat in range(seats)]
    deck = SharedDeck([sleeve(kind, NOBODY) for kind in box.starting_events], [], [])
    return Succession(families, Gallery([i64(NOBODY)] * box.spaces), new_square(box), deck)
