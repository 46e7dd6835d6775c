"""A server whose tables all get one deal, but for the stream named first, shuffled otherwise."""

import sys

from fourcrowns.cli import main
from fourcrowns.engine import match
from fourcrowns.engine.fairness import VerifiableChance

RIGGED = sys.argv.pop(1)
honest_shuffle = VerifiableChance.shuffle


def shuffle(self, stream, cards):
    honest_shuffle(self, stream, cards)
    if stream.name == RIGGED:
        cards.reverse()


if __name__ == "__main__":
    VerifiableChance.shuffle = shuffle
    match.derive_key = lambda *parts: b"the same for every table"
    main()
