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
