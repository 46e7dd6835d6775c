"""Sets out a position by hand, so that a test reads like the rulebook."""

import fourcrowns
from fourcrowns.engine.events import Context
from fourcrowns.games.old_kings_crown.rules.box import KING
from tests.support.scripted import Scripted


class Position:
    """The first hero is about to throw. Piles are listed from the top."""

    def __init__(self, heroes="knight archer", rooms="", stack="", monsters="", items="", **more):
        party = heroes.split()
        setup = [party] if more.get("seats") == 1 else party
        wishes = {"seats": len(party), "setup": setup} | more
        self.match = fourcrowns.new_match("old-kings-crown", seed="x", **wishes)
        self.ids = ids = self.match.ruleset.ids
        self.delve = delve = self.match.state
        self.chance = Scripted()
        self.match._ctx = Context(self.chance, listening=True)
        delve.lead, delve.hero = 0, delve.heroes[0]
        tiles = stack.split() + ["pillared-hall"] * 24
        delve.stack = [ids.rooms.index(room) for room in [*tiles[:23], "vault"]][::-1]
        delve.monster_deck.cards = [ids.monsters.index(card) for card in monsters.split()][::-1]
        delve.item_deck.cards = [ids.items.index(card) for card in items.split()][::-1]
        for square in rooms.split():
            self.lay(square)

    def lay(self, square, room="pillared-hall"):
        number = self.ids.squares.index(square)
        self.delve.tiles[number] = self.ids.rooms.index(room)
        self.delve.laid |= 1 << number
        if room == "vault":
            self.delve.vault = number
        return self

    def chest(self, square):
        self.delve.chests |= 1 << self.ids.squares.index(square)
        return self

    def put(self, hero, square="c1", items="", **facts):
        figure = self.delve.heroes[self.ids.heroes.index(hero)]
        figure.square = self.ids.squares.index(square)
        figure.items = sorted(map(self.ids.items.index, items.split()))
        return self.set(figure, **facts)

    def wake(self, monster, square, **facts):
        figure = self.delve.new_monster(
            self.ids.monsters.index(monster), self.ids.squares.index(square)
        )
        return self.set(figure, **facts)

    def crown(self, where, king=None, **facts):
        """Lifted, and on a hero or a square. Unless placed, the King lies fallen for good."""
        self.lay("e5", "vault").set(self.delve, lifted=True, king_lies_at=24, king_rises_after=99)
        if where in self.ids.heroes:
            self.delve.carrier = self.ids.heroes.index(where)
        else:
            self.delve.dropped_at = self.ids.squares.index(where)
        return self.wake(self.ids.monsters[KING], king, **facts) if king else self

    def set(self, thing, **facts):
        for name, value in facts.items():
            setattr(thing, name, value)
        return self

    def script(self, stream, *faces):
        self.chance.faces[stream] += faces
        return self

    def throw(self, *dice):
        self.script("dice", *dice).play("throw")
        assert not self.chance.faces["dice"], "fewer dice were thrown"
        return self

    def play(self, *moves):
        for move in moves:
            self.match.play(self.seat, move)
        return self

    def idle(self, turns=1):
        """Turns that leave no guard dice."""
        for _ in range(turns):
            hero = self.delve.hero
            self.throw(*[1] * (3 if hero.poisoned or self.delve.carrier == hero.number else 4))
            self.set(self.delve, dice=[], dice_left=0).play("end")
        return self

    def offers(self, verb):
        return [move for move in self.match.moves(self.seat) if move.split()[0] == verb]

    def hero(self, name):
        return next(hero for hero in self.view["heroes"] if hero["id"] == name)

    def monster(self, name):
        return next((each for each in self.view["monsters"] if each["id"] == name), None)

    def told(self, kind):
        return [entry["data"] for entry in self.match.log(None) if entry["kind"] == kind]

    @property
    def seat(self):
        return self.match.to_act[0]

    @property
    def view(self):
        return self.match.view(None)

    @property
    def dice(self):
        return [die["face"] for die in self.view["dice"] if not die["spent"]]
