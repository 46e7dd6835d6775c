import json
import random
from collections import Counter
from itertools import combinations
from math import log10

import pytest

import fourcrowns
from fourcrowns.lab.analysis.ratings import Pairing, rate
from fourcrowns.lab.analysis.statistics import Moments
from tests.support.needs import ROOT


class First:
    def choose(self, position, seat):
        return position.actions(seat)[0]


class AlsoFirst(First):
    pass


@pytest.mark.parametrize(
    ("game", "seats"), [("call-of-the-cards", 2), ("for-a-crown", 3), ("old-kings-crown", 2)]
)
def test_mirrored_deals_leave_twins_exactly_level(game, seats):
    result = fourcrowns.tournament(game, [First, AlsoFirst], games=11, seats=seats, seed=1)
    (pair,) = result["pairs"]
    assert (pair["games"], pair["score"], pair["wins"][0]) == (12, 0.5, pair["wins"][1])
    assert [row["rating"] for row in result["ratings"]] == pytest.approx([0, 0], abs=0.01)


def test_stronger_bots_rate_higher_and_a_pairing_depends_on_no_other():
    result = fourcrowns.tournament("call-of-the-cards", "easy,normal,random", 100, seed=1)
    assert [row["name"] for row in result["ratings"]] == ["normal", "easy", "random"]
    assert result["ratings"][0]["interval"][0] > result["ratings"][1]["interval"][1]
    (alone,) = fourcrowns.tournament("call-of-the-cards", "normal,easy", 100, seed=1)["pairs"]
    assert (alone["bots"], alone["wins"]) == (["normal", "easy"], result["pairs"][0]["wins"][::-1])
    assert alone["score"] == pytest.approx(alone["wins"][0] / 100)


def test_a_team_scores_by_the_gap_between_its_win_rates():
    (pair,) = fourcrowns.tournament("old-kings-crown", "normal,random", 12, seed=1)["pairs"]
    assert 0 == pair["wins"][1] < pair["wins"][0] <= 6
    assert pair["score"] == pytest.approx(0.5 + pair["wins"][0] / 6 / 2)


def test_two_bots_differ_by_the_odds_of_their_score():
    (high, _), (low, _) = rate(2, [Pairing(0, 1, 10**6, 0.75, (0.75, 0.75))])
    assert (high - low, high + low) == pytest.approx((400 * log10(3), 0), abs=0.01)


def test_intervals_hold_the_true_ratings_about_19_times_in_20():
    truth, rng, held = [150, 50, -200], random.Random(1), 0
    for _ in range(200):
        pairings = []
        for a, b in combinations(range(3), 2):
            chance = 1 / (1 + 10 ** ((truth[b] - truth[a]) / 400))
            deals = Moments.of(
                Counter(sum(rng.random() < chance for _ in "ab") for _ in range(100))
            )
            pairings.append(Pairing(a, b, 200, deals.mean / 2, deals.share_interval(2)))
        rated = zip(rate(3, pairings), truth, strict=True)
        held += sum(low <= true <= high for (_, (low, high)), true in rated)
    assert 0.92 < held / 600 < 0.99


def test_the_command_gives_the_same_on_any_workers_as_text_json_and_a_page(cli, tmp_path):
    (tmp_path / "mine.py").write_text("class Last:\n  choose = lambda _, at, s: at.moves(s)[-1]")
    bots = f"<i>me={tmp_path / 'mine.py'}:Last,easy,hard:2"
    command = ("tournament", "call-of-the-cards", "--bots", bots, "--games", 6, "--seed", 1)
    results = [json.loads(cli(*command, "--json", "--workers", n)[1]) for n in (1, 2)]
    assert results[0] == results[1]
    assert [len(results[0][key]) for key in ("pairs", "ratings")] == [3, 3]
    code, text, _ = cli(*command, "--workers", 1, "--report", tmp_path / "page.html")
    assert (code, text.count("<i>me")) == (0, 3)
    page = (tmp_path / "page.html").read_text("utf-8")
    assert "&lt;i&gt;me" in page
    assert "<i>me" not in page


@pytest.mark.parametrize(("bots", "cause"), [("easy", "2 to 32 bots"), ("easy,EASY", "twice")])
def test_a_field_needs_two_different_bots(bots, cause):
    with pytest.raises(fourcrowns.BadInput, match=cause):
        fourcrowns.tournament("call-of-the-cards", bots)


def test_python_gets_the_json_that_simulate_prints(cli):
    flags = ("--games", 20, "--bots", "easy,random", "--seed", 1, "--workers", 1, "--findings")
    printed = json.loads(cli("simulate", "for-a-crown", "--setup", "raven", *flags, "--json")[1])
    returned = fourcrowns.simulate(
        "for-a-crown", 20, ["easy", "random"], seed=1, setup=["raven"], findings=True
    )
    assert returned | {"cpu_seconds": 0} == printed | {"cpu_seconds": 0}


def test_the_search_example_beats_random(cli):
    bots = f"search={ROOT / 'examples/search_bot.py'}:Searcher,random"
    flags = ("--games", 2, "--seed", 1, "--workers", 1, "--json")
    result = json.loads(cli("tournament", "call-of-the-cards", "--bots", bots, *flags)[1])
    assert result["pairs"][0]["wins"] == [2, 0]
