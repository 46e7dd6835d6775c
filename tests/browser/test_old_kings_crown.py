import re
from collections import Counter

from playwright.sync_api import expect

from tests.browser.helpers import (
    DESKTOP,
    PHONE,
    assert_accessible,
    button,
    my_move,
    verify_from_end_screen,
)

ARROWS = {(0, 1): "ArrowUp", (1, 0): "ArrowRight", (0, -1): "ArrowDown", (-1, 0): "ArrowLeft"}
PREFERRED = ("Lift", "Fight", "Revive", "Search", "Explore", "Step")


def alone_in_the_barrow(visit, device):
    """One seat plays two heroes, so no time goes on waiting for bots."""
    page = visit("/new/old-kings-crown", device)
    page.get_by_role("group", name="Seats").get_by_role("radio", name="1").check()
    page.get_by_role("radio", name=re.compile("^Hard Everything")).check()  # the shortest games
    button(page, "Open the table").click()
    button(page, "Start the game").click()
    assert my_move(page)
    return page


def labels(page, selector):
    return page.locator(selector).evaluate_all("all => all.map((each) => each.textContent)")


def best_square(page):
    """The lit square with the most stirring action, and whether it offers several."""
    lit = labels(page, ".okc-square.lit")
    ranked = [label for word in PREFERRED for label in lit if f". {word} " in label] + lit
    if not ranked:
        return None, False
    square = ranked[0][:2]
    return square, page.locator(f".okc-at-{square} .okc-tag[data-text$=choices]").count() > 0


class Taps:
    def __init__(self, page):
        self.page = page

    def throw(self):
        self.page.locator(".prompt button", has_text="Throw").tap()

    def pick(self, place):
        self.page.locator(".okc-die").nth(place).tap()

    def use(self, square):
        self.page.locator(f".okc-at-{square}").tap()

    def first_choice(self):
        self.page.locator(".okc-menu button").first.tap()

    def end(self):
        self.page.locator(".prompt button", has_text="End turn").tap()


class Keys:
    def __init__(self, page):
        self.page, self.press, self.throws = page, page.keyboard.press, 0

    def throw(self):
        self.throws += 1
        self.press("Space" if self.throws % 2 else "r")

    def pick(self, place):
        self.press(str(place + 1))

    def use(self, square):
        while (at := labels(self.page, ":focus")[0][:2]) != square:
            right, up = (max(-1, min(1, ord(b) - ord(a))) for a, b in zip(at, square, strict=True))
            self.press(ARROWS[(right, 0) if right else (0, up)])
        self.press("Enter")

    def first_choice(self):
        expect(self.page.locator(".okc-menu button").first).to_be_focused()
        self.press("Enter")

    def end(self):
        self.press("d")


def make_a_move(page, hands, wary):
    """Spends the highest die. Only a wary player keeps the last one as a guard."""
    dice = labels(page, ".okc-die")
    lit = [place for place, label in enumerate(dice) if label.endswith("available")]
    if "not thrown" in dice[0]:
        hands.throw()
        return "throw"
    if "give up" in page.locator(".prompt-words").inner_text():
        hands.pick(lit[0])
        return "give up"
    if not lit or (wary and sum("spent" not in label for label in dice) == 1):
        hands.end()
        return "end"
    hands.pick(lit[-1])
    square, several = best_square(page)
    hands.use(square)
    if several:
        hands.first_choice()
    return "spend"


def play_to_the_end(page, hands):
    made = Counter()
    while my_move(page):
        made[make_a_move(page, hands, wary=not made["end"])] += 1
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("the party lost|and won"))
    assert made["throw"] >= 2
    assert made["spend"] >= 2
    assert made["end"] >= 1


def test_a_whole_game_by_taps_on_a_phone_and_all_its_chance_on_the_verify_page(visit):
    page = alone_in_the_barrow(visit, PHONE)
    board = page.locator(".board")
    assert board.evaluate(
        "(b) => [b.scrollWidth - b.clientWidth, b.scrollHeight - b.clientHeight]"
    ) == [0, 0]
    sides = page.locator(".okc-board button").evaluate_all(
        "all => all.flatMap((each) => [each.offsetWidth, each.offsetHeight])"
    )
    assert min(sides) >= 40
    play_to_the_end(page, Taps(page))
    throws = re.findall(r"threw ((?:\d, )*\d and \d)\.", page.locator(".log").text_content())
    verify_from_end_screen(page)

    def stream(title):
        return page.locator(".transcript .panel", has_text=title)

    expect(stream("The lead seat")).to_contain_text("went first")
    for title, cards in (
        ("room tiles", 23),
        ("Vault's place", 1),
        ("monster deck", 10),
        ("item deck", 13),
    ):
        expect(stream(title).locator("ol").first.locator("li")).to_have_count(cards)
    dice = stream("The heroes' dice").locator("li").all_inner_texts()
    assert dice == re.findall(r"\d", "".join(throws))


def test_a_whole_game_by_keyboard_alone(visit):
    page = alone_in_the_barrow(visit, DESKTOP)
    play_to_the_end(page, Keys(page))


def test_a_square_says_why_not_and_a_spectator_sees_the_same_map(visit):
    page = alone_in_the_barrow(visit, DESKTOP)
    why_not = page.locator(".why-not")
    page.locator(".okc-at-c2").click()
    expect(why_not).to_have_text("Throw the dice first.")
    page.keyboard.press("r")
    page.locator(".okc-die.lit:not(.okc-blank)").first.click()
    page.locator(".okc-at-a5").click()
    expect(why_not).to_have_text("That square is not next to yours.")
    assert_accessible(page)
    page.locator(".okc-at-c2").click()
    expect(page.locator(".okc-tile")).to_have_count(2)
    expect(button(page, "Undo")).to_have_count(0)

    spectator = visit(page.url, PHONE)
    expect(spectator.locator(".okc-tile")).to_have_count(2)
    expect(spectator.locator(".okc-board .lit")).to_have_count(0)
    assert_accessible(spectator)
    spectator.locator(".okc-at-c1").tap()
    expect(spectator.get_by_role("dialog")).to_contain_text("Bring the crown here to win")
