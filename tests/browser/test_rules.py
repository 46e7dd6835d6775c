import pytest
from playwright.sync_api import expect

from fourcrowns.registry import find_game
from tests.browser.helpers import PHONE, assert_accessible, button
from tests.support.rulebooks import lines_of
from tests.support.server import Seat

FIGURES = {
    "call-of-the-cards": {".spread": 2},
    "for-a-crown": {".spread": 3, ".fc-glossary": 1, "table": 1},
    "old-kings-crown": {".spread": 1, "table": 1},
    "thrones": {".spread": 1, ".th-deck-line": 7, "li > .th-icon": 3, "li > .icon": 14},
}


@pytest.mark.parametrize("name", FIGURES)
def test_the_rules_page_shows_the_whole_rulebook(visit, name):
    game, page = find_game(name), visit(f"/rules/{name}", PHONE)
    rules = page.locator("article.prose")
    for selector, count in FIGURES[name].items():
        expect(rules.locator(selector)).to_have_count(count)
    shown = " ".join(rules.text_content().split())
    rulebook = game.ruleset(game.prepare()).catalogue()["rulebook"]
    assert [line for line in lines_of(rulebook) if line not in shown] == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert_accessible(page)


def test_an_invited_friend_can_read_the_rules_before_taking_a_seat(visit, server):
    page = visit(f"/table/{Seat.host(server, 'call-of-the-cards').table}", PHONE)
    button(page, "How to play").tap()
    expect(page.get_by_role("dialog", name="How to play")).to_contain_text("quest")
    assert_accessible(page)
