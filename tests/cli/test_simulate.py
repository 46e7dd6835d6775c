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
    assert "40.4% to 59.6%" in out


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
