import re
from collections import Counter

from playwright.sync_api import expect

from benchmarks.serving import SERVE
from tests.browser.helpers import (
    DESKTOP,
    PHONE,
    assert_accessible,
    button,
    my_move,
    seats_on,
    verify_from_end_screen,
    visit_as,
)
from tests.browser.puppet import Puppet
from tests.games.old_kings_crown.position import Position as Delve
from tests.support.needs import THOROUGH
from tests.support.server import Seat, Server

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
    return square, page.locator(f".okc-at-{square} .okc-several").count() > 0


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


def play_to_the_end(page, server, hands):
    """Unless the run is thorough, the party gives up once each kind of move has been made."""
    made, wanted = Counter(), Counter(throw=2, spend=2, end=1)
    ending = re.compile("the party lost|and won")
    while my_move(page):
        if made >= wanted and not THOROUGH:
            (seat,) = seats_on(page, server)
            seat.post("concede").raise_for_status()
            ending = "The team gave up."
            break
        made[make_a_move(page, hands, wary=not made["end"])] += 1
    expect(page.get_by_role("dialog")).to_contain_text(ending)
    assert made >= wanted


def test_a_whole_game_by_taps_on_a_phone_and_all_its_chance_on_the_verify_page(visit, server):
    page = alone_in_the_barrow(visit, PHONE)
    board = page.locator(".board")
    for width, height in ((640, 360), (360, 640)):
        page.set_viewport_size({"width": width, "height": height})
        assert board.evaluate(
            "(b) => [b.scrollWidth - b.clientWidth, b.scrollHeight - b.clientHeight]"
        ) == [0, 0]
        sides = page.locator(".okc-board button").evaluate_all(
            "all => all.flatMap((each) => [each.offsetWidth, each.offsetHeight])"
        )
        assert min(sides) >= 40
    play_to_the_end(page, server, Taps(page))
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


def test_a_whole_game_by_keyboard_alone(visit, server):
    page = alone_in_the_barrow(visit, DESKTOP)
    play_to_the_end(page, server, Keys(page))


# A won game on the rigged server's deal. A move with taps is made on the page, under that tip.
HEIST = [
    ("throw", "Find the crown", "Throw"),
    ("explore 2 b1", "Each die buys", "b1: "),
    ("fight 4 ghoul", "Match its Guard", "Die . shows 4", "In b1: Ghoul"),
    "fight 3 ghoul, fight 5 ghoul, throw",
    ("skill 6 ghoul", "for the skill", "Die . shows 6", "In b1: Ghoul"),
    "explore 1 d1, explore 2 d2, explore 1 c2",
    ("throw", "Poison costs", "Die 1, not thrown"),
    "skill 6 priest, explore 2 b2, explore 1 b3",
    ("throw", "The candle burns", "Throw"),
    ("search 4", "opens the chest", "c2: "),
    "explore 5 c3, explore 3 d3",
    ("use axe rat", "", "Throwing Axe. ", "Use it"),
    "explore 5 d4, throw, explore 5 a3, explore 3 a4, explore 3 b4",
    ("fight 3 spider", "Each die that you keep", "b4: "),
    "throw, explore 3 c4, skill 4 spider, fight 6 guardian, skill 3 guardian",
    "throw, skill 5 priest, skill 5 priest, step 3 c4, throw, fight 6 guardian",
    ("lift 6", "who strikes at once for 4", "c4: "),
    ("give-up 3", "only 3 dice", "Die . shows 3(?!, spent)"),
    "fight 6 old-king, throw",
    ("take", "dropped crown", "Take the crown"),
    "give-up 2, end",
    ("throw", "hunts the crown", "Throw"),
    "fight 4 old-king",
    ("revive 3 archer", "stands a downed hero", "c4: "),
    ("pass archer", "to pass it on", "The crown, to pass", "You: Archer"),
    "end, throw, fight 6 spider, step 2 c3, step 2 c2",
    "throw, step 3 c3, step 1 c2, skill 4 archer, skill 4 archer, throw",
    ("step 5 c1", "", "Die . shows 5", "c1: "),
]


def dice_labels(seat):
    """As the page will have them once it has caught up."""
    dice = seat.look()["view"]["dice"]
    return [re.compile(f"{die['face']}{', spent' if die['spent'] else '(, av|$)'}") for die in dice]


def test_a_won_game_with_each_kind_of_decision_and_its_tip(visit, tmp_path):
    rigged = ("-m", "tests.support.rigged", "none", *SERVE[2:])
    with Server(tmp_path / "tables", program=rigged) as server:
        seat = Seat.host(server, "old-kings-crown", seats=1, preset="easy", timer_seconds=None)
        seat.post("choice", choice=["priest", "archer"]).raise_for_status()
        page = visit_as(visit, seat, PHONE)
        expect(button(page, "Knight")).to_contain_text("10 health")  # 8, and the preset's 2
        button(page, "Start the game").tap()
        assert my_move(page)
        page.evaluate("Storage.prototype.setItem = () => {}")  # however slow, no tip is used up
        for step in HEIST:
            if isinstance(step, str):
                for move in step.split(", "):
                    seat.play(move).raise_for_status()
                continue
            move, tip, *taps = step
            expect(page.locator(".prompt")).to_contain_text(tip)
            expect(page.locator(".okc-die:not(.okc-blank)")).to_have_text(dice_labels(seat))
            with page.expect_response("**/moves") as sent:
                for words in taps:
                    page.locator(".board button", has_text=re.compile(f"^{words}")).first.tap()
            assert (sent.value.request.post_data_json["move"], sent.value.ok) == (move, True)
        button(page, "See the result").tap()
        expect(page.get_by_role("dialog")).to_contain_text(
            "Archer carried the crown to the Entrance"
        )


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
    page.evaluate("pause = 100")
    page.locator(".okc-at-c2").dblclick(delay=100)
    expect(page.locator(".okc-tile")).to_have_count(2)
    expect(page.locator(".okc-spent")).to_have_count(1)
    expect(button(page, "Undo")).to_have_count(0)

    spectator = visit(page.url, PHONE)
    expect(spectator.locator(".okc-tile")).to_have_count(2)
    expect(spectator.locator(".okc-board .lit")).to_have_count(0)
    assert_accessible(spectator)
    spectator.locator(".okc-at-c1").tap()
    expect(spectator.get_by_role("dialog")).to_contain_text("Bring the crown here to win")


def test_the_grid_is_one_tab_stop_and_the_keys_work_from_anywhere(visit, server):
    delve = Delve(seats=1, rooms="c2 a3").put("archer", "a3")
    puppet = Puppet(visit, server, "old-kings-crown", 1)
    page = puppet.show_match(delve.match)
    expect(page.locator(".okc-square:not([tabindex='-1'])")).to_have_text([re.compile("^c1")])
    button(page, "Hint").focus()
    page.keyboard.press("ArrowUp")
    expect(page.locator(".okc-at-c2")).to_be_focused()

    delve.delve.hero = delve.delve.heroes[1]
    puppet.show_match(delve.match)
    expect(page.locator(".okc-at-a3")).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.locator(".okc-square:focus")).to_have_count(0)

    page.route("**/moves", lambda route: route.fulfill(json={}))
    button(page, "Hint").focus()
    with page.expect_request("**/moves") as sent:
        page.keyboard.press("Space")
    assert sent.value.post_data_json["move"] == "throw"


def test_the_way_to_win_ticks_off_the_steps_that_the_view_counts(visit, server):
    def in_the_vault():
        return Delve(rooms="c2").lay("c3", "vault").put("knight", "c3")

    puppet = Puppet(visit, server, "old-kings-crown", 1)
    for delve, step in (
        (Delve(), "Find"),
        (in_the_vault().wake("rat", "c3"), "Clear"),
        (in_the_vault(), "with a 5+"),
        (in_the_vault().throw(1, 2, 3, 5).play("lift 5"), "Carry"),
    ):
        page = puppet.show(delve.match.view(0), 0, [])
        expect(page.locator(".okc-goal [aria-current=step]")).to_contain_text(step)
