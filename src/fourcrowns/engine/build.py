"""Whether this copy of the rules was compiled."""

from pathlib import Path

from fourcrowns.engine import state

COMPILED = not state.__file__.endswith(".py")


def why_interpreted() -> str:
    """The reason that the build left behind, if there was a build."""
    note = Path(__file__).with_name("not-compiled.txt")
    return note.read_text("utf-8").strip() if note.exists() else "this is a source checkout"
