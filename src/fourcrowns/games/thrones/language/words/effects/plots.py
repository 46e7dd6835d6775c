"""Effects that move plots between a plot deck, the table and a used pile."""

from fourcrowns.games.thrones.language.compile import Compiler
from fourcrowns.games.thrones.language.step import OnCards, StepEntry
from fourcrowns.games.thrones.language.words import log
from fourcrowns.games.thrones.rules.effects import plots as rules
from fourcrowns.games.thrones.rules.model.ability import Effect


class ReturnPlots(StepEntry):
    """The player's used plots go back to the plot deck."""

    word = "return_plots"
    phrase = "return {their} used plots to the plot deck"
    log = (log.PLOTS_RETURN,)
    worth = 8

    def build(self, compiler: Compiler) -> Effect:
        return rules.ReturnPlots()


class UsePlot(OnCards):
    """Moves plots from a plot deck to its used pile."""

    word = "use_plot"
    phrase = "move {cards} to the used pile"
    log = (log.MOVE,)
    worth = -10
    example = 'choose = { zone = "plots", controller = "opponents" }'

    def build(self, compiler: Compiler) -> Effect:
        return rules.UsePlot()


class RevealUsedPlot(OnCards):
    """A used plot becomes its player's revealed plot, and the present one is used."""

    word = "reveal_used_plot"
    phrase = "reveal {cards} as the new plot"
    log = (log.PLOT,)
    worth = 10
    example = 'choose = { zone = "used_plots" }'

    def build(self, compiler: Compiler) -> Effect:
        return rules.RevealUsedPlot()
