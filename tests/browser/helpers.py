import json
from itertools import count
from pathlib import Path

from playwright.sync_api import expect

from fourcrowns.server.pages import STATIC
from tests.support.needs import ROOT, chromium, missing
from tests.support.server import Seat

DESKTOP = {"viewport": {"width": 1366, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
# Tests press faster than any hand. This stamps each press as `pause` ms after the one before.
# However busy the machine, no press is a long one until `holding` is set.
DELIBERATE = """{
  let now = 0;
  window.pause = 1000;
  window.idle = (ms) => (now += ms);
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (now += pause), true);
  Object.defineProperty(UIEvent.prototype, "timeStamp", { get: () => now });
  const { setTimeout } = window;
  const isTap = () => window.event?.type === "pointerdown" && !window.holding;
  window.setTimeout = (work, ms, ...rest) => setTimeout(work, isTap() ? 3600_000 : ms, ...rest);
}"""
# The acting out of each move then lasts until it is skipped.
SLOW_TELLING = """{
  const { setTimeout } = window;
  window.setTimeout = (work, ms) => setTimeout(work, ms >= 400 ? 3600_000 : ms);
}"""
# Drawing is a third of a browser's work, and no test looks at pixels. Layout and presses go on.
UNPAINTED = """{
  window.unpainted = new CSSStyleSheet();
  unpainted.replaceSync("html, dialog, ::backdrop { opacity: 0 !important }");
  document.adoptedStyleSheets = [unpainted];
}"""
# Contrast is worked out from the true styles.
FAULTS = """async () => {
  unpainted.disabled = true;
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  unpainted.disabled = false;
  return violations;
}"""
TAPPER = Path(__file__).with_name("tapper.js").read_text("utf-8")
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


def needs_client():
    if not STATIC.exists():
        missing("the client is not built: run make client")


def launch(playwright):
    return playwright.chromium.launch(
        executable_path=chromium(),
        # The headless shell would round each letter's width, as players' browsers do not.
        args=[*OFFLINE, "--disable-gpu", "--font-render-hinting=none"],
        ignore_default_args=["--hide-scrollbars"],  # players have them, and they take room
    )


def button(page, name):
    return page.get_by_role("button", name=name)


def visit_as(visit, seat, device=DESKTOP, script="", also=()):
    """The table's page, in a browser that holds the seat's token, and `also` those of others."""
    places = [{"seat": each.look()["seat"], "token": each.token} for each in (seat, *also)]
    seated = f"localStorage['fourcrowns.places.{seat.table}'] ??= '{json.dumps(places)}';"
    return visit(f"{seat.server.url}/table/{seat.table}", device, seated + script)


def seats_on(page, server):
    """The seats that the page's browser holds at its table."""
    table = page.url.rpartition("/")[2]
    places = json.loads(page.evaluate(f"localStorage['fourcrowns.places.{table}']"))
    return [Seat(server, table, place["token"]) for place in places]


def host_first(visit, device=PHONE):
    """A lobby of Call of the Cards, in which the host is to start."""
    page = visit("/new/call-of-the-cards", device)
    page.get_by_text("Change single options").click()
    page.get_by_label("The seat that starts").select_option(label="First seat")
    button(page, "Open the table").click()
    expect(page.get_by_text("last read a book): First seat")).to_be_visible()
    return page


def share_device(visit, name):
    """Starts such a game for the host and one more player, on one phone."""
    page = host_first(visit)
    page.get_by_label("Another player on this device").fill(name)
    button(page, "Add").click()
    expect(page.get_by_text("No timer")).to_be_visible()
    button(page, "Start the game").click()
    return page


def open_menu(page):
    page.get_by_role("button", name="Table", exact=True).click()


def play_now(page, title):
    """From the front page."""
    button(page.get_by_role("region", name=title), "Play now").click()


def my_move(page):
    """Waits until the page has a move to make (True) or the game is over (False)."""
    frame = page.locator(".frame:is([data-state=deciding], [data-state=over])")
    return frame.get_attribute("data-state") == "deciding"


def tap_on(page, most=None):
    """Plays a page that has TAPPER, until the game ends or for `most` taps."""
    for taps in count():
        assert taps < 3000, "the game is stuck"
        if taps == most or not (point := page.evaluate("nextTap()")):
            return
        page.mouse.click(*point)


def verify_from_end_screen(page):
    page.get_by_role("link", name="Verify").click()
    expect(page.get_by_role("heading", name="This game checks out")).to_be_visible()
    assert set(page.locator(".verdict li b").all_inner_texts()) == {"Passed"}


def concede(page):
    for name in ("Table", "Concede", "Yes, concede"):
        page.get_by_role("button", name=name, exact=True).click()


def assert_accessible(page):
    """No fault that axe-core calls serious or critical."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((ROOT / "web/node_modules/axe-core/axe.min.js").read_text("utf-8"))
    faults = page.evaluate(FAULTS)
    serious = [fault for fault in faults if fault["impact"] in ("serious", "critical")]
    assert not serious, [(fault["id"], fault["nodes"][0]["html"][:200]) for fault in serious]
