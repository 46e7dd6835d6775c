"""The released layout, worked out from the view alone. The compiled observer is held to it."""

from fourcrowns.games.call_of_the_cards.rules.box import NO_LIMIT
from fourcrowns.games.call_of_the_cards.rules.changes import MOST_CHANGE


def observe(ruleset, view, seat):
    cards, quests = ruleset.cards, ruleset.quests
    left = view["left"]
    limits = (left["recruits"], left["artifacts"], left["discards"], left["quests"], left["peeks"])
    numbers = [view["turn"], int(view["first"] == seat), int(view["active"] == seat)]
    numbers += [NO_LIMIT if limit is None else limit for limit in limits]
    numbers += map(view["centre"].count, quests)
    for pile in (view["hand"] or [], view["set_aside"], [view["top_card"]]):
        numbers += map(pile.count, cards)
    for player in (view["players"][seat], view["players"][1 - seat]):
        numbers += (player["vp"], player["power"], player["hand_size"], player["deck_size"])
        numbers += map((player["party"] + player["artifacts"]).count, cards)
        numbers += map(player["discards"].count, cards)
        numbers += map(player["quests"].count, quests)
    return numbers + _abilities(ruleset, view, seat) if ruleset.box.abilities else numbers


def _abilities(ruleset, view, seat):
    choice = view["choice"] or {"ability": None, "left": 0, "holder": None}
    numbers = [int(choice["ability"] == n) for n in range(len(ruleset.box.abilities))]
    numbers += (choice["left"], int(choice["holder"] == seat))
    for player in (view["players"][seat], view["players"][1 - seat]):
        changes = [*player["for_the_turn"].values(), *player["for_the_game"].values()]
        numbers += [change + MOST_CHANGE for change in changes]
    return numbers
