"""The pack's format, and the text that its cards carry."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, PlainSerializer, model_validator

from fourcrowns.engine.log import count
from fourcrowns.games.call_of_the_cards.ability import (
    OPENINGS,
    QUEST_OPENINGS,
    Abilities,
    AbilityEntry,
    sentences,
)
from fourcrowns.games.call_of_the_cards.options import Options
from fourcrowns.packs.content import Content, Flavour, Id, Image, Name, Pack, require_distinct

Small = Annotated[int, Field(ge=0, le=20)]
MOST_CARDS = 200
MOST_ARTIFACTS = 20


def _for_each_player(value: Any) -> Any:
    if isinstance(value, list) and len(value) != 2:
        raise ValueError("give one number, or two: for the first player and the second")
    return value if isinstance(value, list) else [value, value]


def _as_stored(hands: list[int]) -> int | list[int]:
    return hands[0] if hands[0] == hands[1] else hands


ByPlayer = Annotated[
    list[Small],
    BeforeValidator(_for_each_player, json_schema_input_type=Small | list[Small]),
    PlainSerializer(_as_stored),
]


class CardEntry(Content):
    id: Id
    name: Name
    copies: Small
    """How many are in each player's deck."""
    cost: Small
    """In Gold."""
    draws: Small = 0
    """When it is played, you draw this many cards."""
    rival_discards: Small = 0
    """When it is played, your opponent discards this many cards at random."""
    party_power: Small = 0
    """Each of your companions has this much more Power."""
    quest_discount: Small = 0
    """Your quests need this much less Power."""
    quest_vp: Small = 0
    """Each of your quests gives this many more VP."""
    extra_draws: Small = 0
    """You draw this many more cards each turn."""
    extra_recruits: Small = 0
    """You may recruit this many more companions each turn."""
    peek: bool = False
    """Once a turn, you may look at the top of your deck."""
    abilities: Abilities = Field(default=[])
    icon: Id | None = None
    image: Image = ""
    flavour: Flavour = ""

    def text(self) -> str:
        fixed = [
            self.draws and f"When played, draw {count(self.draws, 'card')}.",
            self.rival_discards
            and f"When played, your opponent discards {self.rival_discards} at random.",
            self.party_power and f"Each of your companions has +{self.party_power} Power.",
            self.quest_discount and f"Quests need {self.quest_discount} less Power.",
            self.quest_vp and f"Each quest gives {self.quest_vp} more VP.",
            self.extra_draws and f"Draw {count(self.extra_draws, 'more card')} each turn.",
            self.extra_recruits
            and f"From your next turn, recruit {self.extra_recruits} more each turn.",
            self.peek and "Once a turn, peek at the top of your deck.",
        ]
        return " ".join([*(each for each in fixed if each), *sentences(self.abilities, OPENINGS)])


class CompanionEntry(CardEntry):
    power: Small
    """What it adds to its party's Power."""


class QuestEntry(Content):
    id: Id
    name: Name
    power: int = Field(ge=0, le=99)
    """The Power that a party needs to complete it."""
    vp: Small
    """What completing it scores."""
    copies: Annotated[Small, Field(exclude_if=lambda copies: copies == 1)] = 1
    """How many are in the quest deck."""
    abilities: Abilities = Field(default=[])
    icon: Id | None = None
    image: Image = ""
    flavour: Flavour = ""

    @model_validator(mode="after")
    def _never_in_hand(self) -> Self:
        if any(ability.when not in QUEST_OPENINGS for ability in self.abilities):
            raise ValueError("a quest is never in a hand, so it cannot be cycled")
        return self

    def text(self) -> str:
        return " ".join(sentences(self.abilities, QUEST_OPENINGS))


class CallOfTheCardsPack(Pack):
    options_type = Options

    target_vp: int = Field(default=5, ge=1, le=99)
    """The first to this many VP wins."""
    starting_hand: ByPlayer = Field(default=[5, 5])
    """One number, or two: for the first player and the second."""
    quests_in_centre: int = Field(default=3, ge=1, le=6)
    """How many quests lie face up."""
    underdog_gap: int = Field(default=2, ge=1, le=99)
    """A player this many VP behind draws an extra card."""
    turn_limit: int = Field(default=200, ge=1, le=500)
    """The game ends after this turn. A turn is one player's."""
    gold: int = Field(ge=0, le=99)
    """The Gold cards in each deck."""
    companions: list[CompanionEntry] = Field(min_length=1, max_length=40)
    artifacts: list[CardEntry] = Field(default=[], max_length=MOST_ARTIFACTS)  # see rules/kinds.py
    quests: list[QuestEntry] = Field(min_length=1, max_length=99)

    def deck_size(self) -> int:
        return self.gold + sum(card.copies for card in (*self.companions, *self.artifacts))

    def abilities(self) -> list[tuple[CardEntry | QuestEntry, AbilityEntry]]:
        """Each with its card, in the order that the rules number them."""
        cards: list[CardEntry | QuestEntry] = [*self.companions, *self.artifacts, *self.quests]
        return [(card, ability) for card in cards for ability in card.abilities]

    @model_validator(mode="after")
    def _playable(self) -> Self:
        cards = [*self.companions, *self.artifacts]
        require_distinct("cards", ["gold", *(card.id for card in cards)])
        require_distinct("quests", (quest.id for quest in self.quests))
        if (size := self.deck_size()) > MOST_CARDS:
            raise ValueError(f"a deck holds at most {MOST_CARDS} cards, not {size}")
        if not 0 < (size := sum(quest.copies for quest in self.quests)) <= MOST_CARDS:
            raise ValueError(f"quests: the copies must add up to 1 to {MOST_CARDS}, not {size}")
        return self
