"""Tries a pack out, for what checking its fields cannot show."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from fourcrowns.engine.errors import shorten, suggestion
from fourcrowns.engine.game import AnyGame, PackSource
from fourcrowns.lab import icons
from fourcrowns.lab.plan import Plan, line_ups
from fourcrowns.lab.play import play_batch
from fourcrowns.lab.tally import Tally

TRIAL_GAMES = 20


def trial(game: AnyGame, pack: PackSource) -> Tally:
    plan = Plan(line_ups(game, game.prepare(pack=pack)), ("normal",), "trial")
    return play_batch(plan, range(TRIAL_GAMES)).tally


def ending_warnings(game: AnyGame, endings: Counter[str]) -> Iterator[str]:
    """A game that cannot be won is cut off by its rules, in a way that a sound one seldom is."""
    usual = trial(game, None).endings
    odd = {reason: games for reason, games in endings.items() if reason not in usual}
    if sum(odd.values()) * 2 > TRIAL_GAMES:
        reasons = " or ".join(sorted(odd))
        yield (
            f"{sum(odd.values())} of {TRIAL_GAMES} trial games ended in {reasons}, "
            "which none did with the built-in pack: can this game still be won?"
        )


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
