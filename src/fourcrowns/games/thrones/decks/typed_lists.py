"""Deck lists as people type them, and as CardGameDB wrote them."""

import re
from dataclasses import dataclass, replace

from fourcrowns.errors import BadInput, shorten
from fourcrowns.games.thrones.decks.library import Library
from fourcrowns.games.thrones.decks.listing import Entry, Listing, house_named, section_named
from fourcrowns.games.thrones.published.sets import key

MAX_LINE = 400
MISSPELT = 85
"""A first line this like a card's title is that card misspelt, and not the deck's name."""

_TIMES = "[x\u00d7*]"
_COPIES = [
    re.compile(rf"(?P<copies>[0-9]{{1,4}})(?: ?{_TIMES} |{_TIMES}| ?[,;] ?| )(?P<rest>.+)", re.I),
    re.compile(rf"(?:{_TIMES}|\()(?P<copies>[0-9]{{1,4}})x?\)? (?P<rest>.+)", re.I),
    re.compile(rf"(?P<rest>.+?) \(?{_TIMES} ?(?P<copies>[0-9]{{1,4}})\)?(?P<set> \(.*\))?", re.I),
    re.compile(rf"(?P<rest>.+?)(?: \(?|[,;:] ?)(?P<copies>[0-9]{{1,2}}){_TIMES}?\)?", re.I),
]
_ID_ROW = re.compile(r"(?P<id>\w+) ?\| ?(?P<copies>[0-9]{1,4}) ?\| ?(?P<title>.+)")
_COMMENT = re.compile(r" (?:[-\u2013\u2014#]|--|//) ?(?=.*[a-z]{2})|//| [%*!?\u2020]+$", re.I)
_SET = re.compile(r"(?P<title>.+?) ?[(\[](?P<set>[^()\[\]]+?)(?:,? #?(?P<number>[0-9]{1,3}))?[)\]]")
_HEADING = re.compile(
    r"(?P<name>[a-z][a-z ]*?)(?: ?:)?(?:[ -]*[(\[]?x?(?P<total>[0-9]{1,3})(?: cards?)?[)\]]?)?:?",
    re.I,
)
_FORUM_MARKUP = re.compile(r"\[/?(?:b|i|u|url|color|size|center|quote)(?:=[^\]]*)?\]|\*\*", re.I)
_QUOTED_CELL = re.compile(r'(?<![^,;])"([^"]*)"(?![^,;])')
_SAYS_NOTHING = re.compile(
    r"total( cards)?\b[^a-z]*(cards\W*)?|(deck )?(created|built) with .*|no agenda|[\W_]*"
    r"|(?:(?:qty|quantity|count|copies|card|name|title|set)\b[ ,;]*){2,4}",  # a sheet's first row
    re.I,
)
_PLAIN_HEADINGS = {"deck", "drawdeck", "maindeck", "housedeck", "cards", "decklist"}


@dataclass
class _Heading:
    place: str
    text: str
    section: str | None
    total: int | None
    listed: int = 0


def list_typed(text: str, source: str, library: Library) -> Listing:
    listing = Listing()
    headings = [_Heading("", "", None, None)]
    for number, typed in enumerate(text.split("\n"), 1):
        place = f"line {number}"
        if len(typed.strip()) > MAX_LINE:
            raise BadInput(f"{source}: {place} is too long for a deck list: give one card a line")
        line = _tidy(typed)
        label, _, value = (part.strip() for part in line.partition(":"))
        if _SAYS_NOTHING.fullmatch(line):
            continue
        heading = _heading(line, place)
        if len(headings) == 1 and (heading or house_named(line)):
            _take_lone_title_as_name(listing, library)
        if heading:
            headings.append(heading)
        elif value and key(label) in ("deck", "name", "deckname", "title"):
            listing.name = value
        elif value and key(label) == "format":
            listing.format = value
        elif value and (section := section_named(label)):
            listing.entries.append(_entry(value, place, section, library))
        else:
            entry = _card_line(line, place, headings[-1].section, library)
            if len(headings) == 1 and _names_the_deck(line, listing, library):
                _take_as_name(line, place, listing)
            elif line.startswith(("#", "//")) and not library.titled(entry.title):
                listing.notes.append(f"{place}: {shorten(line)} is taken as a comment")
            else:
                listing.entries.append(entry)
                headings[-1].listed += entry.copies
    listing.notes += [
        f"{each.place}: the heading says {each.text!r}, but the list under it has {each.listed}"
        for each in headings
        if each.section and each.total not in (None, each.listed)
    ]
    return listing


def _tidy(line: str) -> str:
    visible = re.sub("[\ufeff\u200b]", "", _FORUM_MARKUP.sub("", line))
    cells = _QUOTED_CELL.sub(r"\1", " ".join(visible.split())).strip(" ,;")
    return re.sub("^[-*\u2022] ", "", cells)


def _heading(line: str, place: str) -> _Heading | None:
    found = _HEADING.fullmatch(line.strip("#=-/* "))
    if not found:
        return None
    section = section_named(found["name"])
    if not section and key(found["name"]) not in _PLAIN_HEADINGS:
        return None
    return _Heading(place, line, section, int(found["total"]) if found["total"] else None)


def _names_the_deck(line: str, listing: Listing, library: Library) -> bool:
    counted = any(pattern.fullmatch(line) for pattern in (*_COPIES[:3], _ID_ROW))
    if listing.name or listing.entries or counted:
        return False
    title = _entry(line, "", None, library).title
    return not house_named(title) and not library.resembling(title, MISSPELT)


def _take_lone_title_as_name(listing: Listing, library: Library) -> None:
    """Decks are often named after a card. Only a House or an agenda stands alone at the top."""
    if listing.name or len(listing.entries) != 1:
        return
    entry = listing.entries[0]
    is_agenda = any(card.type == "agenda" for card in library.resembling(entry.title, MISSPELT))
    if entry.is_bare and not is_agenda and not house_named(entry.title):
        _take_as_name(listing.entries.pop().title, entry.place, listing)


def _take_as_name(name: str, place: str, listing: Listing) -> None:
    listing.name = name
    listing.notes.append(f"{place}: {shorten(name)} is taken as the deck's name")


def _card_line(line: str, place: str, section: str | None, library: Library) -> Entry:
    if row := _ID_ROW.fullmatch(line):
        title = row["id"] if library.titled(row["id"]) else row["title"]
        return Entry(place, title, int(row["copies"]), section)
    entry = _entry(line, place, section, library)
    if not library.titled(entry.title) and (comment := _COMMENT.search(line, 1)):
        return _entry(line[: comment.start()].strip(), place, section, library)
    return entry


def _entry(line: str, place: str, section: str | None, library: Library) -> Entry:
    """A title may itself hold a number or brackets, so the whole is tried before each cut."""
    entry = Entry(place, line, section=section)
    if library.titled(line):
        return replace(entry, is_bare=not section)
    if found := next(filter(None, (pattern.fullmatch(line) for pattern in _COPIES)), None):
        title = found["rest"] + (found.groupdict().get("set") or "")
        if title.count("(") == title.count(")"):
            entry = replace(entry, title=title, copies=int(found["copies"]))
    if not library.titled(entry.title) and (found := _SET.fullmatch(entry.title)):
        number = int(found["number"]) if found["number"] else None
        entry = replace(entry, title=found["title"], set_name=found["set"], number=number)
    return replace(entry, is_bare=entry.title == line and not section)
