"""The other browser tests use Chromium. This one shows that nothing depends on it."""

import pytest

from fourcrowns.registry import all_games, find_game
from tests.browser.firefox import open_firefox
from tests.browser.helpers import DELIBERATE, DESKTOP, TAPPER, needs_client
from tests.support.needs import THOROUGH
from tests.support.server import Seat, eventually

MOVES = 4
VERDICT = "document.querySelector('.verdict:not(.unchecked) h2')?.textContent"


@pytest.fixture(scope="module")
def tab(tmp_path_factory):
    needs_client()
    with open_firefox(tmp_path_factory.mktemp("firefox")) as opened:
        opened.send("browsingContext.setViewport", context=opened.tab, **DESKTOP)
        opened.add_init_script(DELIBERATE + TAPPER)
        yield opened


def press(tab, selector):
    tab.evaluate("document.fonts.ready.then(() => null)")
    middle = f"""[...document.querySelectorAll('{selector}')].map((found) => {{
        found.scrollIntoView({{ block: "center" }});
        const {{ x, y, width, height }} = found.getBoundingClientRect();
        return [x + width / 2, y + height / 2].map(Math.round);
    }})[0]"""
    tab.click(*eventually(lambda: tab.evaluate(middle)))


def test_each_game_starts_takes_moves_and_verifies(tab, server):
    for game in all_games() if THOROUGH else [find_game("call-of-the-cards")]:
        tab.goto(server.url)
        press(tab, f".box[data-game={game.name}] .primary")
        eventually(lambda: "/table/" in tab.address())
        table = eventually(lambda: tab.evaluate("document.body && location.pathname.slice(7)"))
        token = tab.evaluate(f"JSON.parse(localStorage['fourcrowns.places.{table}'])[0].token")
        seat = Seat(server, table, token)
        while (point := tab.evaluate("nextTap()")) and seat.look()["decision"]["id"] < MOVES:
            tab.click(*point)
        seat.post("concede")
        seat.post("close")
        tab.goto(f"{server.url}/verify/{table}")
        assert eventually(lambda: tab.evaluate(VERDICT)) == "This game checks out"
    assert tab.errors == []
