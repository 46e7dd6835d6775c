"""All that stays the same through a game: the cards, the decks and the version of the rules."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.games.thrones.rules.model.ability import Ability, Step
from fourcrowns.games.thrones.rules.model.cards import Card, Piece
from fourcrowns.games.thrones.rules.model.happening import ALL_HAPPENINGS, RETRACTED, Happening
from fourcrowns.games.thrones.rules.model.vocabulary import NONE

FIRST_HAPPENING_BIT: Final = 8
"""A timing mask has a bit for each phase, then one for each happening that the table hears."""
LAST_BIT: Final = 61


class RuleOptions:
    """The options, each read in one place. `options.py` says what they mean."""

    def __init__(self) -> None:
        self.claim_from_reserve = False
        self.attacker_keeps_discards = False
        self.winning_needs_strength = False
        self.uniques_block_everyone = False
        self.stealth_for_each = False
        self.deadly_kills_defenders = False
        self.intimidate_bars_defenders = False
        self.only_participants_stand = False
        self.house_keywords = False
        self.stalwart_from_deck = False
        self.joust_only_alone = False
        self.melee_needs_two = False
        self.prized_plots_and_events = False
        self.neutral_penalty = False
        self.plots_in_chosen_order = False
        self.actions_after_takeover = False
        self.commander_takes_power = False
        self.mulligan = False
        self.idle_moves = False


class Deck:
    def __init__(self, house: i64, agendas: list[i64], plots: list[i64], cards: list[i64]) -> None:
        self.house = house
        self.agendas = agendas
        self.house_card: i64 = NONE  # it is a piece only if some card at the table refers to one
        self.plots = plots
        self.cards = cards
        self.always_asked = False
        self.ambushes = False
        # When any card of the list could act from there. The list is public, and so are these.
        self.hand_timing: i64 = 0
        self.pile_timing: i64 = 0


class Box:
    def __init__(self, version: i64, options: RuleOptions) -> None:
        self.version = version  # of the rules, which a stored game keeps for ever
        self.options = options
        self.cards: list[Card] = []
        self.printed: list[Piece] = []  # each card as selectors see it out of play
        self.abilities: list[Ability] = []
        self.steps: list[Step] = []
        self.decks: list[Deck] = []
        self.card_count: i64 = 0
        self.slot_count: i64 = 0
        self.happenings: list[Happening] = [RETRACTED]  # those that the table listens for
        self.bits = bytes(len(ALL_HAPPENINGS))  # the timing bit of each, or 0
        self.remembered: list[Happening] = []  # those that some card asks about afterwards
        self.nameable_traits: list[i64] = []  # in the order of the alphabet
        self.rules_setup = False  # some card changes the size of a setup hand
        self.grants = False  # some card gives another an action or a response
        self.always_asked = False  # some seat is
        self.reads_targets = False  # some cancel asks what an ability has chosen
        self.hoards = False  # some card can hold gold
        self.fees = False  # some attachment can tax its host
        self.late_defenders = False  # some effect can bring a character in after the declaration
        self.loose_attachments = False  # some attachment enters play with no host
        self.wild_cards = False  # some card fits any search
        self.dead_timing: i64 = 0  # of the passive abilities that work from a dead pile
        self.victory_power: i64 = 15
        self.round_limit: i64 = 30
        self.gone = Piece(Card(0, 0, 0, NONE), NONE, 0)  # stands for a piece that has left

    def listen_for(self, happening: Happening) -> i64:
        """Gives its timing bit. Bits only narrow a search, so the last can be shared."""
        if happening not in self.happenings:
            bits = list(self.bits)
            bits[happening.index] = min(FIRST_HAPPENING_BIT + len(self.happenings), LAST_BIT)
            self.bits = bytes(bits)
            self.happenings.append(happening)
        return self.timing_of(happening)

    def timing_of(self, happening: Happening) -> i64:
        """0 if nothing at the table could answer it."""
        bit: i64 = self.bits[happening.index]
        return 1 << bit if bit else 0
