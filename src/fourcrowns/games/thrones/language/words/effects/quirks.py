"""Constant abilities that the rules read off the card itself, wherever it is."""

from fourcrowns.engine.log import count, join
from fourcrowns.games.thrones.language.ability import AbilityEntry
from fourcrowns.games.thrones.language.compile import Compiler
from fourcrowns.games.thrones.language.english import either
from fourcrowns.games.thrones.language.selector import Cards
from fourcrowns.games.thrones.language.step import Setting, StepEntry
from fourcrowns.games.thrones.language.word import Small, Some, Trait
from fourcrowns.games.thrones.language.words import log
from fourcrowns.games.thrones.language.words.effects.counters import TOKENS
from fourcrowns.games.thrones.rules.effects import in_play as rules
from fourcrowns.games.thrones.rules.model.ability import CONSTANT, Effect, Step
from fourcrowns.games.thrones.rules.model.cards import (
    BUYS_MULLIGAN,
    EMERGES_UNATTACHED,
    FITS_ANY_SEARCH,
)


class Quirk(StepEntry):
    log = (log.MOVE,)
    worth = 0
    example_timing = ""
    may_be_constant = True

    def check_within(self, ability: AbilityEntry) -> None:
        if ability.kind != CONSTANT or ability.conditions or self.conditions:
            raise ValueError(f"{self.word} is a constant ability, with no conditions")

    def build(self, compiler: Compiler) -> Effect:
        return rules.OnEntry()


class FitAnySearch(Quirk):
    """While in a deck, the card is whatever a search asks for."""

    word = "fit_any_search"
    phrase = "any search of your deck can find this card"

    def configure(self, step: Step, compiler: Compiler, setting: Setting) -> None:
        super().configure(step, compiler, setting)
        compiler.card_of(step).quirks |= FITS_ANY_SEARCH
        compiler.box.wild_cards = True


class BuyMulligan(Quirk):
    """The player may remove this card from the game to take a second mulligan."""

    word = "buy_mulligan"
    phrase = (
        "after your first mulligan, you may remove this card in your hand from the game for another"
    )

    def configure(self, step: Step, compiler: Compiler, setting: Setting) -> None:
        super().configure(step, compiler, setting)
        compiler.card_of(step).quirks |= BUYS_MULLIGAN


class EmergeUnattached(Quirk):
    """The attachment comes out of Shadows with no host, and is discarded unless it has one by the
    end of that action."""

    word = "emerge_unattached"
    phrase = "this card comes out of Shadows unattached"

    def configure(self, step: Step, compiler: Compiler, setting: Setting) -> None:
        super().configure(step, compiler, setting)
        compiler.card_of(step).quirks |= EMERGES_UNATTACHED
        compiler.box.loose_attachments = True


class RefuseAttachments(Quirk):
    """The card takes no attachment that has any of these `traits`."""

    word = "refuse_attachments"
    phrase = "this card takes no {traits} attachments"
    example = 'traits = "Condition"'

    traits: Some[Trait]

    def blanks(self, setting: Setting) -> dict[str, str]:
        return super().blanks(setting) | {"traits": either(self.traits)}

    def configure(self, step: Step, compiler: Compiler, setting: Setting) -> None:
        super().configure(step, compiler, setting)
        compiler.card_of(step).refused_attachments |= compiler.traits(self.traits)


class PassFor(Quirk):
    """This card counts as having these `traits`, but only for the abilities of the cards named in
    `by`.
    """

    word = "pass_for"
    phrase = "this card counts as having the {traits} trait for {by}"
    example = 'traits = "Knight", by = { type = "agenda" }'

    traits: Some[Trait]
    by: Cards

    def blanks(self, setting: Setting) -> dict[str, str]:
        return super().blanks(setting) | {
            "traits": join(list(self.traits)),
            "by": self.by.noun(True),
        }

    def configure(self, step: Step, compiler: Compiler, setting: Setting) -> None:
        super().configure(step, compiler, setting)
        card = compiler.card_of(step)
        card.guise, card.guise_to = compiler.traits(self.traits), self.by.build(compiler)


class EnterWithTokens(Quirk):
    """As a constant ability: the card has so many gold `tokens` as it enters play, in setup too."""

    word = "enter_with_tokens"
    phrase = "this card enters play with {tokens}"
    log = (TOKENS,)
    example = "tokens = 2"

    tokens: Small

    def blanks(self, setting: Setting) -> dict[str, str]:
        return {"tokens": count(self.tokens, "gold token")}

    def configure(self, step: Step, compiler: Compiler, setting: Setting) -> None:
        super().configure(step, compiler, setting)
        compiler.card_of(step).entry_tokens += self.tokens


class EnterOn(Quirk):
    """In a constant ability: the attachment must enter play on such a `host`. Unlike `attach_to`,
    this is checked only as it enters.
    """

    word = "enter_on"
    phrase = "this card enters play attached to {host}"
    log = (log.ATTACH,)
    example = 'host = { type = "character", controller = "opponents" }'

    host: Cards

    def blanks(self, setting: Setting) -> dict[str, str]:
        return {"host": self.host.one_card()}

    def configure(self, step: Step, compiler: Compiler, setting: Setting) -> None:
        super().configure(step, compiler, setting)
        compiler.card_of(step).first_host = self.host.build(compiler)
