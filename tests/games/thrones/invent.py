"""Invented cards, whose abilities are written as in a pack."""

import tomllib

from tests.games.thrones.position import card, character


def abilities(*written):
    """Each in TOML, with semicolons between its lines."""
    return [tomllib.loads(each.replace("; ", "\n")) for each in written]


def make(card_id, card_type, *written, **fields):
    return card(card_id, card_type, *abilities(*written), **fields)


def hero(card_id, strength, *written, **fields):
    return character(card_id, strength, abilities=abilities(*written), **fields)


def spell(effects, more=""):
    return make("spell", "event", f'action = "any"; {more}effects = {effects}')


SLAY = make("slay", "event", 'action = "any"; target = "character"; effects = { do = "kill" }')
