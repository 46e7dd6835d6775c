"""The checks that every implemented card passes.

After writing cards, run it with THOROUGH=1. `-k "BOX and HOUSE"` picks one file's cards.
"""

import re
from functools import cache, partial
from importlib import import_module
from itertools import product
from pathlib import Path

import pytest

from fourcrowns.games.thrones.language.ability import AbilityEntry
from fourcrowns.games.thrones.language.lint import traits_given, unknown_words
from fourcrowns.games.thrones.published.card_file import behaviour_files
from fourcrowns.games.thrones.published.text_check import TextCheck, generated_text
from tests.games.thrones.published.tables import published_cards, table
from tests.support.needs import THOROUGH

BOXES = {each["id"]: path for path, cards in behaviour_files().items() for each in cards}


STAND_IN = AbilityEntry.model_validate(
    {
        "action": "any",
        "if": {"cards": {"name": "No card has this title"}},
        "effects": {"do": "change_initiative", "amount": 0},
    }
)


def each_card(ids):
    names = [f"{BOXES[id].parent.name}/{BOXES[id].stem}/{id}" for id in ids]
    return pytest.mark.parametrize("card_id", ids, ids=names)


def cases(test):
    """The test's arguments, once for each time that pytest would run it."""
    tables = []
    for mark in getattr(test, "pytestmark", []):
        if mark.name == "parametrize":
            names, rows = mark.args
            names = names.replace(",", " ").split() if isinstance(names, str) else names
            rows = [[row] for row in rows] if len(names) == 1 else rows
            tables.append([dict(zip(names, row, strict=True)) for row in rows])
    return [{k: v for row in rows for k, v in row.items()} for rows in product(*tables)]


@cache
def scenarios(box):
    """Each of the box's tests, ready to call, with the names by which it claims cards."""
    found = []
    for path in sorted((Path(__file__).parent / box).glob("test_*.py")):
        for name, test in vars(import_module(f"{__package__}.{box}.{path.stem}")).items():
            for case in cases(test) if name.startswith("test_") else ():
                found.append((f"{name}_".replace("_", "-"), case, partial(test, **case)))
    return found


def scenarios_of(card_id):
    return [
        run
        for name, case, run in scenarios(BOXES[card_id].parent.name)
        if f"-{card_id}-" in name or card_id in case.values()
    ]


def passes(scenario, card):
    """Whether the test passes with this card in the place of the real one."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(published_cards(), card.id, card)
        try:
            scenario()
        except (Exception, pytest.fail.Exception):
            return False
    return True


def spoilt(card, number):
    """The card without one ability. One that is chosen keeps its place, which numbers the moves:
    it is first never offered, and then offered and paid for but without effect."""
    ability = card.abilities[number]
    changes = [{"conditions": STAND_IN.conditions}, {"effects": STAND_IN.effects}]
    chosen = ability.action or ability.response
    for instead in [[ability.model_copy(update=each)] for each in changes] if chosen else [[]]:
        abilities = [*card.abilities[:number], *instead, *card.abilities[number + 1 :]]
        yield card.model_copy(update={"abilities": abilities})


def unnoticed(card, own):
    """The abilities that could be taken away without failing any of these tests."""
    return [
        text
        for number, text in enumerate(generated_text(card))
        if not any(
            not any(passes(each, without) for without in spoilt(card, number))
            and passes(each, card)
            for each in own
        )
    ]


def test_every_card_has_a_test_that_is_named_for_it_or_takes_it_as_a_parameter():
    assert [card_id for card_id in BOXES if not scenarios_of(card_id)] == []


@each_card(list(BOXES)[:: 1 if THOROUGH else 20])
def test_each_ability_is_missed_by_a_test_of_its_card(card_id):
    assert unnoticed(published_cards()[card_id], scenarios_of(card_id)) == []


def test_a_test_that_only_uses_a_card_does_not_count():
    def uses():
        table("five", "arya-stark+nymeria").attack("military", "five").defend().play("use nymeria")

    def broken():
        raise AssertionError

    nymeria = published_cards()["nymeria"]
    assert unnoticed(nymeria, [uses, broken]) == generated_text(nymeria)


@cache
def text_check():
    return TextCheck(published_cards().values())


@each_card(list(BOXES))
def test_its_generated_text_states_the_printed_facts(card_id, published):
    """A difference that is meant goes in the card's `differs`, as fact = "the reason"."""
    card, excused = published_cards()[card_id], published.published[card_id].differs
    found, generated = text_check().differences(card), "\n".join(generated_text(card))
    unexcused = {fact: f"only {where}" for fact, where in found.items() if fact not in excused}
    assert not unexcused, f"{unexcused}\nprinted: {card.text}\ngenerated: {generated}"
    assert set(excused) <= set(found), "an exception is no longer needed"
    assert all(len(reason.split()) > 2 for reason in excused.values())
    assert not re.search(r"[{}]", generated)


def test_every_trait_and_title_that_an_ability_names_is_in_the_pool():
    cards = published_cards().values()
    traits = {trait for card in cards for trait in card.traits}
    traits.update(*(traits_given(ability) for card in cards for ability in card.abilities))
    titles = {card.name for card in cards}
    slips = [
        f"{card.id}: {slip}"
        for card in cards
        for part in filter(None, [*card.abilities, card.attach_to])
        for slip in unknown_words(part, traits, titles)
    ]
    assert slips == []
