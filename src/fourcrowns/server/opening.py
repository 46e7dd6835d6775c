"""Turns a host's request into a new table's first entry. If it has a pack, this runs in a
worker."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from fourcrowns.bots.bot import check_level
from fourcrowns.engine.fairness import new_seed
from fourcrowns.engine.setup import Json, Setup
from fourcrowns.packs.toml_text import parse_toml
from fourcrowns.registry import find_game
from fourcrowns.server import bodies
from fourcrowns.table.entries import Opened
from fourcrowns.table.settings import Settings


class Opening(NamedTuple):
    entry: Opened
    host: bodies.Join
    warnings: list[str]


def is_built_in(body: bodies.Open, settings: Settings) -> bool:
    own = body.pack is not None or body.pack_file is not None
    return not own and find_game(body.game).name not in settings.packs


def opening(body: bodies.Open, settings: Settings) -> Opening:
    warnings: list[str] = []
    setup = requested_setup(body, settings, warnings.append)
    entry = Opened.of(
        setup,
        seed=new_seed(),
        bot=check_level(body.bot or "normal", settings.bot_names(find_game(setup.game))),
        timer_seconds=body.timer_seconds or None,
        hints=body.hints,
    )
    host = bodies.Join(name=body.name, commitment=body.commitment)
    return Opening(entry, host, warnings)


def requested_setup(body: bodies.Open, settings: Settings, warn: Callable[[str], None]) -> Setup:
    game = find_game(body.game)
    if body.pack_file is not None and body.pack is None:
        pack: Mapping[str, Json] | None = game.parse_pack(body.pack_file, "pack", warn)
    else:
        text = bodies.sent_text(body.pack, body.pack_file, "pack")
        pack = settings.packs.get(game.name) if text is None else parse_toml(text, "pack")
    setup = game.prepare(body.seats, body.preset, body.options, pack)
    game.ruleset(setup)  # whatever is wrong with it is said now, and not at the deal
    return setup
