"""Effects that pick a card blindly, or reach into another player's cards."""

from collections.abc import Iterator

from fourcrowns.games.thrones.language.compile import Compiler
from fourcrowns.games.thrones.language.log_line import QUIET, About, LogLine, Telling
from fourcrowns.games.thrones.language.selector import Cards
from fourcrowns.games.thrones.language.step import Aimed, OnCards, Setting, StepEntry
from fourcrowns.games.thrones.language.word import A_TARGET, Referent
from fourcrowns.games.thrones.language.words import log
from fourcrowns.games.thrones.rules.effects import duplicates
from fourcrowns.games.thrones.rules.effects import prying as rules
from fourcrowns.games.thrones.rules.model.ability import Effect, Step


def _look(told: Telling) -> str:
    return f"{told.who} saw {told.card} in {told.names.whose(told.b)} Shadows."


class ChooseAtRandom(OnCards):
    """One of the cards, which everyone then sees, becomes a target."""

    word = "choose_at_random"
    phrase = "choose at random from {cards}"
    log = (LogLine("random-choice", "Chance picked {card}.", About.PIECE),)
    worth = 0
    example = 'cards = { zone = "discard" }'
    supplies = A_TARGET
    moves = True  # a later step does, and only this one knows the pile

    def build(self, compiler: Compiler) -> Effect:
        return rules.ChooseAtRandom()


class LookAtShadows(Aimed):
    """The player alone sees one card in the Shadows of each of `to`."""

    word = "look_at_shadows"
    phrase = "look at a card in {to}'s Shadows"
    log = (LogLine("look-at-shadows", _look, About.CARD, QUIET),)
    worth = 3
    usually_to = "opponents"

    def build(self, compiler: Compiler) -> Effect:
        return rules.LookAtShadows()


class StealIntoShadows(OnCards):
    """Cards with the Shadow crest go from any discard or dead pile into the player's Shadows."""

    word = "steal_into_shadows"
    phrase = "put {cards} into Shadows under {their} control"
    log = (log.INTO_SHADOWS,)
    worth = -25
    example = 'choose = { zone = "discard", controller = "opponents" }'
    moves = True

    def build(self, compiler: Compiler) -> Effect:
        return rules.StealIntoShadows()


class DiscardCopies(Aimed):
    """The player discards as many copies of the target as they like from the deck of `to`, and
    shuffles it."""

    word = "discard_copies"
    phrase = (
        "search {to}'s deck for any number of copies of the chosen card, discard them, and shuffle"
    )
    log = (
        log.MOVE,
        log.SHUFFLE,
    )
    worth = 6
    example_timing = 'action = "any"\ntarget = "character"'
    usually_to = "opponents"

    def option(self, number: int, compiler: Compiler, setting: Setting) -> str:
        return (
            "every copy" if number == rules.MOST_COPIES else f"up to {number}" if number else "none"
        )

    def needs(self) -> Iterator[Referent]:
        yield from (*super().needs(), A_TARGET)

    def build(self, compiler: Compiler) -> Effect:
        return rules.DiscardCopies()


class TakeAttachment(OnCards):
    """You take control of attachments and give each a host, which `host` narrows. One that can take
    none is discarded."""

    word = "take_attachment"
    phrase = "take control of {cards} and attach it to {host}, or else discard it"
    log = (
        log.CONTROL,
        log.ATTACH,
    )
    worth = -30
    example = 'choose = "attachment"'

    host: Cards | None = None

    def blanks(self, setting: Setting) -> dict[str, str]:
        return super().blanks(setting) | {"host": self.host.one_card() if self.host else "a card"}

    def build(self, compiler: Compiler) -> Effect:
        return rules.TakeAttachment(self.host.build(compiler) if self.host else None)


class InterceptGold(StepEntry):
    """The gold that was just paid goes to the player's pool, whoever it was meant for."""

    word = "intercept_gold"
    phrase = "move that gold to {their} gold pool"
    log = (
        log.GOLD,
        log.GIVE_GOLD,
    )
    worth = 10
    example_timing = 'response = "gold_in_transit"\nplayer = "opponents"'

    def build(self, compiler: Compiler) -> Effect:
        return rules.InterceptGold()


class DiscardAgenda(OnCards):
    """Discards cards that have `become` agendas."""

    word = "discard_agenda"
    phrase = "discard {cards}"
    log = (log.LEAVE,)
    worth = -30
    example = 'cards = "agenda"'

    def build(self, compiler: Compiler) -> Effect:
        return rules.DiscardAgenda()


class ToDiscardTop(OnCards):
    """Moves cards of a discard pile to its top."""

    word = "to_discard_top"
    phrase = "put {cards} on top of the discard pile"
    log = (LogLine("discard-top", "{its} went on top of the discard pile.", About.CARD, QUIET),)
    worth = 0
    example = 'choose = { zone = "discard" }'

    def build(self, compiler: Compiler) -> Effect:
        return rules.ToDiscardTop()


class DiscardDuplicate(OnCards):
    """Discards one duplicate from each of the cards, whatever they are immune to."""

    word = "discard_duplicate"
    phrase = "discard a duplicate from {cards}"
    log = (LogLine("duplicate-lost", "{its} lost a duplicate.", About.PIECE),)
    worth = -15
    example = 'choose = "character"'

    def configure(self, step: Step, compiler: Compiler, setting: Setting) -> None:
        super().configure(step, compiler, setting)
        step.peripheral = True

    def build(self, compiler: Compiler) -> Effect:
        return duplicates.DiscardDuplicate()
