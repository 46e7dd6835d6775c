"""A board's scripts and styles are fetched only by the pages that need them."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import button, my_move, play_now

# A class that each part's script and style sheet both name.
PARTS = {"cc-board", "fc-board", "okc-board", "th-board", "thd-filters"}


def parts_loaded(page):
    """The parts named in any script or style sheet that the page has fetched."""
    fetched = page.evaluate("performance.getEntriesByType('resource').map((file) => file.name)")
    code = "".join(page.request.get(url).text() for url in fetched if url.endswith((".js", ".css")))
    return {part for part in PARTS if part in code}


def test_the_front_page_loads_no_board_and_a_table_only_its_own(visit):
    page = visit()
    expect(page.locator(".box-cover")).to_have_count(4)
    assert parts_loaded(page) == set()
    play_now(page, "Call of the Cards")
    my_move(page)
    assert parts_loaded(page) == {"cc-board"}


def test_the_deck_builder_loads_no_board(visit):
    page = visit("/games/thrones/decks")
    expect(page.locator(".thd-filters").first).to_be_visible()
    assert parts_loaded(page) == {"thd-filters"}


@pytest.mark.parametrize("lost", ["js", "css"])
def test_a_board_that_fails_to_load_says_so_and_can_be_tried_again(visit, lost):
    page = visit()
    page.route(f"**/assets/module-*.{lost}", lambda request: request.abort())
    play_now(page, "Call of the Cards")
    expect(page.locator(".notice")).to_contain_text("The board could not be loaded")
    page.unroute_all()
    button(page, "Try again").click()
    expect(page.locator(".cc-board")).to_be_visible()
