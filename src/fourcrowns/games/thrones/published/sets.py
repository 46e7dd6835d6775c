"""The published sets, under the names that players and OCTGN give them."""

import re
import unicodedata

CORE = "core"

# The boxes that a small deck may come from, by its format.
BOXES = {
    "core": {CORE: "the Core Set"},
    "box": {
        "kotse": "Kings of the Sea",
        "pots": "Princes of the Sun",
        "low": "Lords of Winter",
        "kotst": "Kings of the Storm",
        "qod": "Queen of Dragons",
        "lotr": "Lions of the Rock",
    },
}

# A record's id begins with its box or cycle. The file names only the packs inside a cycle.
CYCLES = {
    "acoa": "A Clash of Arms",
    "ator": "A Time of Ravens",
    "kl": "King's Landing",
    "dotn": "Defenders of the North",
    "bwb": "Brotherhood Without Banners",
    "soo": "Secrets of Oldtown",
    "atoc": "A Tale of Champions",
    "btns": "Beyond the Narrow Sea",
    "asots": "A Song of the Sea",
    "kr": "Kingsroad",
    "cad": "Conquest and Defiance",
    "w": "Wardens",
}

# How OCTGN's card ids begin in each box or cycle. The longest match counts.
_OCTGN_BLOCKS = {
    "a12af4e8-be4b-4cda-a6b6-534f97001": CORE,
    "a12af4e8-be4b-4cda-a6b6-534f97002": "acoa",
    "a12af4e8-be4b-4cda-a6b6-534f97003": "ator",
    "a12af4e8-be4b-4cda-a6b6-534f97004": "kl",
    "a12af4e8-be4b-4cda-a6b6-534f97008": "bwb",
    "a12af4e8-be4b-4cda-a6b6-534f970082": "low",
    "a12af4e8-be4b-4cda-a6b6-534f970083": "kotst",
    "a12af4e8-be4b-4cda-a6b6-534f970086": "qod",
    "a12af4e8-be4b-4cda-a6b6-534f97009": "dotn",
    "a12af4e8-be4b-4cda-a6b6-534f970092": "pots",
    "a12af4e8-be4b-4cda-a6b6-534f97023": "lotr",
    "a12af4e8-be4b-4cda-a6b6-534f970d1": "kotse",
    "a12af4e8-be4b-4cda-a6b6-534f97338": "atoc",
    "4c40a080-f988-4112-99bb-3ec446024": "soo",
    "ba96d075-e916-4194-9f27-63b1b9ab3": "btns",
    "86d88609-05d8-445b-989b-2f159e0bb": "asots",
    "73a90765-5d39-4044-b8d5-65cd1a8a1": "kr",
    "549fe3cd-e6b6-4f38-a6f5-c5a816fe9": "cad",
}

_OCTGN_ID_LENGTH = 36
# Where an id ends in the card's number, plus this.
_OCTGN_OFFSETS = {"kotse": 6} | dict.fromkeys(
    ("qod", "lotr", "acoa", "ator", "kl", "soo", "atoc", "btns", "asots", "kr", "cad"), 0
)
_OCTGN_HOUSES = {
    "baratheon": 1001,
    "greyjoy": 1002,
    "lannister": 1003,
    "martell": 1004,
    "stark": 1005,
    "targaryen": 1006,
    "neutral": 8089,
}

# Abbreviations that are not simply a set's initials.
_NICKNAMES = {
    "Core": ("Core Set", "CS"),
    "Kings of the Storm": ("KotStorm",),
    "Kings of the Sea": ("KotSea",),
    "A Song of Silence": ("ASoSilence",),
    "The War of Five Kings": ("TWot5K", "TWotFK", "The War of the Five Kings"),
    "The Battle of Blackwater Bay": ("TBoBB",),
    "The Tourney for the Hand": ("TftH",),
    "The Grand Fleet": ("The Great Fleet",),
    "A Time of Trials": ("A Time for Trials",),
}


def words(name: str) -> list[str]:
    """Without letter case, accents or punctuation, all of which people type unevenly."""
    unmarked = re.sub("['`\u00b4\u02bc\u2018\u2019]", "", name.replace("&", " and "))
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", unmarked))
    return re.findall(r"[^\W_]+", plain.casefold())


def key(name: str) -> str:
    """What two spellings of one name have in common."""
    return "".join(words(name))


def set_keys(set_name: str, cycle: str) -> set[str]:
    """All that a deck list may call this set."""
    keys = {cycle, *map(key, _NICKNAMES.get(set_name, ()))}
    for name in filter(None, [set_name, CYCLES.get(cycle)]):
        whole = words(name)
        for spelling in (whole, whole[1:] if whole[:1] in (["the"], ["a"]) else whole):
            keys |= {"".join(spelling), "".join(word[0] for word in spelling)}
    return keys


def octgn_cycle(card_id: str) -> str | None:
    card_id = card_id.strip().lower()
    return _OCTGN_BLOCKS.get(card_id[:-2]) or _OCTGN_BLOCKS.get(card_id[:-3])


def octgn_id(record_id: str) -> str | None:
    """None where OCTGN's ids do not follow the cards' numbers."""
    cycle, _, number = record_id.rpartition("_")
    if cycle not in _OCTGN_OFFSETS or not number.isdecimal():
        return None
    block = next(block for block, each in _OCTGN_BLOCKS.items() if each == cycle)
    return block + str(int(number) + _OCTGN_OFFSETS[cycle]).zfill(_OCTGN_ID_LENGTH - len(block))


def octgn_house_id(house: str) -> str:
    return f"a12af4e8-be4b-4cda-a6b6-534f9700{_OCTGN_HOUSES[house]}"
