import re
from collections import Counter

import pytest
from pypdf import PdfReader

from fourcrowns import BadInput
from fourcrowns.lab import extras, icons
from fourcrowns.lab.printing import selection, typeset
from fourcrowns.lab.printing.art import Art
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
    assert len(text(rules[-1:])) > len(text(rules[:1])) / 2
    kit = selection.kit_for(game, game.prepare())
    assert len(kit.complaints) > 3
    assert all(word in text([pages[-len(rules) - 1]]) for word in kit.complaints)
    assert all(map(icons.outline, typeset.icons_in(kit)))


@pytest.mark.parametrize(
    ("name", "cards", "gone", "complaint"),
    [
        ("call-of-the-cards", "companions", "thief", "Shadow Thief"),
        ("for-a-crown", "events", "", "Events"),
        ("old-kings-crown", "items", "", "Items"),
    ],
)
def test_the_slip_asks_only_about_what_the_pack_has(name, cards, gone, complaint):
    game = find_game(name)
    pack = game.load_pack(None)[1].model_dump(by_alias=True)
    assert complaint in selection.kit_for(game, game.prepare(pack=pack)).complaints
    pack[cards] = [card for card in pack[cards] if gone not in card["id"]]
    assert complaint not in selection.kit_for(game, game.prepare(pack=pack)).complaints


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
    assert "Pack Standard (edited), preset steady" in words


def test_only_what_a_pack_changes_is_printed(cli, printed, tmp_path):
    pack, path = cli("pack", "export", "call-of-the-cards")[1], tmp_path / "p.toml"
    command = ("call-of-the-cards", "--pack", path, "--changed")
    path.write_text(pack)
    assert "nothing that" in cli("print", *command, "--output", tmp_path / "none.pdf")[2]
    pack = pack.replace("cost = 2\npower = 3", "cost = 2\npower = 4")
    path.write_text(pack.replace("gold = 10", "gold = 11"))
    (page,) = printed(*command)
    words = text([page]).lower()
    assert (words.count("companion"), words.count("captain"), words.count("pays for")) == (6, 6, 2)


def test_only_the_named_pieces_are_printed(cli, printed, tmp_path):
    cards, board = printed("for-a-crown", "--only", "black-knight", "--only", "The magic die")
    assert text([cards]).lower().count("mercenary") == 2
    assert "the magic die" in text([board]).lower()
    errors = cli("print", "for-a-crown", "--only", "Heralds", "--output", tmp_path / "x.pdf")[2]
    assert "did you mean 'Herald'" in errors


def test_a_deck_file_is_printed(cli, printed, tmp_path):
    (tmp_path / "mine.txt").write_text(cli("deck", "export", "greyjoy")[1], "utf-8")
    pages = printed("thrones", "--deck", tmp_path / "mine.txt", "--only", "House Greyjoy")
    assert "Salt and Iron" in text(pages)


def test_an_empty_seat_gets_another_house_than_a_deck_files(cli, tmp_path):
    cli("deck", "export", "stark", "--output", tmp_path / "old.txt")
    assert find_game("thrones").prepare(setup=[tmp_path / "old.txt"]).seat_setups[1] == "lannister"


def test_a_card_that_no_seat_has_can_be_printed(printed, spy_pack):
    for flags in (("--only", "ice spy"), ("--changed",)):
        (page,) = printed("thrones", "--pack", spy_pack, *flags)
        assert text([page]).lower().count("ice spy") == 3


def test_a_card_with_no_copies_can_be_printed():
    game = find_game("for-a-crown")
    pack = game.load_pack(None)[1].model_dump()
    card = pack["mercenaries"][-1]
    card["copies"] = 0
    kit = selection.select(game, game.prepare(pack=pack), Art(print), only=[card["name"]])
    assert selection.names(kit) == [card["name"]]


@pytest.mark.parametrize("seated", ["a deck file", "other decks"])
def test_only_the_changed_cards_are_printed_whatever_the_decks(cli, spy_pack, tmp_path, seated):
    game, deck = find_game("thrones"), tmp_path / "mine.txt"
    deck.write_text(cli("deck", "export", "stark")[1] + "2x Ice Spy\n", "utf-8")
    pack = game.load_pack(spy_pack)[0]
    (card,) = (card for card in pack["cards"] if card["id"] == "old-greymuzzle")
    card["strength"] += 1
    own = seated == "a deck file"
    setup = game.prepare(pack=pack, setup=[deck] if own else ["greyjoy", "martell"])
    kit = selection.select(game, setup, Art(print), changed=True)
    faces = {(face.name, face.copies, face.mark) for each in kit.cutouts for face in each.faces}
    mark = "A" if own else ""
    assert faces == {(card["name"], 2, mark), ("Ice Spy", 2 if own else 3, mark)}
    assert not kit.boards


@pytest.mark.parametrize("name", NAMES)
def test_the_rules_subtitle_has_no_number_for_a_pack_to_outdate(name):
    assert not re.search(r"\d", find_game(name).summary)


@pytest.mark.parametrize(
    ("name", "rulings"),
    [
        ("for-a-crown", ["cannot win", "the last one out wins"]),
        ("old-kings-crown", ["in his way stops him", "wholly blocked does not poison"]),
    ],
)
def test_the_printed_rules_settle_the_rare_cases(name, rulings):
    game = find_game(name)
    rules = str(selection.kit_for(game, game.prepare()).rules)
    assert [ruling for ruling in rulings if ruling not in rules] == []


def test_a_name_in_the_printed_rules_stays_text(printed, tmp_path):
    pack = tmp_path / "pack.toml"
    standard = find_game("old-kings-crown").builtin_packs()["standard-1"].read_text("utf-8")
    pack.write_text(standard.replace('"Old King"', '"*Old* #King"'), "utf-8")
    rules = [page for page in printed("old-kings-crown", "--pack", pack) if size(page) == A5]
    assert "When the *Old* #King walks" in text(rules)
    assert "Lift 5+ Raise the crown" in text(rules)


def test_a_font_that_does_not_load_is_an_error(tmp_path):
    (tmp_path / "page.typ").write_text('#set text(font: "No Such Face")\nHello')
    with pytest.raises(BadInput, match="unknown font family"):
        typeset.as_pdf(tmp_path / "page.typ", {})


def test_a_letter_that_no_font_has_is_an_error(tmp_path):
    (tmp_path / "page.typ").write_text("Sir \u0378", "utf-8")
    with pytest.raises(BadInput, match="could not be displayed"):
        typeset.as_pdf(tmp_path / "page.typ", {})


def test_bad_usage_gets_one_line(cli, tmp_path, monkeypatch):
    command = ("print", "call-of-the-cards", "--output", tmp_path / "out.pdf")
    assert "unknown paper 'b5'" in cli(*command, "--paper", "b5")[2]
    monkeypatch.setitem(extras.MODULES, "print", ("not_installed",))
    assert "pip install '.[print]'" in cli(*command)[2]
    assert not list(tmp_path.iterdir())
