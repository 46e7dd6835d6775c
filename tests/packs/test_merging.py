"""A few columns and rows, laid over a pack."""

import difflib

import openpyxl
import pytest

from fourcrowns.registry import NAMES, find_game
from tests.support.needs import ROOT

GAME = "call-of-the-cards"


@pytest.fixture
def merge(cli, tmp_path):
    """Gives the lines that a sheet changes in a built-in pack, and what is said on the side."""

    def changes(text, *flags, game=GAME, name="changes.csv", encoding="utf-8"):
        sheet, output = tmp_path / name, tmp_path / "out.toml"
        sheet.write_bytes(text.encode(encoding))
        code, _, errors = cli("pack", "merge", game, sheet, "--output", output, "--force", *flags)
        said = [line.replace(f" {sheet}:", "") for line in errors.splitlines()]
        if code:
            return None, said
        before, after = cli("pack", "export", game)[1], output.read_text("utf-8")
        lines = difflib.unified_diff(before.splitlines(), after.splitlines(), n=0)
        return [line for line in [*lines][2:] if not line.startswith("@@")], said

    return changes


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("id,power\ncaptain,4", "utf-8"),
        ("Name;Power;# why\r\nCAPTAIN;4,0;strong, surely, now, or not\r\n;;\r\n", "utf-8-sig"),
        ("sep=;\nSpring changes\nName;draft 2\n\n; Name ;POWER\n\n;Captain;4.0\n", "cp1252"),
        ('name\tPower (new)\n"Captain"\t"4"\n', "utf-16"),
    ],
)
def test_a_sheet_changes_only_its_cells_however_it_is_saved(merge, text, encoding):
    assert merge(text, encoding=encoding) == (["-power = 3", "+power = 4"], [])


def test_a_setting_keeps_its_comment(merge):
    (old, new), _ = merge("setting,value\nTarget VP,7")
    assert new[1:] == old[1:].replace("5", "7")
    assert "# the first" in new


def test_a_new_name_for_the_pack_is_told(cli, tmp_path):
    (tmp_path / "name.csv").write_text("setting,value\nname,Mine")
    out = cli("pack", "merge", GAME, tmp_path / "name.csv", "--output", tmp_path / "p.toml")[1]
    assert 'name from "Standard" to "Mine"' in out


def test_each_row_finds_its_own_list(merge):
    lines, said = merge("name,cost\nCaptain,3\nring of courage,5")
    assert (lines, said) == (["-cost = 2", "+cost = 3", "-cost = 4", "+cost = 5"], [])


def test_a_new_card_goes_with_its_kind_and_above_the_next_comment(merge, tmp_path):
    lines, _ = merge("name,colour\nOtter,#123456", game="for-a-crown")
    assert sorted(lines) == [
        "+",
        "+[[families]]",
        '+colour = "#123456"',
        '+id = "otter"',
        '+name = "Otter"',
    ]
    assert 'colour = "#123456"\n\n# An Event' in (tmp_path / "out.toml").read_text("utf-8")


def test_a_new_field_stays_with_its_card(merge, tmp_path):
    merge("name,flavor\nHelping Hand,At last.", game="for-a-crown")
    assert '"magic-palm"\nflavour = "At last."\n\n#' in (tmp_path / "out.toml").read_text("utf-8")


def test_a_new_card_that_fits_two_lists_needs_one_named(merge):
    sheet = "name,copies,cost\nLantern,2,3"
    assert merge(sheet)[1] == [
        "error: row 2, column A (name): 'Lantern' is not in the pack. "
        "If it is new, is this one of the companions or artifacts? Give --list"
    ]
    assert "+[[artifacts]]" in merge(sheet, "--list", "Artifacts")[0]
    assert "+[[artifacts]]" in merge(sheet, name="Spring - artifacts.csv")[0]


def test_a_misspelt_name_is_one_mistake_that_names_its_cell(cli, tmp_path):
    book, sheet = openpyxl.Workbook(), tmp_path / "few.xlsx"
    book.active.title = "Companions"
    for row in (["Power", "Name"], [2, "Rogue"], [4, "Captian"]):
        book.active.append(row)
    book.save(sheet)
    assert cli("pack", "merge", GAME, sheet, "--output", tmp_path / "out.toml")[::2] == (
        2,
        f"error: {sheet}: sheet Companions, row 3, column B (name): 'Captian' is not in the pack: "
        "did you mean 'Captain'? If it is new, it also needs: copies, cost\n",
    )


def test_a_whole_new_card_with_nearly_an_old_name_is_added_with_a_warning(merge):
    lines, (said,) = merge("name,copies,cost,power\nCaptian,1,2,4")
    assert '+id = "captian"' in lines
    assert said.endswith("(name): 'Captian' is taken for a new card: did you mean 'Captain'?")


def test_a_new_card_may_be_another_kinds_namesake(merge):
    assert "+[[companions]]" in merge("name,copies,cost,power\nDragon,1,5,9")[0]


def test_an_empty_cell_keeps_a_value_and_a_dash_clears_it(merge):
    assert merge("name,cost,draws\nDwarven Smith,,-") == (
        ["-draws = 1"],
        ["warning: row 2, column B (cost): is empty, and keeps the pack's value. A - clears it"],
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name,power\nCaptain,x", "error: row 2, column B (power): should be a whole number"),
        ("name,cost,power\nCaptian,2,4", "'Captian' is not in the pack: did you mean 'Captain'?"),
        ("name,cost\nSwrod,2", "'Swrod' is not in the pack: did you mean 'Sword'?"),
        ("name,power\nCaptain,4\nDargon,8", "'Dargon' is not in the pack: did you mean 'Dragon'?"),
        ("power,id\n4,captian", "column B (id): 'captian' is not in the pack: did you mean 'capt"),
        ("name,vp\nXyzzy,2", "'Xyzzy' is not in the pack. If it is new, it also needs: power"),
        (
            "name,power\nCaptain,4\ncaptain,5",
            "error: row 3: repeats row 2: a new card needs an id or a name of its own",
        ),
        ("name,power\nCaptain,4,5", "error: row 2: has more cells than the headings"),
        ("name,cost,power\nSword,4,5", "is taken for a new card, as artifacts lack its columns"),
        ("name,cost,vp\nSword,4,5", "column C: artifacts have no 'vp'"),
        ("name,power\n", "there is nothing to merge"),
        ("Captain,4\n", "no row has headings such as id, name"),
        ("", "there is nothing to merge"),
    ],
)
def test_a_sheet_that_cannot_be_merged_says_why(merge, tmp_path, text, message):
    lines, said = merge(text)
    assert (lines, (tmp_path / "out.toml").exists()) == (None, False)
    assert message in said[0]


def test_lists_and_abilities_are_typed_plainly(merge, tmp_path):
    lines, _ = merge('name,health,damage\nGhoul,"5, 6, 7",2', game="old-kings-crown")
    assert lines[-2:] == ["+health = [5, 6, 7]", "+damage = 2"]
    ability = "action = \u201cany\u201d\neffects = {do = draw, amount = 2}"
    merge(f'name;traits;Ability 1\nToll Bridge;Night\'s Watch, Ally;"{ability}"', game="thrones")
    card = find_game("thrones").load_pack(tmp_path / "out.toml")[0]["cards"][0]
    assert card["traits"] == ["Night's Watch", "Ally"]
    assert 'action = "any"\neffects = {do = "draw", amount = 2}' in (
        tmp_path / "out.toml"
    ).read_text("utf-8")


@pytest.mark.parametrize("name", NAMES)
def test_a_packs_own_workbook_changes_nothing_in_it(cli, tmp_path, name):
    sheets, output = tmp_path / "a.xlsx", tmp_path / "out.toml"
    cli("pack", "export", name, "--output", sheets)
    assert cli("pack", "merge", name, sheets, "--output", output)[::2] == (0, "")
    assert output.read_text("utf-8") == cli("pack", "export", name)[1]


def test_a_bare_workbook_merges_into_a_workbook(cli, tmp_path):
    book, pack = openpyxl.Workbook(), tmp_path / "pack.xlsx"
    for row in (["Name", "VP"], ["Dragon", 3]):
        book.active.append(row)
    book.save(tmp_path / "few.xlsx")
    cli("pack", "export", GAME, "--output", pack)
    command = ("pack", "merge", pack, tmp_path / "few.xlsx", "--output", pack)
    assert "add --force" in cli(*command)[2]
    assert "Dragon: vp from 2 to 3" in cli(*command, "--force")[1]
    assert "already uses that file" in cli(*command[:-1], tmp_path / "few.xlsx", "--force")[2]


def test_an_ability_has_a_column_a_field(merge):
    sheet = "name,Ability 2 when,Ability 2: Do,abilities.2.amount\nCaptain,Played,steal gold,2"
    lines, said = merge(sheet)
    added = ["+[[companions.abilities]]", '+when = "Played"', '+do = "steal gold"', "+amount = 2"]
    assert ([line for line in lines if line != "+"], said) == (added, [])
    (line,) = merge(sheet.replace("steal gold", "steel gold"))[1]
    assert line.startswith("error: row 2, column C (abilities.2.do): 'steel gold' is unknown: did")


def test_an_expansion_stays_one(cli, tmp_path):
    pack = ROOT / "examples/call-of-the-cards-back-alleys.toml"
    sheet, output = tmp_path / "few.csv", tmp_path / "out.toml"
    sheet.write_text("name,power,ability 1 amount\nCaptain,4,\nPickpocket,1,2")
    assert cli("pack", "merge", pack, sheet, "--output", output)[::2] == (0, "")
    expected = pack.read_text("utf-8").replace('gold"\namount = 1', 'gold"\namount = 2', 1)
    captain = '[[companions]]\nid = "captain"\npower = 4\n\n[[artifacts]]'
    assert output.read_text("utf-8") == expected.replace("[[artifacts]]", captain, 1)
    sheet.write_text("name,draws\nDwarven Smith,-")
    assert "cannot clear" in cli("pack", "merge", pack, sheet, "--output", output, "--force")[2]
