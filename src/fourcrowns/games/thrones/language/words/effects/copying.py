"""Effects that copy an ability, or a whole card."""

from typing import Self

from pydantic import model_validator

from fourcrowns.games.thrones.language.compile import Compiler
from fourcrowns.games.thrones.language.log_line import About, LogLine
from fourcrowns.games.thrones.language.selector import Cards
from fourcrowns.games.thrones.language.step import Lasts, OnCards, Setting, StepEntry
from fourcrowns.games.thrones.language.words import log
from fourcrowns.games.thrones.rules.effects import copying as rules
from fourcrowns.games.thrones.rules.model.ability import Effect

COPY = LogLine("copy", "{who} copied {card}.", About.PIECE)


class CopyPlot(OnCards):
    """Carries out the when-revealed ability of a revealed or used plot as this card's own. If that
    would copy a plot in its turn, it does not."""

    word = "copy_plot"
    phrase = "copy the when-revealed ability of {cards}"
    log = (COPY,)
    worth = 0
    example = 'choose = "plot"'

    def build(self, compiler: Compiler) -> Effect:
        return rules.CopyPlot()


class CopySearch(StepEntry):
    """Carries out again the whole ability that made the search, with the player as `you`, with new
    targets and without its costs."""

    word = "copy_search"
    phrase = "copy that effect"
    log = (COPY,)
    worth = 30
    example_timing = 'response = "searched"'

    def build(self, compiler: Compiler) -> Effect:
        return rules.CopySearch()


class CopyCard(Lasts, OnCards):
    """Characters gain the printed text, STR, icons, traits and crests of the card named in `of`.
    Abilities that name their own card are not copied.
    """

    word = "copy_card"
    phrase = "{cards} gains the text, STR, icons, traits and crests of {of}"
    log = (log.LASTING,)
    worth = 30
    example = 'choose = "character", of = { zone = "dead", topmost = true }'
    reaches_hidden_cards = False
    of: Cards

    @model_validator(mode="after")
    def _copies_what_is_seen(self) -> Self:
        if self.of.secret:
            raise ValueError("a hidden card cannot be copied")
        return self

    def blanks(self, setting: Setting) -> dict[str, str]:
        return super().blanks(setting) | {"of": self.of.one_card()}

    def in_force(self, setting: Setting, card: str, amount: int) -> str:
        return f"has another card's text, STR, icons, traits and crests{self.how_long}"

    def build(self, compiler: Compiler) -> Effect:
        compiler.box.grants = True
        return rules.CopyCard(compiler.box, self.of.build(compiler))


class CopyMove(StepEntry):
    """As `copy_search`, for the ability that moved the card."""

    word = "copy_move"
    phrase = "copy that effect"
    log = (COPY,)
    worth = 25
    example_timing = 'response = "moved"\ncard = "character"'

    def build(self, compiler: Compiler) -> Effect:
        return rules.CopyMove()
