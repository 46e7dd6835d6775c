"""The rules of Call of the Cards."""

from collections.abc import Iterator
from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.bits import lowest, without_lowest
from fourcrowns.engine.chance import Rng, Stream
from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.engine.state import Ending, Rows
from fourcrowns.games.call_of_the_cards.rules import ability as a
from fourcrowns.games.call_of_the_cards.rules.abilities import (
    chooser,
    in_force,
    on_offer,
    pick,
    resolve,
    trigger,
)
from fourcrowns.games.call_of_the_cards.rules.box import GOLD, Box
from fourcrowns.games.call_of_the_cards.rules.changes import UNCHANGED, decode_changes
from fourcrowns.games.call_of_the_cards.rules.contest import DECKS, Contest
from fourcrowns.games.call_of_the_cards.rules.moves import (
    CHOOSE,
    DISCARD,
    DONE,
    END,
    MULLIGAN,
    PEEK,
    PLAY,
    QUEST,
    move_of,
    subject_of,
    verb_of,
)
from fourcrowns.games.call_of_the_cards.rules.player import Player, decode_player, new_player

LEAD: Final = Stream("lead", 0)
QUESTS: Final = Stream("quests", 1)

MULLIGAN_CARDS: Final = 2


class Race(Contest):
    # Setup

    def deal(self, ctx: Context) -> None:
        box = self.box
        self.first = box.first_player if box.first_player >= 0 else ctx.roll(LEAD, 2)
        ctx.announce("lead", self.first)
        if box.first_player < 0:
            ctx.cite_roll(LEAD, self.first)
        self.quest_deck = box.quest_deck.copy()
        ctx.shuffle(QUESTS, self.quest_deck)
        while self.quest_deck and len(self.centre) < box.quests_in_centre:
            self.centre.append(self.reveal_quest(ctx))
        for seat in range(i64(2)):
            self.deal_hand(seat, ctx)
        if box.mulligan:
            self.active = 1 - self.first
        else:
            self.start_turn(self.first, ctx)

    def deal_hand(self, seat: i64, ctx: Context) -> None:
        player = self.players[seat]
        ctx.shuffle(DECKS[seat], player.deck)
        hand = self.box.starting_hands[self.starting_position(seat)]
        size: i64 = min(hand, i64(len(player.deck)))
        ctx.confide("dealt", seat, 0, size)  # its citations name the cards
        for _ in range(size):
            card = player.deck.pop()
            player.take(card)
            if ctx.listening:
                ctx.cite_card(DECKS[seat], card, len(player.deck))

    def mulligan(self, card: i64, ctx: Context) -> None:
        self.players[self.active].give_up(card)
        self.set_aside.append(card)
        ctx.confide("mulligan", self.active, card)
        if len(self.set_aside) == MULLIGAN_CARDS:
            self.finish_mulligan(ctx)

    def finish_mulligan(self, ctx: Context) -> None:
        returned: i64 = len(self.set_aside)
        ctx.announce("mulligan-done", self.active, returned)
        if returned:
            deck = self.players[self.active].deck
            deck.extend(self.set_aside)
            self.set_aside = []
            ctx.shuffle(DECKS[self.active], deck)
            self.draw(self.active, returned, ctx)
        self.start_turn(self.first, ctx)

    # A turn

    def actor(self) -> i64:
        return self.active if self.resolving == a.NOTHING else chooser(self)

    def moves(self, seat: i64) -> list[i64]:
        box, me = self.box, self.players[seat]
        moves: list[i64] = []
        if self.turn == 0:
            offer(MULLIGAN, me.held, moves)
            moves.append(DONE)
            return moves
        if self.resolving != a.NOTHING:
            offer(CHOOSE, on_offer(self), moves)
            return moves
        if self.quests_left > 0:
            reach = me.power() + me.quest_discount
            for quest in self.centre:
                if box.quests[quest].power <= reach:
                    moves.append(move_of(QUEST, quest))
            if box.twin_quests:
                moves = list(dict.fromkeys(moves))
        offer(PLAY, self.playable(me), moves)
        if self.discards_left > 0:
            offer(DISCARD, me.held, moves)
        if me.may_peek and self.peeks_left > 0 and me.deck:
            moves.append(PEEK)
        moves.append(END)
        return moves

    def playable(self, me: Player) -> i64:
        """The set of kinds in hand that the turn still allows and the Gold in hand pays for."""
        box, gold = self.box, me.hand[GOLD]
        allowed: i64 = 0
        if self.recruits_left > 0:
            allowed |= box.companions
        if self.artifacts_left > 0:
            allowed |= box.artifacts
        return (
            me.held
            & allowed
            & (me.affords(box) if box.has_abilities else box.costing_at_most[gold])
        )

    def apply(self, seat: i64, move: i64, ctx: Context) -> None:
        verb, subject = verb_of(move), subject_of(move)
        if verb == END:
            self.end_turn(ctx)
        elif verb == DISCARD:
            self.cycle(subject, ctx)
        elif verb == PLAY:
            self.recruit_or_acquire(subject, ctx)
        elif verb == QUEST:
            self.complete_quest(subject, ctx)
        elif verb == PEEK:
            self.peek(ctx)
        elif verb == MULLIGAN:
            self.mulligan(subject, ctx)
        elif verb == CHOOSE:
            pick(self, subject, ctx)
            resolve(self, ctx)
        else:
            self.finish_mulligan(ctx)

    def start_turn(self, seat: i64, ctx: Context) -> None:
        box, me = self.box, self.players[seat]
        self.active = seat
        self.turn += 1
        self.recruits_left = 1 + me.extra_recruits
        self.artifacts_left = box.artifacts_per_turn
        self.discards_left = box.discards_per_turn
        self.quests_left = box.quests_per_turn
        self.peeks_left = 1
        ctx.announce("turn", seat, self.turn)
        self.draw(seat, 1 + me.extra_draws, ctx)
        if box.underdog and self.players[1 - seat].vp - me.vp >= box.underdog_gap:
            ctx.announce("underdog", seat)
            self.draw(seat, 1, ctx)
        if box.has_abilities:
            trigger(self, in_force(self, seat), a.TURN_STARTS)
            resolve(self, ctx)

    def recruit_or_acquire(self, kind: i64, ctx: Context) -> None:
        seat = self.active
        me, card = self.players[seat], self.box.cards[kind]
        cost = me.cost(self.box, kind)
        for _ in range(cost):
            me.discard(GOLD)
        me.give_up(kind)
        me.put_in_play(self.box, kind)
        if self.box.is_artifact(kind):
            self.artifacts_left -= 1
            ctx.announce("acquire", seat, kind, cost)
            if me.in_play[kind] > 1:
                return
        else:
            self.recruits_left -= 1
            ctx.announce("recruit", seat, kind, cost, me.power())
        self.draw(seat, card.draws, ctx)
        for _ in range(card.rival_discards):
            self.discard_at_random(1 - seat, ctx)
        if self.box.has_abilities:
            trigger(self, card.abilities, a.PLAYED)
            resolve(self, ctx)

    def complete_quest(self, quest: i64, ctx: Context) -> None:
        seat = self.active
        me = self.players[seat]
        gained = self.box.quests[quest].vp + me.quest_vp
        self.gain_vp(me, gained)
        self.quests_left -= 1
        self.claims.append(quest * 2 + seat)
        ctx.announce("quest", seat, quest, gained, me.vp)
        place = self.centre.index(quest)
        if self.quest_deck and self.active != NOBODY:
            self.centre[place] = self.reveal_quest(ctx)
        else:
            self.centre.pop(place)
        if self.box.has_abilities:
            trigger(self, self.box.quests[quest].abilities, a.PLAYED)
            trigger(self, in_force(self, seat), a.QUEST_COMPLETED)
            resolve(self, ctx)

    def reveal_quest(self, ctx: Context) -> i64:
        quest = self.quest_deck.pop()
        ctx.announce("new-quest", NOBODY, quest)
        ctx.cite_card(QUESTS, quest, len(self.quest_deck))
        return quest

    def cycle(self, card: i64, ctx: Context) -> None:
        self.players[self.active].discard(card)
        self.discards_left -= 1
        ctx.announce("discard", self.active, card)
        if self.box.cycle_draws:
            self.draw(self.active, 1, ctx)
        if self.box.has_abilities:
            trigger(self, self.box.cards[card].abilities, a.THIS_CYCLED)
            trigger(self, in_force(self, self.active), a.CARD_CYCLED)
            resolve(self, ctx)

    def peek(self, ctx: Context) -> None:
        me = self.players[self.active]
        me.knows_top = True
        self.peeks_left -= 1
        ctx.confide("peek", self.active, me.deck[-1])
        ctx.cite_card(DECKS[self.active], me.deck[-1], len(me.deck) - 1)

    def end_turn(self, ctx: Context) -> None:
        if self.box.has_abilities:
            me = self.players[self.active]
            me.set_changes(UNCHANGED, me.for_the_game)
        if self.turn >= self.box.turn_limit:
            self.active = NOBODY
        else:
            self.start_turn(1 - self.active, ctx)

    def ending(self) -> Ending:
        lead = self.players[0].vp - self.players[1].vp
        if lead != 0:
            winner: i64 = 0 if lead > 0 else 1
            reached = self.players[winner].vp >= self.box.target_vp
            return Ending([winner], "victory-points" if reached else "turn-limit")
        if self.claims:
            return Ending([self.claims[-1] % 2], "last-quest")
        return Ending([], "draw")

    # The state contract

    def length(self) -> i64:
        return self.turn

    def starting_position(self, seat: i64) -> i64:
        return 0 if seat == self.first else 1

    def score(self, seat: i64) -> i64:
        return self.players[seat].vp

    def clone(self) -> "Race":
        copy = Race(self.box, [self.players[0].clone(), self.players[1].clone()])
        copy.quest_deck = self.quest_deck.copy()
        copy.centre = self.centre.copy()
        copy.claims = self.claims.copy()
        copy.set_aside = self.set_aside.copy()
        copy.first = self.first
        copy.active = self.active
        copy.turn = self.turn
        copy.recruits_left = self.recruits_left
        copy.artifacts_left = self.artifacts_left
        copy.discards_left = self.discards_left
        copy.quests_left = self.quests_left
        copy.peeks_left = self.peeks_left
        if self.resolving != a.NOTHING:
            copy.resolving = self.resolving
            copy.triggered, copy.picks = self.triggered.copy(), self.picks.copy()
        return copy

    def resample(self, seat: i64, rng: Rng) -> "Race":
        copy = self.clone()
        copy.quest_deck.sort()
        rng.shuffle(copy.quest_deck)
        copy.players[seat].reshuffle_unseen_deck(self.box, rng)
        rival = copy.players[1 - seat]
        unseen_picks: i64 = 0 if seat == self.active else len(self.set_aside)
        for _ in range(unseen_picks):
            rival.deck.append(copy.set_aside.pop())
        rival.redeal_unseen_hand(self.box, rng)
        for _ in range(unseen_picks):
            copy.set_aside.append(rival.deck.pop())
        return copy

    def encode(self) -> Rows:
        rows = [
            [self.first, self.active, self.turn, self.peeks_left],
            [self.recruits_left, self.artifacts_left, self.discards_left, self.quests_left],
        ]
        rows += [
            pile.copy() for pile in (self.quest_deck, self.centre, self.claims, self.set_aside)
        ]
        rows += self.players[0].encode() + self.players[1].encode()
        if self.box.has_abilities:
            rows += [[self.resolving], self.triggered.copy(), self.picks.copy()]
            for player in self.players:
                rows += [player.for_the_turn.encode(), player.for_the_game.encode()]
        return rows

    def decode(self, rows: Iterator[list[i64]]) -> None:
        self.first, self.active, self.turn, self.peeks_left = next(rows)
        self.recruits_left, self.artifacts_left, self.discards_left, self.quests_left = next(rows)
        self.quest_deck = next(rows)
        self.centre = next(rows)
        self.claims = next(rows)
        self.set_aside = next(rows)
        self.players = [decode_player(self.box, rows), decode_player(self.box, rows)]
        if self.box.has_abilities:
            self.resolving, self.triggered, self.picks = next(rows)[0], next(rows), next(rows)
            for player in self.players:
                player.set_changes(decode_changes(next(rows)), decode_changes(next(rows)))


def offer(verb: i64, kinds: i64, moves: list[i64]) -> None:
    while kinds != 0:
        moves.append(move_of(verb, lowest(kinds)))
        kinds = without_lowest(kinds)


def new_race(box: Box) -> Race:
    return Race(box, [new_player(box), new_player(box)])
