import json
import subprocess
import sys

import pytest

from tests.games.thrones.published.invented import (
    CORE_DECK,
    UNIMPLEMENTED_DECK,
    card_file,
    deck_file,
)

SIMULATE = ("simulate", "thrones", "--games", 2, "--workers", 1, "--seed", "decks")


@pytest.fixture(autouse=True)
def cards(tmp_path, monkeypatch):
    monkeypatch.setenv("FOURCROWNS_CARDS", str(card_file(tmp_path)))


def test_a_core_deck_is_legal_in_that_format_only(cli, tmp_path):
    assert cli("deck", "check", deck_file(tmp_path))[:2] == (
        0,
        "levies: Stark, 7 plots, 45 cards\n"
        "Legal in the core format only: standard needs 60 cards.\n",
    )
    code, out, _ = cli("deck", "check", deck_file(tmp_path), "--format", "standard", "--json")
    report = json.loads(out)
    assert (code, report["legal_in"]) == (1, ["core"])
    assert report["problems"] == ["it has 45 cards and needs at least 60"]


def test_the_check_lists_problems_warnings_and_missing_abilities(cli, tmp_path):
    text = UNIMPLEMENTED_DECK.replace("House Stark\n", "") + "Tin Duke (MoF)\nOakk Levy"
    code, out, _ = cli("deck", "check", deck_file(tmp_path, text))
    assert code == 1
    for said in (
        "names no House",
        "line 30: 'Oakk Levy'",
        "bans Tin Duke",
        "Heir (Moors of Frost)",
    ):
        assert said in out


def test_an_exported_starter_deck_is_legal_without_a_card_file(cli, tmp_path, monkeypatch):
    monkeypatch.delenv("FOURCROWNS_CARDS")
    path = deck_file(tmp_path, cli("deck", "export", "greyjoy")[1])
    code, out, _ = cli("deck", "check", path)
    assert (code, out.splitlines()[1]) == (0, "Legal in the standard format.")


def test_the_check_takes_a_starter_deck_by_its_id(cli, tmp_path):
    by_file = cli("deck", "check", deck_file(tmp_path, cli("deck", "export", "greyjoy")[1]))
    assert by_file[0] == 0
    assert cli("deck", "check", "Greyjoy") == by_file


def test_a_name_that_is_no_deck_and_no_file_is_refused(cli, monkeypatch):
    code, _, error = cli("deck", "check", "greyjo")
    assert (code, "unknown deck 'greyjo'" in error, "greyjoy" in error) == (2, True, True)
    assert "cannot read" in cli("deck", "check", "greyjoy.txt")[2]
    monkeypatch.delenv("FOURCROWNS_CARDS")
    assert "the ready decks need a card file" in cli("deck", "check", "stark-wolves")[2]


def test_a_deck_file_needs_no_suffix(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("mine", "stark"):
        deck_file(tmp_path, name=name)
        assert cli("deck", "check", name)[1].startswith(f"{name}: Stark, 7 plots, 45 cards")
    assert "Oak Levy" in cli("deck", "export", "mine")[1]
    assert "Oak Levy" not in cli("deck", "export", "stark")[1]


def test_export_keeps_an_edited_deck(cli, tmp_path):
    path = deck_file(tmp_path, "my work")
    export = ("deck", "export", "stark", "--output", path)
    assert (cli(*export)[0], path.read_text()) == (2, "my work")
    assert cli(*export, "--force")[0] == 0
    assert path.read_text("utf-8") == cli(*export[:3])[1]


def test_simulate_sets_one_deck_file_against_another(cli, tmp_path):
    decks = [deck_file(tmp_path, name=name) for name in ("oaks.txt", "elms.txt")]
    code, out, _ = cli(*SIMULATE, "--deck", decks[0], "--deck", decks[1])
    assert (code, "oaks" in out, "elms" in out) == (0, True, True)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (UNIMPLEMENTED_DECK, "allow_unimplemented"),
        (CORE_DECK.replace("Oak", "Oakk"), "levies.txt: line 22"),
    ],
    ids=["unimplemented", "misspelt"],
)
def test_simulate_refuses_a_deck_that_it_would_play_wrongly(cli, tmp_path, text, said):
    code, _, error = cli(*SIMULATE, "--deck", deck_file(tmp_path, text))
    assert (code, said in error, error.count("\n")) == (2, True, 1)


def test_other_games_ignore_the_variable_and_refuse_deck_files(cli, tmp_path):
    simulate = ("simulate", "call-of-the-cards", "--games", 1, "--workers", 1)
    assert cli(*simulate)[0] == 0
    assert "takes no deck files" in cli(*simulate, "--deck", deck_file(tmp_path))[2]


def test_a_missing_card_file_is_named(cli, tmp_path):
    for command in (("deck", "check", deck_file(tmp_path)), ("serve", "--no-browser")):
        code, _, error = cli(*command, "--cards", tmp_path / "absent.json")
        assert (code, "cannot read" in error, "absent.json" in error) == (2, True, True)


def test_other_commands_start_without_the_game():
    code = "import sys, fourcrowns.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"fourcrowns.games.thrones.game", "rapidfuzz"} & set(loaded)


def test_a_list_is_exported_for_octgn(cli, tmp_path):
    listed, converted = deck_file(tmp_path), tmp_path / "levies.O8D"
    assert cli("deck", "export", listed, "--output", converted)[0] == 0
    assert converted.read_text("utf-8").startswith("<?xml")
    assert cli("deck", "check", converted)[:2] == cli("deck", "check", listed)[:2]
    assert cli("deck", "export", listed, "--output", listed, "--force")[0] == 2
    assert (
        "line 24: 'Oakk Levy'"
        in cli("deck", "export", deck_file(tmp_path, CORE_DECK + "Oakk Levy"))[2]
    )


def test_a_starter_decks_list_fits_a_renamed_pack_without_remark(cli, tmp_path):
    deck, pack = tmp_path / "stark.txt", tmp_path / "mine.toml"
    cli("deck", "export", "stark", "--output", deck)
    pack.write_text(cli("pack", "export", "thrones")[1].replace('"Starter set"', '"Salt Road"'))
    code, said, errors = cli("deck", "check", deck, "--pack", pack)
    assert ("(Starter set)" in deck.read_text(), "Salt Road" in pack.read_text()) == (True, True)
    assert (code, "is taken as" in said + errors) == (0, False)


def test_a_misspelt_ready_deck_is_recognised(cli):
    code, _, error = cli("simulate", "thrones", "--setup", "lanister-gold")
    assert (code, "did you mean 'lannister-gold'" in error) == (2, True)
