"""Ways to drive the Thrones board."""

import json
import re
from contextlib import suppress
from itertools import count

from playwright.sync_api import TimeoutError as PieceLeft
from playwright.sync_api import expect

from tests.browser.helpers import (
    DESKTOP,
)
from tests.support.server import Seat

# The first of these on the page is clicked: a player who attacks, and declines all else.
CLICKS = (
    ".th-option.primary:enabled",
    ".th-challenge:enabled",
    ".th-option:enabled:not([data-card])",
    ".th-choice:enabled",
    ".th-board .lit",
)


def click_on(page):
    for selector in CLICKS:
        if page.locator(selector).count():
            with suppress(PieceLeft):  # the last click has moved the page on
                page.locator(selector).first.click(timeout=2000)
            return


class Puppet:
    """The real client, shown positions of our choosing in place of a table's own."""

    def __init__(self, visit, server, device=DESKTOP):
        host = Seat.host(server, "thrones", seats=4, timer_seconds=None)
        host.post("start").raise_for_status()
        self.snapshot, self.ids, self.sockets = host.look(), count(1), []
        self.pieces = host.get("/pieces").json()
        self.page = visit("/api/health", device)
        self.page.route(re.compile("/pieces$"), lambda route: route.fulfill(json=self.pieces))
        self.page.route_web_socket(re.compile("/live$"), self._connect)
        self.address = f"/table/{host.table}"

    def _connect(self, socket):
        self.sockets.append(socket)
        socket.on_message(lambda message: socket.send(json.dumps(self.snapshot)))

    def show(self, view, seat):
        number, options = next(self.ids), view["prompt"]["options"] if view["prompt"] else []
        decision = {"id": number, "moves": [option["move"] for option in options]}
        self.snapshot |= {"view": view, "seat": seat, "decision": decision if options else None}
        self.snapshot |= {"status": "playing", "log": [], "fingerprint": f"{number:08}"}
        if self.sockets:
            self.sockets[-1].send(json.dumps(self.snapshot))
        else:
            self.page.goto(self.address)
        expect(self.page.locator(".seal")).to_contain_text(f"{number:08}")
        return self.page

    def stock(self, game):
        """The page fetches its cards once, so those of every position come before the first."""
        catalogue, known = game.rules.catalogue(), self.pieces["catalogue"]["cards"]
        self.pieces["catalogue"] = catalogue | {"cards": known | catalogue["cards"]}

    def lay_out(self, game, seat):
        self.stock(game)
        return self.show(game.rules.view(game.table, -1 if seat is None else seat), seat)
