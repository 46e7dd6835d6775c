from collections import Counter
from random import Random
from statistics import mean, stdev

import pytest

from fourcrowns.lab.analysis.statistics import Moments, quantile, wilson, z_for


def test_wilsons_interval():
    assert wilson(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson(0.0, 10) == pytest.approx((0.0, 0.2775), abs=1e-4)


def test_many_claims_widen_each_interval():
    assert [z_for(claims) for claims in (1, 5, 50)] == pytest.approx([1.96, 2.576, 3.291], abs=1e-3)


def test_mean_sd_and_median_from_counts():
    values = [3, 3, 5, 9, 9, 9, 20]
    moments = Moments.of(Counter(values))
    assert (moments.mean, moments.sd) == pytest.approx((mean(values), stdev(values)))
    assert [quantile(Counter(values), share) for share in (0.05, 0.5, 0.95)] == [3, 9, 20]


def test_the_interval_of_a_mean_holds_19_times_in_20():
    dice = Random(1)
    samples = (Counter(dice.choices(range(1, 7), k=30)) for _ in range(4000))
    held = [low < 3.5 < high for low, high in (Moments.of(each).interval() for each in samples)]
    assert mean(held) == pytest.approx(0.95, abs=0.01)


def test_a_share_that_never_varied_still_has_an_interval():
    assert Moments(size=10).share_interval(60)[1] == pytest.approx(wilson(0, 10)[1])
