"""Which of a step's fields each effect reads. A pack that set another would mislead its author."""

from collections.abc import Callable

from fourcrowns.games.thrones.rules.effects.base import Effect
from fourcrowns.games.thrones.rules.effects.moving import PutIntoPlay, Send

CHANGES = ("strength", "gains", "loses", "traits", "blank")
"""What `modify` does to a card."""

READS: dict[str, Callable[[Effect], bool]] = {
    "amount": lambda effect: _says(effect, "amount", "amount_cards", "signed"),
    "to": lambda effect: _says(effect, "to", "one_of") or isinstance(effect, PutIntoPlay),
    "challenge": lambda effect: _says(effect, "challenge"),
    "until": lambda effect: bool(effect.layers) or effect.name == "later",
    "unsaveable": lambda effect: isinstance(effect, Send),
    **dict.fromkeys(CHANGES, lambda effect: effect.name == "modify"),
}


def check_read(effect: Effect, field: str) -> None:
    if READS[field](effect):
        return
    if field == "amount" and effect.name == "modify":
        hint = ": to change STR, give strength"
    elif field == "amount" and effect.on_cards:
        hint = ": for how many cards, give choose and count"
    else:
        hint = ": for who does it, give player" if field == "to" else ""
    raise ValueError(f"{effect.name} takes no {field}{hint}")


def _says(effect: Effect, *blanks: str) -> bool:
    return any(f"{{{blank}}}" in effect.phrase for blank in blanks)
