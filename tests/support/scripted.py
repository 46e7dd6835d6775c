from collections import defaultdict

from fourcrowns.engine.chance import Chance


class Scripted(Chance):
    """Rolls the faces it was given, counted from 1, and leaves shuffled piles as they are."""

    def __init__(self, **faces):
        self.faces = defaultdict(list, {name: list(given) for name, given in faces.items()})
        self.shuffled = []

    def roll(self, stream, sides):
        assert self.faces[stream.name], f"nothing is scripted for {stream.name}"
        face = self.faces[stream.name].pop(0)
        assert 1 <= face <= sides
        return face - 1

    def shuffle(self, stream, cards):
        self.shuffled.append(stream.name)
