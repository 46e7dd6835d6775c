"""Positions with the Core Set's cards, under preset `official` unless told otherwise."""

from functools import cache

from fourcrowns.games.thrones.community.card_file import read_card_file
from tests.games.thrones.position import card, position, side
from tests.support.needs import shared

PROPS = [
    card("hut", "location", cost=2),
    card("bauble", "attachment"),
    card("rich", "plot", income=5, claim=1),
    card("calm", "plot"),
]


@cache
def core_cards():
    published = read_card_file(shared("thrones/cards.json")).published.values()
    return {each.card.id: each.card for each in published if each.printings[0].set == "Core"}


def table(*sides, **more):
    """A side may be given as just its cards in play. A lone side gets an empty rival."""
    laid = [side(each) if isinstance(each, str) else each for each in (*sides, "")]
    return position(*laid[: max(len(sides), 2)], cards=[*PROPS, *core_cards().values()], **more)


def marshalling(*sides, **more):
    return table(*sides, phase="marshalling", **more)


def dominance(*sides, **more):
    return table(*sides, phase="dominance", **more)


def revealing(plots, *sides, **more):
    """Each side reveals its plot from the list, or else a blank one, and seat 0 goes first."""
    laid = [side(each) if isinstance(each, str) else each for each in sides]
    chosen = [*plots.split(), *["lull"] * len(laid)][: len(laid)]
    for each, plot in zip(laid, chosen, strict=True):
        each.plots = f"{plot} calm calm"
    game = table(*laid, phase="plot", **more)
    return game.play(*(f"plot {plot}" for plot in chosen), "seat 0")


def offered(game, move):
    """Whether the move comes up before the next real decision. Passes up to it."""
    _, card_id, *which = move.split()
    triggered = [each for each in core_cards()[card_id].abilities if each.action or each.response]
    assert len(triggered) > 1 if which else len(triggered) == 1, "no move is spelt like that"
    while move not in game.moves and "pass" in game.moves:
        game.play("pass")
    return move in game.moves


def choices(game):
    return sorted(move.split()[1] for move in game.moves if " " in move)


def price(game, card_id):
    options = game.view(game.asked[0])["prompt"]["options"]
    return next(option["cost"] for option in options if option["move"] == f"marshal {card_id}")
