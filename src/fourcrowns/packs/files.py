"""Reading the text files that people save, and writing ours without losing the old one."""

import os
from collections.abc import Iterable
from pathlib import Path

from charset_normalizer import from_bytes

from fourcrowns.errors import BadInput

MAX_BYTES = 16 * 2**20
ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
"""Only once it has tried ASCII does the library settle for UTF-8 that reads well."""
FORMATS = frozenset(
    {".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers", ".toml", ".json", ".yaml"}
    | {".pdf", ".html", ".docx", ".o8d", ".zip", ".png", ".jpg", ".jpeg", ".webp", ".svg", ".tiff"}
)
"""The endings that say what a file holds."""
SQLITE_HEADER = b"SQLite format 3\0"


def decode(data: bytes, source: str) -> str:
    """Accept UTF-8 or UTF-16, with or without a BOM, and Windows-1252; any line endings."""
    # What a file declares is often stale, and data is too unlike prose for the usual threshold.
    found = from_bytes(data, cp_isolation=ENCODINGS, preemptive_behaviour=False, threshold=1).best()
    if found is None or "\0" in str(found):
        raise BadInput(f"{source}: not a text file")
    return str(found).replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: str | os.PathLike[str], limit: int = MAX_BYTES) -> str:
    return decode(read_bytes(path, limit), str(path))


def read_bytes(path: str | os.PathLike[str], limit: int) -> bytes:
    try:
        with Path(path).open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from None
    if len(data) > limit:
        raise BadInput(f"{path}: larger than the limit of {limit:,} bytes")
    return data


def is_workbook(data: bytes) -> bool:
    """A zip file, as .xlsx and .ods are, or an old or locked Excel file."""
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def beside(pack: Path, name: str) -> Path:
    """A file that a pack names. No link may lead out of the pack's folder."""
    path = pack.parent / name
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises for some names)
        raise BadInput(f"there is no file {path}")
    if not path.resolve().is_relative_to(pack.parent.resolve()):
        raise BadInput(f"{path} leads out of the pack's folder")
    return path


def check_format(path: Path | None, *suffixes: str, cure: str = "") -> None:
    """Refuse a name that promises another format than what will be written."""
    if path and path.suffix.lower() in FORMATS.difference(suffixes):
        problem = f"cannot write {path}: its name should end in {' or '.join(suffixes)}"
        raise BadInput(f"{problem}. {cure}" if cure else problem)


def check_writable(path: Path) -> None:
    """Refuse early, before a long game or simulation has been played for nothing."""
    if path.is_dir():
        raise BadInput(f"cannot write {path}: it is a folder")
    if not path.parent.is_dir():
        raise BadInput(f"cannot write {path}: there is no folder {path.parent}")
    if not os.access(path if path.exists() else path.parent, os.W_OK):
        raise BadInput(f"cannot write {path}: permission denied")
    if _is_database(path):
        raise BadInput(f"cannot write {path}: it is a database")


def _is_database(path: Path) -> bool:
    if not (path.is_file() and os.access(path, os.R_OK)):
        return False
    with path.open("rb") as file:
        return file.read(len(SQLITE_HEADER)) == SQLITE_HEADER


def check_apart(outputs: Iterable[Path | None], inputs: Iterable[Path | None]) -> None:
    """Refuse an output that would replace a pack, one of the command's inputs or another output."""
    taken = {path.resolve() for path in inputs if path}
    for path in filter(None, outputs):
        if path.resolve() in taken:
            raise BadInput(f"cannot write {path}: this command already uses that file")
        if path.suffix.lower() == ".toml" and path.is_file():
            raise BadInput(f"cannot write {path}: it would replace a pack")
        taken.add(path.resolve())


def write(path: Path, content: str | bytes) -> None:
    """Replace the file whole or not at all."""
    check_writable(path)
    data = content.encode() if isinstance(content, str) else content
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        if path.exists() and not path.is_file():  # a pipe or a device cannot be swapped
            path.write_bytes(data)
        else:
            draft.write_bytes(data)
            draft.replace(path)
    except OSError as error:
        draft.unlink(missing_ok=True)
        raise BadInput(f"cannot write {path}: {error.strerror}") from None
