"""For a Crown as the bots that learn see it."""

from math import log
from typing import Final, cast

from mypy_extensions import i64

from fourcrowns.engine.chance import Rng
from fourcrowns.engine.events import NOBODY
from fourcrowns.engine.inputs import Features, Inputs
from fourcrowns.engine.state import State
from fourcrowns.games.for_a_crown.heuristic import Normal
from fourcrowns.games.for_a_crown.rules import moves as m
from fourcrowns.games.for_a_crown.rules.box import (
    BANDIT,
    BRIBERY,
    BURGLARY,
    COIN,
    DIE,
    MOST_SEATS,
    MOVE,
    ROB,
    RUBY,
    STEAL,
    STEAL_COIN,
    Box,
    Card,
    Effect,
)
from fourcrowns.games.for_a_crown.rules.court import Court
from fourcrowns.games.for_a_crown.rules.deck import kind_of, owner_of
from fourcrowns.games.for_a_crown.rules.family import Family
from fourcrowns.games.for_a_crown.rules.scoring import Scoring

PROFILE_SIZE: Final = 6
FAMILY_SIZE: Final = 16 + PROFILE_SIZE


class Profile:
    """How much some cards do of each thing."""

    def __init__(self) -> None:
        self.moves = self.coins = self.rubies = self.robs = self.bandits = self.dice = 0.0

    def note(self, effect: Effect, share: float) -> None:
        kind, amount = effect.kind, share * float(effect.amount)
        self.moves += amount if kind == MOVE else 0.0
        self.coins += amount if kind in (COIN, STEAL_COIN) else 0.0
        self.rubies += amount if kind in (RUBY, STEAL) else 0.0
        self.robs += amount if kind in (ROB, STEAL) else 0.0
        self.bandits += amount if kind == BANDIT else 0.0
        self.dice += amount if kind == DIE else 0.0

    def add(self, other: "Profile", times: float) -> None:
        self.moves += times * other.moves
        self.coins += times * other.coins
        self.rubies += times * other.rubies
        self.robs += times * other.robs
        self.bandits += times * other.bandits
        self.dice += times * other.dice

    def describe(self, scale: float, out: Inputs) -> None:
        out.put(scale * self.moves)
        out.put(scale * self.coins)
        out.put(scale * self.rubies)
        out.put(scale * self.robs)
        out.put(scale * self.bandits)
        out.put(scale * self.dice)


def profile_of(box: Box, card: Card) -> Profile:
    """Each side of a choice counts for somewhat more than half."""
    profile = Profile()
    for number in card.effects + card.other:
        profile.note(box.effects[number], 0.6 if card.other else 1.0)
    return profile


class CourtFeatures(Features):
    def __init__(self, box: Box, seats: i64) -> None:
        self.normal = Normal(box, seats)
        self.cards = [profile_of(box, card) for card in box.cards]
        self.levels = [Profile() for _ in box.piles]
        for level, pile in enumerate(box.piles):
            for kind in pile:
                self.levels[level].add(self.cards[kind], 1.0 / float(len(pile)))

    def standing(self, family: Family) -> float:
        return self.normal.prospects[family.seat].standing

    def position(self, state: State, seat: i64, out: Inputs) -> None:
        court, normal = cast(Court, state), self.normal
        me = court.families[seat]
        chance = normal.value(court, seat)  # this also surveys the families
        out.put(0.5 * log((chance + 0.01) / (1.01 - chance)))
        out.one_of(court.question - 1, 6)
        out.one_of(min(i64(int(normal.rounds_after)), 3), 4)
        out.count(len(court.deck.cards), 20.0)
        out.count(len(court.queue), 3.0)
        out.count(len(court.effects), 2.0)
        out.count(court.passes)
        out.flag(court.eliminated > 0)
        out.put(normal.scandals_now / 2.0)
        out.put(normal.scandals_later / 4.0)
        out.count(events_to_come(court, BURGLARY))
        out.count(events_to_come(court, BRIBERY))
        scoring = Scoring(court.families)
        self.describe_family(court, me, me, scoring, out)
        rivals = self.rivals_by_standing(court, me)
        for place in range(i64(MOST_SEATS - 1)):
            if out.section(place < len(rivals), FAMILY_SIZE):
                self.describe_family(court, rivals[place], me, scoring, out)

    def rivals_by_standing(self, court: Court, me: Family) -> list[Family]:
        rivals: list[Family] = []
        for family in court.families:
            if family is not me and not family.out:
                place: i64 = 0
                for other in rivals:
                    place += i64(self.standing(other) >= self.standing(family))
                rivals.insert(place, family)
        return rivals

    def describe_family(
        self, court: Court, family: Family, me: Family, scoring: Scoring, out: Inputs
    ) -> None:
        holdings = Profile()
        this_round = 0.0
        for card in court.deck.cards:
            if owner_of(card) == family.seat:
                holdings.add(self.cards[kind_of(card)], 1.0 + self.normal.rounds_after)
                this_round += self.normal.appraisal.cards[kind_of(card)]
        for card in court.deck.revealed:
            if owner_of(card) == family.seat:
                holdings.add(self.cards[kind_of(card)], self.normal.rounds_after)
        out.put(1.0)
        out.put((self.standing(family) - self.standing(me)) / 3.0)
        out.count(scoring.total(family) - scoring.total(me), 3.0)
        out.count(family.wealth(), 10.0)
        out.count(max(4 - family.wealth(), 0), 2.0)
        out.count(family.coins, 3.0)
        out.flag(scoring.most_coins(family))
        out.count(scoring.coins - family.coins, 3.0)
        out.count(family.bandits, 2.0)
        out.flag(scoring.most_bandits(family))
        out.count(scoring.bandits - family.bandits, 2.0)
        out.count(family.space, float(court.box.spaces))
        out.count(court.box.scandal[family.space], 2.0)
        out.flag(scoring.most_influential(family))
        out.flag(family.space > me.space)
        out.put(this_round / 3.0)
        holdings.describe(0.2, out)

    def moves(self, state: State, seat: i64, moves: list[i64], rng: Rng, out: Inputs) -> None:
        court, normal = cast(Court, state), self.normal
        me, question = court.families[seat], court.question
        favourite = normal.choose(court, seat, moves, rng)  # this also weighs the rivals
        weighed = question != m.ASK_RECRUIT and question != m.ASK_PAY
        for move in moves:
            out.flag(move == favourite)
            out.put(2.0 * normal.worth(court, me, move) if weighed else 0.0)
            out.one_of(move, m.ROB_RIVAL)
            out.count(move - m.PAY if question == m.ASK_PAY else 0)
            if out.section(question == m.ASK_RECRUIT, 8 + PROFILE_SIZE):
                self.describe_recruit(court, me, move, out)
            aimed = m.ROB_RIVAL <= move < m.PAY or m.TARGET <= move < m.FIRST_OPTION
            if out.section(weighed and aimed, 23):
                self.describe_aim(court, me, move, out)
            out.end_move()

    def describe_recruit(self, court: Court, me: Family, move: i64, out: Inputs) -> None:
        appraisal, blind = self.normal.appraisal, move < m.RECRUIT
        level, price = court.level(move), court.price(move)
        plays = float(court.box.rounds - court.round + 1)
        worth = appraisal.levels[level] if blind else appraisal.cards[move - m.RECRUIT]
        out.flag(blind)
        out.flag(not blind and bool(court.box.cards[move - m.RECRUIT].other))
        out.count(level, 3.0)
        out.count(min(price, me.coins), 2.0)
        out.count(max(price - me.coins, 0))
        out.count(max(me.coins - price, 0), 3.0)
        out.put(worth)
        out.put(worth * plays / 3.0)
        (self.levels[level] if blind else self.cards[move - m.RECRUIT]).describe(plays / 3.0, out)

    def describe_aim(self, court: Court, me: Family, move: i64, out: Inputs) -> None:
        number = court.effects[-1] if court.question == m.ASK_TARGET else m.effect_of(move)
        effect, target = court.box.effects[number], court.families[m.target_of(move)]
        amount, scoring = m.amount_of(move, effect), Scoring(court.families)
        place: i64 = 0
        for family in court.families:
            rival = family is not me and not family.out
            place += i64(rival and self.standing(family) > self.standing(target))
        out.one_of(effect.kind, STEAL_COIN + 1)
        out.flag(target is me)
        out.one_of(-1 if target is me else place, 3)
        out.put((self.standing(target) - self.standing(me)) / 3.0)
        out.count(scoring.total(target) - scoring.total(me), 3.0)
        out.put(0.0 if target is me else 2.0 * self.normal.prospects[target.seat].weight)
        robbed = effect.kind in (ROB, STEAL)
        out.count(max(4 + amount - target.wealth(), 0) if robbed else 0, 3.0)
        if out.section(effect.kind == BANDIT, 2):
            out.flag(target.bandits + amount >= scoring.bandits)
            out.count(target.bandits - me.bandits, 2.0)
        if out.section(effect.kind == MOVE, 5):
            space = court.gallery.landing(target.space, amount)
            side = 1.0 if target is me else -1.0
            out.put(side * float(space - target.space) / 2.0)
            out.put(side * float(court.box.scandal[target.space] - court.box.scandal[space]))
            out.put(side * float(i64(space >= scoring.space) - i64(target.space >= scoring.space)))
            out.count(space, float(court.box.spaces))
            out.flag(target.space > me.space > space)


def events_to_come(court: Court, event: i64) -> i64:
    """In this round."""
    count: i64 = 0
    for card in court.deck.cards:
        count += i64(owner_of(card) == NOBODY and court.box.cards[kind_of(card)].event == event)
    return count
