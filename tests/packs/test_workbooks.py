"""A whole pack as a workbook."""

import datetime
import io
import shutil
import subprocess
import zipfile
from functools import cache

import openpyxl
import pytest

from fourcrowns import BadInput
from fourcrowns.cli import run
from fourcrowns.errors import DoubtfulInput
from fourcrowns.packs.sheets import cells
from fourcrowns.packs.sheets.shape import shape_of
from fourcrowns.packs.sheets.write import workbook
from fourcrowns.registry import all_games, find_game
from tests.support.needs import ROOT, program

GAME = find_game("call-of-the-cards")
PACKS = [
    *(
        pytest.param(game, path, id=f"{game.name}-{name}")
        for game in all_games()
        for name, path in game.builtin_packs().items()
    ),
    *(
        pytest.param(game, path, id=path.stem)
        for game in all_games()
        for path in sorted(ROOT.glob(f"examples/{game.name}-*.toml"))
    ),
]


class Book:
    """The built-in pack's workbook, to edit as a person would."""

    def __init__(self, cli, path):
        cli("pack", "export", GAME.name, "--output", path)
        self.cli, self.path, self.book = cli, path, openpyxl.load_workbook(path)
        self.companions = self.book["companions"]

    def cell(self, card, heading):
        column = [cell.value for cell in self.companions[1]].index(heading) + 1
        row = [cell.value for cell in self.companions["A"]].index(card) + 1
        return self.companions.cell(row, column)

    def saved(self):
        self.book.save(self.path)
        return self.path

    def read(self):
        return GAME.read_pack(self.saved())

    def problems(self):
        lines = self.cli("pack", "check", self.saved())[2].splitlines()
        return [line.replace(f" {self.path}:", "") for line in lines]


@pytest.fixture
def book(cli, tmp_path):
    return Book(cli, tmp_path / "mine.xlsx")


def through_libreoffice(paths, folder):
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    convert = [
        program("soffice"),
        profile,
        "--headless",
        "--convert-to",
        "xlsx",
        "--outdir",
        folder,
    ]
    subprocess.run([*convert, *paths], check=True, capture_output=True, timeout=200)
    return [folder / path.name for path in paths]


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("workbooks")

    @cache
    def export(game, path):
        sheets = folder / f"{game.name}-{path.stem}.xlsx"
        assert run(["pack", "export", game.name, "--pack", str(path), "--output", str(sheets)]) == 0
        return sheets

    return export


@pytest.mark.parametrize(("game", "path"), PACKS)
def test_a_pack_goes_to_a_workbook_and_back_unchanged(cli, exported, tmp_path, game, path):
    sheets, back = exported(game, path), tmp_path / "back.toml"
    assert cli("pack", "export", game.name, "--pack", sheets, "--output", back)[::2] == (0, "")
    assert game.load_pack(back)[0] == game.load_pack(path)[0]


@pytest.mark.filterwarnings("error::fourcrowns.errors.DoubtfulInput")
def test_and_also_after_libreoffice_has_saved_it(exported, book, tmp_path):
    packs = {exported(*each.values): each.values for each in PACKS}
    book.cell("captain", "power").value = f"={book.cell('captain', 'cost').coordinate}*0.1*30"
    book.cell("captain", "draws").value = '=IF(1>2,1,"")'
    book.cell("captain", "name").value = '="Sea "&"Captain"'
    *saved, formulas = through_libreoffice([*packs, book.saved()], tmp_path / "saved")
    for sheets, (game, path) in zip(saved, packs.values(), strict=True):
        assert game.load_pack(sheets)[0] == game.load_pack(path)[0]
    (captain,) = (card for card in GAME.read_pack(formulas).companions if card.id == "captain")
    assert (captain.name, captain.power, captain.draws) == ("Sea Captain", 6, 0)


def test_each_list_has_a_sheet_with_notes_and_drop_downs(cli, tmp_path):
    cli("pack", "export", "old-kings-crown", "--output", tmp_path / "a.xlsx")
    sheets = openpyxl.load_workbook(tmp_path / "a.xlsx")
    assert sheets.sheetnames[:-1] == [
        "pack",
        "heroes",
        "guardian",
        "king",
        "monsters",
        "rooms",
        "items",
    ]
    assert all(cell.comment.text for sheet in sheets.worksheets[1:-1] for cell in sheet[1])
    rooms = sheets["rooms"]
    (kind,) = (cell.column_letter for cell in rooms[1] if cell.value == "kind")
    (rule,) = (each for each in rooms.data_validations.dataValidation if f"{kind}30" in each.sqref)
    words = sheets["choices"][rule.formula1.partition("!")[2]]
    assert [cell.value for (cell,) in words] == ["hall", "lair", "trap", "chest"]


def test_thrones_words_have_drop_downs_too(exported):
    game = find_game("thrones")
    sheets = openpyxl.load_workbook(exported(game, game.builtin_packs()[game.default_pack]))
    assert {"attachment", "stark", "stealth"} <= {
        word for row in sheets["choices"].values for word in row
    }


@pytest.mark.parametrize("name", ["=1+1", "+1", "-2+3", "@SUM(A1)", "007", "1e3", "TRUE", "1/2"])
def test_our_text_stays_text(tmp_path, name):
    data = GAME.load_pack(None)[1].model_dump(mode="json", by_alias=True)
    data["name"] = data["companions"][0]["name"] = name
    (tmp_path / "a.xlsx").write_bytes(workbook(data, GAME.pack_type))
    cell = openpyxl.load_workbook(tmp_path / "a.xlsx")["companions"]["B2"]
    assert (cell.value, cell.data_type, bool(cell.quotePrefix)) == (name, "s", name[0] in "=+-@")
    assert GAME.read_pack(tmp_path / "a.xlsx") == GAME.check_pack(data, "pack")


@pytest.mark.filterwarnings("error::fourcrowns.errors.DoubtfulInput")
def test_a_sheet_as_people_save_it_reads_the_same(book):
    book.cell("captain", "cost").value = " 2 "
    book.cell("captain", "power").value = "3.0"
    book.cell("healer", "power").value = 2.0000000000000004
    book.cell("healer", "party_power").value = "\uff11"
    book.cell("healer", "draws").value = "-"
    book.cell("healer", "peek").value = False
    book.cell("shadow-thief", "name").value = "Shadow\u00a0Thief\u200b"
    book.cell("shadow-thief", "id").value = None
    book.companions.merge_cells(f"{book.cell('rogue', 'copies').coordinate}:C9")
    for cell in book.book["artifacts"][1]:
        cell.value = f" {cell.value.replace('_', ' ').upper()} "
    quests = book.book["quests"]
    quests.insert_rows(5, 2)
    quests.insert_cols(1)
    quests.insert_rows(1, 3)
    quests["A1"], quests["A2"], quests["B2"], quests.title = "My quests", "Name", "Spring", "Quest"
    book.book.create_sheet("Notes", 0)["A1"] = "Try cheaper Healers"
    assert book.read() == GAME.load_pack(None)[1]


def test_an_id_comes_from_the_name(book):
    names = {"rogue": "Zoë\u2019s  Rogue, Jr.", "captain": "盗賊 2", "healer": "僧侶 2"}
    for card, name in names.items():
        book.cell(card, "name").value = name
        book.cell(card, "id").value = None
    ids = [card.id for card in book.read().companions if card.name in names.values()]
    assert (ids[0], ids[1][:2], len(set(ids))) == ("zoes-rogue-jr", "2-", 3)


@pytest.mark.parametrize(
    ("heading", "value", "message"),
    [
        ("cost", "two", "should be a whole number, not 'two'"),
        ("cost", 2.5, "should be a whole number, not '2.5'"),
        ("cost", "1,000", "should be a whole number, not '1,000'"),
        ("cost", True, "should be a whole number, not 'True'"),
        ("cost", 21, "should be less than or equal to 20, not 21"),
        ("cost", None, "is missing"),
        ("draws", "=1+1", "this formula has no value yet"),
        ("draws", datetime.date(2026, 1, 2), "this became a date"),
        ("name", "#REF!", "its formula gives #REF!"),
    ],
)
def test_a_mistake_names_its_sheet_row_and_column(book, heading, value, message):
    cell = book.cell("captain", heading)
    cell.value = value
    (line,) = book.problems()
    place = f"sheet companions, row 6, column {cell.column_letter} ({heading})"
    assert line.startswith(f"error: {place}: {message}")


def test_a_mistake_between_an_abilitys_cells_names_its_columns(book):
    for field, value in {"when": "played", "do": "draw", "lasts": "game"}.items():
        book.cell("captain", f"abilities.1.{field}").value = value
    first, last = (book.cell("id", f"abilities.1.{end}").column_letter for end in ("when", "lasts"))
    place = f"sheet companions, row 6, columns {first} to {last} (abilities.1)"
    assert book.problems() == [f"error: {place}: draw takes no lasts"]


def test_what_is_left_out_is_said(book):
    draws = book.cell("id", "draws")
    draws.value = "drawz"
    book.book["artifacts"].title = "artefacts"
    book.book["pack"].append(["target", 6])
    book.book["quests"].append(["Total", None, 92, 28])
    setting, *others = book.problems()
    assert "unknown setting 'target', left out: did you mean 'target_vp'?" in setting
    assert others == [
        f"warning: sheet companions, row 1, column {draws.column_letter}: "
        "unknown column 'drawz', left out: did you mean 'draws'?",
        "warning: unknown sheet 'artefacts', left out: did you mean 'artifacts'?",
        "warning: sheet quests, row 18: is taken for a row of totals, and left out",
    ]
    with pytest.warns(DoubtfulInput) as said:
        book.read()
    assert len(said) == 4


@pytest.mark.parametrize("minus", ["-", "\N{MINUS SIGN}", "\N{EN DASH}"])
def test_a_number_in_braces_may_have_any_minus_sign(minus):
    effects = shape_of(find_game("for-a-crown").pack_type).at(("mercenaries", 0, "effects"))
    assert cells.read(f"{{do = coin, amount = {minus}1}}", effects) == [
        {"do": "coin", "amount": -1}
    ]
    with pytest.raises(BadInput, match=r"cannot read '{do: coin}'"):
        cells.read("{do: coin}", effects)


def test_a_repeated_card_or_column_is_refused(book):
    book.cell("healer", "id").value = "Captain"
    book.book["quests"]["Z1"] = "Name"
    assert book.problems() == [
        "error: sheet companions, row 9: repeats sheet companions, row 6: "
        "a new card needs an id or a name of its own",
        "error: sheet quests, row 1, column Z (name): repeats column B (name)",
    ]


def test_a_missing_sheet_or_another_game_is_named(cli, book):
    assert (
        "is for call-of-the-cards, not thrones"
        in cli("simulate", "thrones", "--pack", book.path)[2]
    )
    del book.book["quests"]
    assert book.problems() == ["error: sheet quests: is missing"]
    del book.book["pack"]
    assert "no sheet called pack names the game" in book.problems()[0]


def with_part(path, name, change):
    edited = io.BytesIO()
    with zipfile.ZipFile(path) as old, zipfile.ZipFile(edited, "w", zipfile.ZIP_DEFLATED) as new:
        for part in old.namelist():
            new.writestr(part, change(old.read(part)) if part == name else old.read(part))
    return edited.getvalue()


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (b" " * 2**23, "unpacks to more than the limit"),
        (b"".join(b'<row r="%d"><c r="XFD%d"/></row>' % (n, n) for n in range(99, 400)), "cells"),
        (b"<row", "cannot be read as a workbook"),
    ],
    ids=["unpacked", "spread", "damaged"],
)
def test_a_workbook_past_a_limit_is_refused(book, rows, message):
    def add_rows(xml):
        return xml.replace(b"</sheetData>", rows + b"</sheetData>")

    with pytest.raises(BadInput, match=message):
        GAME.parse_pack(with_part(book.path, "xl/worksheets/sheet2.xml", add_rows), "mine")


def test_one_long_text_in_many_cells_is_refused(book):
    for row in range(20, 100):
        book.companions.cell(row, 2, "a" * 30_000)
    with pytest.raises(BadInput, match="characters"):
        book.read()


def test_a_workbook_is_known_by_its_content(book, tmp_path):
    assert GAME.read_pack(shutil.copy(book.path, tmp_path / "mine")) == GAME.load_pack(None)[1]
