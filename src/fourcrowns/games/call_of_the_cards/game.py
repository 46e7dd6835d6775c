"""Call of the Cards, as the engine sees it."""

from typing import Any

from fourcrowns.engine.chance import Stream
from fourcrowns.engine.events import Context, Event
from fourcrowns.engine.features import Feature
from fourcrowns.engine.game import Game
from fourcrowns.engine.inputs import Features
from fourcrowns.engine.log import Line, Who
from fourcrowns.engine.observer import Observer
from fourcrowns.engine.ruleset import FeatureShape, Level, Ruleset
from fourcrowns.engine.setup import Json, Setup
from fourcrowns.engine.state import TO_THE_END, Budget, Ending, Heuristic
from fourcrowns.games.call_of_the_cards import narration, notation, printing, terminal
from fourcrowns.games.call_of_the_cards.catalogue import CallOfTheCardsCatalogue, catalogue
from fourcrowns.games.call_of_the_cards.commentary import RaceCommentator
from fourcrowns.games.call_of_the_cards.compile import fill_box
from fourcrowns.games.call_of_the_cards.features import RaceFeatures
from fourcrowns.games.call_of_the_cards.heuristic.players import (
    Easy,
    Normal,
    best_choice,
    richest_quest,
)
from fourcrowns.games.call_of_the_cards.observation import describe
from fourcrowns.games.call_of_the_cards.options import PRESETS, Options
from fourcrowns.games.call_of_the_cards.pack import CallOfTheCardsPack
from fourcrowns.games.call_of_the_cards.rules.moves import DONE
from fourcrowns.games.call_of_the_cards.rules.observer import RaceObserver
from fourcrowns.games.call_of_the_cards.rules.state import QUESTS, Race, new_race
from fourcrowns.games.call_of_the_cards.swaps import DeckSwaps
from fourcrowns.games.call_of_the_cards.view import CallOfTheCardsView, view


class CallOfTheCardsRules(Ruleset[Race]):
    budget = Budget(simulations=1000, horizon=TO_THE_END, caution=1.0)
    expert_budget = Budget(simulations=600, horizon=4, caution=0.7)
    feature_shape = FeatureShape("call-of-the-cards", position=134, move=65)
    plays = frozenset({"recruit", "acquire"})

    def __init__(self, pack: CallOfTheCardsPack, options: Options) -> None:
        self.box = fill_box(pack, options)
        self.faces = catalogue(pack, options)
        self.cards = list(self.faces["cards"])
        self.quests = list(self.faces["quests"])
        self.spellings = notation.spellings(self.box, self.cards, self.quests)
        self.numbers = {spelling: move for move, spelling in self.spellings.items()}

    @property
    def move_count(self) -> int:
        return max(self.spellings) + 1

    def blank(self) -> Race:
        return new_race(self.box)

    def start(self, ctx: Context) -> Race:
        race = new_race(self.box)
        race.deal(ctx)
        return race

    def spell(self, state: Race, seat: int, move: int) -> str:
        return self.spellings[move]

    def why_not(self, state: Race, seat: int, move: str) -> str | None:
        return notation.why_not(state, seat, self.numbers[move]) if move in self.numbers else None

    def safe_move(self, state: Race, seat: int) -> int:
        if state.picks:
            return best_choice(state, seat, state.moves(seat))
        return DONE if state.turn == 0 else richest_quest(self.box, state.moves(seat))

    def view(self, state: Race, seat: int) -> CallOfTheCardsView:
        return view(state, seat, self.cards, self.quests, self.spellings)

    def catalogue(self) -> CallOfTheCardsCatalogue:
        return self.faces

    def narrate(self, event: Event, who: Who) -> Line:
        return narration.narrate(event, who, self.faces)

    def narrate_ending(self, ending: Ending, who: Who) -> str:
        return narration.narrate_ending(ending, who, self.faces)

    def label(self, stream: Stream, card: int) -> str:
        return self.quests[card] if stream is QUESTS else self.cards[card]

    def draw(self, view: Any, who: Who) -> str:
        return terminal.draw(view, who, self.faces)

    def new_observer(self) -> Observer:
        return RaceObserver()

    def describe_observation(self) -> list[Feature]:
        return describe(self.box, self.cards, self.quests)

    def move_name(self, move: int) -> str | None:
        return self.spellings.get(move)

    def heuristic(self, level: Level) -> Heuristic:
        return Easy() if level == "easy" else Normal()

    def learning_features(self) -> Features:
        return RaceFeatures()

    def commentator(self) -> RaceCommentator:
        return RaceCommentator(self.faces, self.spellings)

    def piece_played(self, event: Event) -> str:
        return self.faces["cards"][self.cards[event.a]]["name"]


class CallOfTheCards(Game[Options, CallOfTheCardsPack]):
    name = "call-of-the-cards"
    title = "Call of the Cards"
    summary = "Hire a party with scarce Gold and race a rival through the quests."
    credit = "Designed by JVDesignStudio."
    seat_counts = range(2, 3)
    default_seats = 2
    length_unit = "turns"
    score_unit = "VP"
    presets = PRESETS
    default_pack = "standard-1"
    complaints = ("Gold", "Quests", "Thief", "Healer")
    view_type = CallOfTheCardsView
    catalogue_type = CallOfTheCardsCatalogue
    options_type = Options
    pack_type = CallOfTheCardsPack
    print_kit = staticmethod(printing.kit)

    def build(self, setup: Setup, options: Options, pack: CallOfTheCardsPack) -> Ruleset[Race]:
        return CallOfTheCardsRules(pack, options)

    def swaps(self, setup: Setup) -> DeckSwaps:
        return DeckSwaps(self, setup)

    def pieces(self, pack: CallOfTheCardsPack, seat_setup: Json) -> list[tuple[str, bool]]:
        return [(card.name, card.copies > 0) for card in (*pack.companions, *pack.artifacts)]


GAME = CallOfTheCards()
