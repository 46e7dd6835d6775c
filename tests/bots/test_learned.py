import random
from importlib import import_module
from pathlib import Path

import pytest

import fourcrowns
from fourcrowns.bots.bot import policy_for
from fourcrowns.bots.network import Layer, Network
from fourcrowns.bots.policy import decide
from fourcrowns.engine.build import COMPILED
from fourcrowns.engine.chance import seeded_rng
from fourcrowns.engine.inputs import Inputs
from fourcrowns.engine.state import Budget
from fourcrowns.registry import NAMES, find_game
from tests.support.playing import decisions, random_steps

EXAMPLES = Path(__file__).parents[2] / "examples"
interpreted = pytest.mark.skipif(COMPILED, reason="plain Python cannot extend a compiled class")


class Tape(Inputs):
    def __init__(self):
        super().__init__()
        self.rows, self.row = [], {}

    def take(self, index, value):
        self.row[index] = value

    def end_move(self):
        self.rows.append([self.row.get(index, 0.0) for index in range(self.next)])
        self.next, self.row = 0, {}


def described(ruleset, state, seat):
    """The position's row, and then each move's."""
    tape, features = Tape(), ruleset.learning_features()
    features.position(state, seat, tape)
    tape.end_move()
    features.moves(state, seat, state.moves(seat), seeded_rng("f"), tape)
    return tape.rows


def test_a_network_does_the_arithmetic_of_its_layers():
    rng = random.Random(1)

    def numbers(count):
        return [rng.uniform(-1, 1) for _ in range(count)]

    sizes = [(5, 16), (16, 8), (8, 1)]
    layers = [([numbers(high) for _ in range(low)], numbers(high)) for low, high in sizes]
    network = Network([Layer(*layer) for layer in layers])
    for _ in range(2):
        values = [*numbers(3), 0.0, 99.0]
        network.clear()
        for value in values:
            network.put(value)
        values[-1] = 6.0  # the largest input
        for rows, bias in layers:
            sums = [
                start + sum(value * row[unit] for value, row in zip(values, rows, strict=True))
                for unit, start in enumerate(bias)
            ]
            values = [max(each, 0) for each in sums]
        assert network.output() == pytest.approx(sums[0])


@interpreted
@pytest.mark.parametrize("name", NAMES)
def test_every_position_and_move_takes_as_many_numbers_as_the_game_says(name):
    packs = [None, *sorted(EXAMPLES.glob(f"{name}-*.toml"))]
    tables = [{"pack": pack} for pack in packs] + [{"seats": find_game(name).seat_counts[-1]}]
    for table in tables:
        match = fourcrowns.new_match(name, seed=1, **table)
        for _, seat in zip(range(90), random_steps(match, 2), strict=False):
            if len(match.moves(seat)) > 1:
                position, *moves = described(match.ruleset, match.state, seat)
                assert len(position) == match.ruleset.feature_shape.position
                assert {len(move) for move in moves} == {match.ruleset.feature_shape.move}
                assert [move[0] for move in moves].count(1.0) == 1, "normal makes one move"
                assert len(moves) == len(match.moves(seat))


@interpreted
@pytest.mark.parametrize("name", ["call-of-the-cards", "old-kings-crown", "thrones"])
def test_a_position_reads_the_same_however_its_secrets_are_guessed(name):
    """Or else a simulated rival would play as if it saw our hand. In For a Crown, the guess at
    a rival's unseen recruits does count towards its standing."""
    for match, seat in decisions(name, every=5, most=12):
        deals = [match.state.resample(seat, seeded_rng(seed)) for seed in "ab"]
        first, second = (described(match.ruleset, deal, seat)[0] for deal in deals)
        assert first == second


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("level", ["learned", "expert"])
def test_swapping_hidden_cards_leaves_the_choice_unchanged(name, level):
    probe = import_module(f"tests.games.{name.replace('-', '_')}.probe")
    swapped = 0
    for match, seat in decisions(name, every=4, most=8):
        state, before, twin = match.state, match.state.encode(), match.state.clone()
        probe.swap_secrets(twin, seat, random.Random(swapped))
        bot = policy_for(level, match.ruleset, Budget(4, 2, 0.0))
        choice, twins_choice = (decide(bot, each, seat, seeded_rng("b")) for each in (state, twin))
        assert choice == twins_choice
        assert choice in state.moves(seat)
        assert state.encode() == before
        swapped += twin.encode() != before
    assert swapped > 0
