"""Every released word of the Thrones language is still read, and stored as it was spelt.

This goes through a pack alone, so it holds however the language is built.
"""

import tomllib

import pytest

import fourcrowns
from benchmarks.release_comparison.deals import PINNED

WORDS = tomllib.loads((PINNED / "words.toml").read_text("utf-8"))
WORDS["marks"] = [
    word
    for kind in ("icons", "naval_icons", "crests", "keywords", "card_rules")
    for word in WORDS[kind]
]
DRAW = {"do": "draw"}
FIELD_VALUES = {
    "cards": {"type": ["character"]},
    "amount": {"plus": 2},
    "strength": {"plus": 2},
    "to": "each",
    "challenge": ["power"],
    "until": "round",
    "unsaveable": True,
    "gains": ["stealth"],
    "loses": ["renown"],
    "traits": ["Knight"],
    "blank": True,
}
EFFECT_NEEDS = {
    "set_season": {"season": "winter"},
    "divert": {"zone": "hand"},
    "restrict": {"rule": "no_events"},
    "later": {"ability": {"passive": ["phase_ends"], "effects": [DRAW]}},
}


def ability(**fields):
    return {"abilities": [{"effects": [DRAW], **fields}]}


def step(**fields):
    """On an attachment, after a target and a player are chosen, every word stands for something."""
    effects = [{"do": "choose_player"}, fields]
    return ability(response=["triggered"], target={"type": ["location"]}, effects=effects)


def selector(**fields):
    return step(do="kneel", cards=fields)


def condition(**fields):
    return step(do="draw", **{"if": [fields]})


def effect(word):
    fields = {field: FIELD_VALUES[field] for field in WORDS["effects"][word]}
    if word == "name":
        fields["choose"] = fields.pop("cards")
    return step(do=word, **fields, **EFFECT_NEEDS.get(word, {}))


def happening(word):
    kind = "passive" if word == "phase_ends" else "response"
    return ability(**{kind: [word]}, player="each")


def measure(word):
    of_cards = word in ("cards", "strength", "cost", "card_power")
    return {"of": word, "cards": FIELD_VALUES["cards"]} if of_cards else {"of": word}


PLACES = {
    "effects do": effect,
    "happenings response": happening,
    "types card": lambda word: {"type": word},
    "types selector": lambda word: selector(type=[word]),
    "houses card": lambda word: {"house": [word]},
    "houses selector": lambda word: selector(house=[word]),
    "icons card": lambda word: {"type": "character", "icons": [word], "naval": [word]},
    "icons step": lambda word: step(do="toll", challenge=[word]),
    "icons condition": lambda word: condition(challenge=[word]),
    "crests card": lambda word: {"crests": [word]},
    "keywords card": lambda word: {"keywords": [word]},
    "marks has": lambda word: selector(has=[word]),
    "marks gains": lambda word: step(do="modify", gains=[word]),
    "marks loses": lambda word: step(do="modify", loses=[word]),
    "player_rules rule": lambda word: step(do="restrict", rule=word),
    "players player": lambda word: step(do="draw", player=word),
    "players to": lambda word: step(do="give_gold", to=word),
    "players controller": lambda word: selector(controller=word),
    "players measure": lambda word: condition(of="gold", player=word),
    "pronouns is": lambda word: selector(**{"is": word}),
    "states selector": lambda word: selector(state=[word]),
    "measures amount": lambda word: step(do="draw", amount=measure(word)),
    "measures condition": lambda word: condition(**measure(word)),
    "zones selector": lambda word: selector(zone=word),
    "periods until": lambda word: step(do="change_claim", until=word),
    "periods per": lambda word: ability(action=["any"], limit=1, per=word),
    "phases action": lambda word: ability(action=["any" if word == "setup" else word]),
    "phases condition": lambda word: condition(phase=word),
    "seasons step": lambda word: step(do="set_season", season=word),
    "seasons condition": lambda word: condition(season=word),
    "roles condition": lambda word: condition(role=word),
}
"""By the kind of word and where it goes: a card's fields, spelt in full, that put it there."""

DEFAULTS = [
    ("player", "you"),
    ("is", "any"),
    ("zone", "play"),
    ("until", "phase"),
    ("per", "phase"),
]


def without_defaults(part):
    if isinstance(part, list):
        return [without_defaults(each) for each in part]
    if isinstance(part, dict):
        return {k: without_defaults(v) for k, v in part.items() if (k, v) not in DEFAULTS}
    return part


def cards_of(fields):
    plain = {"name": "Card", "type": "attachment"}
    return [plain | {"id": f"card-{number}"} | each for number, each in enumerate(fields)]


def stored_pack(cards, **deck):
    """The cards come first, in a pack whose one deck holds none of them."""
    extras = {f"extra-{number}": 20 for number in range(3)}
    filler = [{"id": id, "name": id, "type": "location", "max_copies": 20} for id in extras]
    filler.append({"id": "plot", "name": "Plot", "type": "plot", "max_copies": 7})
    plain = {"id": "deck", "name": "Deck", "house": "stark", "plots": ["plot"] * 7, "cards": extras}
    pack = {"game": "thrones", "name": "Words", "cards": cards + filler, "decks": [plain | deck]}
    return fourcrowns.new_match("thrones", pack=pack).record()["pack"]


@pytest.mark.parametrize("place", PLACES)
def test_a_released_word_is_read_and_stored_under_its_spelling(place):
    cards = cards_of(map(PLACES[place], WORDS[place.split()[0]]))
    assert stored_pack(cards)["cards"][: len(cards)] == without_defaults(cards)


def test_a_deck_keeps_its_houses_and_formats():
    for house in (*WORDS["houses"], "neutral"):
        assert stored_pack([], house=house)["decks"][0]["house"] == house
    for word in WORDS["formats"]:
        assert stored_pack([], format=word)["decks"][0].get("format", "standard") == word


def test_a_condition_of_one_word_is_stored_in_full():
    meanings = {
        **{word: {"season": word} for word in WORDS["seasons"]},
        **{word: {"challenge": [word]} for word in WORDS["icons"]},
        **{word: {"phase": word} for word in WORDS["phases"]},
        **{f"as_{word}": {"role": word} for word in WORDS["roles"]},
        **{word: {"cards": {"is": "this", "state": [word]}} for word in WORDS["states"]},
        "unopposed": {"unopposed": True},
    }
    short = cards_of(step(do="draw", **{"if": word}) for word in meanings)
    full = cards_of(condition(**fields) for fields in meanings.values())
    assert stored_pack(short)["cards"][: len(full)] == full


def spellings(part):
    """Every key and every piece of text in it."""
    if isinstance(part, dict):
        return set(part) | spellings(list(part.values()))
    if isinstance(part, list):
        return set().union(*map(spellings, part))
    return {part}


def test_the_golden_pack_uses_every_released_word_and_field():
    used = spellings(tomllib.loads((PINNED / "packs/thrones.toml").read_text("utf-8")))
    listed = [words for kind, words in WORDS.items() if kind != "fields"]
    assert set().union(*listed, *WORDS["fields"].values()) - used == set()
