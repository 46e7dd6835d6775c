"""An effect as a pack gives it, and the words that its card carries."""

from collections.abc import Sequence
from itertools import groupby
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BeforeValidator, Field, PlainSerializer, model_validator

from fourcrowns.engine.log import count, join
from fourcrowns.packs.content import Content

# Both are in the order that the rules number them.
Deed = Literal["move", "coin", "ruby", "rob", "bandit", "die", "steal", "steal_coin"]
Target = Literal["you", "every_rival", "rival", "any"]

TARGETS: dict[Deed, tuple[Target, ...]] = {
    "move": ("any", "you", "every_rival"),
    "coin": ("you", "rival", "every_rival"),
    "ruby": ("you", "rival", "every_rival"),
    "rob": ("rival", "every_rival", "you"),
    "bandit": ("rival", "every_rival", "you"),
    "die": ("you",),
    "steal": ("rival", "every_rival"),
    "steal_coin": ("rival", "every_rival"),
}
"""Whom each may be aimed at. The first is the default."""


def rubies(number: int) -> str:
    return count(number, "Ruby", "Rubies")


class EffectEntry(Content):
    do: Deed
    amount: int = Field(default=1, ge=-9, le=9)
    """Negative, it loses Coins or Rubies, returns Bandits, or moves a Portrait left."""
    target: Target | None = None
    """Whom it happens to, if not the usual."""

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if self.aimed_at not in TARGETS[self.do]:
            raise ValueError(f"the target of {self.do} is {join(TARGETS[self.do], 'or')}")
        if self.amount == 0:
            raise ValueError("an amount of 0 would do nothing")
        if self.amount < 0 and self.aimed_at == "any":
            raise ValueError('a move left needs target = "you" or "every_rival"')
        if self.amount < 0 and self.do not in ("move", "coin", "ruby", "bandit"):
            raise ValueError(f"{self.do} takes no negative amount")
        return self

    @property
    def aimed_at(self) -> Target:
        return self.target or TARGETS[self.do][0]

    @property
    def id(self) -> str:
        """The same for effects that do the same."""
        usual = self.amount == 1 and self.aimed_at == TARGETS[self.do][0]
        return self.do if usual else f"{self.do} {self.amount} {self.aimed_at}"

    def words(self) -> str:
        target, size, more = self.aimed_at, abs(self.amount), self.amount > 0
        rivals = "a rival" if target == "rival" else "every rival"
        tokens = count(size, "Coin") if self.do in ("coin", "steal_coin") else rubies(size)
        spaces = count(size, "free space")
        match self.do:
            case "move" if target == "any":
                return f"move any Portrait {spaces}"
            case "move":
                whose = "your" if target == "you" else "every rival's"
                return f"move {whose} Portrait {spaces} {'right' if more else 'left'}"
            case "coin" | "ruby" | "rob":
                verb = "gain" if more and self.do != "rob" else "lose"
                return f"{verb} {tokens}" if target == "you" else f"make {rivals} {verb} {tokens}"
            case "bandit" if target == "you":
                return f"{'take' if more else 'return'} {count(size, 'Bandit')}"
            case "bandit" if more:
                return f"send {rivals} {count(size, 'Bandit')}"
            case "bandit":
                return f"let {rivals} return {count(size, 'Bandit')}"
            case "die":
                return _run("die", size)
            case "steal" | "steal_coin":
                return f"steal {tokens} from {rivals}"


def _from_word(value: Any) -> Any:
    return {"do": value} if isinstance(value, str) else value


def _as_stored(effect: EffectEntry) -> str | dict[str, Any]:
    return effect.do if effect.id == effect.do else effect.model_dump(exclude_none=True)


Effect = Annotated[
    EffectEntry,
    BeforeValidator(_from_word, json_schema_input_type=Deed | EffectEntry),
    PlainSerializer(_as_stored),
]
"""A word, such as "rob", or a table that gives it an amount or a target."""

PRINTED = {word: EffectEntry(do=word) for word in get_args(Deed)[:6]}
"""The rulebook's six icons."""


def phrase(effects: Sequence[EffectEntry]) -> str:
    """Effects in words, in their printed order."""
    parts: list[str] = []
    for name, run in groupby(effects, lambda effect: effect.id):
        alike = list(run)
        parts.append(
            _run(name, len(alike)) if name in PRINTED else alike[0].words() + _again(len(alike))
        )
    return join(parts) or "nothing"


def _again(times: int) -> str:
    return {1: "", 2: " twice"}.get(times, f" {times} times")


def _run(effect: str, times: int) -> str:
    again = _again(times)
    return {
        "move": f"move Portraits{again}" if again else "move any Portrait",
        "coin": f"gain {count(times, 'Coin')}",
        "ruby": f"gain {rubies(times)}",
        "rob": f"make {'rivals' if again else 'a rival'} lose {rubies(times)}",
        "bandit": f"send {count(times, 'Bandit')}",
        "die": f"roll the magic die{again}",
    }[effect]


def sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."
