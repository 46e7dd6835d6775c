"""Effects on cards that stay where they are."""

from typing import Annotated

from fourcrowns.games.thrones.language.compile import Compiler
from fourcrowns.games.thrones.language.english import with_article
from fourcrowns.games.thrones.language.log_line import QUIET, About, LogLine, Telling
from fourcrowns.games.thrones.language.selector import Cards
from fourcrowns.games.thrones.language.step import (
    Aimed,
    Lasts,
    OnCards,
    Setting,
)
from fourcrowns.games.thrones.language.word import A_HOST, A_TARGET, one_of
from fourcrowns.games.thrones.language.words import log
from fourcrowns.games.thrones.language.words.terms import TYPES
from fourcrowns.games.thrones.rules.effects import in_play as rules
from fourcrowns.games.thrones.rules.model.ability import CONSTANT, Effect, Step
from fourcrowns.games.thrones.rules.model.vocabulary import ATTACKING, DEFENDING, THIS_GAME


class Choose(OnCards):
    """Adds cards to the ability's targets, for the steps that follow. If those steps affect only
    what lies on the cards, set `peripheral`, so that immunity does not stop it.
    """

    word = "choose"
    phrase = "choose {cards}"
    log = (LogLine("choose", "{who} chose {card}.", About.PIECE, QUIET),)
    worth = 0
    example = 'choose = "character"'
    supplies = A_TARGET
    reaches_hidden_cards = False

    peripheral: bool = False

    def configure(self, step: Step, compiler: Compiler, setting: Setting) -> None:
        super().configure(step, compiler, setting)
        step.peripheral = self.peripheral

    def build(self, compiler: Compiler) -> Effect:
        return rules.Choose()


class Kneel(OnCards):
    """Kneels standing cards."""

    word = "kneel"
    phrase = "kneel {cards}"
    log = (LogLine("kneel", "{its} knelt.", About.PIECE, QUIET),)
    worth = -12
    example = 'choose = "character"'

    def build(self, compiler: Compiler) -> Effect:
        return rules.Kneel()


class Stand(OnCards):
    """Stands kneeling cards."""

    word = "stand"
    phrase = "stand {cards}"
    log = (log.STAND,)
    worth = 12
    example = 'choose = "character"'

    def build(self, compiler: Compiler) -> Effect:
        return rules.Stand()


class Save(OnCards):
    """Keeps in play a card that is about to leave it."""

    word = "save"
    phrase = "save {cards}"
    log = (LogLine("save", "{its} was saved.", About.PIECE),)
    worth = 35
    example_timing = 'response = "would_be_killed"\ncard = "character"'
    usually_on = "that"

    def build(self, compiler: Compiler) -> Effect:
        return rules.Save()


class TakeControl(Aimed, OnCards):
    """Gives control of cards to `to`, who is you unless it says otherwise."""

    word = "take_control"
    phrase = "give control of {cards} to {to}"
    log = (log.CONTROL,)
    worth = -60
    example = 'choose = "character"'

    def form(self, setting: Setting) -> str:
        return "take control of {cards}" if self.towards == "you" else self.phrase

    def build(self, compiler: Compiler) -> Effect:
        return rules.TakeControl()


class MoveAttachment(OnCards):
    """Gives an attachment a new host, which the player chooses. `host` narrows the choice."""

    word = "move_attachment"
    phrase = "move {cards} to {host} that can take it"
    log = (log.ATTACH,)
    worth = 0
    example = 'choose = "attachment"'

    host: Cards | None = None

    def blanks(self, setting: Setting) -> dict[str, str]:
        return super().blanks(setting) | {
            "host": self.host.one_card() if self.host else "another card"
        }

    def build(self, compiler: Compiler) -> Effect:
        return rules.MoveAttachment(self.host.build(compiler) if self.host else None)


SIDES = {"attack": ATTACKING, "defence": DEFENDING}


class JoinChallenge(OnCards):
    """Brings characters into the challenge: on their controller's side, or on the `side` given."""

    word = "join_challenge"
    phrase = "have {cards} join the challenge on its side"
    log = (
        LogLine("join", "{its} joined the challenge.", About.PIECE),
        LogLine("join-attack", "{its} joined the attack.", About.PIECE),
        LogLine("join-defence", "{its} joined the defence.", About.PIECE),
    )
    worth = 12
    example = 'choose = "character", side = "defence"'
    side: Annotated[str, one_of(SIDES)] | None = None

    def form(self, setting: Setting) -> str:
        return f"have {{cards}} join the {self.side}" if self.side else self.phrase

    def build(self, compiler: Compiler) -> Effect:
        compiler.box.late_defenders |= self.side != "attack"
        return rules.JoinSide(SIDES[self.side]) if self.side else rules.JoinChallenge()


class RemoveFromChallenge(OnCards):
    """Takes participants out of a challenge that is not yet decided."""

    word = "remove_from_challenge"
    phrase = "remove {cards} from the challenge"
    log = (LogLine("withdraw", "{its} was removed from the challenge.", About.PIECE),)
    worth = -12
    example = 'choose = "character"'

    def build(self, compiler: Compiler) -> Effect:
        return rules.RemoveFromChallenge()


class BecomeAttachment(OnCards):
    """An event takes a host that fits its `attach_to`. A location goes on the House card."""

    word = "become_attachment"
    phrase = "make {cards} an attachment"
    log = (
        log.ATTACH,
        LogLine("attach-to-house", "{who} attached {card} to {their} House card.", About.PIECE),
    )
    worth = 5
    supplies = A_HOST

    def form(self, setting: Setting) -> str:
        return (
            "attach {cards} to your House card" if setting.card_type == "location" else self.phrase
        )

    def build(self, compiler: Compiler) -> Effect:
        return rules.BecomeAttachment()


def _become(told: Telling) -> str:
    return f"{told.its} became {with_article(TYPES.numbered(told.c).english)}."


class Borrow(Lasts, TakeControl):
    """As `take_control`, but the card goes back when the time is up."""

    word = "borrow"
    phrase = "give control of {cards} to {to}"
    log = (log.CONTROL,)
    worth = -25
    example = 'choose = "character"'

    def in_force(self, setting: Setting, card: str, amount: int) -> str:
        return f"has changed sides{self.how_long}"

    def build(self, compiler: Compiler) -> Effect:
        return rules.Borrow()


class Attach(OnCards):
    """Turns a card into an attachment, on a `host` that the player picks. The card may be in play,
    in a pile, or the event being played. Its own limits on hosts are ignored.
    """

    word = "attach"
    phrase = "attach {cards} to {host}"
    log = (log.ATTACH,)
    worth = 8
    example = 'host = { type = "location", controller = "opponents" }'
    supplies = A_HOST
    moves = True

    host: Cards

    def blanks(self, setting: Setting) -> dict[str, str]:
        return super().blanks(setting) | {"host": self.host.one_card()}

    def build(self, compiler: Compiler) -> Effect:
        return rules.Attach(self.host.build_for_play(compiler))


class Become(OnCards):
    """Changes a card's `type` for good. An event that changes type stays in play. A player who has
    an agenda cannot get another in this way, and only one card can be a title.
    """

    word = "become"
    phrase = "make {cards} {kind}"
    log = (LogLine("become", _become, About.PIECE),)
    worth = 15
    example = 'type = "agenda"'
    type: Annotated[str, one_of(("character", "location", "agenda", "title"))]

    def blanks(self, setting: Setting) -> dict[str, str]:
        return super().blanks(setting) | {"kind": with_article(self.type)}

    def build(self, compiler: Compiler) -> Effect:
        return rules.Become(TYPES[self.type].number)


class Seize(TakeControl):
    """As `take_control`, but only while this card stays in play. As a constant ability, also only
    while that applies."""

    word = "seize"
    log = (log.CONTROL,)
    worth = -50
    example = 'choose = "character"'
    may_be_constant = True
    reaches_hidden_cards = False

    def form(self, setting: Setting) -> str:
        return super().form(setting) + " until this card leaves play" * (
            setting.ability.kind != CONSTANT
        )

    def in_force(self, setting: Setting, card: str, amount: int) -> str:
        return f"has changed sides while {card} stays"

    def configure(self, step: Step, compiler: Compiler, setting: Setting) -> None:
        super().configure(step, compiler, setting)
        step.until = THIS_GAME

    def build(self, compiler: Compiler) -> Effect:
        return rules.Seize()
