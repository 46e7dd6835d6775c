"""An ability as a pack gives it, and the sentence that its card carries."""

from collections.abc import Sequence
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from fourcrowns.engine.log import count
from fourcrowns.packs.content import Content, StoredIfGiven

# These three are in the order that rules/ability.py numbers them.
Trigger = Literal["played", "turn_starts", "quest_completed", "card_cycled", "this_cycled"]
Deed = Literal[
    "draw",
    "discard_at_random",
    "steal_gold",
    "change_power",
    "change_cost",
    "change_vp",
    "discard",
    "take_from_discards",
    "remove_companion",
]
Measure = Literal["gold", "hand", "companions", "artifacts", "power", "vp", "quests"]

Condition = Literal[
    "behind",
    "ahead",
    Measure,
    "rival_hand",
    "rival_companions",
    "rival_artifacts",
    "rival_power",
    "rival_vp",
    "rival_quests",
]
Target = Literal["you", "rival", "both"]
Bound = Annotated[int | None, Field(ge=0, le=99)]

CHANGES = ("change_power", "change_cost", "change_vp")
AT_THE_RIVAL = ("discard", "discard_at_random", "steal_gold", "remove_companion")
OPENINGS = {
    "played": "When played",
    "turn_starts": "At the start of your turn",
    "quest_completed": "When you complete a quest",
    "card_cycled": "When you cycle a card",
    "this_cycled": "When you cycle this card",
}
QUEST_OPENINGS = {
    "played": "When completed",
    "quest_completed": "When completed",
    "turn_starts": "Once you have completed this, at the start of your turn",
    "card_cycled": "Once you have completed this, when you cycle a card",
}
NOUNS = {
    "any": ("card", "cards"),
    "gold": ("Gold", "Gold"),
    "companion": ("companion", "companions"),
    "artifact": ("artifact", "artifacts"),
}
MEASURED = {
    "gold": ("Gold in hand", "Gold in hand"),
    "hand": ("card in hand", "cards in hand"),
    "companions": NOUNS["companion"],
    "artifacts": NOUNS["artifact"],
    "power": ("Power", "Power"),
    "vp": ("VP", "VP"),
    "quests": ("completed quest", "completed quests"),
}


class AbilityEntry(Content):
    when: Trigger
    """What sets it off."""
    condition: Condition | None = Field(default=None, alias="if")
    """It happens only if you are behind or ahead on VP, or this count is within its bounds."""
    at_least: Bound = None
    """For the count in `if`. With neither bound, it must be at least 1."""
    at_most: Bound = None
    """For the count in `if`."""
    do: Deed
    target: Target | None = None
    """Whom it happens to. If not given: your rival for a discard, theft or removal, else you."""
    amount: int = Field(default=1, ge=-9, le=9)
    """A change of Power, cost or VP may be negative."""
    card: Literal["any", "gold", "companion", "artifact"] = "any"
    """Which cards may be taken from the discards, or change their cost."""
    max_cost: Bound = None
    """The dearest card that may be taken from the discards, or removed."""
    lasts: Literal["turn", "game"] = "turn"
    """How long a change of Power or cost holds."""

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        ignored = {
            "card": self.card != "any" and self.do not in ("take_from_discards", "change_cost"),
            "max_cost": self.max_cost is not None
            and self.do not in ("take_from_discards", "remove_companion"),
            "lasts": self.lasts != "turn" and self.do not in ("change_power", "change_cost"),
        }
        if field := next(filter(ignored.get, ignored), None):
            raise ValueError(f"{self.do} takes no {field}")
        if self.amount == 0:
            raise ValueError("an amount of 0 would do nothing")
        if self.amount < 0 and self.do not in CHANGES:
            cure = 'do = "discard" with target = "you"' if self.do == "draw" else "another target"
            raise ValueError(f"{self.do} takes no negative amount: for a drawback, use {cure}")
        if (self.do, self.card) == ("change_cost", "gold"):
            raise ValueError("Gold has no cost to change")
        if (self.do, self.target) == ("steal_gold", "both"):
            raise ValueError('steal_gold has one victim: give target = "rival" or "you"')
        return self

    @model_validator(mode="after")
    def _bounds_a_count(self) -> Self:
        if self.condition in (None, "behind", "ahead"):
            if (self.at_least, self.at_most) != (None, None):
                raise ValueError('at_least and at_most need a count, such as if = "companions"')
        elif self.at_most is not None and (self.at_least or 0) > self.at_most:
            raise ValueError("at_least is above at_most, so it could never happen")
        return self

    @property
    def aimed_at(self) -> Target:
        return self.target or ("rival" if self.do in AT_THE_RIVAL else "you")

    @property
    def least(self) -> int:
        return int(self.at_most is None) if self.at_least is None else self.at_least

    def proviso(self) -> str:
        """The condition in words."""
        if self.condition is None:
            return ""
        if self.condition in ("behind", "ahead"):
            return f"if you are {self.condition} on VP, "
        measure = self.condition.removeprefix("rival_")
        holder = "you have" if measure == self.condition else "your opponent has"
        nouns, least, most = MEASURED[measure], self.least, self.at_most
        if most is None:
            number = f"at least {count(least, *nouns)}"
        elif most == 0:
            number = f"no {nouns[1]}"
        else:
            bound = "at most" if least == 0 else "exactly" if least == most else f"{least} to"
            number = f"{bound} {count(most, *nouns)}"
        return f"if {holder} {number}, "

    def deed(self) -> str:
        """What it does, in words."""
        target, amount = self.aimed_at, self.amount
        mine = target == "you"
        player = {"you": "you", "rival": "your opponent", "both": "each player"}[target]
        owners = "your" if mine else f"{player}'s"
        cards = count(amount, *NOUNS["companion" if self.do == "remove_companion" else self.card])
        if self.max_cost is not None:
            cards += f" costing up to {self.max_cost}"
        turn = {"you": "this turn", "rival": "on their next turn", "both": "for one turn"}[target]
        period = turn if self.lasts == "turn" else "from now on"

        def does(verb: str) -> str:
            return verb if mine else f"{player} {verb}s"

        match self.do:
            case "draw":
                return f"{does('draw')} {cards}"
            case "discard":
                return f"{does('discard')} {cards}{'' if mine else ' of their choice'}"
            case "discard_at_random":
                return f"{does('discard')} {cards} at random"
            case "steal_gold" if mine:
                return f"your opponent steals {amount} Gold from you"
            case "steal_gold":
                return f"steal {amount} Gold"
            case "take_from_discards":
                return f"{does('take')} {cards} from {'your' if mine else 'their'} discards"
            case "remove_companion":
                return f"remove {cards} from {owners} party"
            case "change_power":
                return f"{player} {'have' if mine else 'has'} {amount:+} Power {period}"
            case "change_cost":
                change = f"{abs(amount)} {'more' if amount > 0 else 'less'}"
                return f"{owners} {NOUNS[self.card][1]} cost {change} {period}"
            case "change_vp":
                return f"{does('gain' if amount > 0 else 'lose')} {abs(amount)} VP"


Abilities = Annotated[list[AbilityEntry], Field(max_length=4), StoredIfGiven]


def sentences(abilities: Sequence[AbilityEntry], openings: dict[str, str]) -> list[str]:
    """Neighbours with one trigger and no condition share a sentence."""
    found: list[str] = []
    open_to_more = None
    for ability in abilities:
        opening = openings[ability.when]
        if opening == open_to_more and not ability.condition:
            found[-1] += f", then {ability.deed()}"
        else:
            found.append(f"{opening}, {ability.proviso()}{ability.deed()}")
        open_to_more = None if ability.condition else opening
    return [f"{sentence}." for sentence in found]
