import json
import re
from contextlib import suppress
from itertools import count

import pytest
from playwright.sync_api import TimeoutError as PieceLeft
from playwright.sync_api import expect

from fourcrowns.bots.bot import policy_for
from fourcrowns.bots.policy import decide
from fourcrowns.engine.chance import seeded_rng
from fourcrowns.engine.match import Match
from fourcrowns.games.thrones.game import GAME
from tests.browser.helpers import (
    DESKTOP,
    PHONE,
    assert_accessible,
    button,
    my_move,
    verify_from_end_screen,
)
from tests.games.thrones.position import PACK, card, character, position, side
from tests.support.server import Seat

# The first of these on the page is clicked: a player who attacks, and declines all else.
CLICKS = (
    ".th-option.primary:enabled",
    ".th-challenge:enabled",
    ".th-option:enabled:not([data-card])",
    ".th-choice:enabled",
    ".th-board .lit",
)

# Works every control on the page, and gives the first move that each one sends.
TRY_EVERYTHING = """async () => {
    const sent = new Set();
    window.fetch = async (address, { body }) => {
        sent.add(JSON.parse(body).move);
        return Response.json({ detail: "Refused, so that the position stays." }, { status: 409 });
    };
    const all = (selector) => [...document.querySelectorAll(selector)];
    const click = async (element) => {
        if (!element.checkVisibility()) throw new Error(`hidden: ${element.textContent}`);
        element.click();
        do await new Promise((resolve) => setTimeout(resolve));
        while (!document.querySelector("[data-state=deciding]"));
    };
    const buttons = () => all(".th-option:enabled");
    for (const control of all(".th-choice")) await click(control);
    for (let n = 0; n < buttons().length; n++) await click(buttons()[n]);
    for (const piece of all(".th-board .lit")) {
        for (let n = 0, more = true; more; n++) {
            await click(piece);
            more = n + 1 < buttons().length;
            await click(buttons()[n]);
            if (piece.ariaPressed === "true") await click(piece);
        }
    }
    return [...sent];
}"""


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

    def lay_out(self, game, seat):
        self.pieces["catalogue"] = game.rules.catalogue()
        return self.show(game.rules.view(game.table, -1 if seat is None else seat), seat)


def decisions(decks, seed):
    """Each decision of a game between normal bots, as the match and the seat that owes it."""
    setup = GAME.prepare(seats=len(decks), preset="official", setup=decks)
    match, rng = Match(GAME, setup, seed), seeded_rng(seed)
    policy = policy_for("normal", match.ruleset)
    while match.to_act:
        seat = match.to_act[0]
        yield match, seat
        move = decide(policy, match.state, seat, rng)
        match.play(seat, match.ruleset.spell(match.state, seat, move))


def click_on(page):
    for selector in CLICKS:
        if page.locator(selector).count():
            with suppress(PieceLeft):  # the last click has moved the page on
                page.locator(selector).first.click(timeout=2000)
            return


@pytest.mark.parametrize(("seats", "device"), [(2, PHONE), (3, DESKTOP)], ids=["joust", "melee"])
def test_a_whole_game_by_clicks(visit, seats, device):
    page = visit("/new/thrones", device)
    page.get_by_label(str(seats), exact=True).check()
    page.get_by_label("None", exact=True).check()
    button(page, "Open the table").click()
    button(page, "Start with").click()
    my_move(page)
    if page.locator(".th-hand .lit").count():  # a hand can have nothing to set up
        page.locator(".th-hand .lit").first.click()
        button(page, re.compile("^Place .*gold")).click()
        expect(button(page, re.compile("^Hidden:"))).to_be_visible()
    for clicks in count():
        # Between the moves of a declaration, the page has a move for only an instant.
        if not my_move(page) and page.locator(".frame[data-state=over]").count():
            break
        assert clicks < 3000, "the game is stuck"
        click_on(page)
    with suppress(PieceLeft):  # the end screen may have opened by itself
        button(page, "See the result").click(timeout=2000)
    result = page.get_by_role("dialog")
    expect(result).to_contain_text(re.compile("won the throne|had the most power"))
    powers = [int(cell) for cell in result.locator(".th-total").all_text_contents()]
    assert powers == sorted(map(int, page.locator(".th-score").all_text_contents()), reverse=True)
    assert len(powers) == seats
    expect(page.locator(".log")).to_contain_text("You revealed the plot")
    verify_from_end_screen(page)


def test_every_move_is_reachable_in_each_kind_of_decision_that_comes_up(visit, server):
    samples, decks = {}, [deck.id for deck in PACK.decks]
    for n in range(len(decks)):
        for match, seat in decisions((decks * 2)[n : n + 4], f"board {n}"):
            kind, misfit = match.state.question, abs(len(match.state.moves(seat)) - 4)
            if kind not in samples or misfit < samples[kind][0]:  # about four moves, to be quick
                samples[kind] = misfit, match.view(seat), seat
    assert len(samples) >= 26
    puppet = Puppet(visit, server)
    for _, view, seat in samples.values():
        legal = {option["move"] for option in view["prompt"]["options"]}
        assert set(puppet.show(view, seat).evaluate(TRY_EVERYTHING)) == legal

    moves = [f"wish {n}" for n in range(5)]
    nothing = dict.fromkeys(view["prompt"]["options"][0])
    options = [nothing | {"move": move, "label": move} for move in moves]
    unheard_of = view["prompt"] | {"kind": "wish", "options": options, "run": False}
    page = puppet.show(view | {"prompt": unheard_of}, seat)
    assert sorted(page.evaluate(TRY_EVERYTHING)) == moves


def test_defenders_are_picked_by_keyboard_with_a_running_total(visit, server):
    game = position(
        side("five"), side("two three four*", title="lord-commander"), side(title="master-of-coin")
    )
    game.attack("military", "five", 1)
    page = Puppet(visit, server).lay_out(game, 1)
    totals = page.locator(".th-clash strong")
    expect(totals).to_have_text(["5", "0"])
    for name, defence in (("Two", "5"), ("Three", "8"), ("Two", "6")):  # the title adds 3
        button(page, re.compile(f"^{name},")).press("Enter")
        expect(totals).to_have_text(["5", defence])
    button(page, re.compile("^Four,")).press("Enter")
    expect(page.locator(".why-not")).to_contain_text("it is kneeling")
    assert_accessible(page)
    with page.expect_request(re.compile("/moves$")) as sent:
        button(page, "Defend with 6 STR").press("Enter")
    assert sent.value.post_data_json["move"].startswith("defend three#")


def test_four_full_boards_on_a_phone_and_what_a_spectator_sees(visit, server):
    cards = [
        character("spy", 2, "stealth", unique=True, unimplemented=True),
        card("sword", "attachment"),
        character("ghost", 1, crests=["shadow"]),
    ]
    full = "one two* three:2 four+sword five one two three well well well"
    sides = [side(f"spy+spy {full}", hand="one two", shadows="ghost", dead="zero")]
    game = position(*sides, *(side(full) for _ in range(3)), cards=cards)
    puppet = Puppet(visit, server, PHONE)
    page = puppet.lay_out(game, 0)
    for tab in page.locator(".th-tabs button").all():
        tab.tap()
        expect(page.locator(".th-far .th-field .piece:visible")).to_have_count(12)
    boxes = page.locator(".th-board button:visible").evaluate_all(
        "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"
    )
    for box in boxes:
        assert min(box["width"], box["height"]) >= 40
        assert 0 <= box["left"] < box["right"] <= 360
    assert_accessible(page)

    button(page, re.compile("^Spy, .*1 duplicate")).tap()
    expect(page.get_by_role("dialog")).to_contain_text("Stealth: Before defenders")
    expect(page.get_by_role("dialog")).to_contain_text("Ability not implemented")
    button(page, "Close").tap()
    button(page.locator(".th-near"), "2 of 15 power").tap()
    expect(button(page.get_by_role("dialog"), re.compile("^Zero,"))).to_be_visible()
    assert_accessible(page)
    button(page, "Close").tap()
    expect(button(page, "Shadows: Ghost")).to_be_visible()

    puppet.lay_out(game, None)
    expect(page.get_by_role("img", name="1 in Shadows")).to_be_visible()
    expect(page.locator(".th-hand, .th-board .lit")).to_have_count(0)
    expect(page.locator(".th-board")).not_to_contain_text("Ghost")


def test_the_rules_page_credits_the_publisher_and_says_what_is_ours(visit):
    page = visit("/rules/thrones", PHONE)
    for words in ("published by Fantasy Flight Games", "These rulings are ours", "Renown"):
        expect(page.locator(".prose")).to_contain_text(words)
    assert_accessible(page)
