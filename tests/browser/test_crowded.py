"""Full boards on small screens, with scrollbars that take room."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser import crowded
from tests.browser.crowded import in_sight, on_each_small_screen, overflow, overlap, smallest_text
from tests.browser.helpers import PHONE, button
from tests.browser.puppet import Puppet
from tests.browser.thrones_table import Puppet as ThronesPuppet
from tests.games.thrones.position import card, position, side

LINES = """(name) => {
    const words = new Range();
    words.selectNodeContents(name);
    return words.getClientRects().length;
}"""
WIDER_IF_ALLOWED = """(all) => all.map((it) => {
    const given = it.offsetWidth;
    it.style.cssText = "width: max-content; max-width: none";
    const wanted = it.offsetWidth;
    it.style.cssText = "";
    return wanted - given;
})"""


def assert_within_reach(page, selector):
    """Each comes into sight when its own part of the board is scrolled, and the rest stays put."""
    pieces = page.locator(selector).all()
    assert pieces
    for piece in pieces:
        piece.evaluate("(it) => it.scrollIntoView({ block: 'nearest', inline: 'nearest' })")
        assert piece.evaluate_all(crowded.IN_SIGHT) == [True], piece.inner_text()
    assert overflow(page) == [0, 0]


@pytest.mark.parametrize("moment", ["challenge", "defenders"])
def test_a_melee_of_48_cards_keeps_ones_own_side_in_reach_and_the_rivals_legible(
    visit, server, moment
):
    game = crowded.full_thrones_table(4).until("challenge")
    if moment == "defenders":
        game.attack("military", "barrow-sentinel", 1).until(moment)
    page = ThronesPuppet(visit, server).lay_out(game, game.asked[0])
    for width, _ in on_each_small_screen(page):
        assert all(in_sight(page, ".th-near .th-plate, .th-challenge, .th-current-challenge"))
        assert_within_reach(page, ".th-near .th-field .piece, .th-hand .piece")
        assert smallest_text(page, ".th-far .th-name") >= 10
        expect(page.locator(".th-far .th-seal-name:visible")).to_have_count(3 if width > 900 else 1)
        if width < 900:
            expect(page.locator(".th-tabs .bot-mark").first).to_be_visible()


def test_a_card_in_hand_shows_its_price_and_its_count_covers_no_number(visit, server):
    page = ThronesPuppet(visit, server).lay_out(crowded.full_hand(), 0)
    expect(button(page.locator(".th-hand"), "Debt Collector").locator(".th-dearer")).to_have_text(
        "3"
    )
    pair = button(page, re.compile("^Hired Blade.*2 of them"))
    for _ in on_each_small_screen(page):
        for number in pair.locator(".th-cost, .th-strength, .th-name").all():
            assert overlap(pair.locator(".piece-count"), number) <= 1


@pytest.mark.parametrize("phase", ["marshalling", "challenges"])
def test_a_long_name_in_hand_pushes_no_icon_over_a_number(visit, server, phase):
    page = ThronesPuppet(visit, server).lay_out(crowded.long_names(phase), 0)
    knight = button(page.locator(".th-hand"), "Knight of")
    for _ in on_each_small_screen(page):
        for number in (".th-cost", ".th-strength"):
            assert overlap(knight.locator(number), knight.locator(".th-icons")) <= 0
        assert overflow(page, ".th-hand .th-frame:has-text('Knight of')") == [0, 0]


@pytest.mark.parametrize("moment", ["challenge", "attackers", "defenders"])
def test_a_melee_on_a_phone_keeps_a_rival_in_view(visit, server, moment):
    game = crowded.full_thrones_table(4).until("challenge")
    if moment == "attackers":
        game.play("challenge military 2")
    if moment == "defenders":
        game.attack("military", "barrow-sentinel", 1).until(moment)
    page = ThronesPuppet(visit, server, PHONE).lay_out(game, game.asked[0])
    tabs = page.locator(".th-tabs button")
    if moment == "challenge":  # nine choices leave room for the rival's plate, but not their cards
        assert all(in_sight(page, ".th-far:visible .th-plate, .th-challenge"))
        button(page, "See the table").tap()
    expect(tabs).to_have_count(3)
    for tab in tabs.all():
        tab.tap()
        assert in_sight(page, ".th-tabs button, .th-far:visible .th-plate") == [True] * 4
        assert in_sight(page, ".th-far:visible .th-field .piece")[0]


def test_a_wordy_plot_that_is_picked_up_can_be_read_to_its_end(visit, server):
    saga = card("saga", "plot", text="A tale that grows longer in the telling. " * 9)
    game = position(side(plots="saga war"), side(), phase="plot", cards=[saga])
    page = ThronesPuppet(visit, server).lay_out(game, 0)
    button(page, re.compile("^Saga,")).click()
    for _ in on_each_small_screen(page):
        assert overflow(page, ".th-held .th-text")[1] <= 1
        assert in_sight(page, ".prompt .primary") == [True]


def cut_short(page, selector):
    """The words of those that end in an ellipsis, or are otherwise clipped."""
    return page.locator(f"{selector}:visible").evaluate_all(
        "(all) => all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent)"
    )


def test_call_of_the_cards_shows_all_of_a_large_hand(visit, server):
    page = Puppet(visit, server, "call-of-the-cards", 2).show_match(crowded.full_race())
    for _ in on_each_small_screen(page):
        assert in_sight(page, ".cc-hand .piece") == [True] * 10
        assert all(in_sight(page, ".cc-quests button, .cc-plate"))
        assert_within_reach(page, ".cc-side button")
    expect(page.locator(".cc-board")).not_to_contain_text(re.compile(r"\b1 (cards|quests)"))


def test_for_a_crown_names_and_numbers_a_full_gallery(visit, server):
    match, puppet = crowded.full_court(), Puppet(visit, server, "for-a-crown", 5)
    view = json.loads(json.dumps(match.view(0)).replace('"spymaster"', '"highwayman"'))
    page = puppet.show(view, 0, match.moves(0), match.log(0))
    for _ in on_each_small_screen(page):
        longest = page.locator(".fc-square .card-name", has_text="Highwayman").first
        assert longest.evaluate(LINES) == 1
        assert overflow(page) == [0, 0]
        assert page.locator(".fc-gallery").evaluate("(it) => it.offsetWidth - it.clientWidth") == 4
        assert all(in_sight(page, ".fc-square .piece, .fc-plate, .fc-portrait, .fc-chest"))
        assert smallest_text(page, ".fc-frame") >= 10
        for words in ("Least influence", "Most influence", "Scandal:"):
            assert words in page.locator(".fc-gallery").inner_text()
        expect(page.locator(".fc-square .card-name").first).to_be_visible()
    rows = page.locator(".fc-deck > .fc-contents .fc-row")
    assert not any(rows.evaluate_all("(all) => all.map((it) => it.scrollHeight > it.clientHeight)"))


def test_the_barrow_names_four_heroes_and_their_monsters(visit, server):
    match = crowded.full_barrow()
    figures = 4 + len(match.view(0)["monsters"])
    assert figures >= 7
    page = Puppet(visit, server, "old-kings-crown", 4).show_match(match)
    for _ in on_each_small_screen(page):
        expect(page.locator(".okc-name:visible")).to_have_count(figures)
        assert cut_short(page, ".okc-name") == []
        assert page.locator(".okc-tag").evaluate_all(WIDER_IF_ALLOWED) == [0] * 4
        assert all(in_sight(page, ".okc-square, .okc-die, .okc-mat"))
        assert_within_reach(page, ".okc-plaque")
        assert page.locator(".prompt .hint").inner_text().strip() == "Hint"
