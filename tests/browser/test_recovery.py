"""Lost answers, refused storage and absences are no dead ends."""

import json
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import button, concede, my_move, play_now, seats_on, visit_as
from tests.support.server import Seat, Server, eventually, two_people

STORAGE = {
    "blocked": "Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } })",
    "full": "Storage.prototype.setItem = () => { throw new Error('over the quota'); }",
}


@pytest.mark.parametrize("trouble", STORAGE)
def test_without_storage_the_seat_lasts_for_the_tab(visit, trouble):
    page = visit(script=STORAGE[trouble])
    play_now(page, "Call of the Cards")
    assert my_move(page)
    expect(page.get_by_text("storage is blocked or full")).to_be_visible()
    page.reload()
    assert my_move(page)
    page.get_by_label("Four Crowns: all games").click()
    page.get_by_label("My tables").get_by_role("link").click()
    assert my_move(page)
    page.go_back()
    expect(page.get_by_label("My tables")).to_be_visible()


def test_verify_does_not_accuse_a_game_whose_player_was_away_at_the_deal(visit, impatient_server):
    host = Seat.host(impatient_server)
    page = visit(address := f"{impatient_server.url}/table/{host.table}")
    button(page, "Take a seat").click()
    button(page, "Leave").wait_for()
    page.goto("/")
    host.post("start")
    eventually(lambda: host.look()["view"])
    host.post("concede")
    page.goto(address)
    page.get_by_role("link", name="Verify").last.click()
    expect(page.get_by_role("heading", name="This game checks out")).to_be_visible()
    expect(page.locator("li.unchecked")).to_contain_text("You were away at the deal")


def test_verify_holds_a_file_to_the_rules_and_to_what_this_browser_saw(visit, server, tmp_path):
    host, guest = two_people(server)
    page = visit_as(visit, host)
    button(page, "End turn").click()
    eventually(lambda: guest.look()["decision"])
    concede(page)
    expect(page.get_by_role("heading", name="Defeat")).to_be_visible()
    record = host.get("/record").json()
    won = record["outcome"] | {"winners": [0], "returns": [1, -1]}
    conceded = [*record["moves"][:-1], record["moves"][-1] | {"seat": 1}]
    page.goto("/verify")
    for name, moves, faults in (
        ("cut", record["moves"][:1], ["the result is not the one", "that this browser saw"]),
        ("legal", conceded, ["that this browser saw"]),
    ):
        (tmp_path / name).write_text(json.dumps(record | {"moves": moves, "outcome": won}))
        page.get_by_label("A game's record").set_input_files(tmp_path / name)
        expect(page.get_by_text("Not yet")).to_have_count(0)
        expect(page.locator(".verdict li.bad")).to_have_count(len(faults))
        expect(page.locator(".verdict li.bad")).to_contain_text(faults)
        expect(page.get_by_role("heading", name="This game does not check out")).to_be_visible()


def test_a_rematch_outlasts_a_lost_answer_and_a_cancel(visit, server):
    host, _ = two_people(server)
    host.post("concede")
    page = visit_as(visit, host)
    page.route("**/rematch", lambda route: (route.fetch(), route.abort()), times=1)
    button(page, "Rematch").click()
    expect(page.get_by_text("The server cannot be reached")).to_be_visible()
    button(page, "Join the rematch").click()
    expect(page.get_by_text("Kept for Guest")).to_be_visible()
    (first,) = seats_on(page, server)
    first.post("close").raise_for_status()
    page.goto(f"/table/{host.table}")
    page.get_by_role("button", name="Rematch", exact=True).click()
    expect(page.get_by_text("Kept for Guest")).to_be_visible()
    assert first.table not in page.url


def test_play_now_has_no_timer_and_its_replay_retries_restarts_and_leads_back(visit):
    page = visit()
    play_now(page, "Call of the Cards")
    button(page, "End turn").click()
    assert page.locator(".countdown").count() == 0
    my_move(page)
    concede(page)
    page.route("**/api/replays", lambda route: route.abort(), times=1)
    page.get_by_role("link", name="Replay").click()
    button(page, "Try again").click()
    expect(page.get_by_label("Whose side").locator(":checked")).to_have_text("As yourself")
    page.route("**/api/replays", lambda route: route.abort(), times=1)
    page.get_by_label("Whose side").select_option("1")
    button(page, "Try again").click()
    expect(page.locator(".nameplate", has_text="Player")).to_be_visible()
    page.get_by_label("Move", exact=True).press("End")
    button(page, "See the result").wait_for()
    page.get_by_role("button", name="Play", exact=True).click()
    expect(button(page, "See the result")).to_have_count(0)
    page.get_by_role("link", name="Back to the table").click()
    expect(page.get_by_role("dialog", name="The result")).to_be_visible()


def test_an_open_page_plays_on_after_the_server_goes_back_to_a_backup(visit, tmp_path):
    with Server(database := tmp_path / "tables.sqlite3") as server:
        host, guest = two_people(server)
        with closing(sqlite3.connect(database)) as live, closing(sqlite3.connect("")) as backup:
            live.backup(backup)
            page = visit_as(visit, host)
            button(page, "End turn").click()
            eventually(lambda: guest.look()["decision"])
            expect(page.get_by_text("Waiting for Guest").first).to_be_visible()
            server.kill()
            backup.backup(live)
        server.start()
        assert guest.look()["decision"] is None
        button(page, "End turn").click()
        eventually(lambda: guest.look()["decision"])
