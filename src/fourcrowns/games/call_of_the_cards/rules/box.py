"""What is in the box: cards, quests and the numbers that the rules read. Never changed in play."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.bits import only
from fourcrowns.games.call_of_the_cards.rules.ability import Ability

GOLD: Final = 0
"""Cards are numbered by kind: Gold, then the companions, then the artifacts."""

NO_LIMIT: Final = 100
"""More than a turn can use, except by cycling a reshuffled deck for ever."""


class Card:
    def __init__(self, copies: i64, cost: i64, power: i64) -> None:
        self.copies = copies
        self.cost = cost
        self.power = power
        self.draws: i64 = 0
        self.rival_discards: i64 = 0
        self.party_power: i64 = 0
        self.quest_discount: i64 = 0
        self.quest_vp: i64 = 0
        self.extra_draws: i64 = 0
        self.extra_recruits: i64 = 0
        self.peek = False
        self.abilities: list[Ability] = []


class Quest:
    def __init__(self, copies: i64, power: i64, vp: i64) -> None:
        self.copies = copies
        self.power = power
        self.vp = vp
        self.abilities: list[Ability] = []


class Box:
    def __init__(self, cards: list[Card], first_artifact: i64, quests: list[Quest]) -> None:
        self.cards = cards
        self.kinds: i64 = len(cards)
        self.first_artifact = first_artifact
        self.quests = quests
        self.quest_deck: list[i64] = []
        for number, quest in enumerate(quests):
            self.quest_deck += [i64(number)] * quest.copies
        self.twin_quests = len(set(self.quest_deck)) < len(self.quest_deck)
        self.abilities: list[Ability] = []
        self.has_abilities = False  # so that a pack with none pays nothing for them
        self.deck: list[i64] = []
        for kind, card in enumerate(cards):
            self.deck += [i64(kind)] * card.copies
        self.no_cards: list[i64] = [i64(0)] * len(cards)
        # Sets of kinds
        self.companions = only(first_artifact) - only(GOLD + 1)
        self.artifacts = only(self.kinds) - only(first_artifact)
        self.costing_at_most = [self.kinds_within(gold) for gold in range(len(self.deck) + 1)]
        self.target_vp: i64 = 0
        self.starting_hands: list[i64] = []  # the first player's, then the second's
        self.quests_in_centre: i64 = 0
        self.underdog_gap: i64 = 0
        self.turn_limit: i64 = 0
        self.quests_per_turn: i64 = NO_LIMIT
        self.artifacts_per_turn: i64 = NO_LIMIT
        self.discards_per_turn: i64 = NO_LIMIT
        self.cycle_draws = False
        self.reshuffle = False
        self.underdog = False
        self.mulligan = False
        self.first_player: i64 = -1

    def kinds_within(self, gold: i64) -> i64:
        kinds: i64 = 0
        for kind in range(self.kinds):
            if self.cards[kind].cost <= gold:
                kinds |= only(kind)
        return kinds

    def is_artifact(self, card: i64) -> bool:
        return card >= self.first_artifact
