"""For a Crown, as the engine sees it."""

from collections.abc import Sequence
from typing import Any

from fourcrowns.engine.chance import Stream
from fourcrowns.engine.content import Content
from fourcrowns.engine.errors import BadInput, shorten, unknown
from fourcrowns.engine.events import HIDDEN, NOBODY, Context, Event
from fourcrowns.engine.game import File, Game, Preset, SeatChoices
from fourcrowns.engine.log import Line, Who
from fourcrowns.engine.ruleset import Level, Ruleset
from fourcrowns.engine.setup import Json, Setup
from fourcrowns.engine.state import Ending, Heuristic
from fourcrowns.games.for_a_crown import narration, notation, terminal
from fourcrowns.games.for_a_crown.catalogue import (
    EFFECTS,
    EVENT_KINDS,
    ForACrownCatalogue,
    Names,
    by_level,
    catalogue,
)
from fourcrowns.games.for_a_crown.heuristic import Easy, Normal
from fourcrowns.games.for_a_crown.observation import observe
from fourcrowns.games.for_a_crown.pack import Effect, ForACrownPack
from fourcrowns.games.for_a_crown.rules.box import EVENT_LEVEL, MOST_SEATS, Box, Card
from fourcrowns.games.for_a_crown.rules.deck import kind_of, owner_of
from fourcrowns.games.for_a_crown.rules.moves import ASK_PAY, RECRUIT
from fourcrowns.games.for_a_crown.rules.state import GALLERY, Court, new_court
from fourcrowns.games.for_a_crown.view import ForACrownView, view

PRESETS = {"standard": Preset("Standard", "Published for 3 to 5 families; 2 is unofficial.")}


class ForACrownOptions(Content):
    """There are none: every number is the pack's."""


def fill_box(pack: ForACrownPack) -> Box:
    cards, starting_events = [], []
    for kind, event in enumerate(pack.events):
        cards.append(Card(EVENT_LEVEL, event.copies, [], []))
        cards[-1].event = EVENT_KINDS.index(event.effect)
        starting_events += [kind] * event.starting
    for entry in by_level(pack):
        cards.append(Card(entry.level, entry.copies, _stack(entry.effects), _stack(entry.or_else)))
    scandal = [zone.scandal for zone in pack.gallery for _ in range(zone.spaces)]
    box = Box(cards, [_stack(face) for face in pack.die], scandal)
    coins = pack.starting_coins
    box.starting_events = starting_events
    box.cost_tiles = list(pack.cost_tiles)
    box.starting_coins = [coins.first, coins.others, coins.last]
    box.starting_rubies = pack.starting_rubies
    box.heirloom = pack.heirloom
    box.burglary = pack.burglary
    box.first_space = pack.first_space - 1
    box.rounds = pack.rounds
    box.opening_passes = pack.opening_passes
    return box


def _stack(effects: list[Effect]) -> list[int]:
    return [EFFECTS.index(effect) for effect in reversed(effects)]


class ForACrownRules(Ruleset[Court]):
    def __init__(self, pack: ForACrownPack, families: list[str]) -> None:
        self.box = fill_box(pack)
        self.seats = len(families)
        self.faces = catalogue(pack)
        self.names = Names(list(self.faces["cards"]), families)
        self.spellings = notation.spellings(self.box, self.names)
        self.numbers = {spelling: move for move, spelling in self.spellings.items()}

    @property
    def move_count(self) -> int:
        return RECRUIT + len(self.box.cards)

    def blank(self) -> Court:
        return new_court(self.box, self.seats)

    def start(self, ctx: Context) -> Court:
        court = new_court(self.box, self.seats)
        court.set_up(ctx)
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
        return view(state, seat, self.names)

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

    def observe(self, view: Any, seat: int) -> list[int]:
        return observe(view, seat, self.names)

    def heuristic(self, level: Level) -> Heuristic:
        return (Easy if level == "easy" else Normal)(self.box, self.seats)

    def piece_played(self, event: Event) -> str | None:
        if event.kind not in ("recruit", "recruit-blind") or event.a == HIDDEN:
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
    presets = PRESETS
    default_pack = "standard-1"
    complaints = ("Prices", "Mercenaries", "Events", "The Gallery", "Bandits", "The magic die")
    view_type = ForACrownView
    catalogue_type = ForACrownCatalogue
    options_type = ForACrownOptions
    pack_type = ForACrownPack

    def build(self, setup: Setup, options: ForACrownOptions, pack: ForACrownPack) -> Ruleset[Court]:
        return ForACrownRules(pack, list(setup.seat_setups))

    def seat_choices(self, pack: ForACrownPack, seats: int) -> SeatChoices:
        return {
            "noun": "family",
            "picks": 1,
            "exclusive": True,
            "choices": [{"id": f.id, "name": f.name, "summary": ""} for f in pack.families],
        }

    def seat_setups(
        self,
        wanted: Sequence[Json],
        options: ForACrownOptions,
        pack: ForACrownPack,
        cards: File | None,
    ) -> list[Json]:
        known = [family.id for family in pack.families]
        chosen = [None if wish is None else _family(wish, known) for wish in wanted]
        for family in filter(None, chosen):
            if chosen.count(family) > 1:
                raise BadInput(f"setup: two seats chose the family {family!r}")
        free = (family for family in known if family not in chosen)
        return [family or next(free) for family in chosen]


def _family(wish: Json, known: list[str]) -> str:
    if not isinstance(wish, str):
        raise BadInput(f"setup: name one family a seat, not {shorten(wish)}")
    family = "-".join(wish.lower().split())
    if family not in known:
        raise unknown("family", wish, known)
    return family


GAME = ForACrown()
