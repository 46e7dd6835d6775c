import csv
import json
import re
import socket

import pytest

from fourcrowns.cli import simulate
from fourcrowns.engine.record import read_record
from fourcrowns.engine.replay import replay
from fourcrowns.lab import extras
from fourcrowns.lab.run import workers
from fourcrowns.registry import NAMES, find_game

SIMULATE = ("simulate", "call-of-the-cards", "--seed", "s", "--games", 10)


@pytest.mark.parametrize("name", NAMES)
def test_a_report_is_one_page_that_opens_with_its_findings(cli, tmp_path, name):
    page, rows, folder = tmp_path / "r.html", tmp_path / "r.csv", tmp_path / "games"
    outputs = ("--report", page, "--csv", rows, "--records", folder, "--json")
    code, out, _ = cli("simulate", name, "--games", 4, "--bots", "easy", "--workers", 1, *outputs)
    html, figures = page.read_text("utf-8"), json.loads(out)
    assert code == 0
    assert re.search(r"<h2>(.*?)</h2>", html)[1] == "Findings"
    assert html.count("<li><a href=") == len(figures["findings"])
    assert all(f'id="{topic}"' in html for topic in re.findall(r'<a href="#(\w+)"', html))
    assert all(
        link.startswith(("#", "data:")) for link in re.findall(r'(?:href|src)="(.*?)"', html)
    )
    assert f"· pack {figures['pack']}</p>" in html
    assert 'class="columns" role="img"' in html
    assert ("Seat advantage" in html) != find_game(name).cooperative
    with rows.open(encoding="utf-8", newline="") as file:
        lengths = [int(row["length"]) for row in csv.DictReader(file)]
    assert (len(lengths), max(lengths)) == (4, figures["length"]["max"])
    assert cli("verify", folder / "longest.json")[0] == 0


def test_any_row_of_a_run_can_be_had_as_a_record(cli, tmp_path):
    run = ("simulate", "for-a-crown", "--seed", "s", "--bots", "easy,random", "--workers", 1)
    cli(*run, "--games", 8, "--csv", tmp_path / "r.csv")
    assert cli(*run, "--game", 0, "--game", 7, "--records", tmp_path)[0] == 0
    rows = list(csv.DictReader((tmp_path / "r.csv").read_text("utf-8").splitlines()))
    for row in (rows[0], rows[7]):
        path = tmp_path / f"game-{row['game']}.json"
        record = json.loads(path.read_text("utf-8"))
        assert cli("verify", path)[0] == 0
        assert (record["seed"], record["setup"][0]) == (row["seed"], row["seat0_setup"].lower())
        assert record["players"][1] == {"name": "Bot 1", "bot": row["seat1_bot"]}
        match = replay(find_game("for-a-crown"), read_record(path))
        for seat in range(record["seats"]):
            assert match.state.score(seat) == int(row[f"seat{seat}_score"])
    assert "needs that run's --seed" in cli(*run[:2], "--game", 7, "--records", tmp_path)[2]


def test_a_designers_text_stays_text(cli, tmp_path):
    pack, page = tmp_path / "p.toml", tmp_path / "r.html"
    text = cli("pack", "export", "call-of-the-cards")[1]
    pack.write_text(text.replace('"Captain"', '"<em>Cap</em>"').replace('"Standard"', '"<em>"'))
    assert cli(*SIMULATE, "--workers", 1, "--pack", pack, "--report", page)[0] == 0
    assert "&lt;em&gt;Cap" in page.read_text("utf-8")
    assert "<em>" not in page.read_text("utf-8")


@pytest.mark.parametrize(
    ("extra", "arguments"),
    [("lab", ("--report", "r.html")), ("cluster", ("--scheduler", ""))],
)
def test_a_missing_extra_gets_one_line(cli, monkeypatch, extra, arguments):
    monkeypatch.setitem(extras.MODULES, extra, ("not_installed",))
    code, out, errors = cli(*SIMULATE, *arguments)
    assert (code, out, errors.count("\n")) == (2, "", 1)
    assert f"pip install '.[{extra}]'" in errors


@pytest.mark.parametrize("flag", ["--report", "--csv", "--records"])
def test_a_bad_path_is_refused_before_any_game(cli, tmp_path, flag):
    code, out, errors = cli(*SIMULATE[:-1], 10**9, flag, tmp_path / "no" / "file")
    assert (code, out, errors.count("\n")) == (2, "", 1)


def test_a_scheduler_that_is_not_there(cli, monkeypatch):
    monkeypatch.setattr(workers, "CONNECT_SECONDS", 0.2)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))  # held, and never listening
        code, _, errors = cli(*SIMULATE, "--scheduler", f"127.0.0.1:{ours.getsockname()[1]}")
    assert code == 2
    assert "no Dask scheduler answers" in errors


def test_the_files_are_written_even_if_nobody_reads_the_figures(cli, tmp_path, monkeypatch):
    def hang_up(*_):
        raise SystemExit(1)  # what Rich does with a broken pipe

    monkeypatch.setattr(simulate, "show", hang_up)
    with pytest.raises(SystemExit):
        cli(*SIMULATE, "--workers", 1, "--report", tmp_path / "r.html", "--csv", tmp_path / "r.csv")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["r.csv", "r.html"]
