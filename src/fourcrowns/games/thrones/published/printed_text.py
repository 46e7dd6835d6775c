"""Finding keywords, restrictions and bonuses in a card's printed text."""

import re
from dataclasses import dataclass, field
from typing import Any

from fourcrowns.games.thrones.language.words.marks import CRESTS, KEYWORDS
from fourcrowns.games.thrones.language.words.terms import HOUSES

_HOUSE = rf"(?:house )?(?:{'|'.join(HOUSES)})"
_SENTENCE_END = re.compile(r"(?<=\.)\s*|(?<=\])\s*(?=\[[+-])|\s+(?=\[[+-]\d+ \w+\]$)")

# The card file has fields of its own for what these say.
_SAID_ELSEWHERE = re.compile(
    r"\[[+-]\d+ (income|gold|initiative|influence)\]"
    rf"|{_HOUSE}( or {_HOUSE})* only|any house except {_HOUSE}|neutral faction( house card)? only"
    r"|limit \d per (plot )?deck|you may have up to \d copies of .* in your plot deck"
)


@dataclass
class PrintedText:
    keywords: list[str] = field(default_factory=list)
    prized: int = 0
    allows_attachments: list[str] = field(default_factory=list)
    attach_to: dict[str, Any] | None = None
    abilities: list[str] = field(default_factory=list)
    """The sentences that are none of the above."""


def read_printed_text(text: str, card_type: str) -> PrintedText:
    printed = PrintedText()
    for line in text.replace("\u2019", "'").splitlines():
        sentences = [each.strip(" .") for each in _SENTENCE_END.split(line.strip())]
        for sentence in filter(None, sentences):
            if not _take(sentence.lower(), printed, card_type):
                printed.abilities.append(f"{sentence}.")
    return printed


def _take(sentence: str, printed: PrintedText, card_type: str) -> bool:
    if _SAID_ELSEWHERE.fullmatch(sentence):
        return True
    if keywords := _keywords(sentence):
        printed.keywords += [each for each in keywords if each not in printed.keywords]
    elif prized := re.fullmatch(r"prized (\d)", sentence):
        printed.prized = int(prized[1])
    elif excepted := re.fullmatch(r"no attachments except (\w+(?: or \w+)*)", sentence):
        printed.keywords.append("no_attachments")
        printed.allows_attachments = [trait.title() for trait in excepted[1].split(" or ")]
    elif card_type == "attachment" and (host := _host(sentence)):
        printed.attach_to = host
    else:
        return False
    return True


def _keywords(sentence: str) -> list[str]:
    if sentence.startswith("immune to "):
        kinds = sentence.removeprefix("immune to ").replace("'", "").split(" and ")
        words = [f"immune to {kind}" for kind in kinds]
    else:
        words = sentence.split(", ")
    keywords = [word.replace(" ", "_") for word in words]
    return keywords if all(keyword in KEYWORDS for keyword in keywords) else []


def _host(sentence: str) -> dict[str, Any] | None:
    """The selector for "Attach to a location you control" or "Unique Knight character only"."""
    place = r"attach to (?:a|an (opponent's)) (character|location)( you control)?"
    if found := re.fullmatch(place, sentence):
        controller = "opponents" if found[1] else "you" if found[3] else None
        return {"type": found[2], "controller": controller}
    found = re.fullmatch(r"(unique )?(?:((?:house )?\S+(?: or \S+)*) )?character only", sentence)
    if not found:
        return None
    host: dict[str, Any] = {"type": "character", "state": ["unique"] if found[1] else []}
    for word in found[2].split(" or ") if found[2] else ():
        bare = word.removeprefix("house ").strip("[]")
        if bare in HOUSES or bare in CRESTS:
            host.setdefault("house" if bare in HOUSES else "has", []).append(bare)
        else:
            host.setdefault("trait", []).append(word.title())
    return host
