import re

import pytest

from fourcrowns.games.for_a_crown.compile import fill_box
from fourcrowns.games.for_a_crown.rules.box import CLOSED
from fourcrowns.lab.printing.selection import kit_for
from fourcrowns.registry import NAMES, find_game
from tests.support.rulebooks import lines_of

THRONES_OPTIONS = set(find_game("thrones").options_type.model_fields)


def on_screen(game, setup):
    return "\n".join(lines_of(game.ruleset(setup).catalogue()["rulebook"]))


def on_paper(game, setup):
    return "\n".join(lines_of(kit_for(game, setup).rules))


def with_numbers(game, **numbers):
    return game.prepare(pack=game.load_pack(None)[1].model_dump(by_alias=True) | numbers)


@pytest.mark.parametrize("told", [on_screen, on_paper])
@pytest.mark.parametrize(
    ("name", "numbers", "phrases"),
    [
        (
            "call-of-the-cards",
            {"target_vp": 17, "starting_hand": [4, 6], "underdog_gap": 9, "turn_limit": 77},
            ["17 victory", "4 of them in hand, or 6 if", "trail by 9 VP", "After turn 77"],
        ),
        (
            "for-a-crown",
            {"rounds": 6, "opening_passes": 3, "starting_rubies": 1, "heirloom": 13},
            ["After 6 rounds", "recruits 3 times", "holds 1 Ruby and", "Heirloom counts 13"],
        ),
        (
            "thrones",
            {"victory_power": 21, "round_limit": 12},
            ["hold 21 power", "After round 12"],
        ),
    ],
)
def test_the_rules_follow_the_pack(told, name, numbers, phrases):
    game = find_game(name)
    rules = told(game, with_numbers(game, **numbers))
    assert [phrase for phrase in phrases if phrase not in rules] == []


@pytest.mark.parametrize("told", [on_screen, on_paper])
def test_the_rules_follow_the_packs_king(told):
    game = find_game("old-kings-crown")
    king = game.load_pack(None)[1].king.model_dump() | {"name": "Lich", "pull": 6}
    rules = told(game, with_numbers(game, king=king))
    assert ("The Lich" in rules, "needs 6+ to leave" in rules) == (True, True)
    assert "Old King" not in rules


@pytest.mark.parametrize("told", [on_screen, on_paper])
@pytest.mark.parametrize(
    ("option", "value", "phrase"),
    [
        ("quests_per_turn", 2, "Complete up to 2 quests."),
        ("artifacts_per_turn", None, "Acquire any number of artifacts"),
        ("discards_per_turn", 3, "Discard up to 3 cards"),
        ("cycle_draws", False, "drawing nothing in return"),
        ("reshuffle", False, "An empty deck stays empty"),
        ("underdog", False, "Draw a card. Then do"),
        ("mulligan", True, "Before the first turn, the second"),
    ],
)
def test_the_rules_of_call_of_the_cards_follow_its_options(told, option, value, phrase):
    game = find_game("call-of-the-cards")
    assert phrase not in told(game, game.prepare())
    assert phrase in told(game, game.prepare(options={option: value}))


def test_every_option_of_thrones_that_is_a_rule_changes_the_rules():
    game = find_game("thrones")
    usual = game.prepare()
    unsaid = {
        option
        for option in THRONES_OPTIONS
        if on_screen(game, game.prepare(options={option: not usual.options.get(option)}))
        == on_screen(game, usual)
    }
    assert unsaid == {"idle_moves", "allow_unimplemented"}


def test_a_printed_joust_leaves_out_the_melee_and_unused_keywords():
    game = find_game("thrones")
    joust, melee = game.prepare(2, "official"), game.prepare(4, "official")
    for phrase in ("takes 1 power from the attacker", "Deathbound"):  # which the melee's decks have
        assert phrase in on_screen(game, joust)
        assert phrase not in on_paper(game, joust)
        assert phrase in on_paper(game, melee)
    assert "Renown." in on_paper(game, joust)


@pytest.mark.parametrize("name", NAMES)
def test_each_medium_speaks_only_of_itself(name):
    game = find_game(name)
    setup = game.prepare()
    of_screens, of_paper = r"right-click|the log|\bseed\b|\bbot\b", r"sleeve|\bcup\b|marker|A or B"
    assert re.search(of_screens, on_screen(game, setup))
    assert not re.search(of_screens, on_paper(game, setup))
    assert not re.search(of_paper, on_screen(game, setup))


def test_the_prices_that_are_told_are_those_that_are_charged():
    game = find_game("for-a-crown")
    pack = game.pack_of(with_numbers(game, rounds=7, cost_tiles=[2, 4]))
    box = fill_box(pack)
    charged = [[box.price(level, round) for level in range(1, 6)] for round in range(1, 8)]
    told = [[CLOSED if price is None else price for price in row] for row in pack.prices_by_round()]
    assert told == charged
