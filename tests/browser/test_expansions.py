"""The example expansions: each is uploaded, and each decision that it brings is made."""

import random
import re
import tomllib

import pytest
from playwright.sync_api import expect

from benchmarks.serving import SERVE
from tests.browser.crowded import overlap
from tests.browser.helpers import PHONE, TAPPER, assert_accessible, button, seats_on, tap_on
from tests.support.needs import ROOT, THOROUGH
from tests.support.server import Seat, Server, eventually

FIELDS = """(all) => Object.fromEntries(
    all.map((it) => [it.name, it.type === "checkbox" ? it.checked : JSON.parse(it.value || null)])
)"""


@pytest.fixture(scope="module")
def one_deal(tmp_path_factory):
    rigged = ("-m", "tests.support.rigged", "none", *SERVE[2:])
    with Server(tmp_path_factory.mktemp("tables") / "tables", program=rigged) as server:
        yield server


@pytest.mark.parametrize("path", sorted(ROOT.glob("examples/*.toml")), ids=lambda path: path.stem)
def test_an_expansion_is_uploaded_with_its_options_and_played(visit, server, path):
    pack = tomllib.loads(path.read_text("utf-8"))
    page = visit(f"/new/{pack['game']}", PHONE, TAPPER)
    page.get_by_label("None", exact=True).check()
    page.get_by_text("Play with your own cards").tap()
    page.get_by_label("A pack").set_input_files(path)
    button(page, "Open the table").tap()
    if options := pack.get("options", {}):
        expect(page.get_by_role("status")).to_contain_text("Your pack sets options.")
        shown = page.locator(".options :is(input, select)").evaluate_all(FIELDS)
        assert options.items() <= shown.items()
        button(page, "Open the table").tap()
    expect(page.get_by_text(f"The host's cards: {pack['name']}")).to_be_visible()
    button(page, "Start with").tap()
    tap_on(page, most=20 if THOROUGH else 12)
    (host,) = seats_on(page, server)
    host.post("close")
    record = host.get("/record").json()
    assert record["pack"]["name"] == pack["name"]
    assert options.items() <= record["options"].items()
    assert sum(move["by"] == "person" for move in record["moves"]) >= 3


class Table:
    """People in every seat, whose moves are sent for them until a test takes over."""

    def __init__(self, server, game, seats, choices=()):
        (path,) = ROOT.glob(f"examples/{game}-*.toml")
        pack = path.read_text("utf-8").replace("[5, 6]", "20")  # so that cards come soon
        host = Seat.host(server, game, seats=seats, pack=pack, timer_seconds=None)
        self.seats = [host, *(host.guest(name=name) for name in ("Bo", "Cy", "Di")[: seats - 1])]
        for seat, choice in zip(self.seats, choices, strict=False):
            seat.post("choice", choice=choice).raise_for_status()
        host.post("start").raise_for_status()
        self.rng = random.Random(1)

    def until(self, reached, *liked):
        """Plays at random, but for moves that begin as one of `liked`. Gives the seat to decide."""
        while True:
            seat, look = next((s, look) for s in self.seats if (look := s.look())["decision"])
            moves = look["decision"]["moves"]
            if reached(moves, look["view"]):
                return seat
            best = [[move for move in moves if move.startswith(each)] for each in liked]
            seat.play(self.rng.choice(next(filter(None, best), moves))).raise_for_status()

    def page(self, visit, seat, device=PHONE):
        places = f'[{{"seat": {self.seats.index(seat)}, "token": "{seat.token}"}}]'
        script = f"localStorage['fourcrowns.places.{seat.table}'] = '{places}'"
        return visit(f"{seat.server.url}/table/{seat.table}", device, script)


def offering(start):
    return lambda moves, view: any(move.startswith(start) for move in moves)


@pytest.mark.parametrize(
    ("card", "lit", "verb", "kind"),
    [
        ("fence", ".cc-salvage .lit", "Take", "take"),
        ("hired-ogre", ".cc-hand .lit", "Discard", "forced-discard"),
        ("cutthroat", ".cc-party .lit", "Remove", "removed"),
    ],
)
def test_a_card_is_picked_for_an_ability(visit, one_deal, card, lit, verb, kind):
    table, seat = at_a_choice(one_deal, card)
    page, before = table.page(visit, seat), len(seat.told(kind))
    page.locator(lit).first.tap()
    assert_accessible(page)
    for label in page.get_by_text("Your discards", exact=True).all():
        assert all(overlap(label, each) <= 0 for each in page.locator(".cc-hand .piece").all())
    page.locator(".prompt .primary", has_text=verb).tap()
    eventually(lambda: len(seat.told(kind)) > before)


def at_a_choice(server, card):
    table = Table(server, "call-of-the-cards", 2)
    number = {"fence": 1, "cutthroat": 3, "hired-ogre": 4}[card]  # its ability's, in the pack

    def asked(moves, view):
        return view["choice"] and view["choice"]["ability"] == number

    cheap = ("recruit rogue", "recruit shadow-thief", "discard crown", "discard shield")
    return table, table.until(asked, f"recruit {card}", *cheap, "end")


def test_an_option_is_picked_and_a_theft_is_aimed(visit, one_deal):
    table = Table(one_deal, "for-a-crown", 3)
    seat = table.until(offering("option"), "recruit social-climber")
    page = table.page(visit, seat)
    expect(page.locator(".fc-options button")).to_have_count(2)
    assert_accessible(page)
    page.locator(".fc-options button").last.tap()
    eventually(lambda: seat.told("option"))
    seat = table.until(offering("target"), "option 2")
    table.page(visit, seat).locator(".fc-plate.lit").first.tap()
    eventually(lambda: seat.told("steal-coin") + seat.told("steal"))


def test_a_pushed_monster_lands_where_the_player_taps(visit, one_deal):
    table = Table(one_deal, "old-kings-crown", 1, [["mauler", "lancer"]])
    seat = table.until(is_landing, "skill", "explore", "throw")
    page, before = table.page(visit, seat), len(seat.told("push"))
    expect(page.locator(".prompt")).to_contain_text("Pick where it lands")
    square = seat.look()["decision"]["moves"][-1].split()[1]
    page.locator(f".okc-at-{square}").tap()
    assert eventually(lambda: seat.told("push")[before:])[0].endswith(f"pushed to {square}.")


def is_landing(moves, view):
    return view["aiming"] and view["active"] == "mauler"


def test_an_expansions_deck_is_dealt_in_thrones(visit, one_deal):
    table = Table(one_deal, "thrones", 2, ["ferrymen"])
    new = ("ferry-master", "reed-archers", "eel-catcher", "flooded-ford")
    seat = table.until(lambda moves, view: any(card in move for card in new for move in moves))
    cards = button(table.page(visit, seat), re.compile("Ferry Master|Reed Archers|Eel C|Flooded"))
    expect(cards.first).to_be_visible()
