"""What a pack's cards will say in print."""

from fourcrowns.engine.game import AnyGame, PackSource
from fourcrowns.lab.printing.selection import every_face


def new_texts(game: AnyGame, pack: PackSource) -> list[str]:
    """What is printed on each card whose text is not that of the built-in pack."""
    known = _texts(game, None)
    return [text for text in _texts(game, pack) if text not in known]


def _texts(game: AnyGame, pack: PackSource) -> dict[str, None]:
    setup = game.prepare(pack=pack)
    faces = (face for face in every_face(game, setup) if face.text)
    return dict.fromkeys(f"{face.name}: {' '.join(face.text.split())}" for face in faces)
