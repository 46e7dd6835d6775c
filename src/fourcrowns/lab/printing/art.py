"""A designer's pictures. They are read only here, and only from the folder of a pack on disk."""

import hashlib
import io
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from xml.etree.ElementTree import ParseError

from defusedxml import DefusedXmlException, ElementTree
from PIL import Image, ImageOps

from fourcrowns.engine.print_kit import Face, Kit
from fourcrowns.errors import BadInput, shorten
from fourcrowns.packs import files

MAX_BYTES = 64 * 2**20
MAX_PIXELS = 64_000_000
SHORT_SIDE = 1400
"""A larger picture is scaled down to this, which is over 500 dots an inch on a card."""
LEAST_WIDTH = 330
"""150 dots an inch, across a card's picture."""


class Art:
    """Pictures made ready for Typst, and named by their content: so two packs' can be compared."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self.warn = warn
        self.pictures: dict[str, bytes] = {}
        self.sources: dict[Path, str] = {}

    def illustrate(self, face: Face, pack: Path | None) -> Face:
        if not face.image or pack is None:
            return replace(face, image="")
        try:
            return replace(face, image=self.add(files.beside(pack, face.image)))
        except BadInput as error:
            raise BadInput(f"{pack}: {shorten(face.name)}, image: {error}") from None

    def illustrate_kit(self, kit: Kit, pack: Path | None) -> Kit:
        cutouts = [
            replace(each, faces=[self.illustrate(face, pack) for face in each.faces])
            for each in kit.cutouts
        ]
        return replace(kit, cutouts=cutouts)

    def add(self, path: Path) -> str:
        if path not in self.sources:
            data = files.read_bytes(path, MAX_BYTES)
            drawn = path.suffix.lower() == ".svg"
            suffix, ready = ("svg", _svg(data, path)) if drawn else self._raster(data, path)
            self.sources[path] = f"{hashlib.sha256(data).hexdigest()}.{suffix}"
            self.pictures[self.sources[path]] = ready
        return self.sources[path]

    def _raster(self, data: bytes, path: Path) -> tuple[str, bytes]:
        """The picture upright, in RGB and no larger than is needed."""
        too_large = BadInput(f"{path} has more than {MAX_PIXELS:,} pixels")
        try:
            opened = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
            if opened.width * opened.height > MAX_PIXELS:
                raise too_large
            picture = ImageOps.exif_transpose(opened)
        except Image.DecompressionBombError:
            raise too_large from None
        except (OSError, SyntaxError):
            raise BadInput(f"{path} is damaged, or not a PNG, JPEG or WebP picture") from None
        if picture.width < LEAST_WIDTH:
            self.warn(f"{path} is only {picture.width} pixels wide, and will print blurred")
        if picture.mode.startswith("I"):  # 16 bits of grey, which converting would clip to white
            picture = picture.point(lambda grey: grey / 257)
        clear = picture.has_transparency_data
        picture = picture.convert("RGBA" if clear else "RGB")
        if min(picture.size) > SHORT_SIDE:
            picture = ImageOps.cover(picture, (SHORT_SIDE, SHORT_SIDE))
        ready, kind = io.BytesIO(), "png" if clear else "jpeg"
        picture.save(ready, kind, quality=95, subsampling=0)
        return kind, ready.getvalue()


def _svg(data: bytes, path: Path) -> bytes:
    try:
        if ElementTree.fromstring(data).tag.rpartition("}")[2] == "svg":
            return data
    except (ParseError, DefusedXmlException):
        pass
    raise BadInput(f"{path} is damaged, or not a plain SVG picture")
