"""The pack's format, and the text that its cards carry."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from fourcrowns.engine.content import Content, Id, Name, Pack, require_distinct
from fourcrowns.engine.log import count

Small = Annotated[int, Field(ge=0, le=20)]


class CardEntry(Content):
    id: Id
    name: Name
    copies: Small
    cost: Small
    draws: Small = 0
    rival_discards: Small = 0
    party_power: Small = 0
    quest_discount: Small = 0
    quest_vp: Small = 0
    extra_draws: Small = 0
    extra_recruits: Small = 0
    peek: bool = False
    icon: Id | None = None

    def text(self) -> str:
        sentences = [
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
        return " ".join(sentence for sentence in sentences if sentence)


class CompanionEntry(CardEntry):
    power: Small


class QuestEntry(Content):
    id: Id
    name: Name
    power: int = Field(ge=0, le=99)
    vp: Small
    icon: Id | None = None


class CallOfTheCardsPack(Pack):
    target_vp: int = Field(default=5, ge=1, le=99)
    starting_hand: Small = 5
    quests_in_centre: int = Field(default=3, ge=1, le=6)
    underdog_gap: int = Field(default=2, ge=1, le=99)
    turn_limit: int = Field(default=200, ge=1, le=500)
    gold: int = Field(ge=0, le=99)
    companions: list[CompanionEntry] = Field(min_length=1, max_length=40)
    artifacts: list[CardEntry] = Field(default=[], max_length=20)  # see rules/kinds.py
    quests: list[QuestEntry] = Field(min_length=1, max_length=99)

    @model_validator(mode="after")
    def _playable(self) -> Self:
        cards = [*self.companions, *self.artifacts]
        require_distinct("cards", ["gold", *(card.id for card in cards)])
        require_distinct("quests", (quest.id for quest in self.quests))
        if (size := self.gold + sum(card.copies for card in cards)) > 200:
            raise ValueError(f"a deck holds at most 200 cards, not {size}")
        return self
