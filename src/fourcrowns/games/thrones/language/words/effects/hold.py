"""The Hold: a part of a deck that lies out of play, where only its owner may look."""

from fourcrowns.engine.log import count
from fourcrowns.games.thrones.language.compile import Compiler
from fourcrowns.games.thrones.language.log_line import About, LogLine
from fourcrowns.games.thrones.language.step import OnCards, Setting, StepEntry
from fourcrowns.games.thrones.language.words.effects.flow import OPTION
from fourcrowns.games.thrones.rules.effects import hold as rules
from fourcrowns.games.thrones.rules.model.ability import Effect


class CutDeck(StepEntry):
    """The player picks the size of the smaller stack, which becomes `x`."""

    word = "cut_deck"
    phrase = "cut {their} deck into two stacks"
    log = (OPTION,)
    worth = 0

    def option(self, number: int, compiler: Compiler, setting: Setting) -> str:
        return f"cut off {count(number + 1, 'card')}"

    def build(self, compiler: Compiler) -> Effect:
        return rules.CutDeck()


class ChooseHold(StepEntry):
    """After your `cut_deck`, the player picks the stack that goes to your zone `stowed`."""

    word = "choose_hold"
    phrase = "choose the stack that becomes the Hold"
    log = (LogLine("stow", "{who} put {a} cards in the Hold."),)
    worth = 0
    example = 'player = "left"'

    def option(self, number: int, compiler: Compiler, setting: Setting) -> str:
        return f"the stack of {count(number + 1, 'card')}"

    def build(self, compiler: Compiler) -> Effect:
        return rules.ChooseHold()


class Earmark(OnCards):
    """Secretly puts a card on top of the Hold (the zone `stowed`), where a later step can find it
    with `top = 1`.
    """

    word = "earmark"
    phrase = "put {cards} on top of it"
    log = (LogLine("earmark", "{who} chose {card} from the Hold.", About.CARD),)
    worth = 15
    example = 'choose = { zone = "stowed" }'

    def build(self, compiler: Compiler) -> Effect:
        return rules.Earmark()
