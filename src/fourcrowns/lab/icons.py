"""The icon set that the client's build leaves in the package: SVG outlines, 512 by 512."""

import json
from functools import cache
from pathlib import Path

ASSETS = Path(__file__).parents[1] / "server" / "static" / "assets"


def installed() -> bool:
    return bool(starting_like("a"))


def outline(name: str) -> str | None:
    return starting_like(name).get(name)


def starting_like(name: str) -> dict[str, str]:
    return _shelf(name[:1]) if name[:1].isalnum() else {}


@cache
def _shelf(letter: str) -> dict[str, str]:
    path = next(ASSETS.glob(f"icons-{letter}*.json"), None)
    outlines: dict[str, str] = json.loads(path.read_text("utf-8")) if path else {}
    return outlines
