import json
import os
import re
import subprocess
import sys

import pytest

from fourcrowns.registry import NAMES, find_game
from tests.support.needs import ROOT


@pytest.fixture
def edited(cli, tmp_path):
    """Exports Call of the Cards, makes one change, and checks the file."""

    def check(old, new, times=1):
        text = cli("pack", "export", "call-of-the-cards")[1]
        assert old in text
        (tmp_path / "mine.toml").write_text(text.replace(old, new, times), "utf-8")
        return cli("pack", "check", tmp_path / "mine.toml")

    return check


@pytest.mark.parametrize("name", NAMES)
def test_an_exported_pack_is_the_built_in_one(cli, tmp_path, name):
    path, game = tmp_path / "mine.toml", find_game(name)
    assert cli("pack", "export", name, "--output", path)[0] == 0
    assert path.read_text("utf-8").startswith("#")
    assert game.read_pack(path) == game.load_pack(None)[1]


def test_export_keeps_an_edited_file(cli, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text("my work")
    export = ("pack", "export", "call-of-the-cards", "--output", path)
    assert (cli(*export)[0], path.read_text()) == (2, "my work")
    assert cli(*export, "--force")[0] == 0


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("peek = true", "Peek = TRUE"),
        ("[[companions]]", "[[ Companions ]]"),
        ("cost = 1", "cost\u00a0=\u00a01\u200b "),
        ('"call-of-the-cards"', '" Call of the Cards "'),
    ],
)
def test_case_and_spaces_are_forgiven(edited, tmp_path, old, new):
    code, out, errors = edited(old, new)
    game = find_game("call-of-the-cards")
    assert (code, errors) == (0, "")
    assert "is a valid pack" in out
    assert game.read_pack(tmp_path / "mine.toml") == game.load_pack(None)[1]


def test_an_accent_reads_the_same_however_it_is_encoded(edited):
    assert edited('"Standard"', '"Zoe\u0308"') == edited('"Standard"', '"Zo\u00eb"')


def test_text_in_quotes_keeps_its_case(edited):
    assert "'True [Grit]' is a valid pack" in edited('"Standard"', '"True [Grit]"')[1]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("power = 3\n", "", "companions 'captain', power: is missing"),
        ("cost = 6", "cost = 5.5", "artifacts 'sword', cost: should be a whole number, not 5.5"),
        ('"Rogue"', "Rogue", "'name = Rogue': put text in quotes"),
        ('"Rogue"', "“Rogue”", "use straight quotes"),
        ("peek = true", "peek = yes", "write true or false"),
        ('[[companions]]\nid = "captain"', 'id = "captain"', "is a [[heading]] missing"),
        ("[[quests]]", "[Quests] # one", "'[Quests] # one' at line"),
        ("[[artifacts]]", "[artifacts]", "double brackets, as in [[artifacts]]"),
        ('"call-of-the-cards"', '"call-of-cards"', "did you mean 'call-of-the-cards'"),
    ],
)
def test_a_mistake_gets_one_line_with_a_cure(edited, old, new, message):
    code, out, errors = edited(old, new)
    assert (code, out, errors.count("\n")) == (2, "", 1)
    assert "mine.toml: " in errors
    assert message in errors


def test_a_game_that_cannot_be_won_is_cut_off_and_pointed_out(edited):
    code, _, errors = edited("gold = 10", "gold = 0")
    assert code == 0
    assert "20 of 20 trial games ended in draw" in errors


@pytest.mark.parametrize(
    ("name", "old", "new", "ending", "warned"),
    [
        ("for-a-crown", "rounds = 4", "rounds = 8", "elimination", False),
        ("thrones", "round_limit = 30", "round_limit = 1", "round-limit", True),
        ("old-kings-crown", "\ndamage = ", "\ndamage = 40 # ", "all-down", True),
    ],
)
def test_only_games_that_nobody_could_end_are_doubted(
    cli, tmp_path, name, old, new, ending, warned
):
    path = tmp_path / "mine.toml"
    path.write_text(cli("pack", "export", name)[1].replace(old, new), "utf-8")
    code, out, errors = cli("pack", "check", path)
    assert (code, ending in out, "still be won?" in errors) == (0, True, warned)


def test_two_cards_with_one_name_are_pointed_out(edited):
    code, _, errors = edited('"Rogue"', '"Captain"')
    assert (code, "'rogue' and 'captain' share the name 'Captain'" in errors) == (0, True)


def test_a_card_in_no_deck_is_pointed_out(cli, spy_pack):
    spy_pack.write_text(spy_pack.read_text("utf-8").replace("power = 15", "power = 3"), "utf-8")
    code, out, errors = cli("pack", "check", spy_pack)
    assert (code, "victory_power from 15 to 3" in out, errors.count("\n")) == (0, True, 1)
    assert "Ice Spy is in none of the pack's decks" in errors


def test_an_unknown_icon_is_pointed_out(edited):
    assert (
        "'captain', icon: there is no 'visor-helm': did you mean 'visored-helm'"
        in (edited("visored-helm", "visor-helm")[2])
    )


@pytest.mark.parametrize(
    ("command", "flag"), [("simulate", "--csv"), ("print", "--output"), ("play", "--record")]
)
def test_no_output_may_replace_the_pack(cli, tmp_path, command, flag):
    pack = tmp_path / "mine.toml"
    cli("pack", "export", "call-of-the-cards", "--output", pack)
    before = pack.read_bytes()
    code, _, errors = cli(command, "call-of-the-cards", "--pack", pack, flag, pack)
    assert (code, pack.read_bytes()) == (2, before)
    assert "already uses that file" in errors


def mistakes(cli, tmp_path, name, *changes):
    text, path = cli("pack", "export", name)[1], tmp_path / "mine.toml"
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    path.write_text(text, "utf-8")
    code, out, errors = cli("pack", "check", path)
    assert (code, out) == (2, "")
    return [line.removeprefix(f"error: {path}: ") for line in errors.splitlines()]


def test_check_gives_every_mistake_once_and_other_commands_the_first(cli, tmp_path):
    changes = [
        ('name = "Standard"', ""),
        ("target_vp", "targt_vp"),
        ("cost = 2\npower = 3", 'cost = "two"\npowr = 3'),
    ]
    assert mistakes(cli, tmp_path, "call-of-the-cards", *changes) == [
        "name: is missing",
        "companions 'captain', cost: should be a whole number, not 'two'",
        "companions 'captain': unknown field 'powr': did you mean 'power'?",
        "unknown field 'targt_vp': did you mean 'target_vp'?",
    ]
    errors = cli("simulate", "call-of-the-cards", "--pack", tmp_path / "mine.toml")[2]
    assert errors.endswith("mine.toml: name: is missing (and 3 more)\n")


def test_one_number_that_stands_for_three_is_one_mistake(cli, tmp_path):
    (line,) = mistakes(cli, tmp_path, "old-kings-crown", ("\ndamage = 1", '\ndamage = "lots"'))
    assert line.endswith(", damage: should be a whole number, not 'lots'")


def test_a_colour_is_shown_how_to_be_written(cli, tmp_path):
    (line,) = mistakes(cli, tmp_path, "for-a-crown", ("#b3261e", "red"))
    assert line == "families 'lion', colour: should be like \"#b3261e\", not 'red'"


def test_check_reads_on_past_a_line_that_is_not_toml(cli, tmp_path):
    changes = ('"Rogue"', "Rogue"), ("peek = true", "peek = yes")
    lines = mistakes(cli, tmp_path, "call-of-the-cards", *changes)
    assert [line.rpartition(": ")[2] for line in lines] == [
        "put text in quotes",
        "write true or false",
    ]


def test_check_says_what_differs_from_the_built_in_pack(cli, tmp_path):
    text, path = cli("pack", "export", "call-of-the-cards")[1], tmp_path / "mine.toml"
    path.write_text(text, "utf-8")
    assert "From the built-in pack: no change." in cli("pack", "check", path)[1]
    for old, new in (("vp = 5", "vp = 6"), ('"rogue"', '"knave"'), ("power = 3", "power = 4")):
        text = text.replace(old, new, 1)
    path.write_text(text, "utf-8")
    assert cli("pack", "check", path)[1].splitlines()[2:6] == [
        "  target_vp from 5 to 6",
        "  Rogue: removed",
        "  Captain: power from 3 to 4",
        "  Rogue: new",
    ]


def test_check_reads_a_new_card_back_without_the_print_extra(spy_pack):
    ability = 'abilities = [{ response = "played", effects = { do = "draw" } }]\n'
    spy_pack.write_text(spy_pack.read_text("utf-8") + ability, "utf-8")
    code = (
        "import sys; sys.modules['PIL'] = sys.modules['typst'] = None\n"
        "from fourcrowns.cli import run; run(sys.argv[1:])"
    )
    command = [sys.executable, "-c", code, "pack", "check", spy_pack]
    out = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    told = out.partition("These cards now read:")[2].partition("20 trial")[0]
    assert told.strip() == "Ice Spy: Response: After this card is played, draw 1 card."


def test_a_trait_or_name_that_no_card_has_is_warned_of(cli, tmp_path):
    path, text = tmp_path / "mine.toml", cli("pack", "export", "thrones")[1]
    path.write_text(text, "utf-8")
    assert "no card of the pack" not in cli("pack", "check", path)[2]
    odd = """
    [[cards]]
    id = "odd"
    name = "Odd"
    type = "event"
    [[cards.abilities]]
    action = "any"
    effects = { do = "kneel", cards = { trait = "Allly", but = { name = "Road Wardn" } } }
    """
    path.write_text(text + odd, "utf-8")
    code, _, errors = cli("pack", "check", path)
    assert code == 0
    assert "Odd: no card of the pack has the trait 'Allly': did you mean 'Ally'?" in errors
    assert "the name 'Road Wardn': did you mean 'Road Warden'?" in errors


def test_a_name_that_the_output_cannot_encode_is_escaped(edited, tmp_path):
    edited('name = "Standard"', 'name = "Zoë"')
    command = [sys.executable, "-m", "fourcrowns", "pack", "check", tmp_path / "mine.toml"]
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    assert rb"'Zo\xeb' is a valid pack" in subprocess.check_output(command, env=ascii_only)


@pytest.mark.parametrize("name", ["call-of-the-cards", "for-a-crown", "old-kings-crown"])
def test_an_exported_pack_names_every_word_that_it_may_use(cli, name):
    schema = json.dumps(find_game(name).pack_type.model_json_schema())
    listed = " ".join(re.findall(r'"enum": \[(.*?)\]', schema))
    comments = " ".join(re.findall("#.*", cli("pack", "export", name)[1]))
    words = set(re.findall(r"[\w-]+", listed))
    assert words
    assert words - set(re.findall(r"[\w-]+", comments)) == set()


@pytest.mark.parametrize("name", NAMES)
def test_the_example_expansion_passes_its_check_and_prints(cli, tmp_path, name):
    (path,) = ROOT.glob(f"examples/{name}-*.toml")
    assert cli("pack", "check", path)[::2] == (0, "")
    assert cli("print", name, "--pack", path, "--changed", "--output", tmp_path / "new.pdf")[0] == 0
