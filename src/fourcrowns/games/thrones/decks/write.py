"""A deck as a list that people can read and post, and that reads back as the same deck."""

from fourcrowns.games.thrones.content.deck import DeckEntry
from fourcrowns.games.thrones.decks.library import Library
from fourcrowns.games.thrones.decks.listing import house_title

SECTIONS = ("agenda", "plot", "character", "location", "attachment", "event")


def write_deck(deck: DeckEntry, library: Library) -> str:
    copies = deck.copies()
    house = house_title(deck.house)
    lines = [f"Deck: {' '.join(deck.name.split())}", f"Format: {deck.format}", house]
    for section in SECTIONS:
        if cards := [card for card in library.cards_of(deck) if card.type == section]:
            lines += ["", f"{section.title()}s ({sum(copies[card.id] for card in cards)})"]
            lines += [f"{copies[card.id]}x {library.label(card)}" for card in cards]
    if strangers := [card_id for card_id in copies if card_id not in library.cards]:
        # Cards of a card file that is not loaded. With the file, they read back by id.
        lines += ["", "Cards", *(f"{copies[card_id]}x {card_id}" for card_id in strangers)]
    return "\n".join(lines) + "\n"
