"""Thrones, as the engine sees it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from fourcrowns.engine.chance import Stream, seeded_rng
from fourcrowns.engine.choices import Choice, SeatChoices
from fourcrowns.engine.errors import BadInput
from fourcrowns.engine.events import NOBODY, Context, Event
from fourcrowns.engine.game import File, Game
from fourcrowns.engine.log import Line, Who
from fourcrowns.engine.ruleset import Level, Ruleset
from fourcrowns.engine.setup import Json, Setup
from fourcrowns.engine.state import Ending, Heuristic
from fourcrowns.games.thrones import narration, notation, observation, terminal
from fourcrowns.games.thrones.boxing import Boxer
from fourcrowns.games.thrones.catalogue import ThronesCatalogue, catalogue
from fourcrowns.games.thrones.community.bringing import bring_decks
from fourcrowns.games.thrones.heuristic.players import Easy, Normal
from fourcrowns.games.thrones.options import PRESETS, Options
from fourcrowns.games.thrones.pack import ThronesPack
from fourcrowns.games.thrones.references import traits_given, unknown_words
from fourcrowns.games.thrones.rules.moves import ASK_MARSHAL, piece_move
from fourcrowns.games.thrones.rules.setup import deal
from fourcrowns.games.thrones.rules.state import Struggle, new_struggle
from fourcrowns.games.thrones.rules.terms import EVENT, MARSHALLING_PHASE, NONE
from fourcrowns.games.thrones.seating import (
    Seating,
    cards_in_use,
    read_seatings,
    require_implemented,
)
from fourcrowns.games.thrones.view import ThronesView, view

PUT_TO_USE = {"set-up", "plot", "marshal", "ambush", "out-of-shadows", "put-into-play"}


class ThronesRules(Ruleset[Struggle]):
    plays = frozenset({*PUT_TO_USE, "ability"})

    def __init__(self, pack: ThronesPack, options: Options, seatings: list[Seating]) -> None:
        self.pack = pack
        self.options = options
        self.seatings = seatings
        self.boxer = Boxer(pack, options, seatings)
        self.box = self.boxer.box

    @cached_property
    def faces(self) -> ThronesCatalogue:
        return catalogue(self.pack, self.options, self.seatings)

    @property
    def move_count(self) -> int:
        return piece_move(self.box, self.box.slot_count, 0)

    def blank(self) -> Struggle:
        return new_struggle(self.box)

    def start(self, ctx: Context) -> Struggle:
        struggle = new_struggle(self.box)
        deal(struggle, ctx)
        struggle.run(ctx)
        return struggle

    def spell(self, state: Struggle, seat: int, move: int) -> str:
        return notation.spell(state, seat, move, self.boxer.cards)

    def why_not(self, state: Struggle, seat: int, move: str) -> str | None:
        return notation.why_not(state, seat, move, self.boxer.cards)

    def safe_move(self, state: Struggle, seat: int) -> int:
        moves = state.moves(seat)
        if len(moves) == 1 or state.question < ASK_MARSHAL:
            return moves[-1]  # in a window, the pass
        rng = seeded_rng("safe")
        return Normal().choose(state.resample(seat, rng), seat, moves, rng)

    def waiting_for(self, state: Struggle) -> list[int]:
        """Who is asked in a window is a secret. A marshalling turn is one long window."""
        if state.asked == NOBODY or state.question > ASK_MARSHAL:
            return state.to_act()
        return [state.active] if state.phase == MARSHALLING_PHASE and state.active >= 0 else []

    def view(self, state: Struggle, seat: int) -> ThronesView:
        return view(state, seat, self.boxer)

    def catalogue(self) -> ThronesCatalogue:
        return self.faces

    def narrate(self, event: Event, who: Who) -> Line:
        return narration.narrate(event, who, self.boxer, self.seatings)

    def narrate_ending(self, ending: Ending, who: Who) -> str:
        return narration.narrate_ending(ending, who, self.box)

    def label(self, stream: Stream, card: int) -> str:
        return self.boxer.cards[card].id

    def draw(self, view: Any, who: Who) -> str:
        return terminal.draw(view, who, self.faces)

    def observe(self, view: Any, seat: int) -> list[int]:
        return observation.observe(view, seat, self.boxer)

    def heuristic(self, level: Level) -> Heuristic:
        return Easy() if level == "easy" else Normal()

    def piece_played(self, event: Event) -> str | None:
        played = event.kind in PUT_TO_USE or (
            event.b == NONE and self.box.cards[event.a].kind == EVENT
        )
        return self.boxer.cards[event.a].name if played else None

    def seat_label(self, seat: int) -> str:
        return self.seatings[seat].deck.name


class Thrones(Game[Options, ThronesPack]):
    name = "thrones"
    title = "Thrones"
    summary = "Plot, marshal and challenge your way to the throne, in a joust or a melee."
    credit = "The rules of A Game of Thrones: The Card Game, first edition (Fantasy Flight Games)."
    seat_counts = range(2, 5)
    default_seats = 2
    length_unit = "rounds"
    presets = PRESETS
    default_pack = "starter-1"
    reads_cards = True
    complaints = ("Plots", "Income", "Challenges", "Keywords", "Titles", "A deck")
    view_type = ThronesView
    catalogue_type = ThronesCatalogue
    options_type = Options
    pack_type = ThronesPack

    def seat_setups(
        self, wanted: Sequence[Json], options: Options, pack: ThronesPack, cards: File | None
    ) -> list[Json]:
        seatings = read_seatings(bring_decks(wanted, pack, cards), pack)
        if not options.allow_unimplemented:
            require_implemented(seatings)
        return [seating.stored for seating in seatings]

    def check_guest_choice(self, choice: Json) -> None:
        if isinstance(choice, Mapping) and any("definitions" in key.lower() for key in choice):
            raise BadInput("a deck names its cards by id, and may not define its own")

    def seat_choices(self, options: Options, pack: ThronesPack, seats: int) -> SeatChoices:
        choices = [
            Choice(id=deck.id, name=f"{deck.house.title()}: {deck.name}", summary=deck.summary)
            for deck in pack.decks
        ]
        return {"noun": "deck", "picks": 1, "exclusive": False, "choices": choices}

    def build(self, setup: Setup, options: Options, pack: ThronesPack) -> Ruleset[Struggle]:
        return ThronesRules(pack, options, read_seatings(setup.seat_setups, pack))

    def pieces(self, pack: ThronesPack, seat_setup: Json) -> list[tuple[str, bool]]:
        held = cards_in_use(read_seatings([seat_setup], pack), pack)
        cards = (pack.cards_by_id | held).values()
        return [(card.name, card.id in held) for card in cards if card.type != "agenda"]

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
