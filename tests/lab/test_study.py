"""The study's pack meets its goals. benchmarks/study.py repeats the study itself."""

import fourcrowns
from fourcrowns.lab.run.plan import make_plan
from fourcrowns.lab.worth import Appraisal
from fourcrowns.registry import find_game
from tests.support.needs import ROOT

GAME = find_game("call-of-the-cards")
FOLDER = ROOT / "examples/study"
PACK = FOLDER / "fair-race.toml"


def test_it_is_fair_and_seldom_sudden():
    found = fourcrowns.simulate(GAME.name, 20_000, seed="test", pack=PACK)
    assert 0.49 <= found["positions"][0]["win_rate"] <= 0.51
    found = fourcrowns.simulate(GAME.name, 300, seed="test", pack=PACK, findings=True)
    assert found["one_turn_wins"]["interval"][1] < 0.1


def test_every_artifact_is_bought_and_helps():
    plan = make_plan(GAME.prepare(pack=PACK), ("normal",), "test", 0)
    artifacts = [card.id for card in GAME.load_pack(None)[1].artifacts]
    cards = Appraisal(plan, artifacts).play(1500, workers=1)["cards"]
    assert [card["play_rate"] > 0.2 and card["worth"] > 0 for card in cards] == [True] * 6


def test_its_artifacts_are_those_of_the_spreadsheet(cli, tmp_path):
    merged = tmp_path / "merged.toml"
    cli("pack", "merge", GAME.name, FOLDER / "artifacts.csv", "--output", merged)
    assert GAME.read_pack(merged).artifacts == GAME.read_pack(PACK).artifacts
