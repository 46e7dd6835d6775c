"""How `easy` and `normal` play Call of the Cards."""

from math import exp
from typing import Final, cast

from mypy_extensions import i64

from fourcrowns.engine.chance import Rng
from fourcrowns.engine.state import Heuristic, State
from fourcrowns.games.call_of_the_cards.rules.box import GOLD, Box
from fourcrowns.games.call_of_the_cards.rules.moves import (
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
from fourcrowns.games.call_of_the_cards.rules.player import Player
from fourcrowns.games.call_of_the_cards.rules.state import Race

# Worth is counted in points of Power.
WIN: Final = 1000.0
VP_WORTH: Final = 1.5
GOLD_WORTH: Final = 1.05
CARD_WORTH: Final = 0.35

NOTHING: Final = -1
MAX_PLANS: Final = 4000
"""A pack full of free cards has too many ways to spend a turn to try them all."""


def lasting_worth(box: Box, me: Player, kind: i64) -> float:
    """What a card will bring beyond the Power and VP that it gives this turn."""
    card = box.cards[kind]
    if box.is_artifact(kind) and me.in_play[kind] > 0:
        return 0.0
    game_left = max(0.0, 1.0 - float(me.power()) / 9.0)
    later = 1.6 * float(card.party_power) + 4.5 * float(card.extra_draws)
    later += 0.3 * float(card.extra_recruits)
    once = CARD_WORTH * float(card.draws) + 0.3 * float(card.rival_discards)
    return once + later * game_left + 2.0 * float(card.quest_vp)


def worth_of_playing(box: Box, me: Player, kind: i64) -> float:
    """What a card would add, less the Gold that it costs."""
    card = box.cards[kind]
    power = card.quest_discount + card.party_power * me.party_size
    if not box.is_artifact(kind):
        power += card.power + card.party_power + me.party_power
    elif me.in_play[kind] > 0:
        power = 0
    return float(power) + lasting_worth(box, me, kind) - GOLD_WORTH * float(card.cost)


class Planner:
    """Tries each set of purchases that the hand allows, followed by the quests they bring."""

    def __init__(self, race: Race, seat: i64) -> None:
        self.race = race
        self.box = race.box
        self.me = race.players[seat]
        self.hand = self.me.hand.copy()
        self.gold = self.me.hand[GOLD]
        self.recruits = race.recruits_left
        self.artifacts = race.artifacts_left
        self.party_size = self.me.party_size
        self.party_power = self.me.party_power
        self.reach = self.me.printed_power + self.me.quest_discount
        self.quest_vp = self.me.quest_vp
        self.plans: i64 = 0
        self.best_worth = -WIN
        self.best_purchase: i64 = NOTHING

    def search(self, start: i64, first: i64, extra: float) -> None:
        self.plans += 1
        worth = self.worth() + extra
        if worth > self.best_worth:
            self.best_worth, self.best_purchase = worth, first
        for kind in range(start, self.box.kinds):
            if self.hand[kind] > 0 and self.can_buy(kind) and self.plans < MAX_PLANS:
                cost = GOLD_WORTH * float(self.box.cards[kind].cost)
                gain = lasting_worth(self.box, self.me, kind) - cost
                self.buy(kind, 1)
                again = kind + 1 if self.box.is_artifact(kind) else kind
                self.search(again, kind if first == NOTHING else first, extra + gain)
                self.buy(kind, -1)

    def can_buy(self, kind: i64) -> bool:
        if self.box.cards[kind].cost > self.gold:
            return False
        if self.box.is_artifact(kind):
            return self.artifacts > 0 and self.me.in_play[kind] == 0
        return self.recruits > 0

    def buy(self, kind: i64, copies: i64) -> None:
        card = self.box.cards[kind]
        self.hand[kind] -= copies
        self.gold -= copies * card.cost
        if self.box.is_artifact(kind):
            self.artifacts -= copies
        else:
            self.recruits -= copies
            self.party_size += copies
        self.reach += copies * (card.power + card.quest_discount)
        self.party_power += copies * card.party_power
        self.quest_vp += copies * card.quest_vp

    def worth(self) -> float:
        reach = self.reach + self.party_size * self.party_power
        gained = self.vp_within(reach)
        won = self.me.vp + gained >= self.box.target_vp
        return (WIN if won else 0.0) + float(reach) + VP_WORTH * float(gained)

    def vp_within(self, reach: i64) -> i64:
        """From the best face-up quests that this much Power completes."""
        total: i64 = 0
        count: i64 = 0
        for quest in self.race.centre:
            if self.box.quests[quest].power <= reach:
                total += self.box.quests[quest].vp + self.quest_vp
                count += 1
        if count <= self.race.quests_left:
            return total
        quests = [self.box.quests[quest] for quest in self.race.centre]
        prizes = [quest.vp + self.quest_vp for quest in quests if quest.power <= reach]
        prizes.sort()
        total = 0
        for _ in range(self.race.quests_left):
            total += prizes.pop()
        return total


class Normal(Heuristic):
    """Takes a win if there is one; else cycles its worst card, buys well, and then quests."""

    def choose(self, state: State, seat: i64, moves: list[i64], rng: Rng) -> i64:
        race = cast(Race, state)
        me = race.players[seat]
        if race.turn == 0:
            card = least_wanted(race.box, me)
            return DONE if card == NOTHING else move_of(MULLIGAN, card)
        planner = Planner(race, seat)
        planner.search(GOLD + 1, NOTHING, 0.0)
        if planner.best_worth < WIN / 2:
            if race.peeks_left > 0 and me.may_peek and me.deck:
                return PEEK
            if race.discards_left > 0 and race.box.cycle_draws:
                card = least_wanted(race.box, me)
                if card != NOTHING and card != planner.best_purchase:
                    return move_of(DISCARD, card)
        if planner.best_purchase != NOTHING:
            return move_of(PLAY, planner.best_purchase)
        return richest_quest(race.box, moves)

    def shortlist(self, state: State, seat: i64, moves: list[i64]) -> list[i64]:
        race = cast(Race, state)
        return [move for move in moves if not is_wasteful(race, race.players[seat], move)]

    def value(self, state: State, seat: i64) -> float:
        race = cast(Race, state)
        lead = prospects(race.players[seat]) - prospects(race.players[1 - seat])
        return 1.0 / (1.0 + exp(-0.35 * lead))


class Easy(Normal):
    """A beginner: buys whatever it can afford, takes any quest, and cycles only now and then."""

    def choose(self, state: State, seat: i64, moves: list[i64], rng: Rng) -> i64:
        race = cast(Race, state)
        if race.turn == 0:
            return DONE
        wanted = [move for move in moves if verb_of(move) == QUEST or verb_of(move) == PLAY]
        if wanted:
            return rng.pick(wanted)
        if race.discards_left > 0 and race.box.cycle_draws and rng.below(2) == 0:
            card = least_wanted(race.box, race.players[seat])
            if card != NOTHING:
                return move_of(DISCARD, card)
        return END


def is_wasteful(race: Race, me: Player, move: i64) -> bool:
    """Giving up Gold or a card for nothing."""
    verb, card = verb_of(move), subject_of(move)
    if verb == DISCARD:
        return card == GOLD or not race.box.cycle_draws
    return verb == PLAY and race.box.is_artifact(card) and me.in_play[card] > 0


def least_wanted(box: Box, me: Player) -> i64:
    """The card to throw away. Gold is scarce, and so is a hand's only good buy."""
    worst: i64 = NOTHING
    worst_worth = WIN
    for kind in range(GOLD + 1, box.kinds):
        if me.hand[kind] > 0:
            worth = worth_of_playing(box, me, kind) - 0.5 * float(me.hand[kind] - 1)
            if worth < worst_worth:
                worst, worst_worth = kind, worth
    others = me.hand_size - me.hand[GOLD] - 1
    return NOTHING if others == 0 and worst_worth > 0.0 else worst


def richest_quest(box: Box, moves: list[i64]) -> i64:
    """The quest move worth most VP, or else END."""
    best: i64 = END
    best_vp: i64 = -1
    for move in moves:
        if verb_of(move) == QUEST and box.quests[subject_of(move)].vp > best_vp:
            best, best_vp = move, box.quests[subject_of(move)].vp
    return best


def prospects(player: Player) -> float:
    power = min(player.power() + player.quest_discount, 10)
    return float(power + player.vp + 2 * player.extra_draws) + 1.2 * float(player.hand[GOLD])
