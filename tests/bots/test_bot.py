import pytest

import fourcrowns
from fourcrowns.bots.bot import LEVELS
from tests.support.playing import GLANCE, play_with_bots


@pytest.mark.parametrize("level", LEVELS)
def test_a_seeded_bot_repeats_itself(level, monkeypatch):
    matches = [fourcrowns.new_match("call-of-the-cards", seed=3) for _ in range(2)]
    monkeypatch.setattr(matches[0].ruleset, "budget", GLANCE)
    monkeypatch.setattr(matches[0].ruleset, "expert_budget", GLANCE)
    first, second = (play_with_bots(match, level, seed=5).record() for match in matches)
    assert first == second


def test_a_bot_refuses_a_seat_with_nothing_to_decide():
    match = fourcrowns.new_match("call-of-the-cards", options={"first_player": 0})
    with pytest.raises(fourcrowns.IllegalMove):
        fourcrowns.bot().choose(match, 1)


def test_an_unknown_level_is_named():
    with pytest.raises(fourcrowns.BadInput, match="unknown bot 'norml': did you mean 'normal'"):
        fourcrowns.bot("norml")
