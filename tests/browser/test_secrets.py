from playwright.sync_api import expect

from tests.browser.helpers import visit_as
from tests.support.server import Seat, rigged_twins


def page_of_the_host(visit, server, game):
    """Its markup after the deal, and what the rival can see."""
    host = Seat.host(server, game, seats=2, timer_seconds=None)
    rival = host.guest()
    host.post("start").raise_for_status()
    page = visit_as(visit, host)
    expect(page.get_by_label("Your hand").locator(".piece").first).to_be_visible()
    expect(page.locator("svg.icon path:not([d])")).to_have_count(0)  # some icons come late
    markup = page.content().replace(host.look()["fingerprint"][:8], "").replace(server.url, "")
    page.close()
    return markup, rival.look()["view"]


def test_a_rivals_hidden_cards_leave_no_trace_in_the_page(visit, tmp_path):
    with rigged_twins(tmp_path) as servers:
        for game in ("call-of-the-cards", "thrones"):
            one, other = (page_of_the_host(visit, server, game) for server in servers)
            assert one[1] != other[1]
            assert one[0] == other[0]
