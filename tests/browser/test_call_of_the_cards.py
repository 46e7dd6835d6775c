from playwright.sync_api import expect

from tests.browser.helpers import PHONE, button, concede, my_move, play_now, verify_from_end_screen
from tests.browser.puppet import Puppet
from tests.browser.short_games import TARGET_VP
from tests.games.call_of_the_cards.position import Position

PLAIN_HTTP = """
Object.defineProperty(Crypto.prototype, "subtle", { value: undefined });
Object.defineProperty(Crypto.prototype, "randomUUID", { value: undefined });
Object.defineProperty(Navigator.prototype, "clipboard", { value: undefined });
"""


def make_a_move(page):
    quests, cards = page.locator(".cc-quests .lit"), page.locator(".cc-hand .lit")
    if quests.count():
        quests.first.click()
    elif "discard" in page.locator(".prompt-words").inner_text():
        cards.last.click()
        button(page, "Discard and draw").click()
    elif cards.count():
        cards.first.click()
        page.locator(".prompt button", has_text="Gold").click()
    else:
        button(page, "End turn").click()


def test_a_whole_game_against_a_bot_with_a_reload_and_a_verified_result(visit, short_games):
    page = visit(short_games.url)
    play_now(page, "Call of the Cards")
    assert my_move(page)
    fingerprint = page.locator(".seal").inner_text().split()[-1]
    button(page, "End turn").click()
    if my_move(page):  # the bot can have won already
        hand = page.locator(".cc-hand").inner_text()
        page.reload()
        expect(page.locator(".cc-hand")).to_have_text(hand, use_inner_text=True)
    while my_move(page):
        make_a_move(page)
    expect(page.get_by_role("dialog")).to_contain_text(f"won by reaching {TARGET_VP} VP")
    expect(page.get_by_role("dialog")).to_contain_text("Seed")
    verify_from_end_screen(page)
    expect(page.locator(".hashes")).to_contain_text(fingerprint)


def test_a_friend_joins_by_link_on_plain_http_and_names_stay_text(visit):
    host = visit("/new/call-of-the-cards", script=PLAIN_HTTP)
    host.get_by_label("Your name").fill("<b>Host</b>")
    button(host, "Open the table").click()
    button(host, "Copy").click()
    expect(button(host, "Copied")).to_be_visible()
    friend = visit(host.get_by_label("Invite link").input_value(), PHONE, PLAIN_HTTP)
    button(friend, "Take a seat").click()
    button(host, "Start the game").click()
    expect(friend.locator(".cc-plate").first).to_contain_text("<b>Host</b>")
    concede(friend)
    expect(host.get_by_role("heading", name="Victory")).to_be_visible()
    for page in (host, friend):
        verify_from_end_screen(page)


def test_verify_notices_a_card_that_was_not_the_one_dealt(visit):
    page = visit()
    play_now(page, "Call of the Cards")
    my_move(page)
    concede(page)
    verify_from_end_screen(page)
    page.evaluate("""() => {
        const key = Object.keys(localStorage).find((key) => key.includes("witness"));
        const seen = JSON.parse(localStorage[key]);
        seen.shown.at(-1).value = "joker";
        localStorage[key] = JSON.stringify(seen);
    }""")
    page.reload()
    expect(page.locator(".verdict li.bad")).to_contain_text("that you were shown")


def tab_to(page, selector):
    for _ in range(60):
        page.keyboard.press("Tab")
        if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
            return page.keyboard.press("Enter")
    raise AssertionError(f"Tab never reaches {selector}")


def test_a_whole_game_by_keyboard_on_a_phone_with_every_move_spoken(visit, short_games):
    page = visit(f"{short_games.url}/new/call-of-the-cards", PHONE)
    button(page, "Open the table").wait_for()
    tab_to(page, "[type=submit]")
    page.locator(".seats").wait_for()
    tab_to(page, ".primary")
    while my_move(page):
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        if page.locator(".cc-quests .lit").count():
            tab_to(page, ".cc-quests .lit")
        elif page.locator(".cc-hand .lit").count():
            tab_to(page, ".cc-hand .lit")
            tab_to(page, ".prompt .button:not(.quiet)")
        else:
            tab_to(page, ".prompt .button:last-child")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_role("log", name="Latest moves")).to_contain_text("won by reaching")
    assert page.evaluate("document.activeElement !== document.body")


def test_a_tip_is_shown_until_it_has_been_read_and_never_again(visit):
    page = visit("/")
    play_now(page, "Call of the Cards")
    my_move(page)
    tip = page.locator(".prompt-tip").inner_text()
    page.wait_for_function("(tip) => localStorage['fourcrowns.tips']?.includes(tip)", arg=tip)
    expect(page.locator(".prompt-tip")).to_have_text(tip)
    page.reload()
    my_move(page)
    expect(page.locator(".prompt.asking")).not_to_contain_text(tip)


def test_a_card_is_read_by_capital_i_or_a_held_mouse_button_and_is_not_picked(visit, server):
    page = Puppet(visit, server, "call-of-the-cards", 2).show_match(Position("gold rogue").match)
    rogue, close_up = button(page, "Rogue"), page.get_by_role("dialog")
    rogue.press("Shift+I")
    expect(close_up).to_contain_text("Rogue")
    page.keyboard.press("Escape")
    page.evaluate("window.holding = true")
    rogue.hover()
    page.mouse.down()
    expect(close_up).to_be_visible()
    page.mouse.up()
    expect(close_up).to_be_visible()
    page.keyboard.press("Escape")
    expect(rogue).to_have_attribute("aria-pressed", "false")
    rogue.press("Enter")
    expect(rogue).to_have_attribute("aria-pressed", "true")
    for game in ("call-of-the-cards", "for-a-crown"):
        page.goto(f"/rules/{game}")
        expect(page.locator(".prose")).to_contain_text("hold it down, right-click it or press I")
