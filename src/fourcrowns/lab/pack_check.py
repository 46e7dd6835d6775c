"""Tries a pack out, for what checking its fields cannot show."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from fourcrowns.engine.game import AnyGame, PackSource
from fourcrowns.engine.state import ENDLESS
from fourcrowns.errors import BadInput, shorten, suggestion
from fourcrowns.lab import icons
from fourcrowns.lab.analysis.words import listed
from fourcrowns.lab.pack_diff import entries
from fourcrowns.lab.run.batch import play_batch
from fourcrowns.lab.run.plan import Plan, setups_to_play
from fourcrowns.lab.run.tally import Tally
from fourcrowns.packs.files import beside

TRIAL_GAMES = 20
CUT_OFF = ("draw", "turn-limit", "round-limit")
"""The endings of games that nobody brought to an end."""


def play_trial(game: AnyGame, pack: PackSource) -> Tally:
    plan = Plan(setups_to_play(game, game.prepare(pack=pack)), ("normal",), "trial")
    return play_batch(plan, range(TRIAL_GAMES)).tally


def ending_warnings(game: AnyGame, tally: Tally) -> Iterator[str]:
    """A game that cannot be won is cut off by its rules, in a way that a sound one seldom is."""
    if stopped := tally.endings[ENDLESS]:
        yield (
            f"in {stopped} of {tally.games} trial games, cards kept setting each other off "
            "until the game was stopped with no winner"
        )
    cut_off = {reason: games for reason, games in tally.endings.items() if reason in CUT_OFF}
    if sum(cut_off.values()) * 2 > tally.games:
        yield (
            f"{sum(cut_off.values())} of {tally.games} trial games ended in "
            f"{' or '.join(sorted(cut_off))}: can this game still be won?"
        )
    elif game.cooperative and not tally.wins["all", ""]:
        yield f"the team lost all {tally.games} trial games: can this game still be won?"


def card_warnings(game: AnyGame, source: PackSource) -> Iterator[str]:
    ids_by_name: defaultdict[str, list[str]] = defaultdict(list)
    for entry in entries(game, source):
        for name in {entry["name"], entry.get("skill") or entry["name"]}:
            ids_by_name[name].append(shorten(entry["id"]))
    for name, ids in sorted(ids_by_name.items()):
        if len(ids) > 1:
            yield f"{listed(ids)} share the name {shorten(name)}, so reports count them as one"
    pack = game.load_pack(source)[1]
    yield from game.likely_slips(pack)
    if spare := game.cards_in_no_deck(pack):
        are, them = ("are", "them") if len(spare) > 1 else ("is", "it")
        yield (
            f"{listed(spare)} {are} in none of the pack's decks: to play {them}, "
            f"add {them} to one under [[decks]], or to a deck file for --deck"
        )


def image_warnings(game: AnyGame, source: PackSource, path: Path) -> Iterator[str]:
    for entry in entries(game, source):
        try:
            if entry.get("image"):
                beside(path, entry["image"])
        except BadInput as error:
            yield f"{shorten(entry['id'])}, image: {error}"


def icon_warnings(data: Any) -> Iterator[str]:
    if isinstance(data, dict):
        icon = data.get("icon")
        if isinstance(icon, str) and icons.installed() and icons.outline(icon) is None:
            card = shorten(data.get("id") or data.get("name"))
            hint = suggestion(icon, icons.starting_like(icon))
            yield f"{card}, icon: there is no {shorten(icon)}: {hint}"
        data = list(data.values())
    for part in data if isinstance(data, list) else ():
        yield from icon_warnings(part)
