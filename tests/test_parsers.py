"""Whatever a parser is given, it reads it or raises BadInput. Nothing else may escape."""

import copy
import json
import tomllib
from contextlib import suppress
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fourcrowns
from benchmarks.fuzzing import BYTES_FOR_A_BYTE, PARSERS, PUMPED, peak_bytes
from fourcrowns.engine.record import record_from_text
from fourcrowns.engine.replay import verify
from fourcrowns.packs.files import decode
from fourcrowns.packs.toml_text import parse_toml
from fourcrowns.registry import NAMES, find_game
from tests.support.playing import random_steps

QUICK = settings(max_examples=40, derandomize=True, deadline=None, database=None)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 99) | st.integers() | st.text(max_size=6),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=4), inner, max_size=2)
    ),
    max_leaves=3,
)
every_game = pytest.mark.parametrize("name", NAMES)


def spoilt(whole, data):
    """A copy with one part, at any depth, replaced or taken out."""
    whole = part = copy.deepcopy(whole)
    while True:
        key = data.draw(st.sampled_from(list(part) if isinstance(part, dict) else range(len(part))))
        inner = part[key]
        if isinstance(inner, dict | list) and inner and data.draw(st.integers(0, 4)):
            part = inner
        elif data.draw(st.integers(0, 4)):
            part[key] = data.draw(VALUES)
            return whole
        else:
            del part[key]
            return whole


def begun(name, **wishes):
    match = fourcrowns.new_match(name, seed="parsers", **wishes)
    for _ in zip(range(25), random_steps(match, 1), strict=False):
        pass
    return match


@cache
def record_of(name):
    return begun(name).record()


@cache
def pack_of(name):
    game = find_game(name)
    return tomllib.loads(game.builtin_packs()[game.default_pack].read_text("utf-8"))


@every_game
@QUICK
@given(data=st.data())
def test_moves(name, data):
    match = fourcrowns.replay(record_of(name))
    seat, before = match.to_act[0], match.record()
    words = sorted({word for entry in before["moves"] for word in entry["move"].split()})
    parts = st.sampled_from(words) | st.text(max_size=4) | st.integers().map(str)
    move = " ".join(data.draw(st.lists(parts, max_size=4)))
    legal = " ".join(move.lower().split()) in match.moves(seat)
    with suppress(fourcrowns.IllegalMove):
        match.play(seat, move)
    assert (match.record() != before) == legal


@every_game
@QUICK
@given(data=st.data())
def test_records(name, data):
    record = spoilt(record_of(name), data)
    with suppress(fourcrowns.BadInput):
        parsed = record_from_text(json.dumps(record), "game.json")
        match = verify(find_game(parsed.game), parsed)
        assert match.record()["transcript"] == record_of(name)["transcript"]


@every_game
@settings(QUICK, max_examples=25)
@given(data=st.data())
def test_packs(name, data):
    with suppress(fourcrowns.BadInput):
        match = begun(name, pack=spoilt(pack_of(name), data))
        assert fourcrowns.replay(match.record()).log(0) == match.log(0)


@QUICK
@given(data=st.binary(max_size=40))
def test_files_of_any_bytes(data):
    with suppress(fourcrowns.BadInput):
        assert isinstance(parse_toml(decode(data, "file"), "file"), dict)


@pytest.mark.parametrize("name", PARSERS)
@settings(QUICK, max_examples=20)
@given(pumped=PUMPED)
def test_memory_keeps_in_proportion_to_a_repetitive_text(name, pumped):
    with suppress(fourcrowns.BadInput):
        PARSERS[name]("")  # its first use loads what it needs
    assert peak_bytes(lambda: PARSERS[name](pumped.text(4000))) < 4000 * BYTES_FOR_A_BYTE
