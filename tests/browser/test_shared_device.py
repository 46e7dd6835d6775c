from playwright.sync_api import expect

from tests.browser.helpers import (
    PHONE,
    assert_accessible,
    button,
    concede,
    open_menu,
    seats_on,
    share_device,
    visit_as,
)
from tests.support.server import Seat


def test_when_one_seat_moves_away_the_other_hand_waits_for_its_owner(visit, server):
    page = share_device(visit, "Bea")
    table = page.url
    button(page, "I am Host").click()
    open_menu(page)
    page.get_by_text("Move Host's seat").click()
    host, _ = seats_on(page, server)
    host.spectator().post("claim", code=page.locator(".code").inner_text()).raise_for_status()
    expect(page.get_by_text("Host: This seat has moved to another device.")).to_be_visible()
    for _ in range(2):
        expect(button(page, "I am Bea")).to_be_visible()
        assert page.locator(".card").count() == 0
        page.reload()
    button(page, "I am Bea").click()
    page.goto(table)  # the device is hers now
    expect(page.locator(".cc-hand")).to_be_visible()


def test_my_tables_keeps_a_game_that_one_seat_has_left_and_fits_a_phone(visit, server):
    host = Seat.host(server, "for-a-crown", seats=5, name="W" * 40)
    guests = [host.guest(name=f"A guest with a long name, number {n}") for n in range(4)]
    page = visit_as(visit, host, PHONE, also=guests)
    page.locator(".seats").wait_for()
    page.evaluate(f"localStorage['fourcrowns.tables'] = '[\"{host.table}\"]'")
    page.goto("/api/health")
    host.post("seats", seat=1, action="free").raise_for_status()
    page.goto("/")
    expect(page.get_by_label("My tables").get_by_role("link")).to_contain_text("For a Crown")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert_accessible(page)
    for name in ("Remove For a Crown", "Yes, remove"):
        button(page, name).click()
    expect(page.get_by_label("My tables")).to_have_count(0)
    assert page.evaluate("localStorage['fourcrowns.tables']") == "[]"


def test_each_person_has_a_slip_and_what_is_typed_is_kept(visit, server):
    page, senders = share_device(visit, "Bea"), []
    page.on("request", lambda sent: "/feedback" in sent.url and senders.append(sent))
    button(page, "I am Host").click()
    concede(page)
    page.get_by_text("Playtest: how was it?").click()
    page.get_by_label("What would you change?").fill("More gold")
    page.mouse.click(2, 2)  # outside the dialog
    button(page, "See the result").click()
    page.get_by_text("Playtest: how was it?").click()
    for text, thanks in (("More gold", "Host."), ("", "Host and Bea.")):
        expect(page.get_by_label("What would you change?")).to_have_value(text)
        page.get_by_label("4", exact=True).check()
        button(page, "Send").click()
        expect(page.get_by_text(f"Thank you, {thanks}")).to_be_visible()
    tokens = [sent.headers["authorization"].split()[1] for sent in senders]
    assert tokens == [seat.token for seat in seats_on(page, server)]


def test_a_shared_lobby_says_who_leaves_whose_seat_moves_and_what_is_given_away(visit, server):
    host = Seat.host(server, "thrones", seats=3)
    at_home = visit_as(visit, host)
    ann, bea = host.guest(name="Ann"), host.guest(name="Bea")
    page = visit_as(visit, ann, PHONE, also=[bea])
    expect(page.locator(".given-away")).to_contain_text("shows that someone has a card to play")
    expect(page.get_by_text("seat to another device")).to_contain_text(["Ann's", "Bea's"])
    expect(button(page, "Ann and Bea leave")).to_be_visible()
    expect(at_home.get_by_label("Seats")).to_contain_text("Bea")
    assert_accessible(page)
    button(page, "Bea leaves").click()
    expect(at_home.get_by_text("Bea has left the table.")).to_be_visible()
    expect(page.get_by_text("Move my seat")).to_be_visible()
    assert [seat["name"] for seat in host.look()["seats"]] == ["Host", "Ann", None]
