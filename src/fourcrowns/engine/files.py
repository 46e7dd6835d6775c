"""Reading the text files that people save, and writing ours without losing the old one."""

import codecs
import os
from collections.abc import Iterable
from pathlib import Path

from fourcrowns.engine.errors import BadInput

MAX_BYTES = 16 * 2**20
SQLITE_HEADER = b"SQLite format 3\0"


def decode(data: bytes, source: str) -> str:
    """Accept UTF-8 or UTF-16, with or without a BOM, and Windows-1252; any line endings."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in data[:2]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise BadInput(f"{source}: not a text file")


def read_text(path: str | os.PathLike[str], limit: int = MAX_BYTES) -> str:
    try:
        with Path(path).open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from None
    if len(data) > limit:
        raise BadInput(f"{path}: larger than the limit of {limit:,} bytes")
    return decode(data, str(path))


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
