"""Effects on the power, gold and gold tokens that lie on cards."""

from fourcrowns.engine.log import count
from fourcrowns.games.thrones.language.compile import Compiler
from fourcrowns.games.thrones.language.log_line import QUIET, About, LogLine, Telling
from fourcrowns.games.thrones.language.selector import Cards
from fourcrowns.games.thrones.language.step import (
    Aimed,
    OnCards,
    Setting,
    WithAmount,
)
from fourcrowns.games.thrones.language.words import log
from fourcrowns.games.thrones.language.words.players import PLAYERS
from fourcrowns.games.thrones.rules.effects import counters as rules
from fourcrowns.games.thrones.rules.model.ability import Effect


class ClaimPower(WithAmount, OnCards):
    """Puts new power on cards."""

    word = "claim_power"
    phrase = "place {amount} power on {cards}"
    log = (log.CARD_POWER,)
    worth = 25
    example = 'choose = "character", amount = 2'

    def build(self, compiler: Compiler) -> Effect:
        return rules.ClaimPower()


class DiscardPower(WithAmount, OnCards):
    """Takes power off cards."""

    word = "discard_power"
    on_counters = True
    phrase = "discard {amount} power from {cards}"
    log = (log.CARD_POWER,)
    worth = -25
    example = 'choose = "character"'

    def build(self, compiler: Compiler) -> Effect:
        return rules.DiscardPower()


class Hoard(WithAmount, OnCards):
    """Puts gold on a card. It can be spent, but is in no pool, so it is not taxed or taken."""

    word = "hoard"
    phrase = "place {amount} gold on {cards}, to be spent like any other"
    log = (
        LogLine("hoard", "{its} took {c} gold from the treasury.", About.PIECE),
        LogLine("hoard-spent", "{who} spent {c} gold from {card}.", About.PIECE, QUIET),
    )
    worth = 8
    example = "amount = 2"

    def build(self, compiler: Compiler) -> Effect:
        compiler.box.hoards = True
        return rules.Hoard()


def _tokens(told: Telling) -> str:
    return f"{told.its} {'gained' if told.c > 0 else 'lost'} {count(abs(told.c), 'gold token')}."


TOKENS = LogLine("tokens", _tokens, About.PIECE)


class MovePower(WithAmount, Aimed, OnCards):
    """Moves power from cards `onto` another card, or else to the House of `to`."""

    word = "move_power"
    on_counters = True
    phrase = "move {amount} power from {cards} to {onto}"
    log = (
        log.CARD_POWER,
        log.POWER,
    )
    worth = -45
    example = 'choose = "character", onto = "this"'
    onto: Cards | None = None

    def blanks(self, setting: Setting) -> dict[str, str]:
        onto = self.onto.one_card() if self.onto else f"{PLAYERS[self.towards].whose} House"
        return super().blanks(setting) | {"onto": onto}

    def build(self, compiler: Compiler) -> Effect:
        return rules.MovePower(self.onto.build(compiler) if self.onto else None)


class TakeHousePower(WithAmount, Aimed, OnCards):
    """Moves power from the House of `to` onto cards."""

    word = "take_house_power"
    phrase = "move {amount} power from {whose} House to {cards}"
    log = (
        log.POWER_LOST,
        log.CARD_POWER,
    )
    worth = 25
    example = 'to = "opponents"'

    def blanks(self, setting: Setting) -> dict[str, str]:
        return super().blanks(setting) | {"whose": PLAYERS[self.towards].whose}

    def build(self, compiler: Compiler) -> Effect:
        return rules.TakeHousePower()


class PlaceTokens(WithAmount, OnCards):
    """Puts gold tokens on cards. They count things, and cannot be spent."""

    word = "place_tokens"
    phrase = "place {amount} gold tokens on {cards}"
    log = (TOKENS,)
    worth = 4
    example = "amount = 4"

    def build(self, compiler: Compiler) -> Effect:
        return rules.PlaceTokens()


class DiscardTokens(WithAmount, OnCards):
    """Takes gold tokens off cards."""

    word = "discard_tokens"
    on_counters = True
    phrase = "discard {amount} gold tokens from {cards}"
    log = (TOKENS,)
    worth = -4

    def build(self, compiler: Compiler) -> Effect:
        return rules.RemoveTokens(False)


class TakeTokens(WithAmount, OnCards):
    """Moves gold tokens from cards to the player's pool."""

    word = "take_tokens"
    on_counters = True
    phrase = "move {amount} gold tokens from {cards} to {their} gold pool"
    log = (
        TOKENS,
        log.GOLD,
    )
    worth = 6

    def build(self, compiler: Compiler) -> Effect:
        return rules.RemoveTokens(True)
