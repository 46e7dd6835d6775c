import pytest
from playwright.sync_api import expect, sync_playwright

from fourcrowns.server.pages import STATIC
from tests.browser.helpers import DESKTOP, launch
from tests.support.needs import missing

expect.set_options(timeout=30_000)


@pytest.fixture(scope="package")
def browser():
    if not STATIC.exists():
        missing("the client is not built: run make client")
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        yield chromium
        chromium.close()


@pytest.fixture
def visit(browser, server):
    """Opens a page as a new person. Any script error fails the test."""
    contexts, errors = [], []

    def new_person(path="/", device=DESKTOP, script=None):
        context = browser.new_context(base_url=server.url, reduced_motion="reduce", **device)
        contexts.append(context)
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
