"""fourcrowns pack"""

from pathlib import Path
from typing import Annotated

import typer

from fourcrowns.cli import common
from fourcrowns.cli.terminal import show_changes
from fourcrowns.engine import files
from fourcrowns.engine.errors import BadInput
from fourcrowns.engine.mistakes import Mistakes
from fourcrowns.lab import trial
from fourcrowns.lab.changes import changes
from fourcrowns.lab.statistics import Moments
from fourcrowns.registry import find_game

app = typer.Typer(help="Make and check your own cards.")


@app.command()
def export(
    name: common.GameName, output: common.Output = None, force: common.Force = False
) -> None:
    """Write a game's cards and numbers as a commented TOML file to edit."""
    game = find_game(name)
    text = files.read_text(game.builtin_packs()[game.default_pack])
    common.export(text, output, force, "pack check")


@app.command()
def check(path: Annotated[Path, typer.Argument(metavar="FILE", help="A pack, in TOML.")]) -> None:
    """Check a pack's every field, and play a few games with it."""
    try:
        game, data = common.read_any_pack(path)
    except Mistakes as mistakes:
        for line in mistakes.lines:
            common.say(f"error: {line}")
        raise typer.Exit(2) from None
    stored, pack = game.load_pack(data)
    try:
        tally = trial.trial(game, stored)
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None
    endings = ", ".join(f"{games} {reason}" for reason, games in tally.endings.most_common())
    print(f"{path}: {pack.name!r} is a valid pack for {game.title}.")
    changed = [change.text for change in changes(game, None, stored)]
    show_changes("From the built-in pack", changed)
    print(
        f"{tally.games} trial games lasted {Moments.of(tally.lengths).mean:.1f} "
        f"{game.length_unit} on average. Endings: {endings}."
    )
    common.warn(path, trial.ending_warnings(game, tally))
    common.warn(path, trial.card_warnings(game, stored))
    common.warn(path, trial.icon_warnings(stored))
