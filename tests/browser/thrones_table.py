"""Ways to drive the Thrones board."""

import re

from fourcrowns.engine.events import NOBODY
from fourcrowns.engine.preview import preview
from fourcrowns.errors import IllegalMove
from tests.browser.helpers import DESKTOP
from tests.browser.puppet import Puppet as AnyPuppet


class Puppet(AnyPuppet):
    """Shows the positions of `tests.games.thrones.position`."""

    def __init__(self, visit, server, device=DESKTOP):
        super().__init__(visit, server, "thrones", 4, device)
        self.game = None
        self.page.route(re.compile("/preview$"), self._preview)

    def _preview(self, route):
        seat, picks = self.snapshot["seat"], route.request.post_data_json["moves"]
        try:
            route.fulfill(json=preview(self.game.rules, self.game.table, seat, picks))
        except IllegalMove as refusal:
            route.fulfill(status=422, json={"detail": str(refusal)})

    def stock(self, game):
        """The page fetches its cards once, so those of every position come before the first."""
        catalogue, known = game.rules.catalogue(), self.pieces["catalogue"]["cards"]
        self.pieces["catalogue"] = catalogue | {"cards": known | catalogue["cards"]}

    def lay_out(self, game, seat):
        self.stock(game)
        self.game, viewer = game, NOBODY if seat is None else seat
        view = game.rules.view(game.table, viewer)
        moves = [option["move"] for option in view["prompt"]["options"]] if view["prompt"] else []
        return self.show(view, seat, moves, game.entries(viewer))
