import json
import re

from playwright.sync_api import expect

from tests.browser.crowded import in_sight, on_each_small_screen, overflow
from tests.browser.helpers import PHONE, assert_accessible, button, concede, visit_as
from tests.support.reviews import careless_game, careless_review
from tests.support.server import two_people


def test_a_hint_says_why_and_the_end_screen_has_the_review(visit, server):
    page = visit_as(visit, two_people(server, hints=True)[0])
    with page.expect_response("**/hint") as answer:
        button(page, "Hint").click()
    hint = answer.value.json()
    expect(page.locator(".prompt")).to_contain_text(f"{hint['reason']} Chance of winning: ")
    for _ in on_each_small_screen(page):
        assert page.locator(".hint").inner_text() == f"Play it: {hint['words']}"
        assert (in_sight(page, ".hint-move"), overflow(page, ".hint")) == ([True], [0, 0])
        assert page.locator(".prompt-words").bounding_box()["width"] >= 280
    with page.expect_response("**/moves*") as sent:
        button(page, f"Play it: {hint['words']}").click()
    assert sent.value.request.post_data_json["move"] == hint["move"]
    concede(page)
    end = page.get_by_role("dialog", name="The result")
    expect(end.get_by_role("heading", name="Your chance of winning")).to_be_visible()
    expect(end.get_by_text("The review is ready.")).to_be_attached()


def test_a_mistake_on_the_end_screen_opens_in_the_replay_with_no_second_review(visit, server):
    match = careless_game()
    mistake = careless_review()["mistakes"][0]
    host = two_people(server)[0]
    host.post("concede").raise_for_status()
    page = visit_as(visit, host, PHONE)
    page.route("**/record", lambda route: route.fulfill(json=match.record()))
    page.reload()
    costliest = page.locator(".end-screen .review-mistakes button").first
    expect(costliest).to_contain_text(f"Better: {mistake['better_words']}.")
    expect(page.locator(".end-screen .chance-graph")).to_be_visible()
    expect(page.get_by_text(re.compile(r"Worst luck: .*, from \d+% to \d+%"))).to_be_visible()
    assert_accessible(page)
    asked, held = [], []
    page.on("request", lambda request: asked.append(request.url))
    page.route("**/api/replays", lambda route: held.append(route), times=1)
    with page.expect_request("**/api/replays"):
        costliest.tap()
    expect(page.get_by_text("Loading the game…")).to_be_visible()
    held[0].continue_()
    expect(page.locator(".prompt")).to_contain_text(mistake["reason"])
    assert not [url for url in asked if url.endswith("/reviews")]


def test_a_mistake_opens_with_the_better_move_lit_on_a_phone_by_keyboard(visit, tmp_path):
    match = careless_game()
    mistakes = careless_review()["mistakes"][:3]
    rank, mistake = next(each for each in enumerate(mistakes) if " " in each[1]["better"])
    (tmp_path / "game.json").write_text(json.dumps(match.record()))
    page = visit("/replay", PHONE)
    page.get_by_label("A game's record").set_input_files(tmp_path / "game.json")
    button(page, "Review").press("Enter")
    costliest = page.locator(".review-mistakes button")
    expect(costliest).to_have_count(len(mistakes))
    assert_accessible(page)
    costliest.nth(rank).press("Enter")
    expect(page.locator(".prompt")).to_contain_text(mistake["reason"])
    name = mistake["better"].split()[1].replace("-", ".")
    expect(page.locator(".board .lit")).to_have_text([re.compile(name, re.I)])
    assert_accessible(page)
    button(page, "On a move").press("Enter")
    expect(page.locator(".board .lit")).to_have_count(0)
