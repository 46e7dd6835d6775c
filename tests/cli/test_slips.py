"""Slips on the command line are said, and other people's text cannot steer the terminal."""

import json
import re

import pytest

import fourcrowns

SIMULATE = ("simulate", "call-of-the-cards", "--games", 2, "--workers", 1)
HOSTILE = "A\x1b[2J\x9b\u202eB\n  C won"


@pytest.mark.parametrize(
    "command",
    [
        "pack export thrones --output x.csv",
        "pack merge thrones changes.csv --output x.pdf",
        "deck export stark --output x.xlsx",
        "simulate thrones --csv x.XLSX",
        "simulate thrones --report x.pdf",
        "play thrones --record x.png",
        "feedback --csv x.xlsx",
    ],
)
def test_a_name_that_promises_another_format_is_refused(cli, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "changes.csv").write_text("name,cost\nToll Bridge,2")
    code, _, errors = cli(*command.split())
    assert (code, "its name should end in" in errors) == (2, True)
    assert not list(tmp_path.glob("x.*"))


def test_a_flag_that_takes_one_value_is_said_to_be_repeated(cli):
    errors = cli(*SIMULATE, "--bots", "easy", "--bots=random")[2]
    assert "warning: --bots is given more than once, and only the last counts" in errors
    options = ("--option", "mulligan=true", "--option", "underdog=false")
    assert "warning" not in cli(*SIMULATE, *options)[2]


def test_records_that_would_mix_with_an_earlier_runs_are_said(cli, tmp_path):
    assert "warning" not in cli(*SIMULATE, "--records", tmp_path)[2]
    assert re.search(r"already holds \d+ records?: ", cli(*SIMULATE, "--records", tmp_path)[2])


@pytest.mark.parametrize("command", ["replay", "verify"])
def test_a_players_name_stays_text(cli, tmp_path, command):
    match = fourcrowns.new_match("call-of-the-cards", seed="s")
    match.concede(0)
    record = match.record()
    for player in record["players"]:
        player["name"] = HOSTILE
    (tmp_path / "r.json").write_text(json.dumps(record))
    out = cli(command, tmp_path / "r.json")[1]
    assert r"A\x1b[2J\x9b\u202eB" in out
    assert not set(out) & set("\x1b\x9b\u202e")
    assert "\n  C won" not in out


def test_a_packs_name_stays_text(cli, tmp_path):
    text = cli("pack", "export", "call-of-the-cards")[1].replace('"Standard"', json.dumps(HOSTILE))
    (tmp_path / "p.toml").write_text(text, "utf-8")
    out = cli(*SIMULATE, "--pack", tmp_path / "p.toml")[1]
    assert (r"\x1b[2J" in out, "\x1b" in out) == (True, False)


@pytest.mark.parametrize("command", ["", "pack", "deck", "cards", "tables", "simulate"])
def test_help_is_whole_and_shows_no_value_for_a_switch(cli, command):
    code, said, _ = cli(*command.split(), "--help")
    assert (code, "Usage:" in said) == (0, True)
    assert not re.search(r"\w\.\.\.$|<bool>", said, re.M)
