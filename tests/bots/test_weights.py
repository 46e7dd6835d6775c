import json
import os

import pytest

import fourcrowns
from fourcrowns.bots import entrants
from fourcrowns.bots.bot import policy_for
from fourcrowns.bots.weights import BUILT_IN, StoredLayer, built_in_weights
from tests.support.playing import play_with_bots

GAME = "call-of-the-cards"
TEXT = (BUILT_IN / f"{GAME}.json").read_text()


def changed(**fields):
    """With a checksum that is right for it."""
    return built_in_weights(GAME).stored.model_copy(update=fields).to_text()


def record(level):
    return play_with_bots(fourcrowns.new_match(GAME, seed=2), level).record()["moves"]


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode(),
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        json.dumps(json.loads(TEXT), indent=1, sort_keys=True).replace("\n", "\r\n").encode(),
    ],
    ids=["as written", "with a BOM", "UTF-16", "reformatted"],
)
def test_a_copy_of_the_built_in_weights_plays_as_they_do(tmp_path, data):
    path = tmp_path / "My Weights.json"
    path.write_bytes(data)
    assert record(f"learned:{path}") == record("learned")


def test_a_file_may_be_named_from_home(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "w.json").write_text(TEXT)
    assert record("learned:~/w.json") == record("learned")


def test_a_file_is_read_again_once_it_has_changed(tmp_path):
    path = tmp_path / "w.json"
    path.write_text(TEXT)
    before = record(f"learned:{path}")
    *lower, last = built_in_weights(GAME).stored.policy
    contrary = StoredLayer(bias=last.bias, weights=[[-row[0]] for row in last.weights])
    path.write_text(changed(policy=[*lower, contrary]))
    os.utime(path, (1, 1))
    assert record(f"learned:{path}") != before


ONE = StoredLayer(bias=[0], weights=[[1]])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a weights file"),
        ('{"game": "call-of-the-cards", "format": 1}', "not a weights file"),
        (TEXT[:5000], "cut short"),
        ('["fourcrowns-weights"]', "damaged"),
        ('"fourcrowns-weights"' + "[" * 100_000, "not JSON"),
        (TEXT.replace('"bias":[', '"bias":[7,', 1), "checksum does not match"),
        (TEXT.replace('"bias":[', '"bias":[NaN,', 1), "policy.0.bias.0"),
        (TEXT.replace('"format":1', '"format":2'), "need a newer Four Crowns"),
        (TEXT + " " * 2**21, "larger than the limit"),
        (changed(value=[ONE, ONE]), "do not fit together"),
        (changed(value=[ONE]), "do not fit this version's features"),
        ((BUILT_IN / "thrones.json").read_text(), "are for 'thrones', not 'call-of-the-cards'"),
    ],
    ids=lambda value: value[:24],
)
def test_a_damaged_or_mismatched_file_is_refused(cli, tmp_path, text, cause):
    path = tmp_path / "w.json"
    path.write_text(text)
    code, output, errors = cli("simulate", GAME, "--bots", f"expert:{path}", "--workers", 1)
    assert (code, output) == (2, "")
    assert str(path) in errors
    assert cause in errors


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("expert:absent.json", "cannot read absent.json: No such file"),
        ("expert:", "give a file from fourcrowns train"),
        ("learned:5", "give a file from fourcrowns train"),
        ("expert:0", "expert's budget is 1 to"),
        ("expert:a\0b", "cannot read"),
        ("mine.json", "learned:FILE or expert:FILE"),
        ("expret", "did you mean 'expert'"),
    ],
)
def test_a_name_that_cannot_be_had_is_explained(name, cause):
    with pytest.raises(fourcrowns.BadInput, match=cause):
        entrants.from_command_line(name)


def test_expert_takes_a_budget_and_a_file_whose_case_is_kept(tmp_path):
    path = tmp_path / "Mine.json"
    path.write_text(TEXT)
    [name] = entrants.from_command_line(f"Expert:37:{path}")
    assert name == f"expert:37:{path}"
    assert policy_for(name, fourcrowns.new_match(GAME).ruleset).budget.simulations == 37
