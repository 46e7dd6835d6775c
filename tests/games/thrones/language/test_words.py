"""Every word's entry is whole, and the manual's reference is made from those entries."""

import re
from dataclasses import replace
from types import SimpleNamespace

import pytest

from fourcrowns.engine.build import COMPILED
from fourcrowns.engine.chance import FastChance, seeded_rng
from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.games.thrones.game import GAME
from fourcrowns.games.thrones.language import keyed, reference
from fourcrowns.games.thrones.language.condition import CONDITIONS
from fourcrowns.games.thrones.language.selector import FILTERS
from fourcrowns.games.thrones.language.step import EFFECTS, StepEntry
from fourcrowns.games.thrones.language.text import card_text
from fourcrowns.games.thrones.language.word import Small, Terms
from fourcrowns.games.thrones.language.words import conditions as condition_entries
from fourcrowns.games.thrones.language.words.effects import players as player_entries
from fourcrowns.games.thrones.language.words.effects.flow import ForEach, Remember, Repeat, Steps
from fourcrowns.games.thrones.language.words.effects.lasting import Later
from fourcrowns.games.thrones.language.words.effects.retired import Retired
from fourcrowns.games.thrones.language.words.happenings import HAPPENINGS
from fourcrowns.games.thrones.language.words.marks import MARKS
from fourcrowns.games.thrones.rules.effects import players as player_rules
from fourcrowns.games.thrones.rules.model.happening import ALL_HAPPENINGS, RETRACTED
from fourcrowns.games.thrones.rules.model.vocabulary import CANNOT_ATTACK
from fourcrowns.games.thrones.rules.queries import conditions as condition_rules
from fourcrowns.games.thrones.views.narration import LINES, OF_THE_RULES
from tests.games.thrones import probe
from tests.games.thrones.position import card, character, position, side
from tests.support.needs import ROOT

RULES = ROOT / "src/fourcrowns/games/thrones/rules"
CURRENT = [entry for entry in EFFECTS.values() if not issubclass(entry, Retired)]
EXAMPLES = [entry for section in reference.sections().values() for entry in section]


def in_the_manual(name):
    """The code of a word's rule, and of its entry."""
    page = (ROOT / "docs/thrones-engine.md").read_text("utf-8")
    return re.findall(rf"```python\n(class {name}\(.*?)```", page, re.S)


def announced(source):
    calls = re.findall(r"(?:announce|confide|whisper|tell)\(\s*(\"[^,]*)|kind = (\".*)", source)
    return set(re.findall(r'"([a-z-]+)"', str(calls)))


@pytest.mark.parametrize("entry", CURRENT, ids=lambda entry: entry.word)
def test_an_effect_has_all_its_parts(entry):
    assert entry.__doc__
    assert entry.phrase
    assert isinstance(entry.worth, int)
    assert entry.build is not StepEntry.build
    assert entry.log or entry in (Later, Steps, Repeat, ForEach, Remember)


@pytest.mark.parametrize("word", [*FILTERS, *CONDITIONS], ids=lambda word: word.__name__)
def test_a_filter_or_condition_has_all_its_parts(word):
    assert word.__doc__
    assert word.example
    assert isinstance(word.depends, int)
    assert {"english", "build"} <= set(vars(word))


@pytest.mark.parametrize("entry", EXAMPLES, ids=lambda entry: entry.name)
def test_a_words_example_uses_it_and_compiles_and_prints(entry):
    example = entry.card
    named = re.findall(r"\w+", entry.example)
    assert set(re.findall(r"\w+", entry.name)) & set(named) or entry.name == "number"
    assert "{" not in card_text(example)[-1]
    game = position(side("one+example"), side(), cards=[example])
    assert example.abilities[0] in game.rules.compiled.abilities


def test_every_happening_of_the_rules_has_a_word():
    assert {word.happening for word in HAPPENINGS.values()} == set(ALL_HAPPENINGS) - {RETRACTED}


def test_the_log_has_one_line_for_each_kind_of_event_and_no_other():
    source = "".join(path.read_text("utf-8") for path in RULES.rglob("*.py"))
    assert announced(source) == {*LINES, "round", "seat"}
    lines = [*OF_THE_RULES, *(line for entry in EFFECTS.values() for line in entry.log)]
    assert all(line is LINES[line.kind] for line in lines)


def test_the_reference_is_up_to_date():
    written = (ROOT / "docs/games/thrones-words.md").read_text("utf-8")
    assert written == reference.page() + "\n", "run: make types"


def test_the_order_of_a_table_of_words_means_nothing():
    backwards = Terms("", *reversed(MARKS.values()))
    assert backwards.bits(["cannot_attack"]) == MARKS.bits(["cannot_attack"]) == CANNOT_ATTACK


def test_a_field_that_says_nothing_may_stand_on_any_step_as_it_once_could():
    idle = {"until": "Phase", "unsaveable": False, "gains": [], "zone": None}
    plain, padded = (
        card("odd", "event", {"action": "any", "effects": {"do": "draw"} | more})
        for more in ({}, idle)
    )
    assert padded == plain


def test_an_old_spelling_is_stored_as_written_and_played_as_the_new_one():
    pack = GAME.load_pack(None)[1].model_dump(mode="json", by_alias=True)
    old = {"action": ["any"], "effects": [{"do": "join_attack"}]}
    dealt = next(each for each in pack["cards"] if each["id"] in pack["decks"][0]["cards"])
    dealt["abilities"] = [old]
    setup = GAME.prepare(pack=pack)
    assert (
        old in next(each for each in setup.pack["cards"] if each["id"] == dealt["id"])["abilities"]
    )
    steps = [step for step, _ in GAME.ruleset(setup).compiled.steps]
    assert ("join_challenge", "attack") in [
        (step.do, getattr(step, "side", None)) for step in steps
    ]
    assert not any(isinstance(step, Retired) for step in steps)


def test_a_stored_setups_rules_version_reaches_the_rules():
    setup = GAME.prepare()
    for version in range(1, GAME.rules_version + 1):
        assert GAME.ruleset(replace(setup, rules_version=version)).box.version == version


@pytest.mark.parametrize("seed", range(4))
def test_cached_stats_equal_fresh_ones_in_starter_games(seed):
    decks = [deck.id for deck in GAME.load_pack(None)[1].decks]
    rules = GAME.ruleset(GAME.prepare(setup=(decks * 2)[2 * seed : 2 * seed + 2]))
    rng = seeded_rng(str(seed))
    ctx = Context(FastChance(rng))
    table = rules.start(ctx)
    while (seat := table.actor()) != NOBODY:
        table.apply(seat, rng.pick(table.moves(seat)), ctx)
        probe.check_cached_stats(table)


@pytest.mark.skipif(COMPILED, reason="plain Python cannot extend a compiled class")
def test_the_effect_that_the_manual_adds_can_be_played():
    rule, entry = in_the_manual("SetGold")
    added = dict(vars(player_rules))
    exec(rule, added)
    names = vars(player_entries) | {"rules": SimpleNamespace(**added), "Small": Small}
    try:
        exec(entry, names)
        step = {"do": "set_gold", "player": "each", "gold": 3}
        tithe = card("tithe", "event", {"action": "any", "effects": step})
        game = position(side(hand="tithe", gold=7), side(), cards=[tithe]).play("play tithe")
    finally:
        EFFECTS.pop("set_gold")
    assert (game.me.gold, game.rival.gold) == (3, 3)
    assert card_text(tithe) == ["Any phase: Each player must set their gold to 3."]


@pytest.mark.skipif(COMPILED, reason="plain Python cannot extend a compiled class")
def test_the_condition_that_the_manual_adds_can_be_played():
    rule, entry = in_the_manual("FromRound")
    added = dict(vars(condition_rules))
    exec(rule, added)
    names = vars(condition_entries) | {"rules": SimpleNamespace(**added), "Small": Small}
    exec(entry, names)
    keyed._keys_of.cache_clear()
    try:
        late = {"if": {"from_round": 2}, "effects": {"do": "modify", "strength": 2}}
        veteran = character("veteran", 1, abilities=[late])
        game = position(side("veteran"), side(), cards=[veteran])
    finally:
        CONDITIONS.remove(names["FromRound"])
        keyed._keys_of.cache_clear()
    assert game["veteran"].strength == 1
    assert game.until("plot")["veteran"].strength == 3
    assert card_text(veteran) == ["While it is round 2 or later, this card gets +2 STR."]
