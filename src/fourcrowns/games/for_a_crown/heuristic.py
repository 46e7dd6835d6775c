"""How `easy` and `normal` play For a Crown. Worth is counted in Rubies.

Both count the chests from public play. Neither looks at the order of any deck.
"""

from math import exp, sqrt
from typing import Final, cast

from mypy_extensions import i64

from fourcrowns.engine.chance import Rng
from fourcrowns.engine.events import NOBODY
from fourcrowns.engine.state import Heuristic, State
from fourcrowns.games.for_a_crown.rules import moves as m
from fourcrowns.games.for_a_crown.rules.box import (
    ANY,
    BANDIT,
    BURGLARY,
    COIN,
    CUSTOM,
    DIE,
    EVERY_RIVAL,
    MOVE,
    RIVAL,
    ROB,
    SCANDAL,
    STEAL,
    STEAL_COIN,
    YOU,
    Box,
    Card,
    Effect,
)
from fourcrowns.games.for_a_crown.rules.court import Court
from fourcrowns.games.for_a_crown.rules.deck import kind_of, owner_of
from fourcrowns.games.for_a_crown.rules.effects import offer_effect
from fourcrowns.games.for_a_crown.rules.events import touched
from fourcrowns.games.for_a_crown.rules.family import Family
from fourcrowns.games.for_a_crown.rules.scoring import Scoring

COIN_WORTH: Final = 0.4
MOVE_WORTH: Final = 0.45
BANDIT_WORTH: Final = 0.6
"""What one Bandit takes from its holder, on average."""

GAINS: Final = [MOVE_WORTH, COIN_WORTH, 1.0, -1.0, -BANDIT_WORTH, 0.0, -1.0, -COIN_WORTH]
"""What each kind of effect does for the family that it happens to."""
RUIN: Final = -100.0

LASTING: Final = 0.5
"""How much of a place in the Gallery, or a lead in Bandits, survives into later rounds."""

EASY_WHIM: Final = 0.4
"""How often `easy` chooses at random."""


def worth_to_owner(effect: Effect, rivals: i64) -> float:
    gain = GAINS[effect.kind] * float(effect.amount)
    if effect.target == YOU or effect.target == ANY:
        return gain
    # A rival's loss is shared with every other rival, so it counts for less at a full table.
    share = 1.0 / sqrt(float(rivals)) if effect.target == RIVAL else 1.0
    if effect.kind >= STEAL:
        share += 1.0 if effect.target == RIVAL else float(rivals)
    return -gain * share


class Appraisal:
    """What each card and the die are worth each time they are played."""

    def __init__(self, box: Box, seats: i64) -> None:
        self.effects = [worth_to_owner(effect, seats - 1) for effect in box.effects]
        roll = sum([self.of(face) for face in box.die]) / len(box.die)
        for number, effect in enumerate(box.effects):
            if effect.kind == DIE:
                self.effects[number] = roll * float(effect.amount)
        self.cards = [self.of_card(card) for card in box.cards]
        self.levels = [
            sum([self.cards[kind] for kind in pile]) / max(1, len(pile)) for pile in box.piles
        ]
        # The Scandal's steps, smoothed into a slope: a space nearer a safer zone is worth having.
        fall = float(box.scandal[0] - box.scandal[-1]) / float(box.spaces)
        self.slope = 1.3 * fall

    def of_card(self, card: Card) -> float:
        worth = self.of(card.effects)
        return max(worth, self.of(card.other)) if card.other else worth

    def of(self, effects: list[i64]) -> float:
        worth = 0.0
        for effect in effects:
            worth += self.effects[effect]
        return worth


class Prospect:
    def __init__(self) -> None:
        self.standing = 0.0
        self.weight = 0.0  # what a Ruby of theirs is worth to the seat that is choosing


class Normal(Heuristic):
    """Buys the most worth for the price, and weighs each target by how well it stands."""

    def __init__(self, box: Box, seats: i64) -> None:
        self.appraisal = Appraisal(box, seats)
        # Scratch, filled in by `survey` for each decision
        self.prospects = [Prospect() for _ in range(seats)]
        self.rounds_after = 0.0
        self.scandals_now = 0.0
        self.scandals_later = 0.0
        self.burglaries = 0.0

    def choose(self, state: State, seat: i64, moves: list[i64], rng: Rng) -> i64:
        court = cast(Court, state)
        me = court.families[seat]
        if court.question == m.ASK_PAY:
            return moves[0]
        if court.question == m.ASK_RECRUIT:
            return self.best_recruit(court, me, moves, rng)
        self.survey(court)
        self.weigh_rivals(court, me)
        best, most = moves[0], -1000.0
        for move in moves:
            worth = self.worth(court, me, move) + 0.01 * rng.fraction()
            if worth > most:
                best, most = move, worth
        return best

    def value(self, state: State, seat: i64) -> float:
        court = cast(Court, state)
        if court.families[seat].out:
            return 0.0
        self.survey(court)
        to_come = float(len(court.deck.cards)) + 16.0 * self.rounds_after
        doubt = 0.3 + 0.3 * sqrt(to_come)
        mine, odds = self.prospects[seat].standing, 0.0
        for family in court.families:
            if not family.out:
                odds += exp(min(30.0, (self.prospects[family.seat].standing - mine) / doubt))
        return 1.0 / odds

    def best_recruit(self, court: Court, me: Family, moves: list[i64], rng: Rng) -> i64:
        plays = float(court.box.rounds - court.round + 1)
        best, most = moves[0], -1000.0
        for move in moves:
            if move >= m.RECRUIT:
                worth = self.appraisal.cards[move - m.RECRUIT]
            else:
                worth = self.appraisal.levels[move - m.RECRUIT_BLIND]
            price = court.price(move)
            coins = min(price, me.coins)
            worth = worth * plays - COIN_WORTH * float(coins) - float(price - coins)
            worth += 0.3 * rng.fraction()
            if worth > most:
                best, most = move, worth
        return best

    def survey(self, court: Court) -> None:
        """Estimate each family's final Rubies, but for what rivals will aim at it."""
        box = court.box
        self.rounds_after = 0.0 if court.eliminated else float(box.rounds - court.round)
        self.scandals_now = self.scandals_later = self.burglaries = 0.0
        for prospect in self.prospects:
            prospect.standing = 0.0
        self.count_cards(court, court.deck.cards, 1.0)
        if self.rounds_after > 0.0:
            self.count_cards(court, court.deck.revealed, 0.0)
        scoring = Scoring(court.families)
        for family in court.families:
            standing = float(family.wealth()) - self.exposure(court, family.space)
            standing += self.coin_worth() * float(family.coins)
            standing -= self.bandit_threat(court, family, family.bandits)
            if self.rounds_after == 0.0:
                standing += 0.7 if scoring.most_influential(family) else 0.0
                standing += 0.7 if scoring.most_coins(family) else 0.0
            self.prospects[family.seat].standing += standing

    def count_cards(self, court: Court, cards: list[i64], this_round: float) -> None:
        for card in cards:
            kind, owner = kind_of(card), owner_of(card)
            if owner != NOBODY:
                plays = this_round + self.rounds_after
                self.prospects[owner].standing += 0.6 * plays * self.appraisal.cards[kind]
            elif court.box.cards[kind].event == SCANDAL:
                self.scandals_now += this_round
                self.scandals_later += self.rounds_after
            elif court.box.cards[kind].event == BURGLARY:
                self.burglaries += this_round + self.rounds_after
            elif court.box.cards[kind].event == CUSTOM:
                plays = this_round + LASTING * self.rounds_after
                for seat in touched(court, court.box.cards[kind].who):
                    self.prospects[seat].standing += 0.6 * plays * self.appraisal.cards[kind]

    def weigh_rivals(self, court: Court, me: Family) -> None:
        """One's own Rubies count for 1, and the rivals share -1, the leader taking most."""
        total = 0.0
        lead = -1000.0
        for family in court.families:
            if family is not me and not family.out:
                lead = max(lead, self.prospects[family.seat].standing)
        for family in court.families:
            prospect = self.prospects[family.seat]
            if family is me or family.out:
                prospect.weight = 0.0
            else:
                behind = 1.0 + (lead - prospect.standing) / (3.0 + 2.0 * self.rounds_after)
                prospect.weight = 1.0 / (behind * behind * behind)
                total += prospect.weight
        for prospect in self.prospects:
            prospect.weight /= -max(total, 1.0)
        self.prospects[me.seat].weight = 1.0

    def coin_worth(self) -> float:
        return COIN_WORTH if self.rounds_after > 0.0 else 0.1

    def exposure(self, court: Court, space: i64) -> float:
        """What a place in the Gallery will cost in Scandals."""
        zone = float(court.box.scandal[space])
        slope = self.appraisal.slope * float(court.box.spaces - space)
        now = self.scandals_now * (0.7 * zone + 0.3 * slope)
        return now + LASTING * self.scandals_later * (0.3 * zone + 0.7 * slope) + 0.2 * slope

    def bandit_threat(self, court: Court, family: Family, bandits: i64) -> float:
        """What holding so many Bandits will cost, given what the others hold."""
        if bandits == 0:
            return 0.0
        most: i64 = 0
        for other in court.families:
            if other is not family and other.bandits > most:
                most = other.bandits
        stake = float(court.box.burglary) if self.burglaries > 0.0 else 1.0
        if bandits >= most:
            return stake * min(1.0, 0.65 + 0.12 * float(bandits - most))
        return stake * min(0.5, 0.15 + 0.1 * self.burglaries) / float(most - bandits)

    def worth(self, court: Court, me: Family, move: i64) -> float:
        if move == m.PASS:
            return 0.0
        if move <= m.SPEND_RUBY:
            cost = self.coin_worth() if move == m.SPEND_COIN else 1.0
            if court.question == m.ASK_MAGES:
                return self.appraisal.effects[DIE] - cost
            threat = self.bandit_threat(court, me, me.bandits)
            return threat / float(me.bandits) - cost
        if move >= m.FIRST_OPTION:
            card, worth = court.in_play(), 0.0
            for number in card.effects if move == m.FIRST_OPTION else card.other:
                worth += self.best_use(court, me, number)
            return worth
        number = court.effects[-1] if court.question == m.ASK_TARGET else m.effect_of(move)
        return self.use(court, me, court.box.effects[number], move)

    def best_use(self, court: Court, me: Family, number: i64) -> float:
        moves: list[i64] = []
        offer_effect(court, number, moves)
        effect = court.box.effects[number]
        return max([self.use(court, me, effect, move) for move in moves]) if moves else 0.0

    def use(self, court: Court, me: Family, effect: Effect, move: i64) -> float:
        if effect.target == YOU:
            return self.upon(court, me, effect.kind, effect.amount)
        if effect.target != EVERY_RIVAL:
            target = court.families[m.target_of(move)]
            return self.upon(court, target, effect.kind, m.amount_of(move, effect))
        worth = 0.0
        for family in court.families:
            if family is not me and not family.out:
                worth += self.upon(court, family, effect.kind, effect.amount)
        return worth

    def upon(self, court: Court, family: Family, kind: i64, amount: i64) -> float:
        """What it is worth to the seat that is choosing, when this happens to that family."""
        weight = self.prospects[family.seat].weight
        if kind == MOVE:
            space = court.gallery.landing(family.space, amount)
            return weight * (self.exposure(court, family.space) - self.exposure(court, space))
        if kind == COIN:
            return weight * 1.5 * self.coin_worth() * float(max(amount, -family.coins))
        if kind == ROB:
            ruin = family.seat == court.active and amount > family.wealth()
            return RUIN if ruin else -weight * float(amount)
        if kind == BANDIT:
            sent = max(amount, -family.bandits)
            before = self.bandit_threat(court, family, family.bandits)
            after = self.bandit_threat(court, family, family.bandits + sent)
            return weight * (before - after - 0.2 * float(sent))
        if kind == STEAL:
            return (1.0 - weight) * float(min(amount, family.wealth()))
        if kind == STEAL_COIN:
            return (1.0 - weight) * self.coin_worth() * float(min(amount, family.coins))
        return weight * self.appraisal.effects[kind] * float(amount)


class Easy(Normal):
    """Knows what `normal` knows, but often acts on a whim."""

    def choose(self, state: State, seat: i64, moves: list[i64], rng: Rng) -> i64:
        if cast(Court, state).question != m.ASK_PAY and rng.fraction() < EASY_WHIM:
            return rng.pick(moves)
        return super().choose(state, seat, moves, rng)
