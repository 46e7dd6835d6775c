"""What the board says of a challenge, before it and after."""

import re

from playwright.sync_api import expect

from tests.browser.crowded import in_sight, overflow
from tests.browser.helpers import PHONE, assert_accessible, button
from tests.browser.thrones_table import Puppet
from tests.games.thrones.position import card, character, position, side

CARDS = [character("brute", 3, "intimidate"), character("brawler", 3, "melee", "renown")]


def test_the_totals_follow_intimidate_and_melee_as_defenders_are_picked(visit, server):
    game = position(side("brute brawler"), side("two three five"), cards=CARDS)
    page = Puppet(visit, server, PHONE).lay_out(game.attack("power", "brute brawler"), 1)
    expect(button(page, re.compile("^Counts 0: "))).to_have_text([re.compile("Two")])
    button(page, re.compile("^Counts 0: Two")).tap()
    expect(button(page, "Defend with 0 STR")).to_be_enabled()
    button(page, "All").tap()
    expect(page.locator(".th-current-challenge strong")).to_have_text(["9", "8"])
    expect(page.locator(".th-forecast")).to_have_text(
        "You would lose · Attack +3 from Melee · Two counts 0 under Intimidate"
    )
    assert game.defend("two three five").results == [(0, 9, 8)]


def test_a_full_deck_of_plots_does_not_scroll_the_account_away(visit, server):
    plots = [card(f"scheme-{name}", "plot", income=3, initiative=1, claim=1) for name in "abcdefg"]
    held = " ".join(plot.id for plot in plots)
    game = position(side("brute brawler"), side("one* two*", plots=held), cards=CARDS + plots)
    puppet = Puppet(visit, server, PHONE)
    puppet.lay_out(game.until("challenge"), 1)
    game.attack("military", "brute brawler").play("kill one").until("plot")
    page = puppet.lay_out(game, 1)
    expect(page.locator(".th-tray .lit")).to_have_count(7)
    assert overflow(page, ".th-centre")[1] > 0
    assert in_sight(page, ".th-account > *, .th-tray .piece")[:3] == [True] * 3


def test_the_whole_account_stays_beside_the_plots_until_it_is_read(visit, server):
    game = position(side("brute brawler"), side("one* two*", plots="war lull"), cards=CARDS)
    puppet = Puppet(visit, server, PHONE)
    puppet.lay_out(game.until("challenge"), 1)
    game.attack("military", "brute brawler").play("kill one").until("plot")
    page = puppet.lay_out(game, 1)
    account = page.get_by_role("region", name="Since your last move")
    page.reload()
    for words in ("each of your characters was kneeling", "One was killed", "Renown", "Dominance"):
        expect(account).to_contain_text(words)
    assert overflow(page, ".th-account > section") == [0, 0]
    assert in_sight(page, ".th-account > section, .th-tray .piece") == [True] * 3
    assert_accessible(page)
    button(page, "Got it").tap()
    expect(account).to_have_count(0)
    page.reload()
    expect(page.locator(".th-tray")).to_be_visible()
    expect(account).to_have_count(0)

    button(page, "Log").tap()
    result = page.locator(".log p", has_text="won the military challenge")
    expect(result).to_contain_text("One was killed")
    button(result, "Brawler").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Melee:")
