import json

from playwright.sync_api import expect

from tests.support.needs import ROOT, chromium

DESKTOP = {"viewport": {"width": 1366, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


def launch(playwright):
    return playwright.chromium.launch(executable_path=chromium(), args=[*OFFLINE, "--disable-gpu"])


def button(page, name):
    return page.get_by_role("button", name=name)


def visit_as(visit, seat, device=DESKTOP):
    """The table's page, in a browser that holds the host's token."""
    places = json.dumps([{"seat": 0, "token": seat.token}])
    script = f"localStorage['fourcrowns.places.{seat.table}'] = '{places}'"
    return visit(f"{seat.server.url}/table/{seat.table}", device, script)


def play_now(page, title):
    """From the front page."""
    button(page.get_by_role("region", name=title), "Play now").click()


def my_move(page):
    """Waits until the page has a move to make (True) or the game is over (False)."""
    frame = page.locator(".frame:is([data-state=deciding], [data-state=over])")
    return frame.get_attribute("data-state") == "deciding"


def verify_from_end_screen(page):
    page.get_by_role("link", name="Verify").click()
    expect(page.get_by_role("heading", name="The deal checks out")).to_be_visible()
    assert set(page.locator(".verdict li b").all_inner_texts()) == {"Passed"}


def concede(page):
    for name in ("Table", "Concede", "Yes, concede"):
        page.get_by_role("button", name=name, exact=True).click()


def assert_accessible(page):
    """No fault that axe-core calls serious or critical."""
    axe = ROOT / "web/node_modules/axe-core/axe.min.js"
    page.evaluate(axe.read_text("utf-8"))
    faults = page.evaluate("axe.run().then((found) => found.violations)")
    serious = [fault for fault in faults if fault["impact"] in ("serious", "critical")]
    assert not serious, [(fault["id"], fault["nodes"][0]["html"][:200]) for fault in serious]
