import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.crowded import in_sight, overflow, overlap
from tests.browser.helpers import PHONE, assert_accessible, button
from tests.games.thrones.published.invented import (
    CORE_DECK,
    NEUTRALS,
    PACK,
    UNIMPLEMENTED_DECK,
    card_file,
)
from tests.support.needs import ROOT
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
    page.get_by_label("None", exact=True).check()
    button(page, "Open the table").click()
    expect(page.locator(".seats")).to_contain_text("<b>Levies</b>")
    expect(page.get_by_text("No timer")).to_be_visible()


def test_each_answer_to_an_import_comes_into_sight_and_the_builder_leads_back(visit):
    page = visit("/new/thrones", PHONE)
    open_lobby(page)
    lobby = page.url
    for text, answer in (
        ("House Stark", ".notice"),
        (CORE_DECK, ".thd-good"),
        ("Deck: Mended\n" + CORE_DECK.replace("Oak", "Oakk"), ".notice:has(a)"),
    ):
        page.get_by_label("Or paste a list").fill(text)
        # Pressed from the top of the page, so that nothing but the answer scrolls it.
        button(page, "Read the list").evaluate("(it) => (scrollTo(0, 0), it.click())")
        expect(page.locator(answer)).to_be_in_viewport(ratio=1)
        assert overlap(page.locator(answer), page.locator(".lobby-start")) <= 0
    page.get_by_role("link", name="settle in the deck builder").tap()
    button(page, "Oak Levy (Core)").tap()
    button(page, "Take to your table").tap()
    expect(page.locator(".seats")).to_contain_text("Mended")
    assert page.url == lobby


def test_a_deck_is_built_from_a_starter_deck_on_a_phone(visit):
    page = visit(BUILDER, PHONE)
    page.get_by_label("Type").select_option("agenda")
    page.get_by_role("combobox", name="Set", exact=True).select_option("Moors of Frost")
    button(page, "My decks").tap()
    button(page.get_by_role("dialog"), PACK.decks[0].name).tap()
    expect(page.get_by_text("Legal in the standard format")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Cards", exact=True).tap()
    button(page, "Add Frost Pact").tap()
    button(page, "Yes, replace the agenda").tap()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    stored = json.loads(page.evaluate("localStorage['fourcrowns.thrones.decks']"))
    assert (stored["version"], stored["decks"][0]["deck"]["agenda"]) == (1, "frost-pact")
    button(page, "My decks").tap()
    button(page, "Delete").tap()
    button(page, "Yes, delete").tap()
    expect(page.get_by_role("dialog")).to_contain_text("kept in this browser")


def test_a_deck_edited_offline_is_judged_once_the_server_answers(visit):
    page = visit(BUILDER)
    expect(page.get_by_text("Not legal yet")).to_be_visible()
    page.context.set_offline(True)
    button(page, "Add Ash Levy").click()
    expect(page.get_by_text("cannot be checked until the server answers")).to_be_visible()
    expect(page.get_by_text("Not legal yet")).to_have_count(0)
    page.context.set_offline(False)
    button(page, "Try again").click()
    expect(page.get_by_text(re.compile("It has 1 card"))).to_be_visible()


def test_versions_show_their_faces_an_agenda_asks_and_a_long_name_wraps(visit):
    page = visit(BUILDER, PHONE)
    button(page, "Import").tap()
    paste(page, f"Deck: {'W' * 60}\nHouse Stark\nFrost Pact\nTin Duke")
    expect(page.locator(".thd-choice .th-text:visible")).to_have_count(2)

    page.get_by_role("button", name="Cards", exact=True).tap()
    page.get_by_label("Type").select_option("agenda")
    page.locator(".thd-grid .thd-stepper:not(.thd-held) button").last.tap()
    expect(page.get_by_role("dialog")).to_contain_text("cannot share a deck")
    button(page, "No, go back").tap()
    expect(page.locator(".thd-grid li:has(.thd-held)")).to_contain_text("Frost Pact")

    button(page, "My decks").tap()
    assert overflow(page, ".thd-dialog .thd-title")[0] == 0
    assert in_sight(page, ".thd-dialog .thd-line > button") == [True] * 3


def test_a_deck_that_the_browser_will_not_save_says_so(visit):
    page = visit(BUILDER, script="Storage.prototype.setItem = () => { throw new Error('full') }")
    button(page, "Add Ash Levy").click()
    expect(page.get_by_text("Export it before you close this tab")).to_be_visible()


@pytest.mark.parametrize(
    "path", sorted(ROOT.glob("tests/records/*/decks/*.json")), ids=lambda path: path.parts[-3]
)
def test_decks_saved_by_a_release_are_still_there(visit, path):
    saved = path.read_text("utf-8")
    page = visit(BUILDER, script=f"localStorage['fourcrowns.thrones.decks'] = {json.dumps(saved)}")
    expect(page.get_by_text("Legal in the standard format")).to_be_visible()
    button(page, "My decks").click()
    for each in json.loads(saved)["decks"]:
        expect(page.get_by_role("dialog")).to_contain_text(each["deck"]["name"])


def test_decks_saved_by_a_newer_version_are_left_alone(visit):
    newer = '{"version":2,"shelves":[]}'
    page = visit(BUILDER, script=f"localStorage['fourcrowns.thrones.decks'] = '{newer}'")
    button(page, "Add Ash Levy").click()
    expect(page.get_by_role("alert")).to_contain_text("newer Four Crowns")
    assert page.evaluate("localStorage['fourcrowns.thrones.decks']") == newer


def test_the_lobby_says_why_it_refuses_a_deck_and_keeps_the_seats_setting(visit, server):
    page = visit("/new/thrones")
    page.get_by_role("radio", name=re.compile("^Easy")).check()
    page.get_by_label(re.compile("hints")).check()
    open_lobby(page)
    paste(page, CORE_DECK + "Tin Duke")
    expect(page.get_by_role("alert")).to_contain_text("Line 24: 'Tin Duke' names several cards")
    paste(page, UNIMPLEMENTED_DECK)
    expect(page.get_by_role("alert")).to_contain_text("not implemented: Ser Odo's Heir")
    assert_accessible(page)
    ask_always = page.get_by_label("Ask me in every window")
    with page.expect_response("**/choice"):
        ask_always.check()
    paste(page, UNIMPLEMENTED_DECK)
    button(page, "Open a new table that allows them").click()
    expect(page.get_by_text("You will play Imported deck")).to_be_visible()
    opened = server.http.get(f"/api/tables/{page.url.rpartition('/')[2]}").json()
    assert (opened["bot"], opened["hints"], opened["timer_seconds"]) == ("easy", True, None)
    assert opened["seats"][0]["choice"]["always_ask"]
    with page.expect_response("**/choice"):
        ask_always.uncheck()

    def choice_sent(act):
        with page.expect_response(
            lambda answer: '"always_ask":true' in (answer.request.post_data or "")
        ):
            act()
        table = page.url.rpartition("/")[2]
        return server.http.get(f"/api/tables/{table}").json()["seats"][0]["choice"]

    own = choice_sent(ask_always.check)
    assert (own["name"], own["always_ask"]) == ("Imported deck", True)
    assert choice_sent(button(page, "Greyjoy:").click) == {"deck": "greyjoy", "always_ask": True}


def test_the_host_gives_the_bot_a_saved_deck(visit):
    page = visit("/new/thrones")
    open_lobby(page)
    paste(page, "Deck: Levies\n" + CORE_DECK)
    expect(page.get_by_text("You will play Levies")).to_be_visible()
    page.get_by_label("The bot plays").select_option(label="Stark: Levies")
    expect(page.get_by_role("list", name="Seats").get_by_role("listitem").last).to_contain_text(
        "Levies"
    )
    assert_accessible(page)
    page.get_by_label("The bot plays").select_option(label="A random House")
    expect(page.get_by_role("list", name="Seats").get_by_role("listitem").last).not_to_contain_text(
        "Levies"
    )
