import json
import re
from itertools import count

from playwright.sync_api import expect

from tests.browser.helpers import DESKTOP
from tests.support.server import Seat


class Puppet:
    """The real client, shown positions of our choosing in place of a table's own."""

    def __init__(self, visit, server, game, seats, device=DESKTOP):
        host = Seat.host(server, game, seats=seats, timer_seconds=None)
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

    def show(self, view, seat, moves, log=()):
        number = next(self.ids)
        decision = {"id": number, "moves": moves} if moves else None
        self.snapshot |= {"view": view, "seat": seat, "decision": decision, "log": log}
        self.snapshot |= {"status": "playing", "fingerprint": f"{number:08}"}
        if self.sockets:
            self.sockets[-1].send(json.dumps(self.snapshot))
        else:
            self.page.goto(self.address)
        expect(self.page.locator(".seal")).to_contain_text(f"{number:08}")
        return self.page

    def show_match(self, match, seat=0):
        self.pieces["catalogue"] = match.ruleset.catalogue()
        return self.show(match.view(seat), seat, match.moves(seat), match.log(seat))
