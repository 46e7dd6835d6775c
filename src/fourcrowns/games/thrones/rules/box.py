"""All that stays the same through a game: the cards, the decks and the readings of the rules."""

from mypy_extensions import i64

from fourcrowns.games.thrones.rules.cards import Card, Piece
from fourcrowns.games.thrones.rules.language import Ability, Step
from fourcrowns.games.thrones.rules.terms import NONE


class Readings:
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


class Deck:
    def __init__(self, house: i64, agenda: i64, plots: list[i64], cards: list[i64]) -> None:
        self.house = house
        self.agenda = agenda
        self.plots = plots
        self.cards = cards
        self.always_asked = False
        self.ambushes = False
        # When any card of the list could act from there. The list is public, and so are these.
        self.hand_timing: i64 = 0
        self.pile_timing: i64 = 0


class Box:
    def __init__(self, readings: Readings) -> None:
        self.readings = readings
        self.cards: list[Card] = []
        self.printed: list[Piece] = []  # each card as selectors see it out of play
        self.abilities: list[Ability] = []
        self.steps: list[Step] = []
        self.decks: list[Deck] = []
        self.card_count: i64 = 0
        self.slot_count: i64 = 0
        self.timing: i64 = 0  # of every ability in the game
        self.always_asked = False  # some seat is
        self.hoards = False  # some card can hold gold
        self.fees = False  # some attachment can tax its host
        self.late_defenders = False  # some effect can bring a character in after the declaration
        self.victory_power: i64 = 15
        self.round_limit: i64 = 30
        self.gone = Piece(Card(0, 0, 0, NONE), NONE, 0)  # stands for a piece that has left
