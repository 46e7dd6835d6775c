"""Effects that have a card played: at once, or as its player's next move."""

from fourcrowns.games.thrones.language.compile import Compiler
from fourcrowns.games.thrones.language.step import OnCards, Setting, StepEntry
from fourcrowns.games.thrones.language.words import log
from fourcrowns.games.thrones.language.words.effects.copying import COPY
from fourcrowns.games.thrones.rules.abilities import playing as rules
from fourcrowns.games.thrones.rules.abilities import shadows
from fourcrowns.games.thrones.rules.model.ability import Effect, Step
from fourcrowns.games.thrones.rules.model.vocabulary import ANY_PHASE, THIS_GAME


class PlayEvent(OnCards):
    """The player plays an event from an open pile as if from hand, paying its costs. It must have
    an action that could be used now; with `any_phase`, one that is for any phase."""

    word = "play_event"
    phrase = "play {cards} as if from hand"
    log = (log.LEAVE,)
    worth = 20
    example = 'choose = { zone = "discard", type = "event" }'
    reaches_hidden_cards = False
    moves = True

    any_phase: bool = False

    def form(self, setting: Setting) -> str:
        return self.phrase + ", if it is for any phase" * self.any_phase

    def build(self, compiler: Compiler) -> Effect:
        return rules.PlayEvent(ANY_PHASE * self.any_phase)


class DrawToPlay(StepEntry):
    """The player reveals and draws a card. They must play it with their next response or action if
    they can, and discard it if they cannot."""

    word = "draw_to_play"
    phrase = (
        "reveal and draw a card, to be played as {their} next response or action, or else discarded"
    )
    log = (log.DRAW, log.LASTING, log.MOVE)
    worth = 6

    def in_force(self, setting: Setting, card: str, amount: int) -> str:
        return f"play the card that {card} drew at the next chance, or discard it"

    def configure(self, step: Step, compiler: Compiler, setting: Setting) -> None:
        super().configure(step, compiler, setting)
        step.topic, step.until = rules.MUST_PLAY, THIS_GAME

    def build(self, compiler: Compiler) -> Effect:
        return rules.DrawToPlay()


class BringOut(OnCards):
    """Brings cards out of Shadows, at the usual cost. With `free`, the player pays only a toll that
    another card has added.
    """

    word = "bring_out"
    phrase = "bring {cards} out of Shadows, paying the rest of its cost"
    log = (log.OUT_OF_SHADOWS,)
    worth = 15
    example = 'choose = { zone = "shadows" }'

    free: bool = False

    def form(self, setting: Setting) -> str:
        return "bring {cards} out of Shadows" if self.free else self.phrase

    def build(self, compiler: Compiler) -> Effect:
        return shadows.BringOut(self.free)


class CopyAction(StepEntry):
    """The player carries out an action of the target, paying all its costs but that of kneeling
    it. The target is one that has `kneels_to_act`."""

    word = "copy_action"
    phrase = "copy the chosen card's action without kneeling it"
    log = (COPY,)
    worth = 20
    example_timing = 'action = "any"\ntarget = { kneels_to_act = true }'

    def option(self, number: int, compiler: Compiler, setting: Setting) -> str:
        return f"its ability number {number + 1}"

    def build(self, compiler: Compiler) -> Effect:
        return rules.CopyAction()
