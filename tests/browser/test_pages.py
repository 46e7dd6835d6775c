import openpyxl
import pytest
from playwright.sync_api import expect

from fourcrowns.registry import all_games
from tests.browser.helpers import PHONE, assert_accessible


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.name)
def test_a_games_pages_fit_a_phone_and_are_accessible(visit, game):
    page = visit(f"/rules/{game.name}", PHONE)
    for ready, then in (
        (".prose h2", "Set up a table"),
        ("form", "Open the table"),
        (".seats", None),
    ):
        expect(page.locator(ready).first).to_be_visible()
        for folded in page.get_by_text("Change single options").all():
            folded.click()
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        assert_accessible(page)
        if then:
            page.get_by_text(then, exact=True).and_(page.locator(".button")).click()


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("/table/nowhere", "no such table"),
        ("/new/chess", "no such game"),
        ("/lost", "no such page"),
    ],
)
def test_a_wrong_address_says_so(visit, path, cause):
    expect(visit(path).locator(".notice")).to_contain_text(cause)


def test_what_a_workbook_leaves_out_is_said_before_its_table(visit, cli, tmp_path):
    path = tmp_path / "mine.xlsx"
    cli("pack", "export", "call-of-the-cards", "--output", path)
    book = openpyxl.load_workbook(path)
    book["companions"]["AZ1"] = "drawz"
    book.save(path)
    page = visit("/new/call-of-the-cards", PHONE)
    page.get_by_text("Play with your own cards").click()
    page.get_by_label("A pack").set_input_files(path)
    page.get_by_role("button", name="Open the table").click()
    expect(page.get_by_role("alert")).to_contain_text("did you mean 'draws'?", timeout=30_000)
    page.get_by_text("play it as it is").click()
    expect(page.locator(".seats")).to_be_visible()
