"""Thrones, as the engine sees it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from fourcrowns.engine.chance import Rng, Stream, seeded_rng
from fourcrowns.engine.choices import Choice, SeatChoices
from fourcrowns.engine.events import NOBODY, Context, Event
from fourcrowns.engine.features import Feature
from fourcrowns.engine.game import File, Game, PackSource
from fourcrowns.engine.inputs import Features
from fourcrowns.engine.log import Line, Who
from fourcrowns.engine.observer import Observer
from fourcrowns.engine.print_kit import Face
from fourcrowns.engine.ruleset import FeatureShape, Level, Ruleset
from fourcrowns.engine.setup import Json, Setup
from fourcrowns.engine.state import Budget, Ending, Heuristic
from fourcrowns.errors import BadInput
from fourcrowns.games.thrones.content.compile import CompiledSetup
from fourcrowns.games.thrones.content.deck import DeckEntry
from fourcrowns.games.thrones.content.pack import ThronesPack
from fourcrowns.games.thrones.content.seat_decks import (
    SeatDeck,
    cards_in_use,
    read_seat_decks,
    require_implemented,
)
from fourcrowns.games.thrones.deck_builder import ThronesDeckBuilder
from fourcrowns.games.thrones.decks.embed import embed_decks
from fourcrowns.games.thrones.decks.library import Library
from fourcrowns.games.thrones.decks.ready import ready_decks, with_random_houses
from fourcrowns.games.thrones.decks.swaps import DeckSwaps
from fourcrowns.games.thrones.features.moves import BoardFeatures
from fourcrowns.games.thrones.heuristic.players import Easy, Normal
from fourcrowns.games.thrones.language.lint import traits_given, unknown_words
from fourcrowns.games.thrones.options import PRESETS, Options
from fourcrowns.games.thrones.rules.model.moves import ASK_MARSHAL, count_moves
from fourcrowns.games.thrones.rules.model.vocabulary import EVENT, MARSHALLING_PHASE, NONE
from fourcrowns.games.thrones.rules.phases.setup import deal
from fourcrowns.games.thrones.rules.state import ThronesState, new_state
from fourcrowns.games.thrones.views import narration, notation, observation, printing, terminal
from fourcrowns.games.thrones.views.catalogue import ThronesCatalogue, catalogue
from fourcrowns.games.thrones.views.commentary import ThronesCommentator
from fourcrowns.games.thrones.views.view import ThronesView, view

RULES_VERSION = 2
PUT_TO_USE = {"set-up", "plot", "marshal", "ambush", "out-of-shadows", "put-into-play"}


class ThronesRules(Ruleset[ThronesState]):
    # The policy is too sure of itself about cards that it has never met, hence the breadth.
    # The value cannot see lasting effects, so it is asked only once the round has ended them.
    # One player would repeat the same slips in every simulation, so the styles are varied.
    expert_budget = Budget(200, horizon=4, caution=0.5, breadth=10, rounds=1, varied=True)
    feature_shape = FeatureShape("thrones", position=211, move=173)
    plays = frozenset({*PUT_TO_USE, "ability"})

    def __init__(
        self,
        pack: ThronesPack,
        options: Options,
        seat_decks: list[SeatDeck],
        version: int = RULES_VERSION,
    ) -> None:
        self.pack = pack
        self.options = options
        self.seat_decks = seat_decks
        self.compiled = CompiledSetup(pack, options, seat_decks, version)
        self.box = self.compiled.box

    @cached_property
    def faces(self) -> ThronesCatalogue:
        return catalogue(self.pack, self.options, self.seat_decks, self.compiled.house_cards)

    @property
    def move_count(self) -> int:
        return count_moves(self.box)

    def blank(self) -> ThronesState:
        return new_state(self.box)

    def start(self, ctx: Context) -> ThronesState:
        state = new_state(self.box)
        deal(state, ctx)
        state.run(ctx)
        return state

    def spell(self, state: ThronesState, seat: int, move: int) -> str:
        return notation.spell(state, seat, move, self.compiled.cards)

    def why_not(self, state: ThronesState, seat: int, move: str) -> str | None:
        return notation.why_not(state, seat, move, self.compiled.cards)

    def safe_move(self, state: ThronesState, seat: int) -> int:
        moves = state.moves(seat)
        if len(moves) == 1 or state.question < ASK_MARSHAL:
            return moves[-1]  # in a window, the pass
        rng = seeded_rng("safe")
        return Normal().choose(state.resample(seat, rng), seat, moves, rng)

    def waiting_for(self, state: ThronesState) -> list[int]:
        """Who is asked in a window is a secret. A marshalling turn is one long window."""
        if state.asked == NOBODY or state.question > ASK_MARSHAL:
            return state.to_act()
        return [state.active] if state.phase == MARSHALLING_PHASE and state.active >= 0 else []

    def view(self, state: ThronesState, seat: int) -> ThronesView:
        return view(state, seat, self.compiled)

    def catalogue(self) -> ThronesCatalogue:
        return self.faces

    def narrate(self, event: Event, who: Who) -> Line:
        return narration.narrate(event, who, self.compiled, self.seat_decks)

    def narrate_ending(self, ending: Ending, who: Who) -> str:
        return narration.narrate_ending(ending, who, self.box)

    def label(self, stream: Stream, card: int) -> str:
        return self.compiled.cards[card].id

    def draw(self, view: Any, who: Who) -> str:
        return terminal.draw(view, who, self.faces)

    def new_observer(self) -> Observer:
        return observation.observer(self.compiled)

    def describe_observation(self) -> list[Feature]:
        return observation.describe(self.compiled)

    def move_name(self, move: int) -> str | None:
        return observation.move_name(move, self.compiled)

    def heuristic(self, level: Level) -> Heuristic:
        return Easy() if level == "easy" else Normal()

    def learning_features(self) -> Features:
        return BoardFeatures(self.box)

    def commentator(self) -> ThronesCommentator:
        return ThronesCommentator(self.compiled)

    def piece_played(self, event: Event) -> str | None:
        played = event.kind in PUT_TO_USE or (
            event.b == NONE and self.box.cards[event.a].kind == EVENT
        )
        return self.compiled.cards[event.a].name if played else None

    def seat_label(self, seat: int) -> str:
        return self.seat_decks[seat].deck.name


class Thrones(Game[Options, ThronesPack]):
    name = "thrones"
    title = "Thrones"
    summary = "Plot, marshal and challenge your way to the throne, in a joust or a melee."
    credit = "The rules of A Game of Thrones: The Card Game, first edition (Fantasy Flight Games)."
    seat_counts = range(2, 5)
    default_seats = 2
    length_unit = "rounds"
    score_unit = "power"
    presets = PRESETS
    rules_version = RULES_VERSION
    default_pack = "starter-1"
    reads_cards = True
    deck_type = DeckEntry
    complaints = ("Plots", "Income", "Challenges", "Keywords", "Titles", "A deck")
    view_type = ThronesView
    catalogue_type = ThronesCatalogue
    options_type = Options
    pack_type = ThronesPack
    print_kit = staticmethod(printing.kit)

    def seat_setups(
        self, wanted: Sequence[Json], options: Options, pack: ThronesPack, cards: File | None
    ) -> list[Json]:
        seat_decks = read_seat_decks(embed_decks(wanted, pack, cards), pack)
        if not options.allow_unimplemented:
            require_implemented(seat_decks)
        return [seat_deck.stored for seat_deck in seat_decks]

    def deck_builder(self, pack: PackSource, cards: File | None) -> ThronesDeckBuilder:
        return ThronesDeckBuilder(Library(self.load_pack(pack)[1], cards))

    def needs_cards(self, choice: Json) -> bool:
        return super().needs_cards(choice) or choice in list(ready_decks())

    def deal_to_bots(
        self, setup: Setup, seats: Sequence[int], cards: File | None, rng: Rng
    ) -> Setup:
        library = Library(self.pack_of(setup), cards)
        return self.reseat(setup, with_random_houses(setup.seat_setups, seats, library, rng), cards)

    def check_guest_choice(self, choice: Json) -> None:
        if isinstance(choice, Mapping) and any("definitions" in key.lower() for key in choice):
            raise BadInput("a deck names its cards by id, and may not define its own")

    def seat_choices(self, options: Options, pack: ThronesPack, seats: int) -> SeatChoices:
        choices = [
            Choice(id=deck.id, name=f"{deck.house.title()}: {deck.name}", summary=deck.summary)
            for deck in pack.decks
        ]
        return {"noun": "deck", "picks": 1, "exclusive": False, "choices": choices}

    def build(self, setup: Setup, options: Options, pack: ThronesPack) -> Ruleset[ThronesState]:
        return ThronesRules(
            pack, options, read_seat_decks(setup.seat_setups, pack), setup.rules_version
        )

    def pack_in_play(self, setup: Setup) -> ThronesPack:
        pack = self.pack_of(setup)
        used = cards_in_use(read_seat_decks(setup.seat_setups, pack), pack)
        cards = [card for card in pack.cards if card.id in used]
        fields = {name: getattr(pack, name) for name in ThronesPack.model_fields} | {"cards": cards}
        return ThronesPack.model_construct(None, **fields)

    def swaps(self, setup: Setup) -> DeckSwaps:
        return DeckSwaps(self, setup)

    def pieces(self, pack: ThronesPack, seat_setup: Json) -> list[tuple[str, bool]]:
        held = cards_in_use(read_seat_decks([seat_setup], pack), pack)
        cards = (pack.cards_by_id | held).values()
        return [(card.name, card.id in held) for card in cards if card.type != "agenda"]

    def spare_cards(self, pack: ThronesPack, catalogue: ThronesCatalogue) -> list[Face]:
        return list(printing.spares(pack, catalogue))

    def cards_in_no_deck(self, pack: ThronesPack) -> list[str]:
        dealt = {card for deck in pack.decks for card in deck.card_ids()}
        return [card.name for card in pack.cards if card.id not in dealt]

    def likely_slips(self, pack: ThronesPack) -> list[str]:
        abilities = [(card, ability) for card in pack.cards for ability in card.abilities]
        traits = {trait for card in pack.cards for trait in card.traits}
        traits.update(*(traits_given(ability) for _, ability in abilities))
        names = {card.name for card in pack.cards}
        return [
            f"{card.name}: {slip}"
            for card, ability in abilities
            for slip in unknown_words(ability, traits, names)
        ]


GAME = Thrones()
