import json
from functools import partial

import pytest

from fourcrowns.bots.weights import built_in_weights, read_weights
from fourcrowns.lab.training import adapt, learner

GAME = "call-of-the-cards"


@pytest.fixture(autouse=True)
def quickly(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(adapt, "TRIAL_DECISIONS", 2000)
    short = partial(learner.Learner.practise, decisions=2048)
    monkeypatch.setattr(learner.Learner, "practise", lambda self, left: short(self, left))


def test_a_seed_repeats_the_weights_and_the_bots_play_them(cli, tmp_path):
    for name, seed in (("a", "s"), ("b", "s"), ("c", "t")):
        flags = ("--rounds", 2, "--seed", seed, "--output", f"{name}.json")
        code, output, errors = cli("train", GAME, "--preset", "steady", *flags)
        assert code == 0
        assert all(word in output for word in ("Before", "After", "points"))
        assert f"--bots expert:{name}.json" in errors
    first, second, third = (read_weights(tmp_path / f"{name}.json").stored for name in "abc")
    assert first == second != third != built_in_weights(GAME).stored
    bots = "expert:4:a.json,learned:a.json"
    code, output, _ = cli("simulate", GAME, "--bots", bots, "--games", 4, "--json")
    assert code == 0
    assert {bot["name"] for bot in json.loads(output)["bots"]} == set(bots.split(","))


@pytest.mark.parametrize("game", ["for-a-crown", "old-kings-crown", "thrones"])
def test_it_compares_before_and_after_on_the_same_games(cli, game):
    code, output, _ = cli("train", game, "--rounds", 1, "--output", "w.json", "--json")
    summary = json.loads(output)
    before, after = summary["before"], summary["after"]
    assert (code, summary["rounds"]) == (0, 1)
    assert before["games"] == after["games"] > 1
    assert summary["gain"]["win_rate"] == pytest.approx(after["win_rate"] - before["win_rate"])


def test_ctrl_c_keeps_what_was_learnt(cli, monkeypatch, tmp_path):
    practise = learner.Learner.practise

    def for_a_while(self, left):
        if left < 0.955:
            raise KeyboardInterrupt
        practise(self, left)

    monkeypatch.setattr(learner.Learner, "practise", for_a_while)
    code, _, errors = cli("train", GAME, "--output", "w.json")
    assert code == 130
    assert "after 5 of" in errors
    assert read_weights(tmp_path / "w.json").stored.policy != built_in_weights(GAME).stored.policy


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--output", "old.json"), "already exists"),
        (("--output", "w.toml"), "should end in .json"),
        (("--output", "a,b.json"), "at the comma"),
        (("--output", "no/w.json"), "there is no folder"),
        (("--output", "w.json", "--from", "old.json"), "not a weights file"),
    ],
)
def test_a_slip_is_refused_before_any_training(cli, tmp_path, flags, cause):
    (tmp_path / "old.json").write_text("{}")
    code, _, errors = cli("train", GAME, *flags)
    assert code == 2
    assert cause in errors
    assert [path.name for path in tmp_path.iterdir()] == ["old.json"]
    assert (tmp_path / "old.json").read_text() == "{}"
