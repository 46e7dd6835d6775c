import re
from contextlib import suppress
from itertools import count

import pytest
from playwright.sync_api import TimeoutError as PieceLeft
from playwright.sync_api import expect

from tests.browser.helpers import (
    DESKTOP,
    PHONE,
    SLOW_TELLING,
    assert_accessible,
    button,
    my_move,
    play_now,
    verify_from_end_screen,
)
from tests.browser.puppet import Puppet
from tests.games.for_a_crown.position import Position
from tests.support.server import Server

# The first of these that is on the page takes a decision one click further.
CLICKS = (
    ".are-you-sure .danger",
    ".prompt button:text-is('Skip ahead')",
    ".prompt .primary:enabled:has-text('Recruit for')",
    ".fc-square .lit",
    ".fc-landing",
    ".fc-plate.lit",
    ".fc-portrait.lit",
    ".prompt button:text-is('Pay a Coin')",
    ".prompt button:text-is('Pass')",
    ".prompt button:text-is('Gain a Coin')",
)

# Whoever starts on the right gains a Ruby for influence, and the other one for Coins.
ALWAYS_TIED = """
game = "for-a-crown"
format = 1
name = "Always tied"
rounds = 1
opening_passes = 1
cost_tiles = [0]
gallery = [{ spaces = 12, scandal = 0 }]
first_space = 9
die = [[], []]
mercenaries = [{ id = "page", name = "Page", level = 1, copies = 2, effects = ["coin"] }]
""" + "".join(f'[[families]]\nid = "{n}"\nname = "{n}"\ncolour = "#553311"\n' for n in "abcde")


def click_on(page, turn=0):
    if not page.locator(".frame[data-state=deciding]").count():
        return
    for selector in CLICKS:
        if found := page.locator(selector).count():
            with suppress(PieceLeft):  # the telling, or the last click, has moved the page on
                page.locator(selector).nth(turn % found).click(timeout=700)
            return


def is_over(page):
    return page.locator(".frame[data-state=over]").count() > 0


def open_table(visit, seats, site="", device=DESKTOP):
    host = visit(f"{site}/new/for-a-crown", device)
    host.get_by_label("Your name").fill("Ann")
    host.get_by_label(str(seats), exact=True).check()
    button(host, "Open the table").click()
    return host


def await_question(page):
    """Skips the telling, and gives the kind of decision that the board then offers."""
    my_move(page)
    with suppress(PieceLeft):
        button(page, "Skip ahead").click(timeout=700)
    return page.locator(".fc-board[data-question]").get_attribute("data-question")


@pytest.mark.thorough
def test_two_people_and_a_bot_play_a_whole_game_by_clicks(visit):
    host = open_table(visit, 3)
    link = host.get_by_label("Invite link").input_value()
    friend = visit(link, PHONE)
    button(friend, "Take a seat").click()
    button(friend, "Raven").click()
    expect(button(host, "Raven")).to_be_disabled()
    button(host, "Start with a bot").click()
    expect(button(friend, re.compile("^You, the Raven"))).to_be_visible()

    checked = set()
    for turn in count():
        if is_over(host) and is_over(friend):
            break
        assert turn < 5000, "the game is stuck"
        for page in (host, friend):
            click_on(page, turn)
        if "stage" not in checked and friend.locator("[data-question] .fc-turned").count():
            checked.add("stage")
            assert_accessible(friend)
        if "log" not in checked and host.locator(".log .heading", has_text="Round 3").count():
            checked.add("log")
            expect(host.locator(".log")).not_to_contain_text("Round 1")

    scores = []
    for page in (host, friend):
        with suppress(PieceLeft):  # the end screen may have opened by itself
            button(page, "See the result").click(timeout=2000)
        result = page.get_by_role("dialog")
        expect(result).to_contain_text("won the crown")
        expect(result.locator("tbody tr")).to_have_count(3)
        scores.append([int(cell) for cell in result.locator(".fc-total").all_text_contents()])
    assert scores[0] == scores[1] == sorted(scores[0], reverse=True)
    expect(host.locator(".log")).to_contain_text("Round 1")
    assert_accessible(friend)
    verify_from_end_screen(friend)


def test_a_blind_buy_by_keyboard_shows_its_card_to_the_buyer_alone(visit):
    host = open_table(visit, 2)
    link = host.get_by_label("Invite link").input_value()
    friend = visit(link, PHONE)
    button(friend, "Take a seat").click()
    button(host, "Start the game").click()
    for page in (host, friend):
        page.locator(".fc-square").wait_for()
    first = host.locator(".log p").first.inner_text().startswith("You")
    buyer, rival = (host, friend) if first else (friend, host)
    assert await_question(buyer) == "recruit"
    assert_accessible(buyer)
    for piece in friend.locator(".fc-board .piece:visible").all():
        box = piece.bounding_box()
        assert min(box["width"], box["height"]) >= 40
        assert 0 <= box["x"] <= 360 - box["width"]

    button(buyer, "Top card of level 4").press("Enter")
    expect(buyer.locator(".why-not")).to_contain_text("has not reached level 4 yet")
    button(buyer, "Top card of level 3").press("Enter")
    expect(button(buyer, "Recruit for 3 Coins, 2 Rubies")).to_be_visible()
    button(buyer, "Use a Ruby").press("Enter")
    button(buyer, "Recruit for 2 Coins, 3 Rubies").press("Enter")
    expect(buyer.get_by_role("region", name="Your chest: 7 Rubies, 1 Coin")).to_be_visible()

    spectator = visit(link)
    for page, unseen in ((buyer, 0), (rival, 1), (spectator, 1)):
        chips = page.locator(".fc-deck .fc-chip.fc-level-3")
        expect(chips).to_have_count(1)
        assert chips.text_content().count("unseen") == unseen
    expect(spectator.locator(".fc-chest")).to_have_count(0)


def test_the_board_shows_no_card_before_it_is_told(visit):
    page = visit()
    play_now(page, "For a Crown")
    my_move(page)
    # Every change to the page is watched: the card on the stage is the last that the log names.
    page.evaluate("""() => {
        window.turned = new Set();
        window.spoilt = [];
        new MutationObserver(() => {
            const card = document.querySelector(".fc-turned .card-name")?.textContent;
            const lines = [...document.querySelectorAll(".log p")].map((line) => line.textContent);
            const told = lines.filter((line) => line.includes("turned up"));
            const played = document.querySelectorAll(".fc-deck .fc-chip.played").length;
            if (card) turned.add(told.length);
            if (played !== told.length || (card && !told.at(-1).includes(card))) spoilt.push(card);
        }).observe(document.body, { subtree: true, childList: true });
    }""")
    for _ in range(2):
        assert await_question(page) == "recruit"
        page.locator(".fc-square .lit").first.click()
        button(page, "Recruit for").click()
        expect(page.locator(".fc-square [aria-pressed=true]")).to_have_count(0)
    # The bots are far ahead by now, and the first card is still shown first.
    page.locator(".fc-turned").wait_for()
    assert page.evaluate("[Math.min(...turned), spoilt]") == [1, []]


def test_the_end_screen_explains_a_tie_and_fits_a_phone(visit, tmp_path):
    pack = tmp_path / "tied.toml"
    pack.write_text(ALWAYS_TIED)
    with Server(tmp_path / "tables.sqlite3", "--pack", str(pack)) as server:
        page = open_table(visit, 2, server.url, PHONE)
        button(page, "Start with a bot").click()
        assert await_question(page) == "recruit"
        expect(page.locator(".prompt-tip")).to_contain_text("Most Rubies wins")
        page.locator(".fc-square .lit").click()
        button(page, "Recruit for free").click()
        button(page, "See the result").click()
        result = page.get_by_role("dialog")
        expect(result).to_contain_text("both scored 21 Rubies")
        expect(result).to_contain_text("space 9 beats 8")
        expect(result.locator(".fc-decider small")).to_have_text(["space 9", "space 8"])
        assert result.evaluate("(dialog) => dialog.scrollWidth <= dialog.clientWidth")


def test_selling_the_heirloom_is_asked_first(visit, server):
    position = Position(spaces=(9, 8), rubies=(0, 0)).recruiting()
    page = Puppet(visit, server, "for-a-crown", 2).show_match(position.match)
    sent = []
    page.on("request", lambda request: request.post_data and sent.append(request.url))
    page.route(re.compile("/moves"), lambda route: route.fulfill(json={}))
    button(page, "Top card of level 3").click()
    button(page, "Recruit for").click()
    button(page, "No, go back").click()
    assert sent == []
    button(page, "Recruit for").click()
    with page.expect_request(re.compile("/moves")) as request:
        button(page, "Yes, sell the Heirloom").click()
    assert request.value.post_data_json["move"] == "recruit blind 3"


def test_skipping_over_a_rounds_end_keeps_the_reason_for_a_loss(visit, server):
    position = Position(spaces=(1, 12), rubies=(5, 5))
    puppet = Puppet(visit, server, "for-a-crown", 2)
    puppet.show_match(position.match).evaluate(SLOW_TELLING)
    position.reveal("scandal")
    while position.match.to_act != (0,):
        position.match.play(1, position.match.safe_move(1))
    page = puppet.show_match(position.match)
    button(page, "Skip ahead").click()
    expect(page.locator(".log")).to_contain_text("Round 2")
    for place in (".log", ".prompt-recap"):
        expect(page.locator(place)).to_contain_text("You lost 2 Rubies to the Scandal.")
