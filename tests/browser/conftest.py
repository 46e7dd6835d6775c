import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.helpers import DELIBERATE, DESKTOP, UNPAINTED, launch, needs_client
from tests.browser.short_games import short_game_server

expect.set_options(timeout=30_000)


@pytest.fixture(scope="package")
def browser():
    needs_client()
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        yield chromium
        chromium.close()


@pytest.fixture(scope="package")
def short_games(tmp_path_factory):
    with short_game_server(tmp_path_factory.mktemp("short-games")) as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Opens a page as a new person. Any script error fails the test.

    A `hasty` person's presses keep their real times, so quick ones count as double taps.
    """
    contexts, errors = [], []

    def new_person(path="/", device=DESKTOP, script=None, hasty=False):
        context = browser.new_context(base_url=server.url, reduced_motion="reduce", **device)
        contexts.append(context)
        context.add_init_script(UNPAINTED + ("" if hasty else DELIBERATE))
        if script:
            context.add_init_script(script)
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(path)
        return page

    yield new_person
    for context in contexts:
        context.close()
    assert errors == []
