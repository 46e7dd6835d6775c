"""Takes a lesson knowing only what the page says: it presses the words that are in bold.

The page should have SLOW_TELLING. The learner skips ahead, which is far quicker than watching.
"""

import re

from playwright.sync_api import expect

MOST_TABS = 80
SKIP = ".prompt button:text-is('Skip ahead')"


class Learner:
    def __init__(self, page, keyboard=False):
        self.page, self.keyboard = page, keyboard

    def press(self, control):
        if self.keyboard:
            return control.press("Enter")
        return control.tap() if self.page.viewport_size["width"] < 700 else control.click()

    def reach_and_press(self, control):
        """By keyboard, it must have the focus already or be reached by Tab."""
        if not self.keyboard:
            return self.press(control)
        element = control.element_handle()
        for _ in range(MOST_TABS):
            if element.evaluate("(it) => it === document.activeElement"):
                return self.page.keyboard.press("Enter")
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab does not reach {control}")

    def start(self, game, title):
        """From the front page."""
        for region, name in ((game, "Learn"), (title, "Start")):
            part = self.page.get_by_role("region", name=region)
            self.reach_and_press(part.get_by_role("button", name=name))

    def skip_to(self, wanted):
        skip = self.page.locator(SKIP)
        while True:
            wanted.or_(skip).first.wait_for()
            if not skip.is_visible():
                return
            self.press(skip)

    def at_step(self, number):
        frame = self.page.locator(f".frame:has(.lesson-progress:has-text('Step {number} of'))")
        self.skip_to(frame.locator(".coach:not([data-stage=watching])"))

    def take_step(self):
        page = self.page
        named = page.locator(".coach-do b").all_inner_texts()
        offered = page.locator(".board .lit:not([aria-pressed=true]), .coach .primary:enabled")
        for done, words in enumerate(map(re.escape, named) if named else ["(Next|Play on)"]):
            expect(page.locator(".coach-do s b")).to_have_text(named[:done])  # struck out
            called = page.get_by_role("button", name=re.compile(rf"(^|\W){words}(\W|$)", re.I))
            self.reach_and_press(offered.and_(called).first)

    def play_by_hints(self):
        """As the last step says, until the end screen is up."""
        page = self.page
        hint = page.locator(".frame[data-state=deciding] .hint")
        advice, over = (
            page.locator(".prompt-tip:has-text('Hint: ')"),
            page.locator("[data-state=over]"),
        )
        self.skip_to(hint)
        press = self.reach_and_press  # once shows that it can be reached
        while not over.is_visible():
            press(hint)
            press = self.press
            advice.wait_for()
            press(hint)
            advice.wait_for(state="detached")
            self.skip_to(hint.or_(over))
        if not page.locator(".end-screen").is_visible():
            self.press(page.get_by_role("button", name="See the result"))
