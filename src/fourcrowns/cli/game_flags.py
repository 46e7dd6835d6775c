"""The flags that say what is played, which `play`, `print` and the lab's commands share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import wraps
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import Annotated, Any

import typer

from fourcrowns.cli import common
from fourcrowns.engine.game import AnyGame, PackSource, option_name
from fourcrowns.engine.setup import Json, Setup
from fourcrowns.errors import BadInput, shorten
from fourcrowns.lab.varying import Variation, options_among, with_settings
from fourcrowns.registry import find_game

Choice = Path | str
"""A deck's file, or what `--setup` names."""


@dataclass(frozen=True)
class GameFlags:
    name: common.GameName
    seats: Annotated[int | None, typer.Option(metavar="N", help="How many play.")] = None
    preset: Annotated[str | None, typer.Option(metavar="NAME", help="A named set of options.")] = (
        None
    )
    option: Annotated[
        list[str] | None, typer.Option(metavar="KEY=VALUE", help="Change one option. Repeatable.")
    ] = None
    pack: common.PackFile = None
    setup: Annotated[
        list[str] | None,
        typer.Option(
            metavar="CHOICE",
            help="The next seat's family, hero or deck; join two heroes with a comma. Repeatable.",
        ),
    ] = None
    deck: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="The next seat's deck, before any --setup. Repeatable."),
    ] = None
    cards: common.CardFile = None
    settings: Annotated[
        list[str] | None,
        typer.Option(
            "--set",
            metavar="NAME=VALUE",
            help="Change a number in the pack, such as companions.captain.cost=3. Repeatable.",
        ),
    ] = None

    @property
    def game(self) -> AnyGame:
        return find_game(self.name)

    @property
    def inputs(self) -> list[Path | None]:
        """The files that no output may replace."""
        return [self.pack, common.card_file(self.cards), *(self.deck or [])]

    def choices(self, instead: Sequence[Choice] = ()) -> list[Choice]:
        """Seat by seat, with `instead` in the first seats."""
        named: list[Choice] = [*(self.deck or []), *(self.setup or [])]
        return [*instead, *named[len(instead) :]]

    def options(self) -> dict[str, Json]:
        """Those given with --option or --set."""
        options = dict(map(_key_and_value, self.option or []))
        for key in options:
            self.require_option("--option", key)
        named = {option_name(key): value for key, value in options.items()}
        return named | options_among(self.game, self.settings or [])

    def prepare(self, instead: Sequence[Choice] = (), pack: PackSource = None) -> Setup:
        """`pack` takes the place of --pack, with the numbers of --set already in it."""
        game, choices, cards = self.game, self.choices(instead), self.cards
        if any(map(game.needs_cards, choices)):
            if not game.reads_cards:
                raise BadInput(f"{game.title} takes no deck files")
            cards = common.card_file(cards)
        if game.reads_cards and any(isinstance(each, str) and "." in each for each in choices):
            raise BadInput("--setup takes a starter deck's id: give a deck's file with --deck")
        options, pack = self.options(), pack or with_settings(game, self.pack, self.settings or [])
        return game.prepare(self.seats, self.preset, options, pack, cards, choices)

    def require_option(self, flag: str, key: str) -> None:
        """Say what to do about a thing that can be changed, but is no option."""
        game, name = self.game, option_name(key)
        options = list(game.options_type.model_fields)
        if name in options:
            return
        cure = _flag_for(name)
        if not cure and name.partition(".")[0] in game.pack_type.model_fields:
            cure = (
                "it is in the pack, so give it to --set or compare's --vary, "
                f"or edit the file from 'pack export {game.name}'"
            )
        if cure:
            known = ", ".join(options) or f"{game.title} has none"
            raise BadInput(f"{flag} takes an option ({known}), and {name} is not one: {cure}")


def read_variation(text: str, most: int) -> Variation:
    """The value of `--vary`."""
    variation = Variation.read(text)
    if cure := _flag_for(option_name(variation.name)):
        raise BadInput(f"--vary takes an option or a pack's number, not {variation.name}: {cure}")
    if not 2 <= len(variation.values) <= most:
        raise BadInput(
            f"--vary takes 2 to {most} values, as NAME=A,B,C or NAME=1..4, not {shorten(text)}"
        )
    return variation


def _flag_for(name: str) -> str | None:
    if name == "seats":
        return "give --seats, and to compare two counts, run simulate with each"
    if name in ("preset", "pack", "setup", "deck"):
        return f"give --{name}, or compare with --against-{name}"
    return None


def _key_and_value(option: str) -> tuple[str, str]:
    key, equals, value = option.partition("=")
    if not equals:
        raise BadInput(f"--option takes KEY=VALUE, not {shorten(option)}")
    return key, value


def with_game_flags(command: Callable[..., int | None]) -> Callable[..., int | None]:
    """Show Typer the fields of `GameFlags` in place of the command's first parameter."""
    shared = signature(GameFlags).parameters
    _, *own = signature(command).parameters.values()
    every = [each.replace(kind=Parameter.KEYWORD_ONLY) for each in (*own, *shared.values())]

    @wraps(command)
    def spliced(**given: Any) -> int | None:
        flags = GameFlags(**{name: given.pop(name) for name in shared})
        return command(flags, **given)

    spliced.__signature__ = Signature(every)  # type: ignore[attr-defined]
    spliced.__annotations__ = {each.name: each.annotation for each in every}
    return spliced
