import re

import pytest
from playwright.sync_api import expect

from fourcrowns.games.thrones.rules.model.moves import QUESTIONS
from tests.browser.helpers import (
    PHONE,
    assert_accessible,
    button,
)
from tests.browser.thrones_table import Puppet
from tests.games.thrones.decisions import DECISIONS
from tests.games.thrones.language.test_language import cast
from tests.games.thrones.position import card, character, position, side

GAINS = [{"do": "draw"}, {"do": "gain_gold"}, {"do": "gain_power"}]
POSITIONS = {"option": lambda: cast({"do": "choose_one", "options": GAINS})} | DECISIONS

# Works every control on the page, and gives the first move that each one sends.
TRY_EVERYTHING = """async () => {
    const sent = new Set();
    window.fetch = async (address, { body }) => {
        if (address.endsWith("/preview")) return new Promise(() => {});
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


def test_each_kind_of_decision_has_a_tip_and_all_its_moves_within_reach(visit, server):
    puppet, tips = Puppet(visit, server), set()
    games = {kind: POSITIONS[kind]() for kind in QUESTIONS}
    for game in games.values():
        puppet.stock(game)
    for kind, game in games.items():
        seat = game.table.to_act()[0]
        page, prompt = puppet.lay_out(game, seat), game.view(seat)["prompt"]
        assert prompt["kind"] == kind
        tips.add(page.locator(".prompt-tip").inner_text())
        assert set(page.evaluate(TRY_EVERYTHING)) == {each["move"] for each in prompt["options"]}
    assert len(tips) == len(QUESTIONS)
    assert not any("dominance" in tip for tip in tips if "Pay for lit cards" not in tip)


def test_a_card_with_several_wordy_abilities_offers_them_beside_its_text(visit, server):
    sage = character("sage", 1, abilities=[{"action": "any", "effects": each} for each in GAINS])
    game = position(side("sage"), side(), cards=[sage])
    page = Puppet(visit, server, PHONE).lay_out(game, 0)
    button(page, re.compile("^Sage,")).tap()
    expect(button(page.get_by_role("dialog"), "Use Sage")).to_have_count(3)
    assert_accessible(page)
    with page.expect_request(re.compile("/moves$")) as sent:
        button(page, re.compile("^Use Sage.*power")).tap()
    assert sent.value.post_data_json["move"] == game.view(0)["prompt"]["options"][2]["move"]


TRICKS = [
    card(name, "event", {"action": "any", "effects": {"do": "draw"}}) for name in ("ruse", "feint")
]


class Passer:
    """Seat 0's browser at a position, with the moves that it sends played there."""

    def __init__(self, visit, server, game):
        self.game, self.puppet = game, Puppet(visit, server)
        self.page = self.puppet.page
        self.page.route(re.compile("/moves$"), lambda route: route.fulfill(json={}))

    def passes(self, act=None):
        """In the present window: by itself, or when `act` is done."""
        with self.page.expect_request(re.compile("/moves$")) as sent:
            self.puppet.lay_out(self.game, 0)
            if act:
                button(self.page, act).click()
        assert sent.value.post_data_json["move"] == "pass"
        self.game.play("pass")

    def is_asked(self):
        self.puppet.lay_out(self.game, 0)
        expect(button(self.page, "Keep passing")).to_be_enabled()


def test_keep_passing_lasts_until_something_is_at_stake(visit, server):
    game = position(side("one", hand="ruse"), side("five"), cards=TRICKS)
    me = Passer(visit, server, game)
    me.passes("Keep passing")
    game.play("done")
    assert game.asked == (0, "action")
    me.passes()  # as the rival's turn begins
    game.play("challenge power 0", "attack five", "done")
    me.is_asked()
    me.passes("Keep passing")
    game.defend()
    me.passes()
    game.play("pass", "done")
    while game.table.round == 1:
        me.passes()
    me.is_asked()


@pytest.mark.parametrize("always_ask", [False, True])
def test_a_new_card_stops_the_passing_unless_that_would_betray_it(visit, server, always_ask):
    def holding(hand):
        mine = side(hand=hand, deck="feint", always_ask=always_ask)
        return position(mine, side(), phase="dominance", cards=TRICKS)

    me = Passer(visit, server, holding("ruse"))
    me.passes("Keep passing")
    me.game = holding("ruse feint")
    if always_ask:
        me.passes()
    else:
        me.is_asked()


def test_keep_passing_outlasts_a_reload(visit, server):
    me = Passer(visit, server, position(side(hand="ruse"), side(), phase="draw", cards=TRICKS))
    me.passes("Keep passing")
    me.passes()
    with me.page.expect_request(re.compile("/moves$")) as sent:
        me.page.reload()
    assert sent.value.post_data_json["move"] == "pass"


def test_passing_can_be_stopped_and_a_refused_pass_is_put_to_the_player(visit, server):
    game = position(side(hand="ruse"), side("five"), cards=TRICKS)
    me = Passer(visit, server, game)
    me.passes("Keep passing")
    me.puppet.lay_out(game.until("challenge"), 0)
    button(me.page, "Stop passing").click()
    game.play("done")
    me.is_asked()

    me.page.route(
        re.compile("/moves$"), lambda route: route.fulfill(status=409, json={"detail": "Paused."})
    )
    button(me.page, "Keep passing").click()
    expect(me.page.locator(".why-not")).to_have_text("Paused.")
    expect(button(me.page, "Keep passing")).to_be_enabled()
