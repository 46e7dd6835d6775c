"""A deck as a list that people can read and post, and that reads back as the same deck."""

from collections import Counter

from fourcrowns.engine.errors import unknown
from fourcrowns.games.thrones.community.library import Library
from fourcrowns.games.thrones.pack import DeckEntry

SECTIONS = ("agenda", "plot", "character", "location", "attachment", "event")


def write_deck(deck: DeckEntry, library: Library) -> str:
    copies = Counter(deck.cards) + Counter([*deck.plots, *filter(None, [deck.agenda])])
    for card_id in copies.keys() - library.cards.keys():
        raise unknown("card", card_id, library.cards)
    house = "Neutral Faction" if deck.house == "neutral" else f"House {deck.house.title()}"
    lines = [f"Deck: {' '.join(deck.name.split())}", f"Format: {deck.format}", house]
    for section in SECTIONS:
        if cards := [card for card in library.cards_of(deck) if card.type == section]:
            lines += ["", f"{section.title()}s ({sum(copies[card.id] for card in cards)})"]
            lines += [f"{copies[card.id]}x {library.label(card)}" for card in cards]
    return "\n".join(lines) + "\n"
