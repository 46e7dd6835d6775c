"""Observations as NumPy arrays. NumPy comes with an extra, so nothing imports this until asked."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from fourcrowns.engine.observer import mask_of
from fourcrowns.engine.ruleset import Ruleset
from fourcrowns.engine.state import State

Observation = dict[str, NDArray[Any]]

NUMBER = np.dtype("<i2")
FLAG = np.dtype(np.int8)


def observation(
    ruleset: Ruleset[Any], state: State, seat: int, legal: list[int], actions: int
) -> Observation:
    return {
        "observation": np.frombuffer(ruleset.observe(state, seat), NUMBER),
        "action_mask": np.frombuffer(mask_of(legal, actions), FLAG),
    }
