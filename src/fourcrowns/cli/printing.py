"""fourcrowns print"""

from collections.abc import Collection
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from fourcrowns.cli import common
from fourcrowns.cli.game_flags import GameFlags, with_game_flags
from fourcrowns.cli.terminal import harmless
from fourcrowns.engine.log import count
from fourcrowns.errors import BadInput, unknown, warn
from fourcrowns.lab import extras, pack_check
from fourcrowns.lab.analysis import words
from fourcrowns.packs import files

FORMATS = ("pdf", "png", "tts")
MOST_BLEED = 10


class Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """The parser would take the pack in `--changed OLD` for a stray word, or for the game."""
        for word, following in pairwise([*args, ""]):
            flag, _, old = word.partition("=")
            if flag == "--changed" and (old or following.lower().endswith((".toml", ".xlsx"))):
                raise BadInput(f"--changed takes no file: give --against-pack {old or following}")
        return super().parse_args(ctx, args)


@with_game_flags
def print_and_play(
    flags: GameFlags,
    output: Annotated[
        Path, typer.Option(metavar="FILE", help="The PDF to write, or the folder for images.")
    ],
    form: Annotated[
        str,
        typer.Option(
            "--format",
            metavar="NAME",
            help="pdf; png, for an image a card; or tts, for Tabletop Simulator.",
        ),
    ] = "pdf",
    paper: Annotated[
        str, typer.Option(metavar="SIZE", help="a4, letter, or card for a page a card.")
    ] = "a4",
    backs: Annotated[
        bool, typer.Option("--backs", help="Add backs. Print two-sided, turning on the long edge.")
    ] = False,
    back_image: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Add backs with this picture.")
    ] = None,
    bleed: Annotated[
        float,
        typer.Option(metavar="MM", help="How far colour runs past each cut. Shops ask for 3."),
    ] = 0,
    version_mark: Annotated[
        str | None,
        typer.Option(
            metavar="TEXT", help="At the foot of each card. Default: the pack's name and a code."
        ),
    ] = None,
    changed: Annotated[
        bool, typer.Option("--changed", help="Only what --pack changes from the built-in pack.")
    ] = False,
    against_pack: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Only what has changed since this pack.")
    ] = None,
    only: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Only this card, tile, token or board. Repeatable."),
    ] = None,
    images_at: Annotated[
        str | None,
        typer.Option(metavar="URL", help="For tts: where you will upload the folder's images."),
    ] = None,
) -> None:
    """Write cards, boards, tokens, feedback slips and rules to print, or images of the pieces."""
    game = flags.game
    extras.require("print", "print")
    from fourcrowns.lab.printing import images, selection, tabletop_simulator, typeset
    from fourcrowns.lab.printing.art import Art

    form, paper = _one_of("format", form, FORMATS), _one_of("paper", paper, typeset.PAPERS)
    files.check_apart([output], [*flags.inputs, against_pack, back_image])
    _check_flags(form, output, bleed, images_at)
    if changed and not (flags.pack or flags.settings or against_pack):
        raise BadInput("--changed needs your own --pack, to hold against the built-in one")
    setup = flags.prepare()
    earlier = [] if form == "pdf" else images.earlier_files(output)

    art = Art(warn)
    changed = changed or bool(against_pack)
    kit = selection.select(game, setup, art, flags.pack, only or (), changed, against_pack)
    job = typeset.Job(
        game,
        setup,
        kit,
        version=typeset.version_mark(game, setup) if version_mark is None else version_mark,
        backs=backs or bool(back_image),
        bleed=bleed,
        back_image=art.add(back_image) if back_image else "",
        pictures=art.pictures,
    )
    what = f", with only {harmless(words.listed(selection.names(kit)))}" if changed or only else ""
    files.check_apart(earlier, art.sources)
    if form == "pdf":
        files.write(output, typeset.pdf(job, paper))
        sides = ", on both sides, turning on the long edge" if job.backs else ""
        print(f'Wrote {output}{what}. Print it at 100%, not "fit to page"{sides}.')
    elif form == "png":
        written = images.one_each(job)
        images.write_folder(output, written, earlier)
        print(
            f"Wrote {count(len(written), 'image')} into {output}{what}. "
            f"{images.CONTENTS} says how many copies of each to print."
        )
    else:
        address = images_at or f"file:///{output.resolve().as_posix().lstrip('/')}"
        images.write_folder(output, tabletop_simulator.saved_object(job, address), earlier)
        print(
            f"Wrote {output}{what}. Copy {game.name}.json and {game.name}.png into "
            "Tabletop Simulator's folder Saves/Saved Objects."
        )
    common.warn(flags.pack, pack_check.icon_warnings(setup.pack))


def _one_of(what: str, word: str, known: Collection[str]) -> str:
    if word.strip().lower() not in known:
        raise unknown(what, word, known)
    return word.strip().lower()


def _check_flags(form: str, output: Path, bleed: float, images_at: str | None) -> None:
    if not 0 <= bleed <= MOST_BLEED:
        raise BadInput(f"--bleed takes 0 to {MOST_BLEED} millimetres, not {bleed:g}")
    if form == "tts" and bleed:
        raise BadInput("--format tts takes no --bleed, since nothing is cut")
    if form != "tts" and images_at:
        raise BadInput("--images-at is only for --format tts")
    if form == "pdf":
        files.check_format(output, ".pdf", cure="For images, give --format png and a folder")
        files.check_writable(output)
