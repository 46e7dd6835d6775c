"""A game under one setup: the bridge between its integers and everyone's text."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cached_property
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from fourcrowns.engine.chance import Stream
from fourcrowns.engine.commentary import Commentator
from fourcrowns.engine.events import Context, Event
from fourcrowns.engine.features import Feature
from fourcrowns.engine.inputs import Features
from fourcrowns.engine.log import Line, Who
from fourcrowns.engine.observer import Observer
from fourcrowns.engine.state import Budget, Ending, Heuristic, Rows, State

S = TypeVar("S", bound=State)

Level = Literal["easy", "normal"]


class FeatureShape(NamedTuple):
    """What weights must fit: the game, and how many numbers describe a position and a move."""

    game: str
    position: int
    move: int


class Ruleset(ABC, Generic[S]):
    """Immutable, and shared by every match with the same setup."""

    budget = Budget(simulations=200, horizon=1, caution=1.0)
    """How `hard` searches, at the table and everywhere else."""

    expert_budget: Budget
    """How `expert` searches. Its horizon counts the decisions of the seat, or of its team."""

    feature_shape: FeatureShape

    plays: frozenset[str]
    """The only kinds of event that `piece_played` may be asked about."""

    @property
    @abstractmethod
    def move_count(self) -> int:
        """Every move is a number below this."""

    @abstractmethod
    def blank(self) -> S:
        """A state before the deal."""

    @abstractmethod
    def start(self, ctx: Context) -> S:
        """Deal, and run on to the first decision."""

    @abstractmethod
    def spell(self, state: S, seat: int, move: int) -> str:
        """A legal move's one spelling: lower case, single spaces, and nothing secret."""

    @abstractmethod
    def why_not(self, state: S, seat: int, move: str) -> str | None:
        """Explain a refusal, if a rule can be named. This never decides what is legal."""

    @abstractmethod
    def safe_move(self, state: S, seat: int) -> int:
        """What a time-out plays. It uses only what the seat knows."""

    @abstractmethod
    def view(self, state: S, seat: int) -> Mapping[str, Any]:
        """List what the seat may see, as the game's `view_type`. NOBODY is a spectator."""

    @abstractmethod
    def catalogue(self) -> Mapping[str, Any]:
        """The faces of the cards and pieces that views name by id, and the `rulebook` for the
        screen, as the game's `catalogue_type`."""

    @abstractmethod
    def narrate(self, event: Event, who: Who) -> Line:
        """Tell an event, from which the engine has already taken the viewer's secrets."""

    @abstractmethod
    def narrate_ending(self, ending: Ending, who: Who) -> str:
        """One sentence on who won and why."""

    @abstractmethod
    def label(self, stream: Stream, card: int) -> str:
        """A shuffled card's name in the transcript, in ASCII."""

    @abstractmethod
    def draw(self, view: Any, who: Who) -> str:
        """A view as plain text, for the terminal."""

    @abstractmethod
    def new_observer(self) -> Observer:
        """Writes what a seat sees as small whole numbers, always the same many."""

    @abstractmethod
    def describe_observation(self) -> list[Feature]:
        """The name and bound of each number that the observer writes."""

    @abstractmethod
    def move_name(self, move: int) -> str | None:
        """What a number means in every state. None if it is never a move."""

    @abstractmethod
    def heuristic(self, level: Level) -> Heuristic: ...

    @abstractmethod
    def learning_features(self) -> Features:
        """What `learned` and `expert` judge by. Each bot gets its own."""

    @abstractmethod
    def commentator(self) -> Commentator[S]:
        """The words and facts that hints and reviews are made of."""

    @abstractmethod
    def piece_played(self, event: Event) -> str | None:
        """For an event among `plays`: the card or hero that its seat puts to use, if any."""

    def seat_label(self, seat: int) -> str | None:
        """The seat's family, heroes or deck, where seats differ."""
        return None

    def waiting_for(self, state: S) -> list[int]:
        """The seats that everyone may know to owe a decision."""
        return state.to_act()

    @cached_property
    def observer(self) -> Observer:
        return self.new_observer()

    @cached_property
    def features(self) -> list[Feature]:
        return self.describe_observation()

    def observe(self, state: S, seat: int) -> bytearray:
        return self.observer.observe(state, seat, len(self.features))

    def move_names(self) -> list[str]:
        return [self.move_name(move) or f"unused {move}" for move in range(self.move_count)]

    def decode(self, rows: Rows) -> S:
        state = self.blank()
        state.decode(iter([list(row) for row in rows]))
        return state
