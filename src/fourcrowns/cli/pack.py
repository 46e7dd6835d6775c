"""fourcrowns pack"""

from pathlib import Path
from typing import Annotated

import typer

from fourcrowns.cli import common, pack_files
from fourcrowns.cli.terminal import show_changes
from fourcrowns.errors import BadInput, warn
from fourcrowns.lab import pack_check
from fourcrowns.lab.analysis.statistics import Moments
from fourcrowns.lab.pack_diff import changes, renaming
from fourcrowns.lab.printing.card_texts import new_texts
from fourcrowns.packs import files
from fourcrowns.packs.content import MAX_PACK_BYTES
from fourcrowns.registry import NAMES, find_game

app = typer.Typer(help="Make and check your own cards.")
PACK = "A pack: TOML or a workbook."


@app.command()
def export(
    name: common.GameName,
    output: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A .toml or an .xlsx file. Default: standard output."),
    ] = None,
    force: common.Force = False,
    pack: Annotated[
        Path | None,
        typer.Option("--pack", metavar="FILE", help="Convert this pack, not the built-in one."),
    ] = None,
) -> None:
    """Write a game's cards and numbers to edit: commented TOML, or a workbook."""
    game = find_game(name)
    path = pack or game.builtin_packs()[game.default_pack]
    found, data = pack_files.read(path)
    if found is not game:
        raise BadInput(f"{path}: this pack is for {found.name}, not {game.name}")
    whole = pack_files.whole_pack(game, data)
    written = pack_files.written(game, data, whole, path, output, afresh=True)
    common.export(written, output, force, "pack check")
    if output:
        common.warn(output, pack_files.pictures_left(game, data, path, output))


@app.command()
def merge(
    pack: Annotated[
        str, typer.Argument(metavar="PACK", help=f"{PACK} Or a game, for its built-in pack.")
    ],
    sheet: Annotated[
        Path, typer.Argument(metavar="SHEET", help="A CSV file or a workbook of changes.")
    ],
    output: Annotated[Path, typer.Option(metavar="FILE", help="A .toml or an .xlsx file.")],
    into: Annotated[
        str,
        typer.Option("--list", metavar="NAME", help="The list of its cards, if that is unclear."),
    ] = "",
    force: common.Force = False,
) -> None:
    """Lay a sheet with only some columns and rows over a pack, and keep the pack's comments."""
    from fourcrowns.packs.sheets import read

    path = Path(pack)
    if pack in NAMES and not path.is_file():
        path = find_game(pack).builtin_packs()[find_game(pack).default_pack]
    if output.resolve() == sheet.resolve():
        raise BadInput(f"cannot write {output}: this command already uses that file")
    game, data = pack_files.read(path)
    file = files.read_bytes(sheet, MAX_PACK_BYTES)
    with pack_files.each_mistake_said():
        merged = read.merge(
            pack_files.whole_pack(game, data), game.pack_type, file, str(sheet), into, warn
        )
    losses: list[str] = []
    common.save(pack_files.written(game, data, merged, path, output, losses.append), output, force)
    changed = [*renaming(game, data, merged), *changes(game, data, merged)]
    show_changes(f"From {pack}", [change.text for change in changed])
    print(f"Wrote {output}. To try it, run: fourcrowns pack check {output}")
    common.warn(output, [*losses, *pack_files.pictures_left(game, merged, path, output)])


@app.command()
def check(path: Annotated[Path, typer.Argument(metavar="FILE", help=PACK)]) -> None:
    """Check a pack's every field, and play a few games with it."""
    game, data = pack_files.read(path)
    stored, pack = game.load_pack(data)
    try:
        tally = pack_check.play_trial(game, stored)
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None
    endings = ", ".join(f"{games} {reason}" for reason, games in tally.endings.most_common())
    print(f"{path}: {pack.name!r} is a valid pack for {game.title}.")
    changed = [change.text for change in changes(game, None, stored)]
    show_changes("From the built-in pack", changed)
    if texts := new_texts(game, stored):
        show_changes("These cards now read", texts)
    print(
        f"{tally.games} trial games lasted {Moments.of(tally.lengths).mean:.1f} "
        f"{game.length_unit} on average. Endings: {endings}."
    )
    common.warn(path, pack_check.ending_warnings(game, tally))
    common.warn(path, pack_check.card_warnings(game, stored))
    common.warn(path, pack_check.icon_warnings(stored))
    common.warn(path, pack_check.image_warnings(game, stored, path))
