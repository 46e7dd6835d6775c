"""Decisions that only a few cards bring, each answered by taps on a phone."""

import re

from tests.browser.helpers import PHONE, button
from tests.browser.thrones_table import Puppet
from tests.games.thrones.language.test_language import cast
from tests.games.thrones.position import card, character, position, side

DRAW = {"do": "draw"}


def one_of_three():
    options = [DRAW, {"do": "gain_gold"}, {"do": "gain_power"}]
    return cast({"do": "choose_one", "options": options}), ["Claim 1 power"], "option 3"


def a_number():
    return cast({"do": "choose_number", "amount": 9}, DRAW | {"amount": "x"}), ["7$"], "option 7"


def one_trait_of_many():
    kin = [character(f"kin-{n}", 1, traits=[f"Clan {n}{m}" for m in "abc"]) for n in "defghijklmno"]
    game = cast({"do": "name_trait"}, me=side(deck=" ".join(each.id for each in kin)), cards=kin)
    last = game.view(0)["prompt"]["options"][-1]
    return game, [last["label"]], last["move"]


def gold_or_influence():
    host = character("host", 3, "paid_with_influence", cost=3)
    mine = side("well", hand="host", gold=3)
    game = position(mine, side(), cards=[host], phase="marshalling").play("marshal host")
    return game, ["2 gold"], "pay 2"


def a_card_that_must_be_played():
    coin = card("coin", "event", {"action": "any", "effects": {"do": "gain_gold"}})
    game = cast({"do": "draw_to_play"}, me=side(deck="coin"), cards=[coin])
    return game, ["Play Coin"], "play coin"


def defenders_before_attackers():
    rule = {"do": "restrict", "rule": "sees_defenders_first"}
    seer = character("seer", 1, abilities=[{"effects": rule}])
    game = position(side("seer"), side("two three"), cards=[seer]).play("challenge power 1")
    return game, ["Three,", "Defend with 1 character"], "defend three"


def a_ship_that_changes_sides():
    ship = character("ship", 3, naval="power")
    game = position(side("one"), side("ship"), cards=[ship], idle_moves=True)
    game.attack("power", "one")
    while "desert ship" not in game.moves:
        game.play("pass" if "pass" in game.moves else "done")
    return game, ["Ship,", "Join the other side"], "desert ship"


SCENES = (
    one_of_three,
    a_number,
    one_trait_of_many,
    gold_or_influence,
    a_card_that_must_be_played,
    defenders_before_attackers,
    a_ship_that_changes_sides,
)


def test_each_is_answered_by_taps(visit, server):
    puppet, scenes = Puppet(visit, server, PHONE), [scene() for scene in SCENES]
    puppet.page.route(re.compile("/moves"), lambda route: route.fulfill(json={}))
    for game, _, _ in scenes:
        puppet.stock(game)
    for game, taps, move in scenes:
        page = puppet.lay_out(game, game.asked[0])
        with page.expect_request(re.compile("/moves")) as sent:
            for words in taps:
                button(page.locator(".board"), re.compile(f"^{words}")).tap()
        assert sent.value.post_data_json["move"].partition("#")[0] == move
