"""fourcrowns pack"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from fourcrowns.cli import common
from fourcrowns.engine import files
from fourcrowns.engine.errors import BadInput
from fourcrowns.lab import trial
from fourcrowns.lab.statistics import Moments
from fourcrowns.registry import find_game

app = typer.Typer(help="Make and check your own cards.")


@app.command()
def export(
    name: common.GameName,
    output: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Default: standard output.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace an edited file.")] = False,
) -> None:
    """Write a game's cards and numbers as a commented TOML file to edit."""
    game = find_game(name)
    text = files.read_text(game.builtin_packs()[game.default_pack])
    if output is None:
        print(text, end="")
        return
    if output.is_file() and output.read_bytes() not in (b"", text.encode()) and not force:
        raise BadInput(f"{output} holds something else: choose another name, or add --force")
    files.write(output, text)
    print(f"Wrote {output}. Edit it, then run: fourcrowns pack check {output}")


@app.command()
def check(path: Annotated[Path, typer.Argument(metavar="FILE", help="A pack, in TOML.")]) -> None:
    """Check a pack's every field, and play a few games with it."""
    game, data = common.read_any_pack(path)
    stored, pack = game.load_pack(data)
    try:
        tally = trial.trial(game, stored)
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None
    endings = ", ".join(f"{games} {reason}" for reason, games in tally.endings.most_common())
    print(f"{path}: {pack.name!r} is a valid pack for {game.title}.")
    print(
        f"{tally.games} trial games lasted {Moments.of(tally.lengths).mean:.1f} "
        f"{game.length_unit} on average. Endings: {endings}."
    )
    for warning in (*trial.ending_warnings(game, tally.endings), *trial.icon_warnings(stored)):
        print(f"warning: {path}: {warning}", file=sys.stderr)
