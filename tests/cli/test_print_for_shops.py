"""Backs, bleed, pictures and images."""

import csv
import json
import subprocess

import numpy as np
import pytest
from PIL import Image, ImageColor
from pypdf import PdfReader

from fourcrowns.games.old_kings_crown.printing import ITEM, MONSTERS
from fourcrowns.lab.printing.tabletop_simulator import card_sheet
from tests.support.needs import ROOT, program

GAME = "call-of-the-cards"
POINTS, DOTS = 72 / 25.4, 127
DOTS_A_MM = DOTS / 25.4
RED, BLUE = (200, 30, 30), (30, 30, 200)


@pytest.fixture
def pack(cli, tmp_path):
    """Writes a pack into a folder of its own, with a picture for the Rogue."""

    def write(folder="new", colour=RED, image="art/rogue.png"):
        (tmp_path / folder / "art").mkdir(parents=True)
        Image.new("RGB", (700, 500), colour).save(tmp_path / folder / "art/rogue.png")
        lines = f"image = '{image}'\nflavour = 'Never *here*.'"
        text = cli("pack", "export", GAME)[1].replace('icon = "hood"', lines)
        (tmp_path / folder / "pack.toml").write_text(text, "utf-8")
        return tmp_path / folder / "pack.toml"

    return write


def where(page, colour):
    """The places of the pixels of a colour, in millimetres."""
    red, green, blue = (abs(page[..., n] - c) <= 1 for n, c in enumerate(ImageColor.getrgb(colour)))
    return np.argwhere(red & green & blue) / DOTS_A_MM


def middle(places):
    return (np.percentile(places, 2, axis=0) + np.percentile(places, 98, axis=0)) / 2


@pytest.mark.parametrize(("paper", "bleed"), [("letter", 0), ("a4", 3)])
def test_held_to_the_light_each_back_is_behind_its_front(cli, tmp_path, paper, bleed):
    cards = {"Old King": MONSTERS["king"], "Ghoul": MONSTERS["monster"], "Fire Flask": ITEM}
    only = [word for name in cards for word in ("--only", name)]
    flags = ("--backs", "--paper", paper, "--bleed", bleed, "--output", tmp_path / "out.pdf")
    assert cli("print", "old-kings-crown", *only, *flags)[0] == 0
    draw = [program("pdftoppm"), "-r", str(DOTS), "-l", "2", "out.pdf", "page"]
    subprocess.run(draw, cwd=tmp_path, check=True, capture_output=True)
    front, back = (
        np.asarray(Image.open(path), np.int16) for path in sorted(tmp_path.glob("*.ppm"))
    )
    behind = back[:, ::-1]  # turned over on the long edge
    for colours in cards.values():
        paper_at, pattern_at = where(front, colours.paper), where(behind, colours.art)
        centre = middle(paper_at)
        assert middle(pattern_at) == pytest.approx(centre, abs=0.4)
        size = np.percentile(paper_at, 99.5, axis=0) - np.percentile(paper_at, 0.5, axis=0)
        assert sorted(size) == pytest.approx([63 + 2 * bleed, 88 + 2 * bleed], abs=1)
        # The picture is at the top, and so is the game's title, which is wider than the label.
        up = middle(where(front, colours.art)) - centre
        letters = where(behind, "#f3dfa8") - centre
        letters = letters[(abs(letters) < size / 2).all(axis=1)]
        title, label = letters[letters @ up > 0], letters[letters @ up < 0]
        assert np.ptp(title, axis=0).max() > np.ptp(label, axis=0).max() + 10


def test_every_sheet_of_a_two_sided_print_starts_on_a_front(cli, tmp_path):
    only = ("--only", "Page", "--only", "Coin", "--only", "The court", "--only", "The magic die")
    cli("print", "for-a-crown", *only, "--backs", "--output", tmp_path / "out.pdf")
    pages = PdfReader(tmp_path / "out.pdf").pages
    words = [page.extract_text() for page in pages]
    assert len(words) == 8
    for front, back in zip(words[::2], words[1::2], strict=True):
        assert front.strip()
        assert ", back" not in front
        assert ", back" in back if ", sheet " in front else not back.strip()


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (216, 279))])
def test_a_two_sided_print_has_one_size_of_page_and_shares_boards(cli, tmp_path, paper, size):
    cli("print", GAME, "--backs", "--bleed", 3, "--paper", paper, "--output", tmp_path / "out.pdf")
    pages = PdfReader(tmp_path / "out.pdf").pages
    assert {tuple(round(n / POINTS) for n in page.mediabox[2:]) for page in pages} == {size}
    assert len(pages) % 2 == 0
    tracks, blank, slips, _, rules, _ = (page.extract_text().lower() for page in pages[-6:])
    assert (tracks.count("victory points: deck"), blank) == (2, "")
    assert ("playtest feedback" in slips, "making the game" in rules) == (True, True)


def test_a_quests_ability_stands_apart_from_its_numbers(cli, tmp_path):
    flags = ("--pack", ROOT / "examples/call-of-the-cards-back-alleys.toml", "--paper", "card")
    cli("print", GAME, *flags, "--only", "Frame a Rival", "--output", tmp_path / "out.pdf")
    heights = {}

    def note(words, matrix, text_matrix, *_):
        heights[words.strip().partition(" ")[0]] = matrix[5] + text_matrix[5]

    PdfReader(tmp_path / "out.pdf").pages[0].extract_text(visitor_text=note)
    line = heights["Needs"] - heights["Gives"]
    assert heights["Gives"] - heights["When"] > 1.3 * line > 0


def test_card_paper_has_a_page_a_side_and_says_where_to_trim(cli, tmp_path):
    flags = ("--only", "Sword", "--backs", "--bleed", 3, "--version-mark", "v0.7 #1")
    cli("print", GAME, "--paper", "card", *flags, "--output", tmp_path / "out.pdf")
    pages = PdfReader(tmp_path / "out.pdf").pages
    assert ["v0.7 #1" in page.extract_text() for page in pages] == [True, False] * 4
    assert ["deck b" in page.extract_text().lower() for page in pages[1::2]] == [0, 0, 1, 1]
    for page in pages:
        assert [n / POINTS for n in page.mediabox] == pytest.approx([0, 0, 69, 94], abs=0.01)
        assert [n / POINTS for n in page.trimbox] == pytest.approx([3, 3, 66, 91], abs=0.01)


def test_the_version_mark_changes_with_the_pack(cli, pack, tmp_path):
    def foot(*flags):
        cli("print", GAME, *flags, "--only", "Rogue", "--output", tmp_path / "out.pdf")
        text = PdfReader(tmp_path / "out.pdf").pages[0].extract_text()
        return text, {
            line[line.index("Standard") :] for line in text.split("\n") if "Stand" in line
        }

    (_, (built_in,)), (text, (edited,)) = foot(), foot("--pack", pack())
    assert (built_in[:-4], edited[:-4]) == ("Standard · ", "Standard (edited) · ")
    assert built_in[-4:] != edited[-4:]
    assert text.count("Never *here*.") == 6
    assert foot("--version-mark", "")[1] == set()


def test_an_image_a_card(cli, pack, tmp_path):
    folder, flags = tmp_path / "cards", ("--pack", pack(), "--format", "png", "--bleed", 3)
    command = ("print", GAME, *flags, "--backs", "--output", folder)
    assert cli(*command, "--only", "Rogue", "--only", "Dragon")[::2] == (0, "")
    rows = list(csv.reader((folder / "contents.csv").read_text().splitlines()))
    assert ["rogue-b.png", "Rogue", "3", "backs/deck-b.png"] in rows
    assert ["dragon.png", "Dragon", "1", "backs/quest.png"] in rows
    assert all((folder / row[0]).is_file() for row in rows[1:])
    with Image.open(folder / "rogue-a.png") as rogue:
        assert (rogue.size, rogue.mode, round(rogue.info["dpi"][0])) == ((815, 1110), "RGB", 300)
        assert rogue.getpixel((400, 300)) == pytest.approx(RED, abs=3)
    assert cli(*command, "--only", "Dragon")[0] == 0
    assert [path.name for path in folder.glob("*.png")] == ["dragon.png"]


def test_images_never_go_into_a_folder_of_other_things(cli, pack, tmp_path):
    path = pack()
    code, _, errors = cli("print", GAME, "--format", "png", "--output", path.parent / "art")
    assert (code, "it holds rogue.png" in errors) == (2, True)


def test_a_new_picture_under_an_old_name_is_a_change(cli, pack, tmp_path):
    old, output = ("--against-pack", pack("old")), ("--output", tmp_path / "out.pdf")
    assert "nothing that" in cli("print", GAME, "--pack", pack("same"), *old, *output)[2]
    assert "with only Rogue." in cli("print", GAME, "--pack", pack("new", BLUE), *old, *output)[1]
    assert "with only Rogue." in cli("print", GAME, *old, *output)[1]


def test_changed_goes_with_against_pack(cli, pack, tmp_path):
    flags = ("--changed", "--against-pack", pack("old"), "--output", tmp_path / "out.pdf")
    assert "nothing that" in cli("print", GAME, "--pack", pack("same"), *flags)[2]
    assert "with only Rogue." in cli("print", GAME, "--pack", pack("new", BLUE), *flags)[1]


@pytest.mark.parametrize("command", ["merge", "export"])
def test_a_pack_that_leaves_its_pictures_behind_says_so(cli, pack, tmp_path, command):
    path, sheet = pack(), tmp_path / "few.csv"
    sheet.write_text("name,power\nCaptain,4")
    given = (path, sheet) if command == "merge" else (GAME, "--pack", path)

    def said(folder):
        code, _, errors = cli("pack", command, *given, "--output", folder / "next.toml")
        assert code == 0
        return errors

    assert f"lacks the cards' pictures (art/rogue.png): copy them from {path.parent}" in said(
        tmp_path
    )
    assert "art/rogue.png" in said(pack("other", BLUE).parent)
    assert said(path.parent) == said(pack("copied").parent) == ""


@pytest.mark.parametrize(
    ("image", "message"),
    [
        ("../secret.png", "should be inside the pack's folder"),
        ("/etc/secret.png", "should be inside the pack's folder"),
        (r"C:\art\rogue.png", "should be inside the pack's folder"),
        ("link.png", "leads out of the pack's folder"),
        ("art/gone.png", "'Rogue', image: there is no file"),
        ("words.png", "words.png is damaged"),
        ("words.svg", "words.svg is damaged"),
        ("pack.toml", "should end in one of .png"),
    ],
)
def test_a_picture_that_cannot_be_used_is_named(cli, pack, tmp_path, image, message):
    path = pack(image=image)
    Image.new("RGB", (400, 400)).save(tmp_path / "secret.png")
    path.with_name("link.png").symlink_to(tmp_path / "secret.png")
    for name in ("words.png", "words.svg"):
        path.with_name(name).write_text("no picture")
    code, _, errors = cli("print", GAME, "--pack", path, "--output", tmp_path / "out.pdf")
    assert (code, errors.count("\n"), message in errors) == (2, 1, True)


def test_check_points_out_a_missing_picture(cli, pack):
    assert cli("pack", "check", pack(image=r"art\rogue.png"))[::2] == (0, "")
    assert "'rogue', image: there is no file" in cli("pack", "check", pack("b", image="x.png"))[2]


def test_tabletop_simulator_gets_each_card_from_its_place_on_a_sheet(cli, pack, tmp_path):
    folder, host = tmp_path / "tts", "https://example.com/mine/"
    flags = ("--pack", pack(), "--format", "tts", "--images-at", host)
    only = ("--only", "Rogue", "--only", "Gold", "--only", "Dragon")
    assert cli("print", GAME, *flags, *only, "--output", folder)[0] == 0
    first, second, quest = json.loads((folder / f"{GAME}.json").read_text())["ObjectStates"]
    assert (first["Nickname"], second["Nickname"], quest["Name"]) == ("Deck A", "Deck B", "Card")
    assert second["DeckIDs"] == [card["CardID"] for card in second["ContainedObjects"]]
    assert len(second["DeckIDs"]) == 13
    for card in second["ContainedObjects"][::4]:
        number, place = divmod(card["CardID"], 100)
        sheet = second["CustomDeck"][str(number)]
        across, down = sheet["NumWidth"], sheet["NumHeight"]
        assert (folder / sheet["BackURL"].removeprefix(host)).is_file()
        assert place < across * down - 1
        with Image.open(folder / sheet["FaceURL"].removeprefix(host)) as image:
            x, y = (place % across + 0.5) / across, (place // across + 0.3) / down
            art = image.getpixel((int(x * image.width), int(y * image.height)))
        assert (art == pytest.approx(RED, abs=3)) == (card["Nickname"] == "Rogue")


@pytest.mark.parametrize("cards", [1, 3, 35, 69])
def test_a_card_sheet_keeps_within_the_games_limits(cards):
    sheet, across, down = card_sheet(
        [Image.new("RGB", (744, 1039))] * cards, Image.new("RGB", (9, 9))
    )
    assert (2 <= across <= 10, 2 <= down <= 7, across * down > cards) == (True, True, True)
    assert max(sheet.size) <= 4096


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--output x.png", "give --format png and a folder"),
        ("--output x.png --format png", "this format writes a folder"),
        ("--output x.pdf --bleed nan", "--bleed takes 0 to 10"),
        ("--output x --format tts --bleed 3", "nothing is cut"),
        ("--changed old.toml --output x.pdf", "give --against-pack old.toml"),
        ("--output x.pdf --changed=old.xlsx", "give --against-pack old.xlsx"),
        ("--output x --format pgn", "did you mean 'png'"),
    ],
)
def test_flags_that_do_not_fit_are_refused(cli, tmp_path, monkeypatch, flags, message):
    monkeypatch.chdir(tmp_path)
    assert message in cli("print", GAME, *flags.split())[2]
    assert not list(tmp_path.iterdir())
