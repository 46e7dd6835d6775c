"""Positions with the published cards, under preset `official` unless told otherwise.

The cards of cards/BOX/HOUSE.toml are tested in BOX/test_HOUSE.py. A test belongs to a card if its
name holds the card's id, as in `test_robb_stark_low_kills...`, or if the id is one of its
parameters. It takes no fixtures, because test_every_card.py calls it too.
"""

from functools import cache

from fourcrowns.engine.chance import FastChance, seeded_rng
from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.published.card_file import read_card_file
from fourcrowns.games.thrones.rules.phases.setup import deal
from tests.games.thrones.position import Game, card, position, side
from tests.support.needs import shared

PROPS = [
    card("hut", "location", cost=2),
    card("bauble", "attachment"),
    card("rich", "plot", income=5, claim=1),
    card("calm", "plot"),
    card("boon", "event", {"action": "any", "effects": {"do": "gain_gold"}}),
]


@cache
def published_cards():
    return dict(read_card_file(shared("thrones/cards.json")).cards)


def table(*sides, cards=(), **more):
    """A side may be given as just its cards in play. A lone side gets an empty rival."""
    laid = [side(each) if isinstance(each, str) else each for each in (*sides, "")]
    known = [*published_cards().values(), *PROPS, *cards]
    return position(*laid[: max(len(sides), 2)], cards=known, **more)


def marshalling(*sides, **more):
    return table(*sides, phase="marshalling", **more)


def dominance(*sides, **more):
    return table(*sides, phase="dominance", **more)


def drawing(*sides, **more):
    """Just after the draw phase."""
    return table(*sides, phase="draw", **more).until("marshal")


def opening(*sides, **more):
    """From before setup. Each side's cards are all shuffled into its deck, with ten fillers."""
    rules = table(*sides, **more).rules
    state, dealing = rules.blank(), Context(FastChance(seeded_rng("opening")))
    deal(state, dealing)
    return Game(rules, state)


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
    abilities = published_cards()[card_id].abilities
    triggered = [each for each in abilities if each.action or each.response]
    assert len(triggered) > 1 if which else len(triggered) == 1, "no move is spelt like that"
    while move not in game.moves and "pass" in game.moves:
        game.play("pass")
    return move in game.moves


def choices(game):
    return sorted(move.split()[1] for move in game.moves if " " in move)


def price(game, card_id):
    options = game.view(game.asked[0])["prompt"]["options"]
    return next(option["cost"] for option in options if option["move"] == f"marshal {card_id}")
