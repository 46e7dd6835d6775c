"""Boards as full as they get, and what must hold of them on small screens."""

from itertools import count

from playwright.sync_api import expect

import fourcrowns
from tests.games.call_of_the_cards.position import Position
from tests.games.thrones.position import character, position, side

SMALL_SCREENS = [(360, 640), (640, 360), (1366, 650)]

# For each element: whether its middle is on the screen, with nothing over it.
IN_SIGHT = """(all) => all.map((each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    return each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
})"""
HOST = (
    "old-greymuzzle hearth-keeper* holdfast-garrison:2 snowfield-tracker debt-collector "
    "court-flatterer travelling-scribe* barrow-sentinel lord-of-the-long-frost+sworn-shield "
    "pinewatch-keep wayside-inn"
)
HAND = "hired-blade free-company market-square debt-collector court-flatterer forged-orders"
PLOTS = "lean-years first-snows armed-peace midnight-arrests council-of-envoys the-grey-plague"
TITLES = ("lord-commander", "master-of-whispers", "master-of-laws", "hand-of-the-king")


def full_thrones_table(seats, phase="challenges"):
    """Twelve cards in play for each seat, nine of them characters."""
    titles = TITLES[:seats] if seats > 2 else [None] * 2
    sides = [side(HOST, hand=HAND, plots=PLOTS, gold=3, title=title) for title in titles]
    return position(*sides, phase=phase)


def on_each_small_screen(page):
    for width, height in SMALL_SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator(".frame")).to_have_css("height", f"{height}px")
        yield width, height


def in_sight(page, selector):
    return page.locator(selector).evaluate_all(IN_SIGHT)


def overflow(page, selector=".board"):
    """How far it scrolls, across and down."""
    return page.locator(selector).evaluate(
        "(it) => [it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight]"
    )


def overlap(one, other):
    """How far the two boxes reach into each other, the shorter way. Below 0 if they are apart."""
    a, b = one.bounding_box(), other.bounding_box()
    return min(
        min(a[start] + a[size], b[start] + b[size]) - max(a[start], b[start])
        for start, size in (("x", "width"), ("y", "height"))
    )


def smallest_text(page, selector):
    sizes = page.locator(f"{selector}:visible").evaluate_all(
        "(all) => all.map((each) => parseFloat(getComputedStyle(each).fontSize))"
    )
    return min(sizes)


def fullest_moment(game, seats, fullness, seeds=3, **wishes):
    """The match, among some random ones, at the decision of seat 0 with the fullest view."""
    best = (-1, None, 0)
    for seed in range(seeds):
        match = fourcrowns.new_match(game, seats=seats, seed=f"crowd {seed}", **wishes)
        bot = fourcrowns.bot("easy", seed=seed)
        for number in count():
            if not match.to_act:
                break
            seat = match.to_act[0]
            if seat == 0 and (score := fullness(match.view(0))) > best[0]:
                best = (score, match, number)
            match.play(seat, bot.choose(match, seat))
    record = best[1].record()
    return fourcrowns.replay(record | {"moves": record["moves"][: best[2]], "outcome": None})


def full_race():
    """Ten kinds of card in hand, all of them affordable, and seven kinds in play on each side."""
    kinds = [card for card in Position().rules.cards if card != "gold"]
    full = Position(hand=" ".join(["gold"] * 9 + kinds[-9:]), in_play=" ".join(kinds[:7]))
    for card in full.cards(" ".join(kinds[5:12])):
        full.race.players[1].put_in_play(full.rules.box, card)
    return full.match


def full_court(question="recruit"):
    def cards(view):
        return (view["question"] == question) * len(view["deck"] + view["revealed"])

    return fullest_moment("for-a-crown", 5, cards, seeds=1)


def full_barrow():
    def figures(view):
        items = sum(len(hero["items"]) for hero in view["heroes"])
        return (view["phase"] == "spend") * (len(view["monsters"]) * 3 + items)

    return fullest_moment("old-kings-crown", 4, figures)


def full_hand():
    """Marshalling, with second copies and with cards of another House, which cost more."""
    hand = f"{HAND} hired-blade free-company old-greymuzzle hearth-keeper"
    return position(side(HOST, hand=hand, gold=4), side(HOST), phase="marshalling")


def long_names(phase):
    """A hand of seven kinds, whose cards are at their smallest."""
    knight = character("knight", 3, name="Knight of the Weeping Willows", cost=2, crests=["war"])
    return position(side(HOST, hand=f"{HAND} knight", gold=4), side(), phase=phase, cards=[knight])
