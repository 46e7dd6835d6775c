"""Sets out a position by hand, so that a test reads like the rulebook."""

import fourcrowns
from fourcrowns.engine.events import Context
from tests.support.scripted import Scripted


class Position:
    """Seat 0 is to act, having drawn. Piles are listed from the top."""

    def __init__(
        self,
        hand="",
        in_play="",
        deck="rogue rogue rogue rogue rogue rogue",
        centre="patrol assassin coronation",
        quests="throne starfall dragon",
        rival_hand="",
        vp=(0, 0),
        preset=None,
        pack=None,
        **options,
    ):
        options["first_player"] = 0
        self.match = fourcrowns.new_match("call-of-the-cards", None, "x", preset, options, pack)
        self.rules, self.race = self.match.ruleset, self.match.state
        self.chance = Scripted()
        self.match._ctx = Context(self.chance, listening=True)
        for player, held, points in zip(self.race.players, (hand, rival_hand), vp, strict=True):
            player.hold([0] * len(self.rules.cards))
            player.vp = points
            player.deck = self.cards(deck)[::-1]
            for card in self.cards(held):
                player.take(card)
        for card in self.cards(in_play):
            self.race.players[0].put_in_play(self.rules.box, card)
        self.race.centre = [self.rules.quests.index(quest) for quest in centre.split()]
        self.race.quest_deck = [self.rules.quests.index(quest) for quest in quests.split()][::-1]

    def cards(self, names):
        return [self.rules.cards.index(name) for name in names.split()]

    def play(self, *moves):
        for move in moves:
            self.match.play(self.match.to_act[0], move)
        return self

    @property
    def moves(self):
        return self.match.moves(self.match.to_act[0])

    @property
    def view(self):
        return self.match.view(0)

    @property
    def me(self):
        return self.view["players"][0]

    @property
    def rival(self):
        return self.view["players"][1]
