from math import sqrt
from statistics import mean, stdev

import pytest

import fourcrowns
from fourcrowns.engine.build import COMPILED
from fourcrowns.engine.chance import FastChance, seeded_rng
from fourcrowns.engine.events import Context
from tests.games.call_of_the_cards.list_players import ARTIFACTS, COMPANIONS, list_player

GAMES = 20_000 if COMPILED else 4_000
THEIR_GAMES = 60_000


@pytest.mark.parametrize(
    ("first", "wins", "turns", "sd"),
    [(COMPANIONS, 0.516, 21.8, 10.6), (ARTIFACTS, 0.356, 25.2, 12.5)],
)
def test_preset_designer_agrees_with_the_designers_engine(first, wins, turns, sd):
    options = {"first_player": 0}
    rules = fourcrowns.new_match("call-of-the-cards", preset="designer", options=options).ruleset
    players = [list_player(rules, first), list_player(rules, COMPANIONS)]
    won, lengths = 0, []
    for game in range(GAMES):
        ctx = Context(FastChance(seeded_rng(f"reference {game}")))
        race = rules.start(ctx)
        while (seat := race.actor()) >= 0:
            race.apply(seat, players[seat](race.moves(seat)), ctx)
        won += race.ending().winners == [0]
        lengths.append(race.length())

    # Three standard errors of the difference, plus the rounding of the published figure.
    spread = 3 * sqrt(1 / GAMES + 1 / THEIR_GAMES)
    assert won / GAMES == pytest.approx(wins, abs=spread * sqrt(wins * (1 - wins)) + 0.0005)
    assert mean(lengths) == pytest.approx(turns, abs=spread * sd + 0.05)
    assert stdev(lengths) == pytest.approx(sd, abs=spread * sd + 0.05)
