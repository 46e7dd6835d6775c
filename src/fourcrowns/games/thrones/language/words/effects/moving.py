"""Effects that move cards, or show hidden ones."""

from typing import ClassVar, Self

from pydantic import model_validator

from fourcrowns.games.thrones.language.compile import Compiler
from fourcrowns.games.thrones.language.log_line import QUIET, About, LogLine, Telling
from fourcrowns.games.thrones.language.selector import Cards
from fourcrowns.games.thrones.language.step import Aimed, OnCards, Setting, StepEntry, WithAmount
from fourcrowns.games.thrones.language.words import log
from fourcrowns.games.thrones.language.words.players import PLAYERS
from fourcrowns.games.thrones.language.words.terms import ZONES, Destination
from fourcrowns.games.thrones.rules.effects import duplicates
from fourcrowns.games.thrones.rules.effects import moving as rules
from fourcrowns.games.thrones.rules.model.ability import Effect, Step
from fourcrowns.games.thrones.rules.model.vocabulary import (
    DEAD,
    DECK,
    DECK_BOTTOM,
    DECK_SHUFFLED,
    DISCARD,
    HAND,
    REMOVED,
    SHADOWS,
    is_hidden,
)


class Send(OnCards):
    """From play, where saves are offered unless it is a cost or `unsaveable`, or from a pile."""

    moves = True
    destination: ClassVar[int]
    fate: ClassVar[str | None] = None
    """What a card that it sends has been, if a prompt should warn of that."""
    unsaveable: bool = False
    secretly: bool = False

    @model_validator(mode="after")
    def _can_stay_unseen(self) -> Self:
        cards = self.choose or self.cards
        if self.secretly and not (
            cards and cards.secret and self.destination in (HAND, DECK, SHADOWS)
        ):
            raise ValueError("secretly moves a hidden card to a hand, a deck or Shadows")
        return self

    @property
    def after_search(self) -> str:
        return ", and shuffle" if self.secretly else super().after_search

    @property
    def escapes(self) -> bool:
        return is_hidden(self.destination)

    def deed(self, setting: Setting) -> str:
        return super().deed(setting) + " (no saves)" * self.unsaveable

    def build(self, compiler: Compiler) -> Effect:
        return rules.Send(self.destination, self.unsaveable, self.secretly)


class Kill(Send):
    """Kills characters in play. They may be saved, unless this is a cost or `unsaveable`."""

    word = "kill"
    phrase = "kill {cards}"
    log = (log.LEAVE,)
    worth = -35
    example = 'choose = "character", unsaveable = true'
    destination = DEAD
    fate = "killed"


class Discard(Send):
    """Discards cards from play, with saves as for `kill`, or from a pile."""

    word = "discard"
    phrase = "discard {cards}"
    log = (
        log.LEAVE,
        log.MOVE,
    )
    worth = -30
    example = 'choose = { zone = "hand" }'
    destination = DISCARD
    fate = "discarded"

    def configure(self, step: Step, compiler: Compiler, setting: Setting) -> None:
        super().configure(step, compiler, setting)
        cards = self.subject(setting)
        step.mills = cards.zone == "deck" and bool(cards.top) and not self.choose


class ToHand(Send):
    """Puts cards into their owner's hand, from play or from a pile."""

    word = "to_hand"
    phrase = "put {cards} into its owner's hand"
    log = (
        log.LEAVE,
        log.MOVE,
    )
    worth = -18
    example = 'choose = { zone = "deck", trait = "Knight" }'
    destination = HAND

    def form(self, setting: Setting) -> str:
        cards = self.subject(setting)
        own_pile = cards.zone != "play" and not cards.controller
        return "put {cards} into {their} hand" if own_pile else self.phrase


class ToDeckTop(Send):
    """Puts cards on top of their owner's deck, from play or from a pile."""

    word = "to_deck_top"
    phrase = "put {cards} on top of its owner's deck"
    log = (
        log.LEAVE,
        log.MOVE,
        log.MOVE_UNSEEN,
        log.MOVE_SECRETLY,
    )
    worth = -25
    example = 'choose = "character"'
    destination = DECK


class ToShadows(Send):
    """Puts cards that have the Shadow crest into Shadows, from play or from a pile."""

    word = "to_shadows"
    phrase = "put {cards} into Shadows"
    log = (
        log.LEAVE,
        log.MOVE,
    )
    worth = -5
    destination = SHADOWS


class ToDeckBottom(OnCards):
    """Puts cards, from play or from a pile, on the bottom of their owner's deck."""

    word = "to_deck_bottom"
    moves = True
    phrase = "put {cards} on the bottom of its owner's deck"
    log = (
        log.MOVE,
        log.MOVE_UNSEEN,
        LogLine("bottom", "That card went on to the bottom of the deck.", beats=QUIET),
    )
    worth = -5
    example = 'choose = { zone = "discard" }'

    @property
    def escapes(self) -> bool:
        return True

    def build(self, compiler: Compiler) -> Effect:
        return rules.IntoDeck(DECK_BOTTOM)


class ToDeadPile(OnCards):
    """Puts cards, from play or from a pile, in their owner's dead pile without killing them."""

    word = "to_dead_pile"
    moves = True
    phrase = "put {cards} into its owner's dead pile"
    log = (log.LEAVE, log.MOVE)
    worth = -35
    example = 'choose = { zone = "discard", controller = "opponents" }'

    def build(self, compiler: Compiler) -> Effect:
        return rules.ToDeadPile()


class ShuffleIntoDeck(OnCards):
    """Shuffles cards, from play or from a pile, into their owner's deck."""

    word = "shuffle_into_deck"
    moves = True
    phrase = "shuffle {cards} into its owner's deck"
    log = (
        log.MOVE,
        log.MOVE_UNSEEN,
        log.SHUFFLE,
    )
    worth = 3
    example = 'cards = { zone = "dead" }'

    def build(self, compiler: Compiler) -> Effect:
        return rules.IntoDeck(DECK_SHUFFLED)


def _put_into_play(told: Telling) -> str:
    return f"{told.who} put {told.card} into play from the {told.zone(told.b)}."


def _divert(told: Telling) -> str:
    return f"{told.its} went to {told.their} {told.zone(told.c)} instead."


class PutIntoPlay(Aimed, OnCards):
    """Puts cards from a pile into play, under the control of `to`. They do not count as played. For
    an attachment, `host` limits the cards that it may go on.
    """

    word = "put_into_play"
    moves = True
    phrase = "put {cards} into play"
    log = (LogLine("put-into-play", _put_into_play, About.CARD), log.ATTACH)
    worth = 35
    example = 'choose = { zone = "hand", type = "location" }'

    kneeling: bool = False
    host: Cards | None = None

    def form(self, setting: Setting) -> str:
        on = f" on {self.host.one_card()}" if self.host else ""
        under = (
            ""
            if self.towards == "you"
            else f" under the control of {PLAYERS[self.towards].someone}"
        )
        return self.phrase + " kneeling" * self.kneeling + on + under

    def build(self, compiler: Compiler) -> Effect:
        return rules.PutIntoPlay(self.kneeling, self.host.build(compiler) if self.host else None)


class Divert(OnCards):
    """Sends a card that is leaving play to another `zone`."""

    word = "divert"
    phrase = "send {cards} to its owner's {zone} instead"
    log = (LogLine("divert", _divert, About.PIECE),)
    worth = 20
    example = 'zone = "hand"'
    example_timing = 'response = "killed"'
    usually_on = "that"
    zone: Destination

    @model_validator(mode="after")
    def _leaves_play(self) -> Self:
        if self.zone == "play":
            raise ValueError("a card cannot be diverted into play")
        return self

    def blanks(self, setting: Setting) -> dict[str, str]:
        return super().blanks(setting) | {"zone": ZONES[self.zone].english}

    def build(self, compiler: Compiler) -> Effect:
        return rules.Divert(ZONES[self.zone].number)


class LookAtDeck(WithAmount, Aimed):
    """The player sees the top cards of the deck of `to`."""

    word = "look_at_deck"
    phrase = "look at the top {amount} of {to}'s deck"
    log = (log.LOOK,)
    worth = 2
    example = 'to = "opponents", amount = 3'

    def build(self, compiler: Compiler) -> Effect:
        return rules.LookAtDeck()


class RevealHand(StepEntry):
    """Everyone sees the player's hand, and later steps may choose from it."""

    word = "reveal_hand"
    phrase = "reveal {their} hand"
    log = (log.SHOW,)
    worth = -2
    example = 'player = "opponents"'

    def build(self, compiler: Compiler) -> Effect:
        return rules.RevealHand()


def _look_at_hand(told: Telling) -> str:
    return f"{told.who} saw {told.card} in {told.names.whose(told.b)} hand."


def _place_on(told: Telling) -> str:
    return f"{told.who} placed {told.card} on {told.compiler.cards[told.c].name}."


PLACE_ON = LogLine("place-on", _place_on, About.CARD)


class RemoveFromGame(Send):
    """Puts cards in the zone `removed`, from play or from a pile."""

    word = "remove_from_game"
    phrase = "remove {cards} from the game"
    log = (
        log.LEAVE,
        log.MOVE,
    )
    worth = -35
    example = 'choose = "character"'
    destination = REMOVED


class LookAtHand(Aimed):
    """The player alone sees the hand of each of `to`, and later steps may choose from it."""

    word = "look_at_hand"
    phrase = "look at {to}'s hand"
    log = (LogLine("look-at-hand", _look_at_hand, About.CARD, QUIET),)
    worth = 4
    usually_to = "opponents"

    def build(self, compiler: Compiler) -> Effect:
        return rules.LookAtHand()


class LookAtTop(WithAmount, Aimed):
    """The player looks at the top cards of the deck of `to`, their own by default. The cards move
    to the zone `lifted`. Any that are then put back on top go above the one before.
    """

    word = "look_at_top"
    phrase = "look at the top {amount_cards} of {deck}"
    log = (log.LOOK,)
    worth = 3
    example = "amount = 3"
    usually_to = "them"

    def blanks(self, setting: Setting) -> dict[str, str]:
        blanks = super().blanks(setting)
        return blanks | {"deck": f"{PLAYERS[self.to].whose if self.to else blanks['their']} deck"}

    def build(self, compiler: Compiler) -> Effect:
        return rules.LiftTop(False)


class RevealTop(LookAtTop):
    """As `look_at_top`, but everyone sees them."""

    word = "reveal_top"
    phrase = "reveal the top {amount_cards} of {deck}"
    log = (LogLine("reveal", "{who} revealed {card} from the top of {their} deck.", About.CARD),)
    worth = 3
    example = "amount = 2"

    def build(self, compiler: Compiler) -> Effect:
        return rules.LiftTop(True)


class SetAside(OnCards):
    """Takes a card into the zone `lifted`, unseen: from hand, or from a search before the
    shuffle."""

    word = "set_aside"
    phrase = "set aside {cards}"
    log = (log.MOVE_SECRETLY,)
    worth = 10
    example = 'choose = { zone = "deck" }'

    @property
    def after_search(self) -> str:
        return ", and shuffle; unless it is moved, it then goes on top"

    def build(self, compiler: Compiler) -> Effect:
        return rules.SetAside()


class Shuffle(StepEntry):
    """Shuffles the player's deck."""

    word = "shuffle"
    phrase = "shuffle {their} deck"
    log = (log.SHUFFLE,)
    worth = 0

    def build(self, compiler: Compiler) -> Effect:
        return rules.Shuffle()


class PlaceOn(OnCards):
    """Lays cards from a pile, or moribund ones such as an event being played, face up `onto` a
    card, in the zone `held`."""

    word = "place_on"
    moves = True
    phrase = "place {cards} on {onto}"
    log = (PLACE_ON,)
    worth = 5
    example = 'choose = { zone = "discard" }, onto = "this"'
    onto: Cards

    def blanks(self, setting: Setting) -> dict[str, str]:
        return super().blanks(setting) | {"onto": self.onto.one_card()}

    def build(self, compiler: Compiler) -> Effect:
        return rules.PlaceOn(self.onto.build(compiler))


class AddDuplicate(PlaceOn):
    """Makes cards duplicates of another, whatever their names. With `face_down`, a card of any type
    will do, and nobody sees one that comes from a deck.
    """

    word = "add_duplicate"
    phrase = "attach {cards} to {onto} as a duplicate"
    log = (PLACE_ON,)
    worth = 10
    example = 'choose = { zone = "hand" }, onto = "this"'

    face_down: bool = False

    def form(self, setting: Setting) -> str:
        return self.phrase + ", face down" * self.face_down

    def build(self, compiler: Compiler) -> Effect:
        return duplicates.AddDuplicate(self.onto.build(compiler), self.face_down)
