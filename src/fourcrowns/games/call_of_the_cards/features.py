"""Call of the Cards as the bots that learn see it."""

from typing import Final, cast

from mypy_extensions import i64

from fourcrowns.engine.bits import lowest, without_lowest
from fourcrowns.engine.chance import Rng
from fourcrowns.engine.inputs import Features, Inputs
from fourcrowns.engine.state import State
from fourcrowns.games.call_of_the_cards.heuristic.players import Normal
from fourcrowns.games.call_of_the_cards.heuristic.worth import (
    worth_later,
    worth_now,
    worth_of_completing,
    worth_of_playing,
)
from fourcrowns.games.call_of_the_cards.rules import ability as a
from fourcrowns.games.call_of_the_cards.rules.abilities import in_force
from fourcrowns.games.call_of_the_cards.rules.box import GOLD, Box
from fourcrowns.games.call_of_the_cards.rules.moves import (
    DISCARD,
    PLAY,
    QUEST,
    subject_of,
    verb_of,
)
from fourcrowns.games.call_of_the_cards.rules.player import Player
from fourcrowns.games.call_of_the_cards.rules.state import Race

STEPS_AHEAD: Final = 6
"""Quests are described as they would be with 0, 1, 2 ... more Power."""
CARD_SIZE: Final = 21
GOLD_KEPT: Final = 0.45
"""Players soon spend their Gold. In self-play, each Gold makes a hand that has been held over
about this much rarer than a fresh deal would make it."""


class RaceFeatures(Features):
    def __init__(self) -> None:
        self.normal = Normal()

    def plausibility(self, deal: State, seat: i64) -> float:
        race = cast(Race, deal)
        rival, plausibility = race.players[1 - seat], 1.0
        if race.turn > 1 and race.active == seat:
            for _ in range(rival.hand[GOLD] - rival.exposed[GOLD]):
                plausibility *= GOLD_KEPT
        return plausibility

    def position(self, state: State, seat: i64, out: Inputs) -> None:
        race = cast(Race, state)
        box, me, rival = race.box, race.players[seat], race.players[1 - seat]
        out.flag(race.turn == 0)
        out.flag(race.active != seat)
        out.flag(race.resolving != a.NOTHING)
        out.count(min(race.turn, 40), 20.0)
        out.flag(box.turn_limit - race.turn < 4)
        out.count(min(race.recruits_left, 2))
        out.count(min(race.artifacts_left, 2))
        out.count(min(race.discards_left, 2))
        out.flag(race.quests_left == 0)
        out.flag(box.quests_per_turn == 1)
        out.flag(not box.cycle_draws)
        out.flag(box.underdog and rival.vp - me.vp >= box.underdog_gap)
        out.flag(box.underdog and me.vp - rival.vp >= box.underdog_gap)
        describe_player(race, seat, out)
        describe_player(race, 1 - seat, out)
        describe_hand(race, seat, out)
        describe_top_card(race, seat, out)
        # Only the rival's hand and deck together are known, less what has been exposed.
        unseen_gold = gold_in(rival.deck) + rival.hand[GOLD] - rival.exposed[GOLD]
        hidden = rival.hand_size
        for copies in rival.exposed:
            hidden -= copies
        share = float(unseen_gold) / float(max(hidden + len(rival.deck), 1))
        out.put(4.0 * share)
        out.put((float(rival.exposed[GOLD]) + share * float(hidden)) / 2.0)

    def moves(self, state: State, seat: i64, moves: list[i64], rng: Rng, out: Inputs) -> None:
        race = cast(Race, state)
        me = race.players[seat]
        favourite = self.normal.choose(race, seat, moves, rng)
        for move in moves:
            verb, subject = verb_of(move), subject_of(move)
            out.flag(move == favourite)
            out.one_of(verb, 8)
            if out.section(verb == PLAY, CARD_SIZE + 8):
                describe_card(race, seat, subject, out)
                left = me.hand[GOLD] - me.cost(race.box, subject)
                out.one_of(min(left, 3), 4)
                reach = reach_of(me) + reach_gained(race.box, me, subject)
                bonus = me.quest_vp + race.box.cards[subject].quest_vp
                describe_reach(race, me, reach, bonus, out)
                out.put(share_within(race, reach + 3))
            if out.section(verb == DISCARD or verb > QUEST, CARD_SIZE):
                describe_card(race, seat, subject, out)
            if out.section(verb == QUEST, 6):
                describe_quest(race, seat, subject, out)
            out.end_move()


def reach_of(player: Player) -> i64:
    return player.power() + player.quest_discount


def reach_gained(box: Box, player: Player, kind: i64) -> i64:
    card = box.cards[kind]
    gain = card.quest_discount + card.party_power * player.party_size
    if box.is_artifact(kind):
        return 0 if player.in_play[kind] > 0 else gain
    return gain + card.power + card.party_power + player.party_power


def gold_in(pile: list[i64]) -> i64:
    gold: i64 = 0
    for card in pile:
        gold += i64(card == GOLD)
    return gold


def share_within(race: Race, reach: i64) -> float:
    """Of the quests still to come."""
    within: i64 = 0
    for quest in race.quest_deck:
        within += i64(race.box.quests[quest].power <= reach)
    return float(within) / float(max(len(race.quest_deck), 1))


def describe_reach(race: Race, player: Player, reach: i64, bonus: i64, out: Inputs) -> None:
    vp: i64 = 0
    best: i64 = 0
    for number in race.centre:
        quest = race.box.quests[number]
        if quest.power <= reach:
            vp += quest.vp + bonus
            best = max(best, quest.vp + bonus)
    vp = best if race.box.quests_per_turn == 1 else vp
    out.count(vp, 3.0)
    out.flag(player.vp + vp >= race.box.target_vp)
    out.put(share_within(race, reach) if vp > 0 else 0.0)


def describe_player(race: Race, seat: i64, out: Inputs) -> None:
    player = race.players[seat]
    reach, needed = reach_of(player), race.box.target_vp - player.vp
    out.count(needed, 5.0)
    out.one_of(needed - 1, 4)
    out.count(reach, 5.0)
    out.one_of(min(reach, 9), 10)
    out.count(player.party_size, 3.0)
    out.count(player.party_power)
    out.count(player.quest_vp)
    out.count(player.extra_draws)
    out.count(player.extra_recruits)
    out.flag(player.may_peek)
    out.count(player.hand_size, 6.0)
    out.count(len(player.deck), 30.0)
    for more in range(i64(STEPS_AHEAD)):
        describe_reach(race, player, reach + more, player.quest_vp, out)
    if out.section(race.box.has_abilities, 3):
        out.put(worth_later(race, seat, in_force(race, seat)) / 3.0)
        out.count(player.for_the_turn.power, 2.0)
        out.count(player.for_the_game.companion_cost + player.for_the_game.artifact_cost)


def describe_hand(race: Race, seat: i64, out: Inputs) -> None:
    box, me = race.box, race.players[seat]
    gold = me.hand[GOLD]
    out.count(gold, 3.0)
    out.one_of(min(gold, 5), 6)
    out.put(4.0 * float(gold_in(me.deck)) / float(max(len(me.deck), 1)))
    for more in range(i64(4)):  # what the best buys would be, with so much more Gold
        power: i64 = 0
        companion = artifact = 0.0
        kinds = me.held & (box.companions | box.artifacts)
        while kinds != 0:
            kind = lowest(kinds)
            kinds = without_lowest(kinds)
            if me.cost(box, kind) <= gold + more:
                power = max(power, reach_gained(box, me, kind))
                if box.is_artifact(kind):
                    artifact = max(artifact, 2.0 + worth_of_playing(race, seat, kind))
                else:
                    companion = max(companion, 2.0 + worth_of_playing(race, seat, kind))
        out.count(power, 3.0)
        out.put(companion / 3.0)
        out.put(artifact / 3.0)
        out.flag(power > 0 and me.vp + vp_within(race, me, power) >= box.target_vp)
    companions: i64 = 0
    bargains: i64 = 0
    for kind in range(GOLD + 1, box.first_artifact):
        if me.hand[kind] > 0:
            companions += me.hand[kind]
            bargains += me.hand[kind] * max(reach_gained(box, me, kind) - me.cost(box, kind), 0)
    out.count(companions, 3.0)
    out.count(bargains, 2.0)
    out.count(me.hand_size - gold - companions, 2.0)


def vp_within(race: Race, player: Player, more: i64) -> i64:
    vp: i64 = 0
    for number in race.centre:
        quest = race.box.quests[number]
        if quest.power <= reach_of(player) + more:
            vp += quest.vp + player.quest_vp
    return vp


def describe_top_card(race: Race, seat: i64, out: Inputs) -> None:
    me = race.players[seat]
    if out.section(me.knows_top, 2):
        out.flag(me.deck[-1] == GOLD)
        out.put(0.0 if me.deck[-1] == GOLD else worth_of_playing(race, seat, me.deck[-1]) / 2.0)


def describe_card(race: Race, seat: i64, kind: i64, out: Inputs) -> None:
    box, me = race.box, race.players[seat]
    out.flag(kind == GOLD)
    out.flag(race.resolving != a.NOTHING and race.picks[0] != seat)
    spare = box.is_artifact(kind) and me.in_play[kind] > 0
    out.flag(spare)
    if not out.section(kind != GOLD and not spare, CARD_SIZE - 3):
        return
    card, cost, gain = box.cards[kind], me.cost(box, kind), reach_gained(box, me, kind)
    out.flag(box.is_artifact(kind))
    out.count(cost, 3.0)
    out.count(max(cost - me.hand[GOLD], 0), 2.0)
    out.count(gain, 3.0)
    out.count(gain - cost, 2.0)
    out.count(card.draws)
    out.count(card.rival_discards)
    out.count(card.party_power)
    out.count(card.quest_vp)
    out.count(card.extra_draws)
    out.count(card.extra_recruits)
    out.flag(card.peek)
    out.count(max(me.hand[kind] - 1, 0))
    out.put(worth_of_playing(race, seat, kind) / 2.0)
    out.put(worth_now(race, seat, card.abilities, a.THIS_CYCLED) / 2.0)
    better: i64 = 0
    alike: i64 = 0
    for other in range(GOLD + 1, box.first_artifact):
        if other != kind and me.hand[other] > 0 and me.cost(box, other) <= cost:
            alike += i64(me.cost(box, other) == cost)
            better += i64(reach_gained(box, me, other) >= gain)
    out.count(min(better, 2))
    out.count(min(alike, 2))
    out.count(vp_within(race, me, gain) - vp_within(race, me, 0), 3.0)


def describe_quest(race: Race, seat: i64, number: i64, out: Inputs) -> None:
    me, quest = race.players[seat], race.box.quests[number]
    beyond_rival = quest.power - reach_of(race.players[1 - seat])
    out.count(quest.vp + me.quest_vp, 2.0)
    out.count(quest.power, 5.0)
    out.flag(me.vp + quest.vp + me.quest_vp >= race.box.target_vp)
    out.flag(beyond_rival <= 0)
    out.count(beyond_rival, 4.0)
    out.put(worth_of_completing(race, seat, number) / 3.0)
