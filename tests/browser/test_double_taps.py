"""One press is one action."""

from itertools import count, cycle

import pytest
from playwright.sync_api import expect

from benchmarks.serving import SERVE
from tests.browser.helpers import (
    PHONE,
    SLOW_TELLING,
    TAPPER,
    button,
    my_move,
    share_device,
    visit_as,
)
from tests.browser.puppet import Puppet
from tests.games.for_a_crown.position import Position
from tests.support.needs import THOROUGH
from tests.support.server import Seat, Server, two_people

SHORT_GAMES = {
    "call-of-the-cards": {},
    "for-a-crown": {"seats": 3},
    "old-kings-crown": {"seats": 2, "preset": "hard", "options": {"hero_health": -3}},
    "thrones": {"seats": 2},
}
OPENING = 6
"""Unless the run is thorough, a game stops after so many of the person's decisions."""
SPOILT_BY_A_SECOND_TAP = {
    "call-of-the-cards": "discard",
    "for-a-crown": "recruit",
    "old-kings-crown": "throw",
    "thrones": "marshal",
}


@pytest.fixture(scope="module")
def seeded(tmp_path_factory):
    database = tmp_path_factory.mktemp("seeded") / "tables.sqlite3"
    with Server(database, program=("-m", "tests.support.seeded", *SERVE[2:])) as running:
        yield running


def played(visit, server, game, doubled):
    host = Seat.host(server, game, timer_seconds=None, **SHORT_GAMES[game])
    if game == "thrones":  # or the bot gets a random House
        host.post("choice", seat=1, choice="lannister").raise_for_status()
    host.post("start").raise_for_status()
    page = visit_as(visit, host, PHONE, TAPPER)
    pauses = cycle([150, 275, 400])
    for taps in count():
        assert taps < 1000, "the game is stuck"
        # A Thrones player who went on marshalling would make the game several times as long.
        point = page.evaluate(f"pause = 1000, eager = {taps} < 6, nextTap()")
        if not point or (not THOROUGH and host.look()["decision"]["id"] > OPENING):
            break
        page.touchscreen.tap(*point)
        # The worst case: by the second tap, the next control is already under the finger.
        if doubled and page.evaluate(f"pause = {next(pauses)}, nextTap()"):
            page.touchscreen.tap(*point)
    page.close()
    host.post("close")
    record = host.get("/record").json()
    return {key: record[key] for key in ("moves", "outcome", "transcript")}


@pytest.mark.parametrize("game", SHORT_GAMES)
def test_doubling_every_tap_plays_the_same_game(visit, seeded, game):
    single, doubled = (played(visit, seeded, game, twice) for twice in (False, True))
    verbs = [move["move"].split()[0] for move in single["moves"] if move["by"] == "person"]
    assert len(verbs) > 5
    assert SPOILT_BY_A_SECOND_TAP[game] in verbs
    assert doubled == single


def tap_twice(page, control, between=lambda: None):
    control.evaluate("(element) => element.scrollIntoView({ block: 'center' })")
    box = control.bounding_box()
    point = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.touchscreen.tap(*point)
    between()
    page.evaluate("pause = 300")
    page.touchscreen.tap(*point)
    page.evaluate("pause = 1000")


def test_a_double_tap_on_add_seats_one_player(visit):
    page = visit("/new/for-a-crown", PHONE)
    button(page, "Open the table").tap()
    page.get_by_label("Another player on this device").fill("Bea")
    tap_twice(page, button(page, "Add"), button(page, "Bea leaves").wait_for)
    button(page, "Start with").tap()
    button(page, "I am").tap()
    expect(page.locator(".nameplate", has_text="Bea").first).to_be_attached()
    assert page.get_by_text("Guest").count() == 0


def test_a_double_tap_on_delete_only_asks(visit):
    page = visit("/games/thrones/decks", PHONE)
    button(page, "Add ").first.tap()
    button(page, "My decks").tap()
    tap_twice(page, button(page, "Delete"), button(page, "Yes, delete").wait_for)
    button(page, "No, go back").tap()
    expect(button(page, "Delete")).to_have_count(1)


def test_a_double_tap_on_skip_ahead_only_skips(visit, server):
    position, puppet = Position(spaces=(1, 12)), Puppet(visit, server, "for-a-crown", 2, PHONE)
    puppet.show_match(position.match).evaluate(SLOW_TELLING)
    position.reveal("scandal")
    while position.match.to_act != (0,):
        position.match.play(1, position.match.safe_move(1))
    page = puppet.show_match(position.match)
    page.evaluate("clicks = 0; document.addEventListener('click', () => clicks++)")
    tap_twice(page, button(page, "Skip ahead"), page.locator("[data-question]").wait_for)
    assert page.evaluate("clicks") == 1


def test_a_button_that_comes_just_before_a_tap_does_not_take_it(visit, server):
    host, guest = two_people(server, preset="designer")
    page, sent = visit_as(visit, guest, PHONE), []
    page.on("request", lambda request: "/moves" in request.url and sent.append(request))
    page.locator(".cc-hand").wait_for()
    page.evaluate("idle(5000), pause = 200")
    host.play("end").raise_for_status()
    button(page, "End turn").tap()
    page.evaluate("pause = 1000, fetch('/api/health').then(() => null)")
    assert sent == []
    with page.expect_request("**/moves"):
        button(page, "End turn").tap()


def test_play_now_opens_one_table_however_slowly_its_page_comes(visit):
    page, opened = visit(hasty=True), []
    page.on("request", lambda request: request.method == "POST" and opened.append(request.url))
    page.route("**/table/*", lambda route: route.fulfill(status=204))  # the old page stays up
    play = button(page, "Play now").first
    play.wait_for()
    page.wait_for_timeout(500)  # nobody presses sooner than that
    with page.expect_request("**/table/*"):
        play.dblclick(delay=75)
    page.wait_for_timeout(500)
    play.click()
    page.evaluate("fetch('/api/health').then(() => null)")
    assert len(opened) == 1


def test_a_held_or_hammered_key_does_not_show_the_next_players_hand(visit):
    page = share_device(visit, "Bea")
    button(page, "I am Host").click()
    button(page, "End turn").click()
    button(page, "Pass to Bea").focus()
    for _ in range(4):  # every one after the first is a repeat
        page.keyboard.down("Enter")
        expect(button(page, "I am Bea")).to_be_focused()
    page.keyboard.up("Enter")
    page.evaluate("pause = 200")
    for _ in range(4):
        page.keyboard.press("Enter")
    assert page.locator(".card").count() == 0
    page.evaluate("pause = 1000")
    page.keyboard.press("Enter")
    expect(page.locator(".cc-hand")).to_be_visible()


@pytest.mark.parametrize("key", ["Space", "Enter"])
def test_a_held_or_hammered_key_in_the_barrow_only_throws(visit, server, key):
    host = Seat.host(server, "old-kings-crown", seats=1, timer_seconds=None)
    host.post("start")
    page = visit_as(visit, host)
    my_move(page)
    page.locator(".okc-die").first.press(key)
    expect(page.locator(".okc-blank")).to_have_count(0)
    my_move(page)
    page.locator(".prompt button", has_text="End turn").focus()
    page.evaluate("pause = 200")
    for press in (page.keyboard.press, page.keyboard.down):
        for _ in range(4):
            press(key)
    page.keyboard.up(key)
    host.post("close")
    assert [move["move"] for move in host.get("/record").json()["moves"]] == ["throw"]
