"""Hands a kit to Typst. The kit travels as JSON, so a designer's text is never markup."""

import json
import shutil
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import typst

from fourcrowns.engine.fairness import canonical, fingerprint
from fourcrowns.engine.game import AnyGame
from fourcrowns.engine.print_kit import Kit
from fourcrowns.engine.rulebook import icons_of
from fourcrowns.engine.setup import Setup
from fourcrowns.errors import BadInput
from fourcrowns.lab import icons
from fourcrowns.lab.pack_diff import pack_title
from fourcrowns.lab.run.playable import card_source

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4), "card": (63.0, 88.0)}
DOTS_PER_INCH = 300
STAND_IN_ICON = "uncertainty"
ICON_CREDIT = (
    "Icons are by Lorc, Delapouite and the other artists of game-icons.net, recoloured, "
    "under CC BY 3.0 (creativecommons.org/licenses/by/3.0)."
)

Single = Mapping[str, int | str]
"""A page of singles.typ: a `board`, or the `side` of a `face` of some `cutouts`, by number."""


@dataclass(frozen=True)
class Job:
    """What to print, and how."""

    game: AnyGame
    setup: Setup
    kit: Kit
    version: str = ""
    """Small, at the foot of each card."""
    backs: bool = False
    bleed: float = 0
    back_image: str = ""
    pictures: Mapping[str, bytes] = field(default_factory=dict)
    """By the names that the faces and `back_image` give."""


def version_mark(game: AnyGame, setup: Setup) -> str:
    """The pack's name, and four characters that change with anything in it."""
    content = game.load_pack(setup.pack)[1].model_dump(mode="json", exclude_defaults=True)
    return f"{pack_title(game, setup.pack)} · {fingerprint(canonical(content))[:4]}"


def icons_in(kit: Kit) -> Iterator[str]:
    yield kit.emblem
    yield from icons_of(kit.rules)
    for cutouts in kit.cutouts:
        for face in cutouts.faces:
            yield from filter(None, (face.icon, *face.symbols))
    for board in kit.boards:
        yield from (space.icon for space in board.spaces if space.icon)


def pdf(job: Job, paper: str) -> bytes:
    """Sheets to cut up; or on `card` paper, a page for each side of each card."""
    if paper != "card":
        with _template(job, "sheets.typ", paper=PAPERS[paper]) as (source, inputs):
            return as_pdf(source, inputs)
    singles = [
        {"cutouts": group, "face": number, "side": side}
        for group, cutouts in enumerate(job.kit.cutouts)
        if cutouts.shape == "card"
        for number, face in enumerate(cutouts.faces)
        for side in (["front", "back"] if job.backs else ["front"]) * face.copies
    ]
    if not singles:
        raise BadInput("--paper card prints only cards, and there are none to print")
    with _template(job, "singles.typ", singles=singles, trim_box=True) as (source, inputs):
        return as_pdf(source, inputs)


def pngs(job: Job, singles: Sequence[Single]) -> list[bytes]:
    with _template(job, "singles.typ", singles=singles, trim_box=False) as (source, inputs):
        as_pdf(source, inputs)  # for its checks
        pages = typst.compile(source, format="png", ppi=DOTS_PER_INCH, sys_inputs=inputs)
    return pages if isinstance(pages, list) else [pages]


@contextmanager
def _template(job: Job, name: str, **layout: Any) -> Iterator[tuple[Path, dict[str, str]]]:
    """Typst can read only its own folder, so it gets one with the templates and the pictures."""
    if not icons.installed():
        raise BadInput("the icons come with the browser client, which is not built: make client")
    game, stand_in = job.game, icons.outline(STAND_IN_ICON)
    source = card_source(game, [job.setup])
    data = asdict(job.kit) | {
        "title": game.title,
        "summary": game.summary,
        "credit": game.credit,
        "edition": f"{source[0].upper()}{source[1:]}, preset {job.setup.preset}",
        "icons": {icon: icons.outline(icon) or stand_in for icon in icons_in(job.kit)},
        "icon_credit": ICON_CREDIT,
        "version": job.version,
        "backs": job.backs,
        "bleed": job.bleed,
        "back_image": job.back_image,
    }
    with tempfile.TemporaryDirectory() as folder:
        for template in Path(__file__).parent.glob("*.typ"):
            shutil.copy(template, folder)
        for picture, content in job.pictures.items():
            Path(folder, picture).write_bytes(content)
        yield Path(folder, name), {"kit": json.dumps(data | layout)}


def as_pdf(source: Path, inputs: dict[str, str]) -> bytes:
    """Typst only warns of a font that it cannot load, so a warning is an error here.

    PDF/A makes it refuse a letter that no font has, where it would print an empty box.
    """
    try:
        document, warnings = typst.compile_with_warnings(
            source, sys_inputs=inputs, pdf_standards=["a-2b"]
        )
    except typst.TypstError as error:
        raise BadInput(f"cannot typeset the sheets: {error.message}") from None
    if warnings:
        raise BadInput(f"cannot typeset the sheets: {warnings[0].message}")
    assert isinstance(document, bytes)
    return document
