"""Where the card file is kept. Only `fourcrowns cards fetch` goes there."""

from fourcrowns.engine.decks import CardSource

COMMIT = "2e0ff5058d170248cf911025cd3e2de5231d6178"

CARD_SOURCE = CardSource(
    url=f"https://raw.githubusercontent.com/garlatlan/AGOT-1.0-Deckbuilder/{COMMIT}/agot1.json",
    sha256="92dc7ee175073cd8008acd494d5f9ae94566bc141bd77e3822794c13915ba6e7",
    credit=(
        "The cards' titles and text belong to Fantasy Flight Games. The file is from "
        "garlatlan/AGOT-1.0-Deckbuilder on GitHub, which has it from asielorz/agot-lcg-search."
    ),
)
