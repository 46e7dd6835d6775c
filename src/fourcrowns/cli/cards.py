"""fourcrowns cards"""

import hashlib
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import replace
from http.client import HTTPException
from itertools import zip_longest
from typing import Annotated
from urllib.request import urlopen

import typer

from fourcrowns.cli import common
from fourcrowns.cli.deck import GAME
from fourcrowns.cli.terminal import harmless
from fourcrowns.engine.decks import CardSource, PublishedCard
from fourcrowns.errors import BadInput, unknown
from fourcrowns.packs import files
from fourcrowns.registry import find_game

COLUMN = 48
PATIENCE_SECONDS = 30

app = typer.Typer(help="Get the published cards of Thrones, and see which can be played.")


@app.command()
def fetch(
    url: Annotated[
        str | None,
        typer.Option(
            "--url", metavar="URL", help="Another address of the same file. Default: GitHub's."
        ),
    ] = None,
) -> None:
    """Download the card file into the data folder, where every command then finds it."""
    source, path = find_game(GAME).deck_builder(None, None).card_source, common.fetched_cards()
    if url is not None:
        if not url.lower().startswith(("http://", "https://")):
            raise BadInput(
                "--url must start with http:// or https://. "
                f"If you have the file already, copy it to {path}, or give it with --cards"
            )
        source = replace(source, url=url)
    if path.is_file() and _is_genuine(path.read_bytes(), source):
        print(f"The card file is already at {path}.")
    else:
        try:
            data = _download(source)
            path.parent.mkdir(parents=True, exist_ok=True)
        except (OSError, ValueError, HTTPException) as error:
            raise BadInput(
                f"cannot fetch the card file: {error}. To get it by hand, open {source.url} "
                f"and save it as {path}, or save it anywhere and give it with --cards"
            ) from None
        files.write(path, data)
        print(f"Saved the card file as {path}.")
        print("If a server is running, start it again, and it will offer the cards.")
    print(source.credit)


def _download(source: CardSource) -> bytes:
    with urlopen(source.url, timeout=PATIENCE_SECONDS) as response:
        data: bytes = response.read(files.MAX_BYTES)
    if not _is_genuine(data, source):
        raise BadInput("what arrived does not have the expected SHA-256")
    return data


def _is_genuine(data: bytes, source: CardSource) -> bool:
    return hashlib.sha256(data).hexdigest() == source.sha256


@app.command("list")
def list_boxes(cards: common.CardFile = None) -> None:
    """Count the implemented cards of each box and cycle."""
    published = _published(cards)
    boxes: dict[tuple[str, str], list[PublishedCard]] = {}
    for card in published:
        boxes.setdefault((card.box, card.box_name), []).append(card)
    print(f"{'Box':7}{'':30}{'Implemented':>13}")
    for (box, name), held in [*boxes.items(), (("", "All"), published)]:
        done = sum(card.implemented for card in held)
        print(harmless(f"{box:7}{name:30}{done:>5,} of {len(held):<5,}{done / len(held):>5.0%}"))


@app.command()
def show(
    names: Annotated[
        list[str], typer.Argument(metavar="NAME...", help="A box such as kotse, a title or an id.")
    ],
    cards: common.CardFile = None,
    missing: Annotated[bool, typer.Option("--missing", help="Only unimplemented cards.")] = False,
) -> None:
    """Print each card's printed text beside the text that its abilities generate."""
    published = _published(cards)
    named = [card for name in names for card in _named(name, published)]
    shown = [card for card in named if not (missing and card.implemented)]
    for card in shown:
        print(harmless("\n".join(_side_by_side(card))), end="\n\n")
    if not shown:
        print("All of those cards are implemented.")


def _published(cards: common.CardFile) -> list[PublishedCard]:
    if not (path := common.card_file(cards)):
        raise BadInput(
            "there is no card file: run fourcrowns cards fetch, or give one with --cards"
        )
    return find_game(GAME).deck_builder(None, path).published()


def _named(name: str, published: Sequence[PublishedCard]) -> list[PublishedCard]:
    found = [
        card
        for card in published
        if name.casefold() in map(str.casefold, (card.box, card.box_name, card.id, card.name))
    ]
    if not found:
        boxes = dict.fromkeys(card.box for card in published)
        raise unknown("box or card", name, [*boxes, *(card.id for card in published)])
    return found


def _side_by_side(card: PublishedCard) -> Iterator[str]:
    yield f"{card.id}: {card.name} ({card.box_name})"
    yield card.stats
    generated = card.generated if card.implemented else ["Not implemented."]
    left, right = (
        [heading, *(line for each in text for line in textwrap.wrap(each, COLUMN))]
        for heading, text in (("PRINTED", card.printed), ("GENERATED", generated))
    )
    for printed, ours in zip_longest(left, right, fillvalue=""):
        yield f"  {printed:{COLUMN}} | {ours}".rstrip()
    yield from (f"  {difference}" for difference in card.differences)
