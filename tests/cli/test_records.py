import io
import json

import pytest

import fourcrowns
from fourcrowns.engine.fairness import fingerprint
from tests.support.playing import play_with_bots


@pytest.fixture
def record():
    return play_with_bots(fourcrowns.new_match("call-of-the-cards", seed="honest")).record()


@pytest.fixture
def saved(tmp_path):
    def save(content, encoding="utf-8"):
        path = tmp_path / "game.json"
        path.write_text(content if isinstance(content, str) else json.dumps(content), encoding)
        return path

    return save


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_honest_record_verifies(cli, saved, record, encoding):
    code, out, _ = cli("verify", saved(record, encoding))
    assert code == 0
    assert record["fingerprint"] in out


FORGERIES = {
    "does not match the fingerprint": lambda r: r.update(seed="other"),
    "seed does not match": lambda r: r.update(fingerprint="0" * 64),
    "is illegal": lambda r: r.update(seed="other", fingerprint=fingerprint("other")),
    "result is not": lambda r: r["outcome"].update(winners=[1 - r["outcome"]["winners"][0]]),
    "the result": lambda r: r["moves"].pop(),
    "move 3 is illegal": lambda r: r["moves"][2].update(move="quest coronation"),
    "shuffles and dice": lambda r: r["transcript"][1]["order"].reverse(),
    "setup does not match": lambda r: r["options"].update(underdog=False),
    "contribution": lambda r: r["contributions"].append({"seat": 0, "hash": "0", "value": "x"}),
}


@pytest.mark.parametrize("cause", FORGERIES)
def test_an_altered_record_exits_1(cli, saved, record, cause):
    FORGERIES[cause](record)
    code, _, errors = cli("verify", saved(record))
    assert (code, errors.count("\n")) == (1, 1)
    assert cause in errors


DAMAGE = {
    "cut off": lambda r: json.dumps(r)[:900],
    "empty": lambda r: "",
    "not valid JSON": lambda r: "hello",
    "not a Four Crowns record": lambda r: "[" * 100_000,
    "record format 2 needs a newer": lambda r: r | {"format": 2},
    "rules version 9 needs a newer": lambda r: r | {"rules_version": 9},
    "moves": lambda r: r | {"moves": 7},
    "unknown game": lambda r: r | {"game": "chess"},
    "unknown built-in pack": lambda r: r | {"pack": "pyproject.toml"},
}


@pytest.mark.parametrize("command", ["verify", "replay"])
@pytest.mark.parametrize("cause", DAMAGE)
def test_a_damaged_record_exits_2(cli, saved, record, cause, command):
    code, out, errors = cli(command, saved(DAMAGE[cause](record)))
    assert (code, out, errors.count("\n")) == (2, "", 1)
    assert cause in errors


def test_replay_tells_the_game_from_a_seat(cli, saved, record):
    assert "You drew" in cli("replay", saved(record), "--seat", 1)[1]
    assert "You drew" not in cli("replay", saved(record))[1]


def test_a_deal_of_unseen_cards_is_one_line(cli, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("quit\n"))
    out = cli("play", "thrones", "--seed", 1)[1]
    assert (out.count("Bot 1 drew a card."), "Bot 1 drew a card. (x7)" in out) == (1, True)


def test_a_game_in_the_terminal_leaves_a_record_that_verifies(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("dance\n" + "1\n" * 2000))
    code, out, _ = cli("play", "call-of-the-cards", "--seed", 1, "--record", tmp_path / "game.json")
    assert code == 0
    assert "cannot play 'dance'" in out
    assert "won by reaching 5 VP" in cli("verify", tmp_path / "game.json")[1]


def test_a_record_that_could_not_be_saved_is_refused_before_play(cli, tmp_path):
    code, out, errors = cli("play", "call-of-the-cards", "--record", tmp_path / "no" / "game.json")
    assert (code, out) == (2, "")
    assert "there is no folder" in errors
