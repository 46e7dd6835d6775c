import pytest

from fourcrowns.engine.chance import FastChance, seeded_rng
from fourcrowns.engine.events import Context
from fourcrowns.errors import BadInput
from fourcrowns.lab.run.plan import make_plan
from fourcrowns.lab.worth import Appraisal
from fourcrowns.registry import NAMES, find_game
from tests.support.planting import planted

ORDINARY = {
    "call-of-the-cards": ["rogue", "captain", "elf-archer"],
    "for-a-crown": ["herald", "jeweller", "envoy"],
    "old-kings-crown": ["axe", "bell", "clover"],
    "thrones": ["road-warden", "hired-blade", "sworn-shield"],
}


def measure(name, games, cards=(), bots=("normal",), seed="s", workers=1, **how):
    plant = planted(name)
    setup = find_game(name).prepare(pack=plant.pack, setup=plant.setup)
    plan = make_plan(setup, bots, seed, len(plant.setup))
    result = Appraisal(plan, cards, **how).play(games, workers)
    return result, {card["id"]: card for card in result["cards"]}


@pytest.mark.parametrize(
    ("name", "games"), list(zip(sorted(NAMES), (300, 500, 500, 120), strict=True))
)
def test_an_overpowered_card_and_a_blank_are_found(name, games):
    result, cards = measure(name, games, ["mighty", "dud", *ORDINARY[name]])
    assert result["cards"][0] is cards["mighty"]
    assert cards["mighty"]["verdict"] == "strong"
    assert (
        cards["dud"]["interval"][0] <= 0 <= cards["dud"]["interval"][1] < cards["mighty"]["worth"]
    )
    assert "With normal bots, Mighty is too strong." in " ".join(result["findings"])


@pytest.mark.parametrize("name", NAMES)
def test_a_blank_is_never_worth_its_price(name):
    games = 300 if name == "thrones" else 1000  # nobody can play that one, which is soon plain
    assert measure(name, games, ["dud"])[1]["dud"]["verdict"] == "worthless"


@pytest.mark.parametrize("name", NAMES)
def test_a_twin_is_no_better_and_an_overpowered_card_is(name):
    original = planted(name).original
    low, high = measure(name, 60, [original], instead="twin")[1][original]["interval"]
    assert low <= 0 <= high
    assert measure(name, 200, ["Mighty"], instead="Twin")[1]["mighty"]["verdict"] == "better"


def test_intervals_cover_a_twins_zero_19_times_in_20():
    def covers(seed):
        # Random play follows the order of the moves, so with a twin its games soon part ways.
        cards = measure("call-of-the-cards", 100, ["captain"], ("random",), seed, instead="twin")[1]
        return cards["captain"]["interval"][0] <= 0 <= cards["captain"]["interval"][1]

    assert 90 <= sum(covers(str(seed)) for seed in range(100)) < 100


@pytest.mark.parametrize("name", NAMES)
def test_every_card_can_be_swapped_and_the_usual_game_is_left_alone(name):
    game = find_game(name)
    swaps = game.swaps(game.prepare())

    def deal(start):
        return start(Context(FastChance(seeded_rng("s")))).encode()

    before = deal(game.ruleset(swaps.setup).start)
    for card in swaps.cards():
        assert len(deal(swaps.swap(card, None).start)) == len(before)
    assert deal(game.ruleset(swaps.setup).start) == before


def test_a_card_that_a_bot_never_wants_changes_none_of_its_games():
    _, cards = measure("for-a-crown", 300, ["cutpurse"])
    cutpurse = cards["cutpurse"]
    assert (cutpurse["play_rate"], cutpurse["worth"], cutpurse["verdict"]) == (0, 0, "worthless")
    assert cutpurse["interval"][1] < 0.013  # the least that so few games allow


def test_an_unplayed_card_is_not_called_worthless_on_few_deals():
    result, cards = measure("for-a-crown", 100, ["cutpurse"])
    assert cards["cutpurse"]["verdict"] == "unplayed"
    assert "Cutpurse was not played, in too few deals" in result["findings"][0]


def test_each_bot_has_its_own_verdict():
    result, cards = measure("call-of-the-cards", 200, ["boots"], ("normal", "easy"))
    normal, easy = cards["boots"]["bots"]
    assert normal["play_rate"] == 0 < easy["play_rate"]
    assert cards["boots"]["worth"] == pytest.approx((normal["worth"] + easy["worth"]) / 2)
    assert result["findings"][0].startswith("With normal ")


def test_a_monster_is_worth_less_than_nothing_and_a_skill_counts_only_with_its_hero():
    _, cards = measure("old-kings-crown", 2000, ["wraith", "Mend"])
    assert cards["wraith"]["interval"][1] < 0 < cards["priest"]["interval"][0]
    assert cards["priest"]["games"] < cards["wraith"]["games"] == 2000


@pytest.mark.parametrize("card", ["priest", "wraith"])
def test_a_hero_or_monster_with_its_own_numbers_plays_the_same_games(card):
    assert measure("old-kings-crown", 60, [card], instead=card)[1][card]["worth"] == 0


def test_the_figures_are_the_same_on_any_workers():
    alone, shared = (measure("old-kings-crown", 90, ["axe", "rat"], workers=n)[0] for n in (1, 2))
    assert alone == shared


@pytest.mark.parametrize("name", NAMES)
def test_an_unknown_card_is_refused(name):
    with pytest.raises(BadInput, match="did you mean 'mighty'"):
        measure(name, 30, ["mighti"])
    with pytest.raises(BadInput, match="did you mean 'twin'"):
        measure(name, 30, ["mighty"], instead="twinn")
