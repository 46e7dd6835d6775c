"""A view as numbers, for agents."""

from fourcrowns.games.call_of_the_cards.rules.box import NO_LIMIT
from fourcrowns.games.call_of_the_cards.view import CallOfTheCardsView


def observe(view: CallOfTheCardsView, seat: int, cards: list[str], quests: list[str]) -> list[int]:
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
    return numbers
