"""Effects that belong to one card each, where the language's parts will not do."""

from typing import Self

from pydantic import model_validator

from fourcrowns.games.thrones.language.compile import Compiler
from fourcrowns.games.thrones.language.english import with_article
from fourcrowns.games.thrones.language.log_line import About, LogLine
from fourcrowns.games.thrones.language.step import Aimed, OnCards, Setting
from fourcrowns.games.thrones.language.words import log
from fourcrowns.games.thrones.rules.effects import odd as rules
from fourcrowns.games.thrones.rules.model.ability import Effect, Step
from fourcrowns.games.thrones.rules.model.vocabulary import COUNTS_CHANGED, THIS_GAME


class SwapGold(Aimed):
    """The player and `to` exchange gold pools."""

    word = "swap_gold"
    phrase = "exchange gold pools with {to}"
    log = (log.GIVE_GOLD,)
    worth = 15
    example = 'to = "opponents"'

    def build(self, compiler: Compiler) -> Effect:
        return rules.SwapHouseGold()


class NameCard(OnCards):
    """The player picks a name from the deck lists, which `named = true` then means."""

    word = "name"
    phrase = "name {kind}"
    log = (LogLine("name", "{who} named {card}.", About.CARD),)
    worth = 10
    example = 'choose = { type = "plot", controller = "opponents" }'

    @model_validator(mode="after")
    def _chosen(self) -> Self:
        if not self.choose or self.choose.zone != "play":
            raise ValueError("name needs choose, with no zone")
        return self

    def blanks(self, setting: Setting) -> dict[str, str]:
        types = self.subject(setting).type
        return {"kind": with_article(types[0] if len(types) == 1 else "card")}

    def build(self, compiler: Compiler) -> Effect:
        return rules.NameCard()


class Guide(OnCards):
    """An event puts a character or location from hand into Shadows, unseen, and stays attached to
    it. The card comes out for its printed cost, and goes back to hand if it loses the event."""

    word = "guide"
    phrase = (
        "put {cards} into Shadows as if it had the Shadow crest, and attach this card to it; "
        "it comes out for its printed cost, or returns to hand if this card comes off"
    )
    log = (log.MOVE_SECRETLY, log.LASTING)
    worth = 5
    example = 'choose = { zone = "hand" }'

    def in_force(self, setting: Setting, card: str, amount: int) -> str:
        return "is attached to the card that it put into Shadows"

    def configure(self, step: Step, compiler: Compiler, setting: Setting) -> None:
        super().configure(step, compiler, setting)
        step.until, step.depends = THIS_GAME, COUNTS_CHANGED

    def build(self, compiler: Compiler) -> Effect:
        return rules.Guide()
