"""The table asks before what cannot be undone, and says what has happened."""

from playwright.sync_api import expect

from tests.browser.helpers import PHONE, assert_accessible, button, my_move, open_menu, visit_as
from tests.support.server import Seat, eventually, two_people

ALERTS = """
window.alerts = [];
Object.defineProperty(document, "hidden", { get: () => window.away === true });
window.Notification = class {
  static requestPermission = async () => "granted";
  constructor(title) { alerts.push(title); }
  close() {}
};
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (when) { alerts.push("note"); start.call(this, when); };
"""


def test_freeing_a_seat_is_asked_first_and_explained_to_everyone(visit, server):
    host, guest = two_people(server)
    page, guests = visit_as(visit, host), visit_as(visit, guest, PHONE)
    open_menu(page)
    page.get_by_label("Manage Guest").click()
    button(page, "Free the seat").click()
    expect(button(page, "No, go back")).to_be_focused()
    assert_accessible(page)
    page.keyboard.press("Enter")
    assert guest.look()["seat"] == 1
    for name in ("Free the seat", "Yes, free the seat"):
        button(page, name).click()
    notices = guests.get_by_label("Notices")
    expect(notices).to_contain_text("The host freed this seat.")
    expect(notices).to_contain_text("You are watching. A seat is free.")
    button(guests, "Join").click()
    guests.get_by_label("Your name").fill("Cleo")
    button(guests, "Take a seat").click()
    expect(page.locator(".banner")).to_contain_text("Cleo took the free seat.")
    expect(notices).not_to_contain_text("The host freed this seat.")
    button(page, "End turn").click()
    expect(page.locator(".banner")).to_have_count(0)


def test_a_lobby_asks_for_its_host_and_its_guests_learn_why_it_closed(visit, server):
    host = Seat.host(server)
    page, guests = visit_as(visit, host), visit_as(visit, host.guest())
    page.locator(".seats").wait_for()
    for name in ("Ask if Host is still there", "Take over as host"):
        button(guests, name).click()
    expect(guests.get_by_role("alert")).to_contain_text("more seconds to answer")
    button(page, "I am here").click()
    expect(guests.get_by_text("Waiting for Host to start.")).to_be_visible()
    button(page, "Cancel").click()
    assert host.look()["status"] == "lobby"
    button(page, "Yes, close the table").click()
    expect(guests.get_by_text("The host, Host, closed it before the game began")).to_be_visible()


def test_in_a_game_with_no_timer_a_guest_asks_for_the_host(visit, server):
    host, guest = two_people(server)
    page, guests = visit_as(visit, host), visit_as(visit, guest, PHONE)
    my_move(page)
    open_menu(guests)
    for name in ("Ask if Host is still there", "Let a bot sit in for Host"):
        button(guests, name).click()
    expect(guests.get_by_label("Table panel")).to_contain_text("more minutes to answer")
    button(page, "I am here").click()
    expect(button(guests, "Ask if Host is still there")).to_be_visible()
    expect(guests.get_by_label("Table panel")).not_to_contain_text("to answer")


def test_a_wrong_codes_notice_can_be_dismissed_and_ends_with_a_right_one(visit, server):
    host, _ = two_people(server)
    page = visit(f"/table/{host.table}#code=WRONG")
    wrong = page.locator(".banner", has_text="That code is wrong")
    button(wrong, "Dismiss").click()
    expect(wrong).to_have_count(0)
    page.evaluate("location.hash = 'code=AGAIN'")
    expect(wrong).to_be_visible()
    page.evaluate(f"location.hash = 'code={host.post('code').json()['code']}'")
    expect(page.locator(".cc-hand")).to_be_visible()
    expect(page.locator(".banner")).to_have_count(0)


def test_a_time_out_is_explained_until_it_has_been_read(visit, server):
    host, _ = two_people(server)
    page = visit_as(visit, host)
    my_move(page)
    host.post("timer", seconds=2).raise_for_status()
    eventually(lambda: host.told("timeout"))
    host.post("timer", seconds=None)
    host.post("back")  # in case a second time-out came first
    notice = page.locator(".banner", has_text="You ran out of time")
    expect(notice).to_contain_text("the safe move: “End your turn”.")
    page.reload()
    expect(notice).to_contain_text("the safe move: “End your turn”.")
    button(notice, "Dismiss").click()
    page.reload()
    expect(page.locator(".log")).to_contain_text("You ran out of time")
    expect(notice).to_have_count(0)


def test_a_vote_to_give_up_is_shown_and_a_half_typed_message_is_kept(visit, server):
    host = Seat.host(server, "old-kings-crown", seats=2, timer_seconds=None)
    guest = host.guest()
    host.post("start")
    page = visit_as(visit, host)
    button(page, "Chat").click()
    page.get_by_label("Your message").fill("Wait, we can")
    guest.post("concede")
    vote = page.locator(".banner", has_text="Guest voted to give up.")
    expect(vote).to_be_visible()
    open_menu(page)
    expect(page.get_by_label("Seats")).to_contain_text("voted to give up")
    button(page, "Chat").click()
    expect(page.get_by_label("Your message")).to_have_value("Wait, we can")
    for name in ("Agree", "Yes, give up"):
        button(vote, name).click()
    expect(page.get_by_role("heading", name="Defeat")).to_be_visible()


def test_a_turn_chimes_and_notifies_a_hidden_tab_only_for_those_who_chose_it(visit, server):
    host, guest = two_people(server, preset="designer")
    page = visit_as(visit, guest, script=ALERTS)

    def alerts_at_my_turn(hidden, awaited):
        page.evaluate("(hidden) => { alerts.length = 0; window.away = hidden; }", hidden)
        host.play("end").raise_for_status()
        my_move(page)
        page.wait_for_function("(awaited) => new Set(alerts).size >= awaited", arg=awaited)
        page.wait_for_timeout(1000)  # for any that should not come
        guest.play("end").raise_for_status()
        expect(page.locator(".frame")).to_have_attribute("data-state", "waiting")
        return set(page.evaluate("alerts"))

    open_menu(page)
    assert alerts_at_my_turn(hidden=True, awaited=0) == set()
    page.get_by_label("Play a quiet sound").check()
    page.get_by_label("Notify me").check()
    page.wait_for_function("() => alerts.length === 3")  # a sample of each
    assert alerts_at_my_turn(hidden=False, awaited=1) == {"note"}
    assert alerts_at_my_turn(hidden=True, awaited=2) == {"note", "Your turn"}
