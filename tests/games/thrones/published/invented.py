"""A small card file of our own invention, laid out like the community's."""

import json

from fourcrowns.games.thrones.decks.library import Library
from fourcrowns.games.thrones.game import GAME

PACK = GAME.load_pack(None)[1]
EVERY_HOUSE = ["Stark", "Lannister", "Baratheon", "Targaryen", "Greyjoy", "Martell", "Neutral"]
SETS = {"core": "Core", "low": "Moors of Frost", "kl": "The Tin Gate"}
LEVIES = [f"{kind} Levy" for kind in ("Ash", "Birch", "Cedar", "Dogwood", "Elm", "Fir", "Gorse")]
LEVIES += [f"{kind} Levy" for kind in ("Hazel", "Ivy", "Juniper", "Larch", "Maple", "Nettle")]
LEVIES += ["Oak Levy", "Poplar Levy"]
PLOTS = [f"{day} Scheme" for day in ("Dawn", "Morning", "Noon", "Evening", "Dusk", "Night", "Late")]


def record(card_id, name, card_type="Character", **fields):
    cycle, _, number = card_id.partition("_")
    usual = {
        "Character": {"cost": 2, "strength": 2, "icons": ["Military", "Power"], "house": ["Stark"]},
        "Plot": {"income": 4, "initiative": 3, "claim": 1, "limit": 1},
        "Agenda": {"limit": 1},
    }
    return {
        "id": card_id,
        "name": name,
        "card_type": card_type,
        "set": SETS[cycle],
        "number": int(number),
        "house": ["Neutral"],
        "legal_in_houses": EVERY_HOUSE,
        "limit": 3,
        **usual.get(card_type, {}),
        **fields,
    }


RECORDS = [
    *(record(f"core_{n}", name) for n, name in enumerate(LEVIES, 1)),
    *(record(f"core_{n}", name, "Plot") for n, name in enumerate(PLOTS, 21)),
    record("core_30", "House Stark", "House"),
    record("core_31", "Ser Odo's Heir", unique=True, rules_text="Renown. Prized 2."),
    record("low_1", "Ser Odo's Heir", unique=True, rules_text="Stealth.\nAny Phase: Yodel."),
    record("low_2", "Ash Levy", duplicate_id="core_1"),
    record("low_3", "Frost Pact", "Agenda"),
    record("low_4", "Moor Witch", legal_in_houses=["Stark"], rules_text="House Stark only."),
    record("low_5", "Café Sentry", legality_joust="Restricted"),
    record("low_6", "Tin Duke", legality_joust="Restricted", legality_melee="Banned"),
    record("kl_1", "Wolf Bane", "Event", legal_in_houses=EVERY_HOUSE[1:]),
    record("kl_2", "Lone Bridge", "Location", cost=1, limit=1, income=1),
    record("kl_3", "Tin Duke", "Plot"),
    record("kl_4", "40 Thieves"),
]

CORE_DECK = "\n".join(["House Stark", *PLOTS, *(f"3x {name}" for name in LEVIES)]) + "\n"
NEUTRALS = [card.name for card in PACK.cards if card.type == "character" and not card.house][:5]
FULL_DECK = CORE_DECK + "".join(f"3x {name}\n" for name in NEUTRALS)
UNIMPLEMENTED_DECK = FULL_DECK + "1x Ser Odo's Heir (MoF)\n"


def card_file(folder, records=RECORDS):
    path = folder / "cards.json"
    path.write_text(json.dumps(records), "utf-8")
    return path


def deck_file(folder, text=CORE_DECK, name="levies.txt"):
    path = folder / name
    path.write_text(text, "utf-8")
    return path


def library_in(folder):
    return Library(PACK, card_file(folder))
