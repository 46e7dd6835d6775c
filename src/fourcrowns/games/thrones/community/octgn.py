"""OCTGN's deck files, `.o8d`."""

import re

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import ParseError, fromstring

from fourcrowns.engine.errors import BadInput, shorten
from fourcrowns.games.thrones.community.listing import Entry, Listing, section_named
from fourcrowns.games.thrones.community.sets import octgn_cycle

FIRST_EDITION = "a12af4e8-be4b-4cda-a6b6-534f9717391f"


def is_octgn(text: str) -> bool:
    return text.lstrip().startswith("<")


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
        listing.entries.append(Entry(f"card {number}", title, int(copies), section, cycle=cycle))
    return listing
