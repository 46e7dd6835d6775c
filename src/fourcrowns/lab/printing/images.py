"""An image for each piece, and the folder that holds them."""

import csv
import io
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from fourcrowns.engine.print_kit import Cutouts, Face
from fourcrowns.errors import BadInput
from fourcrowns.lab.printing.typeset import DOTS_PER_INCH, ICON_CREDIT, Job, Single, pngs
from fourcrowns.lab.run.rows import Row, as_csv, as_text
from fourcrowns.packs import files
from fourcrowns.packs.content import id_from

CONTENTS = "contents.csv"


@dataclass(frozen=True)
class Piece:
    cutouts: Cutouts
    face: Face
    front: str
    back: str
    """Its images' names. The back is empty if none was asked for."""


@dataclass(frozen=True)
class Drawn:
    pieces: list[Piece]
    boards: dict[str, str]
    """Each one's title, by its image's name."""
    images: dict[str, bytes]


@dataclass(frozen=True)
class File:
    """A file to write, and its row in the folder's contents."""

    content: bytes
    name: str = ""
    copies: int | str = ""
    back: str = ""


def draw(job: Job) -> Drawn:
    """Cards are at the top of the folder, and all else in a folder for its kind."""
    singles: dict[str, Single] = {}
    backs: dict[tuple[int, object], str] = {}
    taken: Counter[str] = Counter()

    def add(folder: str, name: str, single: Single) -> str:
        stem = folder + id_from(name)
        taken[stem] += 1
        path = f"{stem}.png" if taken[stem] == 1 else f"{stem}_{taken[stem]}.png"
        singles[path] = single
        return path

    pieces = []
    for group, cutouts in enumerate(job.kit.cutouts):
        folder = "" if cutouts.shape == "card" else f"{cutouts.shape}s/"
        for number, face in enumerate(cutouts.faces):
            if not face.copies:
                continue
            place: Single = {"cutouts": group, "face": number}
            front = add(folder, f"{face.name} {face.mark}", {**place, "side": "front"})
            if job.backs and cutouts.shape != "token" and (group, face.back) not in backs:
                label = face.back.label or cutouts.shape
                backs[group, face.back] = add("backs/", label, {**place, "side": "back"})
            back = backs.get((group, face.back), front) if job.backs else ""
            pieces.append(Piece(cutouts, face, front, back))
    boards = {
        add("boards/", board.title, {"board": number}): board.title
        for number, board in enumerate(job.kit.boards)
    }
    return Drawn(pieces, boards, dict(zip(singles, pngs(job, [*singles.values()]), strict=True)))


def one_each(job: Job) -> dict[str, File]:
    drawn = draw(job)
    about = {
        piece.front: (piece.face.name, piece.face.copies, piece.back) for piece in drawn.pieces
    } | {path: (title, 1, "") for path, title in drawn.boards.items()}
    return {
        path: File(as_png(opened(image)), *about.get(path, ("", "", "")))
        for path, image in drawn.images.items()
    }


def opened(png: bytes) -> Image.Image:
    return Image.open(io.BytesIO(png)).convert("RGB")


def as_png(image: Image.Image) -> bytes:
    """With its resolution, from which a shop's software takes its size."""
    saved = io.BytesIO()
    image.save(saved, "png", dpi=(DOTS_PER_INCH, DOTS_PER_INCH), compress_level=3)
    return saved.getvalue()


def earlier_files(folder: Path) -> list[Path]:
    """What an earlier print left there. A folder that holds anything else is refused."""
    if folder.suffix.lower() in files.FORMATS or folder.is_file():
        raise BadInput(f"cannot write {folder}: this format writes a folder, so name one")
    if not folder.parent.is_dir():
        raise BadInput(f"cannot write {folder}: there is no folder {folder.parent}")
    listed = {folder / CONTENTS}
    if (folder / CONTENTS).is_file():
        rows = csv.reader(io.StringIO(files.read_text(folder / CONTENTS)))
        listed |= {folder / row[0] for row in rows if row}
    found = []
    for path in folder.rglob("[!.]*"):
        if path.is_file() and path.name not in ("Thumbs.db", "desktop.ini"):
            if path not in listed:
                raise BadInput(f"cannot write {folder}: it holds {path.name}, so name a new folder")
            found.append(path)
    return found


def write_folder(folder: Path, written: Mapping[str, File], earlier: Sequence[Path]) -> None:
    """A card that has left the pack leaves the folder too."""
    written = {**written, "credits.txt": File(f"{ICON_CREDIT}\n".encode())}
    rows: list[Row] = [
        [path, as_text(file.name), file.copies, file.back] for path, file in written.items()
    ]
    try:
        for path in earlier:
            path.unlink()
        for name in written:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(f"cannot write {folder}: {error.strerror}") from None
    files.write(folder / CONTENTS, as_csv([["file", "name", "copies", "back"], *rows]))
    for name, file in written.items():
        files.write(folder / name, file.content)
