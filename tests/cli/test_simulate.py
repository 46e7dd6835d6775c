import json
from itertools import pairwise

import pytest

from fourcrowns.engine.build import COMPILED

SIMULATE = ("simulate", "call-of-the-cards", "--seed", "s")


def figures(cli, *arguments):
    code, out, _ = cli(*SIMULATE, "--json", *arguments)
    assert code == 0
    return json.loads(out)


def test_the_json_adds_up(cli):
    found = figures(cli, "--games", 50, "--bots", "normal,random", "--events", "--workers", 1)
    assert (found["games"], found["compiled"]) == (50, COMPILED)
    assert [bot["name"] for bot in found["bots"]] == ["normal", "random"]
    assert sum(row["win_rate"] for row in found["bots"]) == pytest.approx(1)
    assert sum(row["win_rate"] for row in found["positions"]) == pytest.approx(1)
    assert sum(row["games"] for row in found["endings"]) == 50
    assert found["events"]["turn"] == pytest.approx(found["length"]["mean"] * 50)


def test_the_figures_do_not_depend_on_the_workers(cli):
    one, two = (
        figures(cli, "--games", 101, "--bots", "easy,normal", "--workers", n) for n in (1, 2)
    )
    assert one | {"cpu_seconds": 0} == two | {"cpu_seconds": 0}


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(["random", "easy", "normal"])))
def test_each_bot_beats_the_one_below(cli, weaker, stronger):
    found = figures(cli, "--games", 400, "--bots", f"{weaker},{stronger}", "--workers", 1)
    assert next(bot for bot in found["bots"] if bot["name"] == stronger)["interval"][0] > 0.5


def test_options_are_read_as_people_type_them(cli):
    typed = ("--option", "Mulligan=yes", "--option", "discards-per-turn=none")
    options = figures(cli, "--games", 2, "--workers", 1, *typed)["options"]
    assert (options["mulligan"], options["discards_per_turn"]) == (True, None)


def test_the_plain_report_gives_intervals(cli):
    code, out, _ = cli(*SIMULATE, "--games", 100, "--workers", 1)
    assert code == 0
    assert "100.0%  96.3% to 100.0%" in out  # the one ending


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("simulate", "chess"), "unknown game 'chess'"),
        ((*SIMULATE, "--option", "speed=3"), "unknown option 'speed'"),
        ((*SIMULATE, "--option", "mulligan"), "KEY=VALUE"),
        ((*SIMULATE, "--bots", "clever"), "unknown bot 'clever'"),
        ((*SIMULATE, "--games", "0"), "--games"),
        ((*SIMULATE, "--fast"), "--fast"),
    ],
)
def test_bad_usage_gets_one_line(cli, arguments, cause):
    code, out, errors = cli(*arguments)
    assert (code, out, errors.count("\n")) == (2, "", 1)
    assert cause in errors


def games_by_setup(cli, *arguments):
    out = cli("simulate", *arguments, "--bots", "easy", "--workers", 1, "--json")[1]
    return {row["name"]: row["games"] for row in json.loads(out)["setups"]}


def test_a_chosen_hero_meets_each_of_the_others(cli):
    found = games_by_setup(cli, "old-kings-crown", "--setup", "witch", "--games", 5)
    assert (found.pop("Witch"), list(found.values())) == (5, [1] * 5)


def test_ones_own_deck_meets_every_starter_deck_and_is_told_from_its_original(cli, tmp_path):
    (tmp_path / "mine.txt").write_text(cli("deck", "export", "stark")[1], "utf-8")
    found = games_by_setup(cli, "thrones", "--deck", tmp_path / "mine.txt", "--games", 7)
    assert (found.pop("Wardens of Winter (edited)"), list(found.values())) == (7, [1] * 7)


def test_a_csv_alone_holds_the_same_rows_and_follows_no_cards(cli, tmp_path):
    alone, with_findings = tmp_path / "a.csv", tmp_path / "b.csv"
    assert "pieces" not in figures(cli, "--games", 9, "--workers", 1, "--csv", alone)
    figures(cli, "--games", 9, "--workers", 1, "--csv", with_findings, "--findings")
    assert alone.read_text() == with_findings.read_text()
