from collections import Counter
from statistics import mean, stdev

import pytest

from fourcrowns.lab.statistics import mean_and_sd, wilson


def test_wilsons_interval():
    assert wilson(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson(0.0, 10) == pytest.approx((0.0, 0.2775), abs=1e-4)


def test_mean_and_sd_from_counts():
    values = [3, 3, 5, 9, 9, 9, 20]
    assert mean_and_sd(Counter(values)) == pytest.approx((mean(values), stdev(values)))
