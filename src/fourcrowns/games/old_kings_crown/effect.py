"""One effect of a skill or an item, as a pack gives it, and the sentence that its card carries."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from fourcrowns.engine.log import count, join
from fourcrowns.packs.content import Content, StoredIfGiven

EffectName = Literal[
    "heal",
    "shield",
    "raise",
    "wound",
    "stun",
    "push",
    "dash",
    "blast",
    "rethrow",
    "sharpen",
    "relight",
]
Target = Literal["one", "same", "you", "all"]
Aim = Literal["hero", "monster", "square"]
Rooms = Annotated[int, Field(ge=0, le=8)]

ON_DICE = ("rethrow", "sharpen")
ACTS_ON: dict[str, Aim] = {
    "heal": "hero",
    "shield": "hero",
    "raise": "hero",
    "wound": "monster",
    "stun": "monster",
    "push": "monster",
    "dash": "square",
}
TARGETS = {
    "heal": ("one", "same", "you", "all"),
    "shield": ("one", "same", "you", "all"),
    "raise": ("one", "same", "all"),
    "wound": ("one", "same", "all"),
    "stun": ("one", "same", "all"),
    "push": ("one", "same"),
}


class EffectEntry(Content):
    effect: EffectName
    amount: int = Field(default=1, ge=1, le=20)
    reach: Rooms = 0
    """How many rooms away the target may be. 0 is your own room."""
    cures: bool = False
    """Healing also ends poison."""
    target: Annotated[Target | None, StoredIfGiven] = None
    """One of your choice (if not given), the same as the effect before, you, or all in reach."""

    @model_validator(mode="after")
    def _nothing_ignored(self) -> Self:
        ignored = {
            "amount": self.amount != 1 and self.effect in ON_DICE,
            "reach": self.reach and self.effect in (*ON_DICE, "dash", "relight"),
            "cures": self.cures and self.effect != "heal",
            "target": self.target and self.effect not in TARGETS,
        }
        if field := next(filter(ignored.get, ignored), None):
            raise ValueError(f"{self.effect} takes no {field}")
        if self.target and self.target not in TARGETS[self.effect]:
            raise ValueError(f"the target of {self.effect} is {join(TARGETS[self.effect], 'or')}")
        if self.reach and self.target in ("same", "you"):
            raise ValueError(f"a target of {self.target} takes no reach")
        return self

    @property
    def aim(self) -> Aim | None:
        """What the player picks for it, if anything."""
        return ACTS_ON.get(self.effect) if self.target in (None, "one") else None

    def sentence(self) -> str:
        amount, you = self.amount, self.target == "you"
        where = f"within {count(self.reach, 'room')}" if self.reach else "in your room"
        figure = "downed hero" if self.effect == "raise" else ACTS_ON.get(self.effect)
        who = {"same": f"that {figure}", "you": "you", "all": f"every {figure} {where}"}.get(
            self.target or "one", f"a {figure} {where}"
        )
        s = "" if you else "s"
        cure = f", and {'are' if you else 'is'} cured of poison" if self.cures else ""
        actions = "action" if amount == 1 else f"{amount} actions"
        guard = "" if self.target == "all" else ", whatever its Guard"
        rooms = f"up to {amount} rooms" if amount > 1 else "1 room"
        return {
            "heal": f"{who} regain{s} {amount} health{cure}.",
            "shield": f"{who} gain{s} {count(amount, 'guard die', 'guard dice')}.",
            "raise": f"{who} stands with {amount} health.",
            "wound": f"deal {count(amount, 'wound')} to {who}{guard}.",
            "stun": f"{who} misses its next {actions}.",
            "push": f"push {who} {rooms} away.",
            "dash": f"move up to {count(amount, 'laid room')}. Nothing can hold you back.",
            "blast": f"deal {count(amount, 'wound')} to every monster {where}.",
            "rethrow": "throw your unspent dice again.",
            "sharpen": "turn your lowest unspent die to a 6.",
            "relight": f"the candle regains {count(amount, 'notch', 'notches')}.",
        }[self.effect]


def capitalised(text: str) -> str:
    return text[0].upper() + text[1:]
