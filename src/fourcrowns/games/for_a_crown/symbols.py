"""Each effect's name and icon, and what it does in a sentence."""

from typing import NamedTuple

from fourcrowns.games.for_a_crown.effect import Deed, EffectEntry, sentence


class Symbol(NamedTuple):
    name: str
    icon: str


SYMBOLS: dict[Deed, Symbol] = {
    "move": Symbol("Move", "horizontal-flip"),
    "coin": Symbol("Coin", "two-coins"),
    "ruby": Symbol("Ruby", "cut-diamond"),
    "rob": Symbol("Rob", "plain-dagger"),
    "bandit": Symbol("Bandit", "domino-mask"),
    "die": Symbol("Magic die", "perspective-dice-six-faces-random"),
    "steal": Symbol("Steal", "robber-hand"),
    "steal_coin": Symbol("Steal Coins", "take-my-money"),
}

EXPLAINED = {
    "move": "Slide a Portrait of your choice left or right, as far as the first gap.",
    "rob": "A rival of your choice loses 1 Ruby. You do not gain it.",
    "bandit": "Send a rival a Masked Bandit. Holding the most costs Rubies.",
    "die": "Roll the die and apply the face that comes up.",
}


def explained(effect: EffectEntry) -> str:
    return EXPLAINED.get(effect.id) or sentence(effect.words())
