"""The Old King's Crown, as the engine sees it."""

from collections.abc import Sequence
from typing import Any, cast

from fourcrowns.engine.chance import Rng, Stream
from fourcrowns.engine.choices import SeatChoices, names_in
from fourcrowns.engine.events import Context, Event
from fourcrowns.engine.features import Feature
from fourcrowns.engine.game import Game
from fourcrowns.engine.inputs import Features
from fourcrowns.engine.log import Line, Who
from fourcrowns.engine.observer import Observer
from fourcrowns.engine.ruleset import FeatureShape, Level, Ruleset
from fourcrowns.engine.setup import Json, Setup
from fourcrowns.engine.state import Budget, Ending, Heuristic
from fourcrowns.games.old_kings_crown import narration, notation, printing, terminal
from fourcrowns.games.old_kings_crown.catalogue import (
    Ids,
    OldKingsCrownCatalogue,
    catalogue,
    hero_health,
)
from fourcrowns.games.old_kings_crown.commentary import DelveCommentator
from fourcrowns.games.old_kings_crown.compile import fill_box
from fourcrowns.games.old_kings_crown.features import BarrowFeatures
from fourcrowns.games.old_kings_crown.heuristic.players import Easy, Normal
from fourcrowns.games.old_kings_crown.observation import describe
from fourcrowns.games.old_kings_crown.options import PRESETS, Options
from fourcrowns.games.old_kings_crown.pack import OldKingsCrownPack
from fourcrowns.games.old_kings_crown.rules import moves
from fourcrowns.games.old_kings_crown.rules.barrow import MONSTERS, ROOMS
from fourcrowns.games.old_kings_crown.rules.box import NONE
from fourcrowns.games.old_kings_crown.rules.grid import ENTRANCE, beside
from fourcrowns.games.old_kings_crown.rules.observer import BarrowObserver
from fourcrowns.games.old_kings_crown.rules.state import Delve, new_delve
from fourcrowns.games.old_kings_crown.swaps import BarrowSwaps
from fourcrowns.games.old_kings_crown.view import OldKingsCrownView, view


def heroes_a_seat(seats: int) -> int:
    return 2 if seats == 1 else 1


class OldKingsCrownRules(Ruleset[Delve]):
    budget = Budget(simulations=200, horizon=2, caution=1.0)
    expert_budget = Budget(simulations=120, horizon=8, caution=1.0)
    feature_shape = FeatureShape("old-kings-crown", position=166, move=69)
    plays = frozenset({"skill", "use"})

    def __init__(self, pack: OldKingsCrownPack, options: Options, chosen: Sequence[Json]) -> None:
        heroes = cast(list[str], chosen[0] if len(chosen) == 1 else chosen)
        self.party = [(n // heroes_a_seat(len(chosen)), hero) for n, hero in enumerate(heroes)]
        self.faces = catalogue(pack, options, len(heroes))
        self.box = fill_box(pack, self.faces, self.party)
        self.ids = Ids(self.faces, list(heroes))
        self.narrator = narration.Narrator(self.faces, self.ids)

    @property
    def move_count(self) -> int:
        if any(effect.aimed for effect in self.box.later_effects):
            return moves.AIM + moves.MAX_TARGETS
        return moves.use_of(len(self.box.items), 0)

    def blank(self) -> Delve:
        return new_delve(self.box)

    def start(self, ctx: Context) -> Delve:
        delve = new_delve(self.box)
        delve.deal(ctx)
        return delve

    def spell(self, state: Delve, seat: int, move: int) -> str:
        return notation.spell(state, move, self.ids)

    def why_not(self, state: Delve, seat: int, move: str) -> str | None:
        return notation.why_not(state, move, self.ids)

    def safe_move(self, state: Delve, seat: int) -> int:
        legal, hero = state.moves(seat), state.hero
        if state.aiming != NONE:
            return Normal().choose(state, seat, legal, Rng(0, 0, 0))
        if state.carrier == hero.number:
            for move in legal:
                is_step = moves.verb_of(move) == moves.STEP
                if is_step and beside(hero.square, moves.target_of(move)) == ENTRANCE:
                    return move
        # The throw is listed first, and so is the lowest die to give up.
        return moves.END if moves.END in legal else legal[0]

    def view(self, state: Delve, seat: int) -> OldKingsCrownView:
        return view(state, self.ids)

    def catalogue(self) -> OldKingsCrownCatalogue:
        return self.faces

    def narrate(self, event: Event, who: Who) -> Line:
        return self.narrator.narrate(event, who)

    def narrate_ending(self, ending: Ending, who: Who) -> str:
        return narration.narrate_ending(ending)

    def label(self, stream: Stream, card: int) -> str:
        if stream is ROOMS:
            return self.ids.rooms[card]
        return self.ids.monsters[card] if stream is MONSTERS else self.ids.items[card]

    def draw(self, view: Any, who: Who) -> str:
        return terminal.draw(view, who, self.faces)

    def new_observer(self) -> Observer:
        return BarrowObserver([list(self.faces["heroes"]).index(hero) for hero in self.ids.heroes])

    def describe_observation(self) -> list[Feature]:
        return describe(self.box, self.ids, self.faces)

    def move_name(self, move: int) -> str | None:
        return notation.move_name(self.box, move, self.ids)

    def heuristic(self, level: Level) -> Heuristic:
        return Easy() if level == "easy" else Normal()

    def learning_features(self) -> Features:
        return BarrowFeatures()

    def commentator(self) -> DelveCommentator:
        return DelveCommentator(self.faces, self.ids)

    def piece_played(self, event: Event) -> str:
        if event.kind == "skill":
            return self.faces["heroes"][self.ids.heroes[event.a]]["skill"]
        return self.faces["items"][self.ids.items[event.b]]["name"]

    def seat_label(self, seat: int) -> str:
        heroes = [hero for owner, hero in self.party if owner == seat]
        return " and ".join(sorted(self.faces["heroes"][hero]["name"] for hero in heroes))


class OldKingsCrown(Game[Options, OldKingsCrownPack]):
    name = "old-kings-crown"
    title = "The Old King's Crown"
    summary = (
        "Explore a barrow together, lift its crown and outrun the King before the candle dies."
    )
    credit = "Rules from its online rulebook; heroes, monsters, rooms and items by Four Crowns."
    seat_counts = range(1, 5)
    default_seats = 2
    cooperative = True
    length_unit = "rounds"
    presets = PRESETS
    default_pack = "standard-1"
    complaints = ("Dice", "Monsters", "The Old King", "The candle", "Skills", "Items")
    view_type = OldKingsCrownView
    catalogue_type = OldKingsCrownCatalogue
    options_type = Options
    pack_type = OldKingsCrownPack
    print_kit = staticmethod(printing.kit)

    def build(self, setup: Setup, options: Options, pack: OldKingsCrownPack) -> Ruleset[Delve]:
        return OldKingsCrownRules(pack, options, setup.seat_setups)

    def seats_for(self, wanted: Sequence[Json]) -> int:
        """Only a lone seat has two heroes."""
        alone = len(wanted) == 1 and len(names_in(wanted[0])) == heroes_a_seat(1)
        return 1 if alone else super().seats_for(wanted)

    def seat_choices(self, options: Options, pack: OldKingsCrownPack, seats: int) -> SeatChoices:
        return {
            "noun": "hero",
            "picks": heroes_a_seat(seats),
            "exclusive": True,
            "choices": [
                {
                    "id": hero.id,
                    "name": hero.name,
                    "summary": f"{hero_health(hero, options)} health. {hero.text()}",
                }
                for hero in pack.heroes
            ],
        }

    def swaps(self, setup: Setup) -> BarrowSwaps:
        return BarrowSwaps(self, setup)

    def pieces(self, pack: OldKingsCrownPack, seat_setup: Json) -> list[tuple[str, bool]]:
        party = names_in(seat_setup)
        skills = [(hero.skill, hero.id in party) for hero in pack.heroes]
        return skills + [(item.name, item.copies > 0) for item in pack.items]


GAME = OldKingsCrown()
