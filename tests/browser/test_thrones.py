import re

import pytest
from playwright.sync_api import expect

from tests.browser.crowded import in_sight
from tests.browser.helpers import (
    DESKTOP,
    PHONE,
    TAPPER,
    assert_accessible,
    button,
    my_move,
    tap_on,
    verify_from_end_screen,
)
from tests.browser.thrones_table import Puppet
from tests.games.thrones.position import card, character, position, side


@pytest.mark.parametrize(("seats", "device"), [(2, PHONE), (3, DESKTOP)], ids=["joust", "melee"])
def test_a_whole_game_by_clicks(visit, short_games, seats, device):
    page = visit(f"{short_games.url}/new/thrones", device, TAPPER)
    page.get_by_label(str(seats), exact=True).check()
    page.get_by_label("None", exact=True).check()
    button(page, "Open the table").click()
    button(page, "Start with").click()
    my_move(page)
    if page.locator(".th-hand .lit").count():  # a hand can have nothing to set up
        page.locator(".th-hand .lit").first.click()
        button(page, re.compile("^Place .*gold")).click()
        expect(button(page, re.compile("^Hidden:"))).to_be_visible()
    tap_on(page)
    result = page.get_by_role("dialog")
    expect(result).to_contain_text(re.compile("won the throne|had the most power"))
    powers = [int(cell) for cell in result.locator(".th-total").all_text_contents()]
    assert powers == sorted(map(int, page.locator(".th-score b").all_text_contents()))[::-1]
    assert len(powers) == seats
    expect(page.locator(".log")).to_contain_text("You revealed the plot")
    verify_from_end_screen(page)


def test_defenders_are_picked_by_keyboard_with_a_running_total(visit, server):
    game = position(
        side("five"), side("two three four*", title="lord-commander"), side(title="master-of-coin")
    )
    game.attack("military", "five", 1)
    page = Puppet(visit, server).lay_out(game, 1)
    totals = page.locator(".th-current-challenge strong")
    expect(totals).to_have_text(["5", "0"])
    for name, defence in (("Two", "5"), ("Three", "8"), ("Two", "6")):  # the title adds 3
        button(page, re.compile(f"^{name},")).press("Enter")
        expect(totals).to_have_text(["5", defence])
    button(page, re.compile("^Four,")).press("Enter")
    expect(page.locator(".why-not")).to_contain_text("it is kneeling")
    assert_accessible(page)
    with page.expect_request(re.compile("/moves")) as sent:
        button(page, "Defend with 6 STR").press("Enter")
    assert sent.value.post_data_json["move"].startswith("defend three#")


def test_all_attackers_are_picked_at_once_and_the_stakes_are_shown(visit, server):
    game = position(side("one two three*", plot="war"), side("four")).until("challenge")
    puppet = Puppet(visit, server, PHONE)
    expect(button(puppet.lay_out(game, 0), "Military against")).to_contain_text("3 v 4 kills 2")
    page = puppet.lay_out(game.play("challenge intrigue 1"), 0)
    page.get_by_role("button", name="All", exact=True).tap()
    expect(button(page, "Attack with 3 STR")).to_be_enabled()
    expect(page.locator(".th-current-challenge")).to_contain_text("discards 2")


def test_a_long_text_stays_within_its_card_and_is_whole_in_the_close_up(visit, server):
    story = "A tale that grows longer in the telling. " * 11 + "The end."
    game = position(
        side(hand="saga", gold=1),
        side(),
        phase="marshalling",
        cards=[card("saga", "event", text=story)],
    )
    page = Puppet(visit, server).lay_out(game, 0)
    overflow = "(box) => box.scrollHeight - box.clientHeight"
    assert page.locator(".th-hand .th-text").evaluate(overflow) > 0
    assert page.locator(".th-hand .th-frame").evaluate(overflow) == 0
    button(page, re.compile("^Saga,")).click(button="right")
    for part in (".th-text", ".th-frame"):
        assert page.get_by_role("dialog").locator(part).evaluate(overflow) <= 1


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
    expect(page.get_by_role("radio", name="Casual")).to_be_checked()
    expect(page.locator(".prose")).to_contain_text("any shortfall from the reserve")
    page.get_by_role("radio", name="Official").check()
    expect(page.locator(".prose")).to_contain_text("from the rival's House card, if it has any")
    assert_accessible(page)


def test_on_a_phone_the_plots_can_be_put_aside_to_see_the_table(visit, server):
    game = position(side("one", plots="war lull lean-years the-grey-plague"), side(), phase="plot")
    page = Puppet(visit, server, PHONE).lay_out(game, 0)
    plots = page.locator(".th-tray .piece")
    expect(plots).to_have_count(4)
    button(page, "See the table").tap()
    expect(plots).to_have_count(0)
    button(page, "Back to your choices").tap()
    plots.first.tap()
    expect(page.locator(".th-held")).to_be_visible()
    button(page, "Rules").tap()
    expect(page.locator(".th-held")).to_be_hidden()


def test_a_long_row_of_characters_leaves_ones_own_cards_in_sight(visit, server):
    inn = card("inn", "location")
    game = position(
        side("one two three four five inn inn inn", hand="one"),
        side("one two three " * 3 + "inn"),
        cards=[inn],
    )
    page = Puppet(visit, server).lay_out(game.until("challenge"), 0)
    expect(page.locator(".th-far .th-characters > *")).to_have_count(9)
    assert all(in_sight(page, ".th-field .piece"))
