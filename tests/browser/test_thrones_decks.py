import json
import re
from itertools import count

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import PHONE, assert_accessible, button, my_move
from tests.browser.thrones_table import click_on
from tests.games.thrones.community.invented import (
    CORE_DECK,
    NEUTRALS,
    UNIMPLEMENTED_DECK,
    card_file,
)
from tests.support.needs import shared
from tests.support.server import Server

BUILDER = "/games/thrones/decks"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("invented-cards")
    with Server(folder / "t.db", "--cards", str(card_file(folder))) as running:
        yield running


def paste(page, text):
    page.get_by_label("Or paste a list").fill(text)
    button(page, "Read the list").click()


def open_lobby(page):
    page.get_by_label("None", exact=True).check()
    button(page, "Open the table").click()
    page.get_by_text("Upload or paste a deck").click()


def test_a_deck_is_imported_mended_saved_exported_and_taken_to_a_table(visit):
    page = visit("/")
    page.get_by_role("link", name="Deck builder").click()
    deck, cards = (page.get_by_role("region", name=name, exact=True) for name in ("Deck", "Cards"))
    button(page, "Import").click()
    paste(page, "Deck: <b>Levies</b>\n" + CORE_DECK.replace("Oak", "Oakk"))
    expect(deck).to_contain_text("Line 23: 'Oakk Levy' is not a known card")
    expect(button(page, "Take to a table")).to_be_disabled()
    assert_accessible(page)
    button(deck, "Oak Levy (Core)").click()
    expect(deck).to_contain_text("Legal in the core format")

    button(deck, "Remove Elm Levy").click()
    expect(deck).to_contain_text("It has 44 cards and needs at least 45")
    page.get_by_role("searchbox").fill("yodel")
    expect(cards.get_by_role("listitem")).to_have_count(1)
    button(cards, "Add Ser Odo's Heir").press("Enter")
    page.reload()
    expect(deck).to_contain_text("Abilities not implemented: 1")
    expect(deck.get_by_role("img", name=re.compile("45 at cost 2"))).to_be_visible()

    button(page, "Export").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    listed = download.value.path().read_text("utf-8").splitlines()
    assert {"Deck: <b>Levies</b>", "1x Ser Odo's Heir (Moors of Frost)"} < set(listed)
    button(page, "Close").click()

    expect(deck).to_contain_text("Not legal yet")  # a small deck keeps to the Core Set
    for name in NEUTRALS:
        page.get_by_role("searchbox").fill(name)
        button(cards, f"Add {name}").click(click_count=3, delay=30)
    button(page, "Take to a table").click()
    expect(page.get_by_role("radio", name="Official")).to_be_checked()
    expect(button(page, "Open the table")).to_be_disabled()
    page.get_by_label("without their abilities").check()
    button(page, "Open the table").click()
    expect(page.locator(".seats")).to_contain_text("<b>Levies</b>")


def test_a_deck_is_built_from_a_starter_deck_on_a_phone(visit):
    page = visit(BUILDER, PHONE)
    page.get_by_label("Type").select_option("agenda")
    page.get_by_label("Set").select_option("Moors of Frost")
    button(page, "My decks").tap()
    page.get_by_role("dialog").locator(".buttons button").nth(1).tap()
    expect(page.get_by_text("Legal in the standard format")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Cards", exact=True).tap()
    button(page, "Add Frost Pact").tap()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    stored = json.loads(page.evaluate("localStorage['fourcrowns.thrones.decks']"))
    assert (stored["version"], stored["decks"][0]["deck"]["agenda"]) == (1, "frost-pact")
    button(page, "My decks").tap()
    button(page, "Delete").tap()
    button(page, "Yes, delete").tap()
    expect(page.get_by_role("dialog")).to_contain_text("kept in this browser")


def test_decks_saved_by_a_newer_version_are_left_alone(visit):
    newer = '{"version":2,"shelves":[]}'
    page = visit(BUILDER, script=f"localStorage['fourcrowns.thrones.decks'] = '{newer}'")
    button(page, "Add Ash Levy").click()
    expect(page.get_by_role("alert")).to_contain_text("newer Four Crowns")
    assert page.evaluate("localStorage['fourcrowns.thrones.decks']") == newer


def test_the_lobby_says_why_it_refuses_a_deck_and_keeps_the_seats_setting(visit, server):
    page = visit("/new/thrones")
    open_lobby(page)
    paste(page, CORE_DECK + "Tin Duke")
    expect(page.get_by_role("alert")).to_contain_text("Line 24: 'Tin Duke' names several cards")
    paste(page, UNIMPLEMENTED_DECK)
    expect(page.get_by_role("alert")).to_contain_text("not implemented: Ser Odo's Heir")
    assert_accessible(page)
    button(page, "Open a new table that allows them").click()
    expect(page.get_by_text("You will play Imported deck")).to_be_visible()

    def choice_sent(act):
        with page.expect_response(
            lambda answer: '"always_ask":true' in (answer.request.post_data or "")
        ):
            act()
        table = page.url.rpartition("/")[2]
        return server.http.get(f"/api/tables/{table}").json()["seats"][0]["choice"]

    own = choice_sent(page.get_by_label("Ask me in every window").check)
    assert (own["name"], own["always_ask"]) == ("Imported deck", True)
    assert choice_sent(button(page, "Greyjoy:").click) == {"deck": "greyjoy", "always_ask": True}


def test_the_core_stark_deck_is_uploaded_and_played_to_the_end(visit, tmp_path):
    with Server(tmp_path / "t.db", "--cards", str(shared("thrones/cards.json"))) as published:
        page = visit(f"{published.url}/new/thrones")
        open_lobby(page)
        page.get_by_label("A deck file").set_input_files(shared("thrones/decks/core-stark.o8d"))
        expect(page.get_by_text("You will play core-stark")).to_be_visible()
        button(page, "Start with a bot").click()
        for clicks in count():
            if not my_move(page):
                break
            assert clicks < 3000, "the game is stuck"
            click_on(page)
        table = page.url.rpartition("/")[2]
        record = published.http.get(f"/api/tables/{table}/record").json()
        assert (record["preset"], record["setup"][0]["cards"]["ice"]) == ("official", 1)
        expect(page.locator(".log")).to_contain_text("You revealed the plot")
        expect(page.locator(".log")).to_contain_text(re.compile("won the throne|most power"))
        page.close()
