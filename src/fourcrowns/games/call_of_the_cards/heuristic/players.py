"""How `easy` and `normal` play Call of the Cards."""

from math import exp
from typing import Final, cast

from mypy_extensions import i64

from fourcrowns.engine.chance import Rng
from fourcrowns.engine.state import Heuristic, State
from fourcrowns.games.call_of_the_cards.heuristic.worth import (
    CARD_WORTH,
    GOLD_WORTH,
    VP_WORTH,
    lasting_worth,
    worth_later,
    worth_now,
    worth_of_completing,
    worth_of_cycling,
    worth_of_keeping,
    worth_of_playing,
)
from fourcrowns.games.call_of_the_cards.rules import ability as a
from fourcrowns.games.call_of_the_cards.rules.abilities import holds, in_force
from fourcrowns.games.call_of_the_cards.rules.ability import NOTHING, Ability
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
from fourcrowns.games.call_of_the_cards.rules.state import Race

WIN: Final = 1000.0
MAX_PLANS: Final = 4000
"""A pack full of free cards has too many ways to spend a turn to try them all."""


class Planner:
    """Tries each set of purchases that the hand allows, followed by the quests they bring."""

    def __init__(self, race: Race, seat: i64) -> None:
        self.race = race
        self.box = race.box
        self.seat = seat
        self.me = race.players[seat]
        self.hand = self.me.hand.copy()
        self.gold = self.me.hand[GOLD]
        self.recruits = race.recruits_left
        self.artifacts = race.artifacts_left
        self.party_size = self.me.party_size
        self.party_power = self.me.party_power
        self.reach = self.me.printed_power + self.me.quest_discount
        self.quest_vp = self.me.quest_vp
        # What abilities add this turn
        self.boost = self.me.for_the_turn.power + self.me.for_the_game.power
        self.bonus_vp: i64 = 0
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
                cost = GOLD_WORTH * float(self.me.cost(self.box, kind))
                gain = lasting_worth(self.race, self.seat, kind) - cost
                self.buy(kind, 1)
                again = kind + 1 if self.box.is_artifact(kind) else kind
                self.search(again, kind if first == NOTHING else first, extra + gain)
                self.buy(kind, -1)

    def can_buy(self, kind: i64) -> bool:
        if self.me.cost(self.box, kind) > self.gold:
            return False
        if self.box.is_artifact(kind):
            return self.artifacts > 0 and self.me.in_play[kind] == 0
        return self.recruits > 0

    def buy(self, kind: i64, copies: i64) -> None:
        card = self.box.cards[kind]
        self.hand[kind] -= copies
        self.gold -= copies * self.me.cost(self.box, kind)
        if self.box.is_artifact(kind):
            self.artifacts -= copies
        else:
            self.recruits -= copies
            self.party_size += copies
        self.reach += copies * (card.power + card.quest_discount)
        self.party_power += copies * card.party_power
        self.quest_vp += copies * card.quest_vp
        if self.box.has_abilities:
            self.boost += copies * self.granted(card.abilities, a.CHANGE_POWER)
            self.bonus_vp += copies * self.granted(card.abilities, a.CHANGE_VP)

    def granted(self, abilities: list[Ability], deed: i64) -> i64:
        """The Power or VP that playing a card gives its owner at once."""
        total: i64 = 0
        for ability in abilities:
            gives = ability.when == a.PLAYED and ability.deed == deed and ability.on_owner
            if gives and holds(self.race, ability, self.seat):
                total += ability.amount
        return total

    def worth(self) -> float:
        reach = self.reach + self.party_size * self.party_power
        gained = self.vp_within(reach + self.boost)
        won = self.me.vp + self.bonus_vp + gained >= self.box.target_vp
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
            card = least_wanted(race, seat)
            return DONE if card == NOTHING else move_of(MULLIGAN, card)
        if race.resolving != NOTHING:
            return best_choice(race, seat, moves)
        planner = Planner(race, seat)
        planner.search(GOLD + 1, NOTHING, 0.0)
        if planner.best_worth < WIN / 2:
            if race.peeks_left > 0 and me.may_peek and me.deck:
                return PEEK
            if race.discards_left > 0 and cycling_pays(race, seat):
                card = least_wanted(race, seat)
                if card != NOTHING and card != planner.best_purchase:
                    return move_of(DISCARD, card)
        if planner.best_purchase != NOTHING:
            return move_of(PLAY, planner.best_purchase)
        if race.box.has_abilities and planner.best_worth < WIN / 2:
            return best_quest(race, seat, moves)
        return richest_quest(race.box, moves)

    def shortlist(self, state: State, seat: i64, moves: list[i64]) -> list[i64]:
        race = cast(Race, state)
        return [move for move in moves if not is_wasteful(race, seat, move)]

    def value(self, state: State, seat: i64) -> float:
        race = cast(Race, state)
        lead = prospects(race, seat) - prospects(race, 1 - seat)
        return 1.0 / (1.0 + exp(-0.35 * lead))


class Easy(Normal):
    """A beginner: buys whatever it can afford, takes any quest, and cycles only now and then."""

    def choose(self, state: State, seat: i64, moves: list[i64], rng: Rng) -> i64:
        race = cast(Race, state)
        if race.turn == 0:
            return DONE
        if race.resolving != NOTHING:
            return rng.pick(moves)
        wanted = [move for move in moves if verb_of(move) == QUEST or verb_of(move) == PLAY]
        if wanted:
            return rng.pick(wanted)
        if race.discards_left > 0 and race.box.cycle_draws and rng.below(2) == 0:
            card = least_wanted(race, seat)
            if card != NOTHING:
                return move_of(DISCARD, card)
        return END


def cycling_pays(race: Race, seat: i64) -> bool:
    if not race.box.has_abilities:
        return race.box.cycle_draws
    return worth_of_cycling(race, seat) + CARD_WORTH * float(race.box.cycle_draws) > 0.0


def is_wasteful(race: Race, seat: i64, move: i64) -> bool:
    """Giving up Gold or a card for nothing."""
    verb, card = verb_of(move), subject_of(move)
    if verb == DISCARD:
        return card == GOLD or not (race.box.cycle_draws or race.box.has_abilities)
    return verb == PLAY and race.box.is_artifact(card) and race.players[seat].in_play[card] > 0


def least_wanted(race: Race, seat: i64) -> i64:
    """The card to throw away. Gold is scarce, and so is a hand's only good buy."""
    box, me = race.box, race.players[seat]
    worst: i64 = NOTHING
    worst_worth = WIN
    for kind in range(GOLD + 1, box.kinds):
        if me.hand[kind] > 0:
            worth = worth_of_playing(race, seat, kind) - 0.5 * float(me.hand[kind] - 1)
            if box.has_abilities and race.turn > 0:
                worth -= worth_now(race, seat, box.cards[kind].abilities, a.THIS_CYCLED)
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


def best_quest(race: Race, seat: i64, moves: list[i64]) -> i64:
    """As `richest_quest`, but weighing abilities too. One that does more harm than good is left."""
    best: i64 = END
    most = -0.001
    for move in moves:
        if verb_of(move) == QUEST:
            worth = worth_of_completing(race, seat, subject_of(move))
            if worth > most:
                best, most = move, worth
    return best


def best_choice(race: Race, seat: i64, moves: list[i64]) -> i64:
    """For an ability: gain the best card, remove a rival's best, and part with one's own worst."""
    deed, holder = race.box.abilities[race.resolving].deed, race.picks[0]
    best, most = moves[0], -WIN
    for move in moves:
        card = subject_of(move)
        if deed == a.REMOVE_COMPANION:
            worth = worth_of_keeping(race, holder, card)
            worth += worth_later(race, holder, race.box.cards[card].abilities)
        else:
            worth = 2.0 * GOLD_WORTH if card == GOLD else worth_of_playing(race, seat, card)
        if holder == seat and deed != a.TAKE_FROM_DISCARDS:
            worth = -worth
        if worth > most:
            best, most = move, worth
    return best


def prospects(race: Race, seat: i64) -> float:
    player = race.players[seat]
    power = min(player.power() + player.quest_discount, 10)
    worth = float(power + player.vp + 2 * player.extra_draws) + 1.2 * float(player.hand[GOLD])
    if race.box.has_abilities:
        worth += max(-50.0, min(50.0, 0.5 * worth_later(race, seat, in_force(race, seat))))
    return worth
