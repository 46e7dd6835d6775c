"""A changed pack goes back into its designer's own workbook."""

import io
from copy import deepcopy

import openpyxl
import pytest
from openpyxl.styles import PatternFill

from fourcrowns.cli import pack_files
from fourcrowns.packs.sheets.update import updated
from fourcrowns.packs.sheets.write import workbook
from fourcrowns.registry import all_games
from tests.packs.test_workbooks import GAME, Book, through_libreoffice
from tests.support.needs import ROOT


@pytest.fixture
def book(cli, tmp_path):
    return Book(cli, tmp_path / "mine.xlsx")


def merged(book, text, path=None):
    """The merged workbook as `book`, and the warnings about it."""
    sheet, output = book.path.with_name("changes.csv"), book.path.with_name("next.xlsx")
    sheet.write_text(text, "utf-8")
    code, _, errors = book.cli("pack", "merge", path or book.saved(), sheet, "--output", output)
    assert code == 0, errors
    book.book = openpyxl.load_workbook(output)
    book.companions = book.book["companions"]
    pack = {card.id: card for card in GAME.read_pack(output).companions}
    return pack, [line for line in errors.splitlines() if "next.xlsx" in line]


def test_tuning_changes_one_cell_and_keeps_the_designers_own_work(book, tmp_path):
    book.companions["AZ1"], book.companions["AZ2"] = "# value", "=D2*2"
    book.cell("captain", "cost").fill = PatternFill("solid", fgColor="FFFF00")
    book.book.create_sheet("# ideas")["A1"] = "Cheaper Healers?"
    output, cost = tmp_path / "tuned.xlsx", book.cell("captain", "cost").coordinate
    flags = ("--set", "companions.captain.cost=5", "--vary", "gold=10,11", "--target", "length=1..")
    run = ("--games", 30, "--workers", 1, "--output", output)
    assert book.cli("tune", GAME.name, "--pack", book.saved(), *flags, *run)[0] == 0
    tuned = openpyxl.load_workbook(output)
    assert tuned["companions"][cost].fill.fgColor.rgb == "00FFFF00"
    assert tuned["companions"]["A1"].comment.text == book.companions["A1"].comment.text
    book.companions[cost] = 5
    assert [list(sheet.values) for sheet in tuned] == [list(sheet.values) for sheet in book.book]


@pytest.mark.filterwarnings("ignore:.*row of totals")
def test_only_the_packs_own_formulas_become_values(book, tmp_path):
    book.cell("captain", "power").value = f"={book.cell('captain', 'cost').coordinate}+1"
    book.cell("captain", "draws").value = '=IF(1>2,1,"")'
    book.companions.append(["Total", None, "=SUM(C2:C9)"])
    (saved,) = through_libreoffice([book.saved()], tmp_path / "saved")
    pack, (warning,) = merged(book, "name,copies,cost,power\nCaptain,,5,\nSquire,2,1,2", saved)
    assert (pack["captain"].cost, pack["captain"].power, pack["squire"].power) == (5, 3, 2)
    assert "now plain values: sheet companions, row 6, column E (power) and 1 more" in warning
    assert book.cell("Total", "copies").value == "=SUM(C2:C9)"


def test_a_merged_cell_a_missing_column_and_an_id_from_a_name_take_their_changes(book):
    book.companions.merge_cells(f"{book.cell('rogue', 'copies').coordinate}:C9")
    book.companions.delete_cols(book.cell("id", "flavour").column)
    book.cell("captain", "id").value = None
    before = {card.id: card.copies for card in book.read().companions}
    pack, warnings = merged(book, "id,name,copies,flavour\nrogue,,1,=Gone\ncaptain,Major,,")
    assert {name: card.copies for name, card in pack.items()} == before | {"rogue": 1}
    assert (pack["rogue"].flavour, pack["captain"].name, warnings) == ("=Gone", "Major", [])


def test_a_missing_setting_gets_a_row(book):
    settings = book.book["pack"]
    settings.delete_rows([cell.value for cell in settings["A"]].index("options.mulligan") + 1)
    assert merged(book, "setting,value\noptions.mulligan,yes")[1] == []
    assert GAME.read_pack(book.path.with_name("next.xlsx")).options == {"mulligan": True}


def test_a_layout_that_cannot_hold_the_change_is_given_up_with_a_warning():
    data = pack_files.read(GAME.builtin_packs()[GAME.default_pack])[1]
    fewer, said = deepcopy(data), []
    fewer["companions"].pop()
    file = updated(workbook(data, GAME.pack_type), fewer, GAME.pack_type, "mine", said.append)
    assert GAME.parse_pack(file, "next") == GAME.parse_pack(workbook(fewer, GAME.pack_type), "next")
    assert ["written afresh" in line for line in said] == [True]


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.name)
def test_each_games_workbook_can_take_its_example_expansion(game):
    base = pack_files.read(game.builtin_packs()[game.default_pack])[1]
    example = pack_files.read(next(ROOT.glob(f"examples/{game.name}-*.toml")))[1]
    whole, said = pack_files.whole_pack(game, example), []
    file = updated(workbook(base, game.pack_type), whole, game.pack_type, "mine", said.append)
    assert said == []
    assert openpyxl.load_workbook(io.BytesIO(file))["pack"]["B9"].value == example["name"]
