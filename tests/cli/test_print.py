import re
from collections import Counter

import pytest
from pypdf import PdfReader

from fourcrowns import BadInput
from fourcrowns.lab import extras, icons
from fourcrowns.lab.printing import pdf
from fourcrowns.registry import NAMES, find_game

A4, LETTER, A5 = (210, 297), (216, 279), (148, 210)
MM = 72 / 25.4


@pytest.fixture
def printed(cli, tmp_path):
    def pages(*arguments):
        code, _, errors = cli("print", *arguments, "--output", tmp_path / "out.pdf")
        assert (code, errors) == (0, "")
        return PdfReader(tmp_path / "out.pdf").pages

    return pages


def size(page):
    return round(page.mediabox.width / MM), round(page.mediabox.height / MM)


def text(pages):
    return " ".join(" ".join(page.extract_text() for page in pages).split())


@pytest.mark.parametrize("name", NAMES)
def test_every_game_prints_with_its_rules_slip_and_credit(printed, name):
    pages, game = printed(name, "--paper", "Letter"), find_game(name)
    assert {size(page) for page in pages} == {LETTER, A5}
    rules = [page for page in pages if size(page) == A5]
    assert "CC BY 3.0" in text(rules)
    assert all(word in text([pages[-len(rules) - 1]]) for word in game.complaints)
    assert all(map(icons.outline, pdf.icons_in(pdf.kit_for(game, game.prepare()))))


def test_call_of_the_cards_has_108_cards_of_63_by_88(printed):
    pages = printed("call-of-the-cards")
    assert [size(page) for page in pages] == [A4] * 14 + [A5] * 2
    kinds, places = Counter(), set()

    def note(words, matrix, text_matrix, *_):
        if words.strip().lower() in ("companion", "artifact", "quest"):
            kinds[words.strip().lower()] += 1
        if words.strip() == "companion":
            places.add((matrix[4] + text_matrix[4], matrix[5] + text_matrix[5]))

    for page in pages[:12]:
        page.extract_text(visitor_text=note)
    assert kinds == {"companion": 48, "artifact": 24, "quest": 16}
    assert text(pages[:12]).count("Pays for your cards") == 20
    across, down = (sorted({round(place[axis] / MM, 2) for place in places}) for axis in (0, 1))
    assert (across[2] - across[0], down[2] - down[0]) == pytest.approx((126, 176), abs=0.05)
    assert "victory points: deck b" in text([pages[12]]).lower()


def test_a_designers_pack_and_options_are_printed_and_stay_text(cli, printed, tmp_path):
    pack = cli("pack", "export", "call-of-the-cards")[1].replace("target_vp = 5", "target_vp = 7")
    (tmp_path / "p.toml").write_text(pack.replace('"Captain"', '"#panic() *$x$*"'))
    words = text(printed("call-of-the-cards", "--pack", tmp_path / "p.toml", "--preset", "steady"))
    assert len(re.findall(re.escape("#panic() *$x$*"), words)) == 7  # six cards, and the list
    assert "first has 7 victory points" in words
    assert "Complete up to 1 quest" in words


def test_a_font_that_does_not_load_is_an_error(tmp_path):
    (tmp_path / "page.typ").write_text('#set text(font: "No Such Face")\nHello')
    with pytest.raises(BadInput, match="unknown font family"):
        pdf.typeset(tmp_path / "page.typ", {})


def test_a_letter_that_no_font_has_is_an_error(tmp_path):
    (tmp_path / "page.typ").write_text("Sir \u0378", "utf-8")
    with pytest.raises(BadInput, match="could not be displayed"):
        pdf.typeset(tmp_path / "page.typ", {})


def test_bad_usage_gets_one_line(cli, tmp_path, monkeypatch):
    command = ("print", "call-of-the-cards", "--output", tmp_path / "out.pdf")
    assert "unknown paper 'b5'" in cli(*command, "--paper", "b5")[2]
    monkeypatch.setitem(extras.MODULES, "print", ("not_installed",))
    assert "pip install '.[print]'" in cli(*command)[2]
    assert not list(tmp_path.iterdir())
