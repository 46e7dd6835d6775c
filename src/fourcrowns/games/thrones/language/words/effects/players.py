"""Effects on players: gold, power, cards drawn and lost, plots and the season."""

from typing import Annotated

from fourcrowns.games.thrones.language.ability import AbilityEntry
from fourcrowns.games.thrones.language.amount import ONE
from fourcrowns.games.thrones.language.compile import Compiler
from fourcrowns.games.thrones.language.condition import If, all_of
from fourcrowns.games.thrones.language.english import speaking_of
from fourcrowns.games.thrones.language.log_line import QUIET, About, LogLine, Telling
from fourcrowns.games.thrones.language.step import Aimed, Setting, StepEntry, WithAmount
from fourcrowns.games.thrones.language.word import A_CHOSEN_PLAYER, A_TARGET, Some, one_of
from fourcrowns.games.thrones.language.words import log
from fourcrowns.games.thrones.language.words.terms import CAUSES, SEASONS, SeasonName
from fourcrowns.games.thrones.rules.effects import players as rules
from fourcrowns.games.thrones.rules.model.ability import COSTS_GOLD, COSTS_INFLUENCE, Effect, Step
from fourcrowns.games.thrones.rules.model.happening import TO_CANCEL
from fourcrowns.games.thrones.rules.model.vocabulary import NO_SEASON


class Gain(WithAmount):
    @property
    def is_private_gain(self) -> bool:
        fixed = (self.amount or ONE).is_fixed and not (self.conditions or self.is_choice)
        return fixed and self.player == "you"


def _choose_player(told: Telling) -> str:
    return f"{told.who} chose {told.names.within(told.a)}."


def _cancel(told: Telling) -> str:
    return f"{told.who} cancelled {told.card if told.a >= 0 else 'that'}."


def _season(told: Telling) -> str:
    return (
        "The season ended." if told.a == NO_SEASON else f"{SEASONS.numbered(told.a).english} came."
    )


class ChoosePlayer(Aimed):
    """Chooses one of the players `to`, who are the opponents by default. Later steps call that
    player `chosen`. `where` narrows the choice, and is tested with each as `them`.
    """

    word = "choose_player"
    phrase = "choose {to}"
    log = (LogLine("choose-player", _choose_player),)
    worth = 0
    usually_to = "opponents"
    supplies = A_CHOSEN_PLAYER

    where: Some[If] = ()

    def form(self, setting: Setting) -> str:
        with speaking_of("their"):
            return self.phrase + (f" for whom {all_of(self.where)}" if self.where else "")

    def build(self, compiler: Compiler) -> Effect:
        return rules.ChoosePlayer(compiler.conditions(self.where))


class PayGold(WithAmount):
    """Spends gold: all of the amount, or none."""

    word = "pay_gold"
    costs = COSTS_GOLD
    phrase = "pay {amount} gold"
    log = (log.PAY,)
    worth = -5
    example = "amount = 2"

    def build(self, compiler: Compiler) -> Effect:
        return rules.PayGold()


class PayAnyGold(StepEntry):
    """Spends as much gold as the player likes, and at least 1. That becomes the amount `x`."""

    word = "pay_x_gold"
    costs = COSTS_GOLD
    phrase = "pay X gold"
    log = (log.PAY,)
    worth = -5

    def build(self, compiler: Compiler) -> Effect:
        return rules.PayAnyGold()


class PayInfluence(WithAmount):
    """Kneels cards that give at least this much influence."""

    word = "pay_influence"
    costs = COSTS_INFLUENCE
    phrase = "kneel {amount} influence"
    log = (log.INFLUENCE,)
    worth = -2
    example = "amount = 2"

    def build(self, compiler: Compiler) -> Effect:
        return rules.PayInfluence()


class GainGold(Gain):
    """Adds gold to the player's pool."""

    word = "gain_gold"
    phrase = "gain {amount} gold"
    log = (log.GOLD,)
    worth = 8
    example = "amount = 2"

    def build(self, compiler: Compiler) -> Effect:
        return rules.GainGold()


class LoseGold(WithAmount):
    """Takes gold from the player's pool, as far as it goes."""

    word = "lose_gold"
    phrase = "lose {amount} gold"
    log = (log.PAY,)
    worth = -6
    example = 'player = "opponents"'

    def build(self, compiler: Compiler) -> Effect:
        return rules.LoseGold()


class GiveGold(WithAmount, Aimed):
    """Moves gold from the player's pool to that of `to`."""

    word = "give_gold"
    phrase = "give {amount} gold to {to}"
    log = (log.GIVE_GOLD,)
    worth = -10
    example = 'player = "opponents", to = "you"'

    def build(self, compiler: Compiler) -> Effect:
        return rules.GiveGold()


class GainPower(WithAmount):
    """Puts new power on the player's House card. A replacement may give it the `cause` of the
    power that it replaced."""

    word = "gain_power"
    phrase = "claim {amount} power for {their} House"
    log = (log.POWER,)
    worth = 30
    cause: Annotated[str, one_of(("effect", "unopposed", "dominance"))] = "effect"

    def build(self, compiler: Compiler) -> Effect:
        return rules.GainPower(CAUSES[self.cause].number)


class LosePower(WithAmount):
    """Takes power off the player's House card."""

    word = "lose_power"
    phrase = "discard {amount} power from {their} House"
    log = (log.POWER_LOST,)
    worth = -25
    example = 'player = "opponents"'

    def build(self, compiler: Compiler) -> Effect:
        return rules.LosePower()


class GivePower(WithAmount, Aimed):
    """Moves power from the player's House card to that of `to`."""

    word = "give_power"
    phrase = "give {amount} power from {their} House to {to}"
    log = (
        log.POWER_LOST,
        log.POWER,
    )
    worth = -50
    example = 'player = "loser", to = "you"'
    example_timing = 'response = "won_challenge"'

    def build(self, compiler: Compiler) -> Effect:
        return rules.GivePower()


class Draw(Gain):
    """Draws cards, within the cap of 3 extra cards a round unless `uncapped`."""

    word = "draw"
    phrase = "draw {amount_cards}"
    log = (log.DRAW,)
    worth = 15
    example = "amount = 2"

    uncapped: bool = False

    def form(self, setting: Setting) -> str:
        return self.phrase + ", ignoring the draw cap" * self.uncapped

    def build(self, compiler: Compiler) -> Effect:
        return rules.DrawUncapped() if self.uncapped else rules.Draw()


class DiscardHand(StepEntry):
    """Discards the player's hand as one thing, so that none of its cards counts as discarded. As a
    cost, it may be empty."""

    word = "discard_hand"
    phrase = "discard {their} hand"
    log = (log.MOVE,)
    worth = -45
    example = 'player = "opponents"'

    def build(self, compiler: Compiler) -> Effect:
        return rules.DiscardHand()


class DiscardAtRandom(WithAmount):
    """Discards random cards from the player's hand."""

    word = "discard_at_random"
    phrase = "discard {amount_cards} at random from hand"
    log = (log.RANDOM_DISCARD,)
    worth = -15
    example = 'player = "opponents"'

    def build(self, compiler: Compiler) -> Effect:
        return rules.DiscardAtRandom()


class DiscardFromDeck(WithAmount):
    """Discards cards from the top of the player's deck."""

    word = "discard_from_deck"
    phrase = "discard the top {amount_cards} of {their} deck"
    log = (LogLine("mill", "{who} lost {card} from the top of {their} deck.", About.CARD, QUIET),)
    worth = -2
    example = 'player = "opponents", amount = 3'

    def form(self, setting: Setting) -> str:
        fixed = (self.amount or ONE).is_fixed
        return self.phrase if fixed else "discard from the top of {their} deck {amount_cards}"

    def configure(self, step: Step, compiler: Compiler, setting: Setting) -> None:
        super().configure(step, compiler, setting)
        step.mills = True

    def build(self, compiler: Compiler) -> Effect:
        return rules.DiscardFromDeck()


class RevealNewPlot(StepEntry):
    """The player chooses and reveals another plot, and the present one is used."""

    word = "reveal_new_plot"
    phrase = "reveal a new plot"
    log = (log.PLOT,)
    worth = 0

    def build(self, compiler: Compiler) -> Effect:
        return rules.RevealNewPlot()


class SetSeason(StepEntry):
    """Sets the season, until something sets it again."""

    word = "set_season"
    phrase = "make it {season}"
    log = (LogLine("season", _season),)
    worth = 15
    example = 'season = "winter"'
    season: SeasonName

    def blanks(self, setting: Setting) -> dict[str, str]:
        named = SEASONS[self.season].english
        return {"season": "neither Summer nor Winter" if self.season == "neither" else named}

    def build(self, compiler: Compiler) -> Effect:
        return rules.SetSeason(SEASONS[self.season].number)


class Cancel(StepEntry):
    """Cancels the effects of the ability that has just been triggered. Its costs stay paid."""

    word = "cancel"
    phrase = "cancel it"
    log = (LogLine("cancel", _cancel, About.CARD),)
    worth = 25
    example_timing = 'response = "triggered"'

    def check_within(self, ability: AbilityEntry) -> None:
        windows = {word.happening.window for word in ability.happenings}
        if not (ability.response or ability.instead) or windows != {TO_CANCEL}:
            raise ValueError(
                'cancel needs response = "triggered", or another that can be cancelled'
            )

    def build(self, compiler: Compiler) -> Effect:
        return rules.Cancel()


class DiscardFromShadows(StepEntry):
    """Discards a random one of the player's cards in Shadows."""

    word = "discard_from_shadows"
    phrase = "discard a card at random from Shadows"
    log = (log.MOVE,)
    worth = -18
    example = 'player = "opponents"'

    def build(self, compiler: Compiler) -> Effect:
        return rules.DiscardFromShadows()


class RevealAtRandom(WithAmount):
    """Shows random cards of the player's hand, which later steps mean by `target`."""

    word = "reveal_at_random"
    phrase = "reveal {amount_cards} at random from hand"
    log = (log.SHOW,)
    worth = -1
    example = 'player = "opponents"'
    supplies = A_TARGET

    def build(self, compiler: Compiler) -> Effect:
        return rules.RevealAtRandom()
