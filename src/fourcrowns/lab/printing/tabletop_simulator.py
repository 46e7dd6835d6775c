"""Card sheets and a saved object for Tabletop Simulator.

The formats are in its knowledge base, kb.tabletopsimulator.com, under Custom Deck, Asset Creation
and Save File Format. Tiles, tokens and boards are cards too, scaled to their size on paper.
"""

import json
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from PIL import Image, ImageOps

from fourcrowns.lab.printing.images import Drawn, File, Piece, as_png, draw, opened
from fourcrowns.lab.printing.typeset import DOTS_PER_INCH, Job

MOST_ACROSS, MOST_DOWN, LEAST_EITHER_WAY = 10, 7, 2
CARDS_A_SHEET = MOST_ACROSS * MOST_DOWN - 1
"""The last place on a sheet is what others see of a card in a hand."""
MOST_PIXELS = 4096
THUMBNAIL = (256, 256)
CARD_MM, CARD_UNITS = 88, 3.1
"""A card's height on paper, and roughly on the table."""
ROW_UNITS, GAP_UNITS = 30, 0.6

State = dict[str, Any]
"""What the save format calls an ObjectState."""


def saved_object(job: Job, address: str) -> dict[str, File]:
    """The files of a folder that the game will find at `address`."""
    drawn = draw(replace(job, backs=True))
    table = _Table(drawn, address.rstrip("/") + "/")
    by_back: defaultdict[str, list[Piece]] = defaultdict(list)
    for piece in drawn.pieces:
        by_back["" if piece.cutouts.shape == "token" else piece.back].append(piece)
    for back, pieces in by_back.items():
        for first in range(0, len(pieces), CARDS_A_SHEET):
            table.add_sheet(pieces[first : first + CARDS_A_SHEET], back)
    for path, title in drawn.boards.items():
        table.add_board(path, title)
    save = {
        "SaveName": job.game.title,
        **dict.fromkeys(("GameMode", "Date", "Table", "Sky", "Note", "Rules", "PlayerTurn"), ""),
        "ObjectStates": list(table.objects()),
    }
    cover = ImageOps.pad(opened(next(iter(drawn.images.values()))), THUMBNAIL, color="white")
    return table.files | {
        f"{job.game.name}.json": File(json.dumps(save, indent=1).encode(), "The saved object"),
        f"{job.game.name}.png": File(as_png(cover), "Its thumbnail"),
    }


class _Table:
    def __init__(self, drawn: Drawn, address: str) -> None:
        self.images, self.address = drawn.images, address
        self.files: dict[str, File] = {}
        self.sheets = 0
        self.piles: defaultdict[tuple[str, str], list[State]] = defaultdict(list)
        self.widths: dict[tuple[str, str], float] = {}

    def add_sheet(self, pieces: Sequence[Piece], back: str) -> None:
        """With no `back`, each piece is the same on both sides."""
        fronts = [opened(self.images[piece.front]) for piece in pieces]
        hidden = opened(self.images[back]) if back else fronts[0]
        sheet, across, down = card_sheet(fronts, hidden)
        name = f"sheet-{self.sheets + 1}.png"
        back_name = back.replace("s/", "-", 1) or name
        self.files[back_name] = File(as_png(hidden), "A back")
        self.files[name] = File(as_png(sheet), f"{across} by {down}", len(pieces), back_name)
        deck = self._custom_deck(name, back_name, across, down, unique_backs=not back)
        for place, piece in enumerate(pieces):
            face = piece.face
            key = (_pile(piece), piece.back)
            card = self._card(key, face.name, deck, place, fronts[place])
            card |= {"Description": _plain(face.text), "Hands": piece.cutouts.shape == "card"}
            self.piles[key] += [card] * face.copies

    def add_board(self, path: str, title: str) -> None:
        name, image = path.replace("s/", "-", 1), opened(self.images[path])
        self.files[name] = File(as_png(image), title)
        deck = self._custom_deck(name, name, 1, 1, unique_backs=False)
        card = self._card((title, name), title, deck, 0, image)
        self.piles[title, name].append(card | {"Name": "CardCustom", "Hands": False})

    def _custom_deck(
        self, face: str, back: str, across: int, down: int, unique_backs: bool
    ) -> dict[str, State]:
        self.sheets += 1
        sheet = {
            "FaceURL": self.address + face,
            "BackURL": self.address + back,
            "NumWidth": across,
            "NumHeight": down,
            "BackIsHidden": True,
            "UniqueBack": unique_backs,
        }
        return {str(self.sheets): sheet}

    def _card(
        self, pile: tuple[str, str], name: str, deck: State, place: int, image: Image.Image
    ) -> State:
        scale = round(image.height / DOTS_PER_INCH * 25.4 / CARD_MM, 2)
        self.widths[pile] = CARD_UNITS * scale * image.width / image.height
        return {
            "Name": "Card",
            "Transform": {
                **{"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 0},
                **{"scaleX": scale, "scaleY": 1, "scaleZ": scale},
            },
            "Nickname": _plain(name),
            "ColorDiffuse": {"r": 0.7, "g": 0.7, "b": 0.7},
            "CardID": self.sheets * 100 + place,
            "CustomDeck": deck,
        }

    def objects(self) -> Iterator[State]:
        """A deck or a single card for each pile, in rows."""
        x = z = depth = 0.0
        for pile, cards in self.piles.items():
            state, width = _stacked(pile[0], cards), self.widths[pile]
            if x and x + width > ROW_UNITS:
                x, z, depth = 0, z + depth + GAP_UNITS, 0
            height = CARD_UNITS * state["Transform"]["scaleZ"]
            place = {"posX": round(x + width / 2, 2), "posZ": -round(z + height / 2, 2)}
            yield state | {"Transform": state["Transform"] | place}
            x, depth = x + width + GAP_UNITS, max(depth, height)


def card_sheet(fronts: Sequence[Image.Image], hidden: Image.Image) -> tuple[Image.Image, int, int]:
    """As nearly square as may be, so that each card has the most pixels."""
    places, (width, height) = len(fronts) + 1, fronts[0].size
    shapes = [
        (across, max(LEAST_EITHER_WAY, math.ceil(places / across)))
        for across in range(max(LEAST_EITHER_WAY, math.ceil(places / MOST_DOWN)), MOST_ACROSS + 1)
    ]
    across, down = min(shapes, key=lambda shape: max(shape[0] * width, shape[1] * height))
    scale = min(1, MOST_PIXELS / max(across * width, down * height))
    width, height = int(width * scale), int(height * scale)
    sheet = Image.new("RGB", (across * width, down * height))
    for place, image in (*enumerate(fronts), (across * down - 1, hidden)):
        corner = (place % across * width, place // across * height)
        sheet.paste(image.resize((width, height), Image.Resampling.LANCZOS), corner)
    return sheet, across, down


def _pile(piece: Piece) -> str:
    face = piece.face
    if piece.cutouts.shape == "token":
        return face.name
    name = face.pile or face.back.label or piece.cutouts.title
    return name if name.endswith(f" {face.mark}") else f"{name} {face.mark}".strip()


def _stacked(name: str, cards: Sequence[State]) -> State:
    """A deck lies face down. The game has no deck of one card."""
    if len(cards) == 1:
        return cards[0]
    return {
        "Name": "DeckCustom",
        "Transform": cards[0]["Transform"] | {"rotZ": 180},
        "Nickname": _plain(name),
        "ColorDiffuse": cards[0]["ColorDiffuse"],
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {key: each for card in cards for key, each in card["CustomDeck"].items()},
        "ContainedObjects": cards,
    }


def _plain(text: str) -> str:
    """The game reads square brackets as BBCode."""
    return text.replace("[", "(").replace("]", ")")
