"""For a Crown, as the engine sees it."""

from typing import Any

from fourcrowns.engine.chance import Stream
from fourcrowns.engine.choices import SeatChoices
from fourcrowns.engine.events import HIDDEN, NOBODY, Context, Event
from fourcrowns.engine.features import Feature
from fourcrowns.engine.game import Game, Preset
from fourcrowns.engine.inputs import Features
from fourcrowns.engine.log import Line, Who
from fourcrowns.engine.observer import Observer
from fourcrowns.engine.ruleset import FeatureShape, Level, Ruleset
from fourcrowns.engine.setup import Json, Setup
from fourcrowns.engine.state import Budget, Ending, Heuristic
from fourcrowns.games.for_a_crown import narration, notation, printing, terminal
from fourcrowns.games.for_a_crown.catalogue import (
    ForACrownCatalogue,
    Names,
    catalogue,
)
from fourcrowns.games.for_a_crown.commentary import CourtCommentator
from fourcrowns.games.for_a_crown.compile import fill_box
from fourcrowns.games.for_a_crown.features import CourtFeatures
from fourcrowns.games.for_a_crown.heuristic import Easy, Normal
from fourcrowns.games.for_a_crown.observation import describe
from fourcrowns.games.for_a_crown.pack import ForACrownPack
from fourcrowns.games.for_a_crown.rules.box import MOST_SEATS
from fourcrowns.games.for_a_crown.rules.court import Court
from fourcrowns.games.for_a_crown.rules.deck import kind_of, owner_of
from fourcrowns.games.for_a_crown.rules.moves import ASK_PAY
from fourcrowns.games.for_a_crown.rules.observer import CourtObserver
from fourcrowns.games.for_a_crown.rules.rounds import GALLERY, set_up
from fourcrowns.games.for_a_crown.rules.state import new_court
from fourcrowns.games.for_a_crown.swaps import RecruitSwaps
from fourcrowns.games.for_a_crown.view import ForACrownView, view
from fourcrowns.packs.content import Content

PRESETS = {"standard": Preset("Standard", "Published for 3 to 5 families; 2 is unofficial.")}


class ForACrownOptions(Content):
    """There are none: every number is the pack's."""


class ForACrownRules(Ruleset[Court]):
    expert_budget = Budget(simulations=360, horizon=4, caution=0.5, breadth=8)
    feature_shape = FeatureShape("for-a-crown", position=130, move=46)
    plays = frozenset({"recruit", "recruit-blind"})

    def __init__(self, pack: ForACrownPack, families: list[str]) -> None:
        self.box = fill_box(pack)
        self.seats = len(families)
        self.faces = catalogue(pack)
        self.names = Names(list(self.faces["cards"]), families, list(self.faces["effects"]))
        self.spellings = notation.spellings(self.box, self.names)
        self.numbers = {spelling: move for move, spelling in self.spellings.items()}

    @property
    def move_count(self) -> int:
        return max(self.spellings) + 1

    def blank(self) -> Court:
        return new_court(self.box, self.seats)

    def start(self, ctx: Context) -> Court:
        court = self.blank()
        set_up(court, ctx)
        return court

    def spell(self, state: Court, seat: int, move: int) -> str:
        return self.spellings.get(move) or notation.spell_payment(state, move)

    def why_not(self, state: Court, seat: int, move: str) -> str | None:
        if move in self.numbers:
            return notation.why_not(state, seat, self.numbers[move])
        is_early = move.startswith("pay") and state.question != ASK_PAY
        return notation.OWED[state.question] if is_early else None

    def safe_move(self, state: Court, seat: int) -> int:
        return notation.safe_move(state, seat)

    def view(self, state: Court, seat: int) -> ForACrownView:
        return view(state, seat, self.names, self.spellings)

    def catalogue(self) -> ForACrownCatalogue:
        return self.faces

    def narrate(self, event: Event, who: Who) -> Line:
        return narration.narrate(event, who, self.faces)

    def narrate_ending(self, ending: Ending, who: Who) -> str:
        return narration.narrate_ending(ending, who)

    def label(self, stream: Stream, card: int) -> str:
        if stream is GALLERY:
            return self.names.families[card]
        name, owner = self.names.cards[kind_of(card)], owner_of(card)
        return name if owner == NOBODY else f"{name} ({self.names.families[owner]})"

    def draw(self, view: Any, who: Who) -> str:
        return terminal.draw(view, who, self.faces)

    def new_observer(self) -> Observer:
        return CourtObserver()

    def describe_observation(self) -> list[Feature]:
        return describe(self.box, self.names)

    def move_name(self, move: int) -> str | None:
        return self.spellings.get(move) or notation.payment_name(move)

    def heuristic(self, level: Level) -> Heuristic:
        return (Easy if level == "easy" else Normal)(self.box, self.seats)

    def learning_features(self) -> Features:
        return CourtFeatures(self.box, self.seats)

    def commentator(self) -> CourtCommentator:
        return CourtCommentator(self.faces, self.names)

    def piece_played(self, event: Event) -> str | None:
        if event.a == HIDDEN:
            return None
        return self.faces["cards"][self.names.cards[event.a]]["name"]

    def seat_label(self, seat: int) -> str:
        return self.faces["families"][self.names.families[seat]]["name"]


class ForACrown(Game[ForACrownOptions, ForACrownPack]):
    name = "for-a-crown"
    title = "For a Crown"
    summary = "Slip your Mercenaries into one shared deck, and keep more Rubies than your rivals."
    credit = "Designed by Maxime Rambourg, published by Repos Production. The cards here are ours."
    seat_counts = range(2, MOST_SEATS + 1)
    default_seats = 4
    length_unit = "rounds"
    score_unit = "Rubies"
    presets = PRESETS
    default_pack = "standard-1"
    complaints = ("Prices", "Mercenaries", "Events", "The Gallery", "Bandits", "The magic die")
    view_type = ForACrownView
    catalogue_type = ForACrownCatalogue
    options_type = ForACrownOptions
    pack_type = ForACrownPack
    print_kit = staticmethod(printing.kit)

    def build(self, setup: Setup, options: ForACrownOptions, pack: ForACrownPack) -> Ruleset[Court]:
        return ForACrownRules(pack, list(setup.seat_setups))

    def seat_choices(
        self, options: ForACrownOptions, pack: ForACrownPack, seats: int
    ) -> SeatChoices:
        return {
            "noun": "family",
            "picks": 1,
            "exclusive": True,
            "choices": [{"id": f.id, "name": f.name, "summary": ""} for f in pack.families],
        }

    def swaps(self, setup: Setup) -> RecruitSwaps:
        return RecruitSwaps(self, setup)

    def pieces(self, pack: ForACrownPack, seat_setup: Json) -> list[tuple[str, bool]]:
        last_open = len(pack.cost_tiles) + pack.rounds - 1
        return [(c.name, c.copies > 0 and c.level <= last_open) for c in pack.mercenaries]


GAME = ForACrown()
