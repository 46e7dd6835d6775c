"""Whole games with the published cards."""

import re

import pytest
from playwright.sync_api import expect

from benchmarks.serving import SERVE
from tests.browser.helpers import DESKTOP, PHONE, TAPPER, button, seats_on, tap_on
from tests.browser.short_games import short_game_server
from tests.support.needs import shared


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder, cards = tmp_path_factory.mktemp("published"), str(shared("thrones/cards.json"))
    seeded = ("-m", "tests.support.seeded", *SERVE[2:])
    with short_game_server(folder, "--cards", cards, program=seeded) as running:
        yield running


def lobby(visit, device, script=TAPPER):
    page = visit("/new/thrones", device, script)
    page.get_by_label("None", exact=True).check()
    button(page, "Open the table").click()
    return page


def record_of_a_whole_game(page, server):
    button(page, "Start with a bot").click()
    tap_on(page)
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("won the throne|most power"))
    expect(page.locator(".log")).to_contain_text("You revealed the plot")
    return seats_on(page, server)[0].get("/record").json()


def test_the_core_stark_deck_is_uploaded_and_played_to_the_end(visit, server):
    page = lobby(visit, DESKTOP)
    page.get_by_text("Upload or paste a deck").click()
    page.get_by_label("A deck file").set_input_files(shared("thrones/decks/core-stark.o8d"))
    expect(page.get_by_text("You will play core-stark")).to_be_visible()
    record = record_of_a_whole_game(page, server)
    assert (record["preset"], record["setup"][0]["cards"]["ice"]) == ("official", 1)


def test_a_joust_between_two_ready_decks_is_played_to_the_end_on_a_phone(visit, server):
    ready = server.http.get("/api/games/thrones/decks/ready").json()
    mine, theirs = ready[0]["deck"]["name"], ready[-1]["deck"]["name"]
    page = lobby(visit, PHONE, TAPPER + "window.eager = true;")
    button(page.locator(".thd-ready"), mine).tap()
    expect(page.get_by_text(f"You will play {mine}")).to_be_visible()
    page.get_by_label("The bot plays").select_option(f"ready {ready[-1]['id']}")
    expect(page.get_by_role("list", name="Seats")).to_contain_text(theirs)
    record = record_of_a_whole_game(page, server)
    assert [deck["name"] for deck in record["setup"]] == [mine, theirs]
    assert {"plot", "marshal"} < {m["move"].split()[0] for m in record["moves"] if m["seat"] == 0}
