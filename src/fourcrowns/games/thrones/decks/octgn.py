"""OCTGN's deck files, `.o8d`."""

import re
from dataclasses import replace
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import ParseError, fromstring

from fourcrowns.errors import BadInput, shorten, unknown
from fourcrowns.games.thrones.content.deck import DeckEntry
from fourcrowns.games.thrones.decks.library import Library
from fourcrowns.games.thrones.decks.listing import Entry, Listing, house_title, section_named
from fourcrowns.games.thrones.published.sets import octgn_cycle, octgn_house_id, octgn_id

FIRST_EDITION = "a12af4e8-be4b-4cda-a6b6-534f9717391f"
NO_ID = "00000000-0000-0000-0000-000000000000"
SECTIONS = ("House", "Plots", "Characters", "Events", "Locations", "Attachments")


def is_octgn(text: str) -> bool:
    return text.lstrip().startswith("<")


def without_sleeve(text: str) -> str:
    """A custom sleeve is a whole picture, and far larger than the deck."""
    return re.sub("<sleeve>[^<]*</sleeve>", "", text)


def list_octgn(text: str, source: str) -> Listing:
    # The text is decoded already, so what its declaration says of the encoding is stale.
    text = re.sub(r"(?i)^\s*<\?xml[^>]*>", "", text)
    try:
        root = fromstring(text.replace("\u00a0", " "), forbid_dtd=True)  # forums swap spaces
    except DefusedXmlException:
        raise BadInput(f"{source}: an OCTGN deck has no DOCTYPE or entities") from None
    except ParseError as error:
        raise BadInput(f"{source}: a damaged OCTGN deck: {error}") from None
    if root.tag != "deck":
        raise BadInput(f"{source}: not an OCTGN deck, which begins with <deck>")
    if root.get("game", FIRST_EDITION).strip().lower() != FIRST_EDITION:
        raise BadInput(f"{source}: this OCTGN deck is for another game, or the second edition")
    headings = {card: each.get("name", "") for each in root.iter("section") for card in each}
    listing = Listing()
    for number, card in enumerate(root.iter("card"), 1):
        title, copies = " ".join((card.text or "").split()), card.get("qty", "1").strip()
        if not re.fullmatch(r"[0-9]{1,4}", copies):
            raise BadInput(f"{source}: {shorten(title)} has {shorten(copies)} for its quantity")
        section = section_named(headings.get(card, ""))
        cycle = octgn_cycle(card.get("id", ""))
        entry = Entry(f"card {number}", title, int(copies), section, cycle=cycle)
        printed = card.get("number", "")
        printed_number = int(printed) if re.fullmatch("[0-9]{1,3}", printed) else None
        listing.entries.append(replace(entry, set_name=card.get("set"), number=printed_number))
    return listing


def write_octgn(deck: DeckEntry, library: Library) -> str:
    """OCTGN finds a card by its id, or else by its title. It ignores `set` and `number`."""
    root = Element("deck", game=FIRST_EDITION)
    sections = {name: SubElement(root, "section", name=name) for name in SECTIONS}
    house = SubElement(sections["House"], "card", qty="1", id=octgn_house_id(deck.house))
    house.text = house_title(deck.house)
    for card_id, copies in sorted(deck.copies().items()):
        if card_id not in library.cards:
            raise unknown("card", card_id, library.cards)
        card, published = library.cards[card_id], library.published.get(card_id)
        printings = published.printings if published else ()
        ids = filter(None, (octgn_id(each.id) for each in printings))
        section = sections["House" if card.type == "agenda" else f"{card.type.title()}s"]
        listed = SubElement(section, "card", qty=str(copies), id=next(ids, NO_ID))
        listed.set("set", library.set_name(card))
        if printings:
            listed.set("number", str(printings[0].number))
        listed.text = card.name
    indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, encoding="unicode")}\n'
