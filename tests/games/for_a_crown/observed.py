"""The released layout, worked out from the view alone. The compiled observer is held to it."""

from collections import Counter

from fourcrowns.games.for_a_crown.rules.box import TOP_LEVEL
from fourcrowns.games.for_a_crown.view import QUESTIONS


def observe(ruleset, view, seat):
    names = ruleset.names
    chest = view["chest"] or {"coins": 0, "rubies": 0}
    numbers = [view["round"], view["passes"], view["events_left"], chest["coins"], chest["rubies"]]
    numbers += [int(view["question"] == question) for question in QUESTIONS.values()]
    numbers += map(view["effects"][:1].count, names.effects)
    numbers += map(view["effects"].count, names.effects)

    on_offer = Counter()
    for column in view["square"]:
        numbers += (int(column["price"] is None), column["price"] or 0, column["deck_size"])
        for space in column["spaces"]:
            on_offer[space["card"]] += space["copies"]
    numbers += [on_offer[card] for card in names.cards]
    numbers += _faces([view["picked"]] if view["picked"] else view["revealed"][-1:], names)

    for number, family in enumerate(view["families"]):
        numbers += (int(number == seat), int(number == view["active"]), view["queue"].count(number))
        numbers += (0 if family["space"] is None else family["space"] + 1, family["bandits"])
        numbers.append(int(family["heirloom"]))
    for owner in (None, *range(len(view["families"]))):
        for pile in (view["deck"], view["revealed"]):
            numbers += _faces([sleeve for sleeve in pile if sleeve["seat"] == owner], names)
    return numbers


def _faces(sleeves, names):
    """How many there are of each card, and then how many unknown ones of each level."""
    faces = Counter(sleeve["card"] or sleeve["level"] for sleeve in sleeves)
    return [faces[card] for card in names.cards] + [faces[n] for n in range(TOP_LEVEL + 1)]
