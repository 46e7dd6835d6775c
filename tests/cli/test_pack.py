import pytest

from fourcrowns.registry import NAMES, find_game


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
