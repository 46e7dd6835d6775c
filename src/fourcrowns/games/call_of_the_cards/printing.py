"""What to print to play at a real table."""

from fourcrowns.engine.print_kit import (
    Back,
    Board,
    Colours,
    Cutouts,
    Face,
    Kit,
    numbered,
    track,
)
from fourcrowns.engine.setup import Setup
from fourcrowns.games.call_of_the_cards.catalogue import CallOfTheCardsCatalogue, CardFace
from fourcrowns.games.call_of_the_cards.options import Options
from fourcrowns.games.call_of_the_cards.pack import CallOfTheCardsPack
from fourcrowns.games.call_of_the_cards.rulebook import rulebook

DECKS = {"A": Back("Deck A", "#7d2626"), "B": Back("Deck B", "#27406b")}
MOST_COMPLAINTS = 10
COMPANIONS = (Colours("#4b3f72"), Colours("#285c86"), Colours("#2f6b3c"))
ARTIFACT = Colours("#5c2444", paper="#f6dd92", figure="#ffd977")
GOLD = Colours("#a8710f", paper="#fff8e1", figure="#ffe58a")
QUEST = Colours("#8a6531", paper="#eddcb4", figure="#fff3d6")


def kit(
    setup: Setup, options: Options, pack: CallOfTheCardsPack, catalogue: CallOfTheCardsCatalogue
) -> Kit:
    entries = {card.id: card for card in (*pack.companions, *pack.artifacts)}
    copies = {card.id: card.copies for card in entries.values()} | {"gold": pack.gold}
    cards = [
        _card(catalogue["cards"][card], number, deck).illustrated(entries.get(card))
        for card, number in copies.items()
        for deck in DECKS
    ]
    cards += (
        Face(
            quest.name,
            quest.icon or "treasure-map",
            QUEST,
            quest.copies,
            kind="Quest",
            text=f"Needs {quest.power} Power.\nGives {quest.vp} VP.\n\n{quest.text()}".strip(),
            prize=str(quest.vp),
            strength=str(quest.power),
            back=Back("Quest", "#6b4c1f"),
        ).illustrated(quest)
        for quest in pack.quests
    )
    spaces = numbered(pack.target_vp, {0: "Start", pack.target_vp: "You win"})
    points = track(spaces, across=min(len(spaces), 10), height=30 if len(spaces) <= 10 else 18)
    special = [card.name for card in pack.companions if card.copies and card.text()]
    return Kit(
        emblem="crown",
        also_needed="a coin each, to mark your VP",
        cutouts=[Cutouts("Cards", "card", cards)],
        boards=[Board(f"Victory points: deck {deck}", points) for deck in DECKS],
        rules=rulebook(pack, options, on_paper=True),
        slip_blanks=("Winner's VP", "Final Power"),
        complaints=["Gold", "Quests", *special][:MOST_COMPLAINTS],
    )


def _card(face: CardFace, copies: int, deck: str) -> Face:
    companion = COMPANIONS[min(max(face["cost"], 1), len(COMPANIONS)) - 1]
    colours, icon = {
        "companion": (companion, "visored-helm"),
        "artifact": (ARTIFACT, "gems"),
        "gold": (GOLD, "two-coins"),
    }[face["kind"]]
    return Face(
        face["name"],
        face["icon"] or icon,
        colours,
        copies,
        kind=face["kind"],
        text=face["text"] or f"Adds {face['power']} Power to your party.",
        cost="" if face["kind"] == "gold" else str(face["cost"]),
        strength=str(face["power"]) if face["kind"] == "companion" else "",
        mark=deck,
        back=DECKS[deck],
    )
