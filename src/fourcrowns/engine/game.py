"""The game contract: its options, presets and packs, and how they become a ruleset."""

import os
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from numbers import Integral
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from fourcrowns.engine.cache import Cache
from fourcrowns.engine.chance import Rng
from fourcrowns.engine.choices import SeatChoices, share_out
from fourcrowns.engine.decks import DeckBuilder
from fourcrowns.engine.fairness import canonical, fingerprint
from fourcrowns.engine.print_kit import Face, Kit
from fourcrowns.engine.ruleset import Ruleset
from fourcrowns.engine.setup import Json, Setup
from fourcrowns.engine.swaps import Swaps
from fourcrowns.errors import BadInput, shorten, unknown, warn
from fourcrowns.packs.content import MAX_PACK_BYTES, Content, Pack, check, pack_header
from fourcrowns.packs.extending import laid_over
from fourcrowns.packs.files import read_bytes
from fourcrowns.packs.mistakes import field_of
from fourcrowns.packs.reading import parse_pack

OptionsT = TypeVar("OptionsT", bound=Content)
PackT = TypeVar("PackT", bound=Pack)

File = str | os.PathLike[str]
PackSource = File | Mapping[str, Any] | None


def option_name(key: str) -> str:
    return key.strip().lower().replace("-", "_")


@dataclass(frozen=True)
class Preset:
    title: str
    summary: str
    options: Mapping[str, Json] = field(default_factory=dict)


class Game(ABC, Generic[OptionsT, PackT]):
    name: ClassVar[str]
    title: ClassVar[str]
    summary: ClassVar[str]
    credit: ClassVar[str]
    seat_counts: ClassVar[range]
    default_seats: ClassVar[int]
    cooperative: ClassVar[bool] = False
    length_unit: ClassVar[str]
    score_unit: ClassVar[str] = "points"
    rules_version: ClassVar[int] = 1
    """Goes up with any change that would alter a released record's replay."""
    layout_version: ClassVar[int] = 1
    """Goes up with any change to what the adapters' action numbers or observations mean."""
    presets: ClassVar[Mapping[str, Preset]]
    """The first is the default."""
    default_pack: ClassVar[str]
    """A file in the game's packs folder. Once released, it is never edited."""
    reads_cards: ClassVar[bool] = False
    deck_type: ClassVar[type[Content] | None] = None
    """Where seats bring decks, the model of one. Such a game overrides `deck_builder`."""
    complaints: ClassVar[Sequence[str]]
    """What a playtester may name as feeling broken."""
    view_type: ClassVar[type]
    catalogue_type: ClassVar[type]
    options_type: type[OptionsT]
    pack_type: type[PackT]

    @abstractmethod
    def build(self, setup: Setup, options: OptionsT, pack: PackT) -> Ruleset[Any]:
        """Turn checked content into plain objects for the rules."""

    @abstractmethod
    def pieces(self, pack: PackT, seat_setup: Json) -> list[tuple[str, bool]]:
        """The name of each card or skill whose plays the lab counts, and whether this seat has
        it."""

    @abstractmethod
    def swaps(self, setup: Setup) -> Swaps:
        """The first seat's cards, and the same game without each, for `worth`."""

    @abstractmethod
    def print_kit(self, setup: Setup, options: OptionsT, pack: PackT, catalogue: Any, /) -> Kit:
        """The cards, boards and rules to print for playing this setup on paper."""

    def deck_builder(self, pack: PackSource, cards: File | None) -> DeckBuilder[Any]:
        """For decks of this pack's cards and this card file's. A fault in either is raised now."""
        raise BadInput(f"{self.title} takes no deck files")

    def spare_cards(self, pack: PackT, catalogue: Any) -> list[Face]:
        """Where seats bring decks, the pack's cards that the print kit leaves out."""
        return []

    def cards_in_no_deck(self, pack: PackT) -> list[str]:
        """Where seats bring decks, the names of the pack's cards that its own decks leave out."""
        return []

    def likely_slips(self, pack: PackT) -> list[str]:
        """What is allowed in a pack, but probably not what its author meant."""
        return []

    def seat_setups(
        self, wanted: Sequence[Json], options: OptionsT, pack: PackT, cards: File | None
    ) -> list[Json]:
        """Check each seat's choice, and give a default to a seat that made none. Called again with
        its own result, it must return the same."""
        if offer := self.seat_choices(options, pack, len(wanted)):
            return share_out(offer, wanted)
        if any(choice is not None for choice in wanted):
            raise BadInput(f"setup: seats have nothing to choose in {self.title}")
        return list(wanted)

    def seats_for(self, wanted: Sequence[Json]) -> int:
        """The number of seats, for a user who gave these seats' choices and no number."""
        return max(self.default_seats, len(wanted))

    def check_guest_choice(self, choice: Json) -> None:
        """Refuse a choice that is valid in a stored setup, but that a player at a table may not
        bring."""
        return

    def needs_cards(self, choice: Json) -> bool:
        """Whether a seat's choice may name cards of the card file."""
        return isinstance(choice, Path)

    def with_paths(self, setup: Sequence[Json] | None) -> Sequence[Json] | None:
        """Turn each choice that looks like a file's name into a path. This is only for Python's
        callers: a browser or a record must never name a file."""
        if not self.reads_cards or not isinstance(setup, list | tuple):
            return setup
        return [
            Path(choice) if isinstance(choice, str) and set(choice) & set("./\\") else choice
            for choice in setup
        ]

    def seat_choices(self, options: OptionsT, pack: PackT, seats: int) -> SeatChoices | None:
        """What each seat may choose between. If two seats may choose the same, override
        `seat_setups` too."""
        return None

    def offer(self, setup: Setup) -> SeatChoices | None:
        """What the seats of a checked setup may choose between."""
        options = self.options_type.model_validate(setup.options)
        return self.seat_choices(options, self.pack_of(setup), setup.seats)

    def prepare(
        self,
        seats: int | None = None,
        preset: str | None = None,
        options: Mapping[str, Json] | None = None,
        pack: PackSource = None,
        cards: File | None = None,
        setup: Sequence[Json] | None = None,
    ) -> Setup:
        """Check what a user asked for, and fill in the defaults."""
        if setup is not None and not isinstance(setup, list | tuple):
            raise BadInput(f"setup: give a list with one choice a seat, not {shorten(setup)}")
        seats = self.seats_for(setup or ()) if seats is None else seats
        seats = self._check_seats(seats, len(setup or ()))
        if cards is not None and not self.reads_cards:
            raise BadInput(f"{self.title} takes no card file")
        preset = next(iter(self.presets)) if preset is None else preset
        stored, content = self.load_pack(pack)
        checked = self._check_options(content, preset, options or {})
        wanted = [*(setup or ()), *[None] * (seats - len(setup or ()))]
        return Setup(
            game=self.name,
            rules_version=self.rules_version,
            preset=preset,
            options=checked.model_dump(mode="json"),
            pack=stored,
            seat_setups=self.seat_setups(wanted, checked, content, cards),
        )

    def reseat(self, setup: Setup, choices: Sequence[Json], cards: File | None = None) -> Setup:
        """A checked setup with other choices for its seats, under today's rules."""
        options = self.options_type.model_validate(setup.options)
        chosen = self.seat_setups(choices, options, self.pack_of(setup), cards)
        return replace(setup, rules_version=self.rules_version, seat_setups=chosen)

    def deal_to_bots(
        self, setup: Setup, seats: Sequence[int], cards: File | None, rng: Rng
    ) -> Setup:
        """Choose for the bots' seats at a table that nobody chose for. By default they keep
        theirs."""
        return setup

    def ruleset(self, setup: Setup) -> Ruleset[Any]:
        return _RULESETS.get((self, setup.hash), lambda: _ruleset(self, setup), setup.size + BASE)

    def ruleset_at_hand(self, setup: Setup) -> Ruleset[Any] | None:
        return _RULESETS.find((self, setup.hash))

    def ruleset_of_checked(self, setup: Setup, pack: PackT) -> Ruleset[Any]:
        """Build the ruleset without checking the setup, which another process has done. `ruleset`
        finds it while it is in use. Its catalogue may lack the cards that are not in play."""
        options = self.options_type.model_validate(setup.options)
        return _RULESETS.get((self, setup.hash), lambda: self.build(setup, options, pack), None)

    def pack_of(self, setup: Setup) -> PackT:
        if isinstance(setup.pack, str):
            return self.load_pack(setup.pack)[1]
        stored = setup.whole_pack()
        text = canonical(stored)
        key = (self, fingerprint(text))
        pack: PackT = _PACKS.get(key, lambda: self.load_pack(stored)[1], len(text) + BASE)
        return pack

    def pack_in_play(self, setup: Setup) -> PackT:
        """The part of the pack that `ruleset_of_checked` needs: with decks, only their cards."""
        return self.pack_of(setup)

    def builtin_packs(self) -> dict[str, Path]:
        folder = Path(str(sys.modules[type(self).__module__].__file__)).with_name("packs")
        return {path.stem: path for path in sorted(folder.glob("*.toml"))}

    def load_pack(self, source: PackSource) -> tuple[str | dict[str, Json], PackT]:
        """Read a pack from a built-in name, a file or parsed data. Gives what a setup stores for
        it, and the checked pack."""
        source = self.default_pack if source is None else source
        if isinstance(source, str) and source in self.builtin_packs():
            return source, _builtin_pack(self, source)  # type: ignore[return-value]
        if isinstance(source, Mapping):
            pack = self.check_pack(source, "pack")
        elif isinstance(source, str | os.PathLike):
            pack = self.read_pack(source)
        else:
            raise BadInput(f"pack: give a file's path, not {shorten(source)}")
        return pack.model_dump(mode="json", by_alias=True), pack

    def read_pack(self, path: File) -> PackT:
        data = self.parse_pack(read_bytes(path, MAX_PACK_BYTES), str(path))
        return self.check_pack(data, str(path))

    def parse_pack(
        self, file: bytes, source: str, warn: Callable[[str], None] = warn
    ) -> dict[str, Any]:
        """TOML or a workbook, as data for `check_pack`."""

        def model_for(game: str) -> type[PackT]:
            self._require_ours(game, source)
            return self.pack_type

        return parse_pack(file, source, model_for, warn=warn)

    def _require_ours(self, game: str, source: str) -> None:
        if game != self.name:
            raise BadInput(f"{source}: this pack is for {game}, not {self.name}")

    def check_pack(self, data: Mapping[str, Any], source: str) -> PackT:
        self._require_ours(pack_header(data, source), source)
        if (base := field_of(data, "extends")) is not None:
            if not isinstance(base, str) or base not in self.builtin_packs():
                why = unknown("built-in pack", base, self.builtin_packs())
                raise BadInput(f"{source}: extends: {why}")
            data = laid_over(_builtin_pack(self, base).model_dump(mode="json", by_alias=True), data)
        return check(self.pack_type, data, source)

    def _check_seats(self, seats: int, chosen: int) -> int:
        whole = isinstance(seats, Integral) and not isinstance(seats, bool)
        if not whole or seats not in self.seat_counts:
            least, most = self.seat_counts[0], self.seat_counts[-1]
            allowed = f"{least} to {most}" if least < most else str(least)
            raise BadInput(f"{self.title} seats {allowed}, not {shorten(seats)}")
        if chosen > seats:
            raise BadInput(f"setup: {chosen} choices for {seats} seats")
        return int(seats)

    def _check_options(self, pack: Pack, preset: str, changes: Mapping[str, Json]) -> OptionsT:
        if not isinstance(preset, str) or preset not in self.presets:
            raise unknown("preset", preset, self.presets)
        if not isinstance(changes, Mapping):
            raise BadInput(f"options: give names and values, not {shorten(changes)}")
        options = {**pack.options, **self.presets[preset].options}
        for key, value in changes.items():
            name = option_name(str(key))
            if name not in self.options_type.model_fields:
                raise unknown("option", key, self.options_type.model_fields)
            options[name] = value
        return check(self.options_type, options, "option")


AnyGame = Game[Any, Any]

# Sizes are in bytes of JSON, each of which takes about twenty in memory.
BASE = 6000
_RULESETS: Cache[Ruleset[Any]] = Cache(1000 * BASE)
_PACKS: Cache[Any] = Cache(2 * MAX_PACK_BYTES)


@lru_cache(maxsize=32)
def _builtin_pack(game: AnyGame, name: str) -> Pack:
    pack: Pack = game.read_pack(game.builtin_packs()[name])
    return pack


def _ruleset(game: AnyGame, setup: Setup) -> Ruleset[Any]:
    """A stored setup may come from anyone, so it is checked again and never names a file."""
    if setup.rules_version > game.rules_version:
        raise BadInput(f"rules version {setup.rules_version} needs a newer Four Crowns")
    if isinstance(setup.pack, str) and setup.pack not in game.builtin_packs():
        raise unknown("built-in pack", setup.pack, game.builtin_packs())
    game._check_seats(setup.seats, setup.seats)
    options = check(game.options_type, setup.options, "option")
    pack = game.pack_of(setup)
    if game.seat_setups(setup.seat_setups, options, pack, None) != setup.seat_setups:
        raise BadInput("setup: a seat's choice is incomplete")
    return game.build(setup, options, pack)
