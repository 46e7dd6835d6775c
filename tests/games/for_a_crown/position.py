"""Sets out a position by hand, so that a test reads like the rulebook."""

import fourcrowns
from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.games.for_a_crown.rules import moves
from fourcrowns.games.for_a_crown.rules.deck import sleeve
from fourcrowns.games.for_a_crown.rules.gallery import Gallery
from fourcrowns.games.for_a_crown.rules.rounds import play_on
from tests.support.scripted import Scripted

FAMILIES = ("lion", "stag", "swan", "raven", "fox")
LION, STAG, SWAN, RAVEN, FOX = range(5)
DIE = {"move": 1, "coin": 2, "ruby": 3, "bandit": 4, "rob": 5}


def new_game(seats=4, seed="rules", **wishes):
    return fourcrowns.new_match("for-a-crown", seats, seed, **wishes)


def by_influence(view):
    return sorted(range(len(view["families"])), key=lambda seat: -view["families"][seat]["space"])


class Position:
    """Each list has one item a seat. Spaces count from 1, and no later shuffle moves a card."""

    def __init__(self, spaces=(9, 8, 7), round=1, dice=(), pack=None, **chests):
        self.match = new_game(len(spaces), "x", pack=pack)
        self.rules, self.court = self.match.ruleset, self.match.state
        self.families = self.court.families
        self.ctx = Context(Scripted(**{"magic-die": [DIE[face] for face in dice]}), listening=True)
        self.match._ctx = self.ctx
        self.court.round = round
        self.court.gallery = Gallery([NOBODY] * self.court.box.spaces)
        for family, space in zip(self.families, spaces, strict=True):
            self.court.gallery.hang(family, space - 1)
        for name, amounts in ({"coins": [0] * len(spaces)} | chests).items():
            for family, amount in zip(self.families, amounts, strict=True):
                setattr(family, name, amount)

    def recruiting(self):
        self.court.passes, self.court.queue = 1, self.court.gallery.rising()
        return self.run()

    def reveal(self, *cards):
        """Cards are `scandal` or `lion herald`, from the top. They are all that the round has."""
        self.court.passes, self.court.queue = 0, []
        self.court.deck.cards = [self.sleeved(card) for card in reversed(cards)]
        return self.run()

    def score(self):
        self.court.round = self.court.box.rounds
        return self.reveal()

    def sleeved(self, card):
        *family, name = card.split()
        return sleeve(self.kind(name), FAMILIES.index(family[0]) if family else NOBODY)

    def kind(self, name):
        return self.rules.names.cards.index(name)

    def run(self):
        self.court.question = moves.NO_QUESTION
        play_on(self.court, self.ctx)
        self.match._look_for_ending()
        return self

    def play(self, *spelt):
        for move in spelt:
            self.match.play(self.actor, move)
        return self

    def each(self, name):
        return [getattr(family, name) for family in self.families]

    @property
    def actor(self):
        (seat,) = self.match.to_act
        return seat

    @property
    def moves(self):
        return self.match.moves(self.actor)

    @property
    def view(self):
        return self.match.view(None)

    @property
    def spaces(self):
        return [None if family.out else family.space + 1 for family in self.families]

    @property
    def totals(self):
        return [score["total"] for score in self.view["scores"]]

    def told(self, kind):
        """The seat of each event of a kind."""
        return [entry["seat"] for entry in self.match.log(None) if entry["kind"] == kind]
